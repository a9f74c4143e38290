"""A run as plain values: what a save holds, apart from how it is laid out in a file."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import NamedTuple

from campaign.core.data import Data
from campaign.runs.fingerprints import fingerprint_of
from campaign.runs.origin import Origin
from campaign.story.mode import Mode


class Move(NamedTuple):
    """An answer, and the fingerprint of the state that it led to (empty where none is known)."""

    answer: str
    fingerprint: str


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The mode's state after the first `moves` of the history. Nobody changes `state`."""

    moves: int
    state: Data

    def fingerprint(self) -> str:
        return fingerprint_of(self.state)


def snapshot_of(mode: Mode, moves: int) -> Snapshot:
    # Through JSON, so that the snapshot shares no list with a game that plays on.
    return Snapshot(moves, json.loads(json.dumps(mode.to_data())))


@dataclass(frozen=True, slots=True)
class ChapterStart:
    chapter: str
    snapshot: Snapshot


@dataclass(frozen=True, slots=True)
class UndoTrail:
    """The choices that can be taken back: the state before the first, and each one's place in the history."""

    base: Snapshot
    choices: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Record:
    """`step` counts the people's answers and undos. `recent` holds the last lines of the log."""

    origin: Origin
    now: Snapshot
    step: int = 1
    history: tuple[Move, ...] = ()
    undo: UndoTrail | None = None
    chapter_starts: tuple[ChapterStart, ...] = ()
    recent: tuple[str, ...] = ()

    def back_at(self, start: ChapterStart) -> Record:
        """The run as it was when one of its chapters began."""
        moves = start.snapshot.moves
        starts = tuple(other for other in self.chapter_starts if other.snapshot.moves <= moves)
        return Record(self.origin, start.snapshot, self.step, self.history[:moves], chapter_starts=starts)
