"""What tells one run from another with the same seed and moves. A finished run's id names its record."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from hashlib import blake2b
from typing import Final

_BYTES: Final = 12
PATTERN: Final = f"[0-9a-f]{{{2 * _BYTES}}}"
NOT_A_RUN: Final = "00" * _BYTES
"""For a save that was made from the end of a replay: nothing was played, so nothing is recorded."""


def new_id() -> str:
    return os.urandom(_BYTES).hex()


def id_from(source: object) -> str:
    return blake2b(json.dumps(source, sort_keys=True, default=str).encode(), digest_size=_BYTES).hexdigest()


def final_id(run_id: str, answers: Iterable[str]) -> str:
    """Two copies of a save that are played to different ends are two runs, and to the same end one."""
    return id_from([run_id, *answers])
