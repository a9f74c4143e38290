"""What can be told of a save from its two ends, for lists of many."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path

from campaign.runs.saves.document import MOST_BYTES, VERSION_KEY
from campaign.runs.saves.migrations import current_version
from campaign.runs.saves.seal import MOST_SEAL_BYTES, SEAL_TABLE, bytes_agree
from campaign.runs.saves.summary import HEAD_BYTES, UNREADABLE, Summary, head_of, restore_summary


@dataclass(frozen=True, slots=True)
class Glance:
    """A save of release 1.0 has no sum of its bytes."""

    summary: Summary
    has_sum: bool


def glance_at(path: Path, *, summing: bool = True) -> Glance | None:
    """None if anything is odd; parsing the whole file then tells whether it is damage, and what.

    Without `summing` the middle of the file is not read, and only its length is checked.
    """
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            head, size = head_of(file.read(HEAD_BYTES)), file.seek(0, os.SEEK_END)
            head[VERSION_KEY].number(1, current_version())
            tail_start = file.seek(max(0, size - MOST_SEAL_BYTES))
            seal = SEAL_TABLE.search(file.read(MOST_SEAL_BYTES))
            if seal is None or size > MOST_BYTES:
                return None
            if has_sum := seal["sum"] is not None:
                length = tail_start + seal.start()
                file.seek(0)
                if length != int(seal["length"]) or (summing and not bytes_agree(file.read(length), seal)):
                    return None
        return Glance(restore_summary(head["summary"]), has_sum)
    except UNREADABLE:
        return None
