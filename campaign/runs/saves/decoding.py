"""A save's data as a run's record, checked value by value."""

from __future__ import annotations

from pathlib import Path

from campaign.content.loading.embedded import bundle_from_data
from campaign.core.reader import Reader
from campaign.runs.origin import Origin, restore_origin
from campaign.runs.record import ChapterStart, Move, Record, Snapshot, UndoTrail, snapshot_of
from campaign.runs.saves.document import damage_reported, read_document
from campaign.runs.saves.encoding import NO_FINGERPRINT
from campaign.runs.saves.summary import Summary, restore_summary


def read_save(path: Path) -> tuple[Record, Summary]:
    """Raises BadFile. Every state in the record can be played on; the history is not replayed."""
    saved = read_document(path)
    with damage_reported(path):
        return _record(saved), restore_summary(saved["summary"])


def _record(saved: Reader) -> Record:
    origin = restore_origin(saved["origin"], bundle_from_data(saved["content"].table()))
    run = saved["run"]
    history = tuple(_move(line) for table in _tables(saved, "history") for line in table["moves"].each())
    moves = run["moves"].number()
    run["moves"].require(moves == len(history), f"is {moves}, but the history holds {len(history)}")
    starts = tuple(
        ChapterStart(start["chapter"].text(), _earlier_snapshot(start, origin, moves))
        for start in _tables(saved, "chapter_starts")
    )
    return Record(
        origin=origin,
        now=snapshot_of(origin.restore(saved["state"]), moves),
        step=run["step"].number(),
        history=history,
        undo=_undo_trail(saved, origin, moves) if "undo" in saved else None,
        chapter_starts=starts,
        recent=tuple(line.text() for line in run["recent"].each()),
    )


def _tables(saved: Reader, key: str) -> list[Reader]:
    return saved[key].each() if key in saved else []


def _move(line: Reader) -> Move:
    fingerprint, _, answer = line.text().partition(" ")
    return Move(answer, "" if fingerprint == NO_FINGERPRINT else fingerprint)


def _earlier_snapshot(saved: Reader, origin: Origin, moves: int) -> Snapshot:
    return snapshot_of(origin.restore(saved["state"]), saved["moves"].number(high=moves))


def _undo_trail(saved: Reader, origin: Origin, moves: int) -> UndoTrail:
    base = _earlier_snapshot(saved["undo"], origin, moves)
    listed = saved["run"]["undo_choices"]
    choices = [choice.number(base.moves, moves - 1) for choice in listed.each(fewest=1)]
    listed.require(choices == sorted(set(choices)), "must rise")
    return UndoTrail(base, tuple(choices))
