"""A run's record as the text of a save."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, TypeVar

from campaign import __version__
from campaign.content.loading.embedded import bundle_to_data
from campaign.core.data import Data
from campaign.runs.record import ChapterStart, Move, Record, Snapshot
from campaign.runs.saves.document import VERSION_KEY
from campaign.runs.saves.migrations import current_version
from campaign.runs.saves.seal import Part, array_part, digest_of, part, sealed
from campaign.runs.saves.summary import Summary

T = TypeVar("T")

NO_FINGERPRINT: Final = "-"
_MOVES_PER_TABLE: Final = 100


class Encoder:
    """Remembers the parts that did not change, so that a long run is saved as quickly as a new one."""

    def __init__(self) -> None:
        self._made: dict[tuple[str, int | str], tuple[Any, Part]] = {}

    def encode(self, record: Record, summary: Summary) -> bytes:
        run: Data = {"step": record.step, "moves": record.now.moves, "recent": list(record.recent)}
        if record.undo:
            run["undo_choices"] = list(record.undo.choices)
        parts = [
            part(VERSION_KEY, current_version()),
            part("written_by", f"campaign {__version__}"),
            part("summary", summary.to_data() | {"run_id": summary.run_id}),
            self._part("origin", 0, record.origin, lambda key, origin: part(key, origin.to_data())),
            part("run", run),
            self._state_part(record.now.state),
        ]
        if record.undo:
            parts.append(self._part("undo", 0, record.undo.base, _undo_part))
        for number, start in enumerate(record.chapter_starts):
            parts.append(self._part("chapter_starts", number, start, _chapter_start_part))
        for first in range(0, len(record.history), _MOVES_PER_TABLE):
            moves = record.history[first : first + _MOVES_PER_TABLE]
            parts.append(self._part("history", first, moves, _history_part))
        bundle = record.origin.bundle
        parts.append(self._part("content", 0, bundle, lambda key, bundle: part(key, bundle_to_data(bundle))))
        return sealed(parts)

    def _state_part(self, state: Data) -> Part:
        """Table by table, since the party and a map that waits for a duel do not change with each move."""
        tables = {name: {name: value} for name, value in state.items() if isinstance(value, dict)}
        loose = part("state", {name: value for name, value in state.items() if name not in tables})
        pieces = [loose, *(self._part("state", name, table, part) for name, table in tables.items())]
        return Part("state", b"\n".join(piece.toml for piece in pieces), digest_of("state", state))

    def _part(self, key: str, place: int | str, source: T, make: Callable[[str, T], Part]) -> Part:
        known = self._made.get((key, place))
        if known is None or not (known[0] is source or known[0] == source):
            known = self._made[key, place] = (source, make(key, source))
        return known[1]


def _undo_part(key: str, base: Snapshot) -> Part:
    return part(key, {"moves": base.moves, "state": base.state})


def _chapter_start_part(key: str, start: ChapterStart) -> Part:
    snapshot = start.snapshot
    return array_part(key, {"chapter": start.chapter, "moves": snapshot.moves, "state": snapshot.state})


def _history_part(key: str, moves: tuple[Move, ...]) -> Part:
    lines = [f"{move.fingerprint or NO_FINGERPRINT} {move.answer}" for move in moves]
    return array_part(key, {"moves": lines})
