"""What the first lines of a save tell, without the cost of parsing its state and content."""

from __future__ import annotations

from pathlib import Path
from typing import Final

import tomli

from campaign.core.reader import Inconsistent, Reader
from campaign.runs.saves.summary import Summary, restore_summary

_HEAD_BYTES: Final = 16_384
_UNREADABLE: Final = (OSError, ValueError, RecursionError, Inconsistent)


def read_summary(path: Path) -> Summary | None:
    """None if the head cannot be read. The rest of the file may be damaged either way."""
    try:
        with path.open("rb") as file:
            return restore_summary(_tables_before(b"origin", file.read(_HEAD_BYTES))["summary"])
    except _UNREADABLE:
        return None


def is_earlier_save(earlier: bytes, later: bytes) -> bool:
    """Whether both are saves of one run, in this order."""
    try:
        first, second = (_tables_before(b"state", content) for content in (earlier, later))
        return (
            first["origin"].table() == second["origin"].table()
            and first["summary"]["title"].text() == second["summary"]["title"].text()
            and first["summary"]["kept"].flag() == second["summary"]["kept"].flag()
            and first["run"]["step"].number() <= second["run"]["step"].number()
        )
    except _UNREADABLE:
        return False


def _tables_before(table: bytes, content: bytes) -> Reader:
    return Reader(tomli.loads(content.partition(b"\n[" + table)[0].decode("utf-8-sig") + "\n"))
