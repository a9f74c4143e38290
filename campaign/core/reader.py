"""Strict reading of a saved position: each value is checked as it is taken."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from campaign.core.data import Data, KeyPath
from campaign.core.game import Game, Outcome
from campaign.core.rng import Rng, rng_from_text

T = TypeVar("T")
Word = TypeVar("Word", bound=str)

LARGEST = 10**9
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Inconsistent(Exception):
    """Saved data that no game could have written."""

    def __init__(self, path: KeyPath, cause: str) -> None:
        super().__init__(f"`{'.'.join(map(str, path))}` {cause}" if path else cause)
        self.path = path


class Reader:
    """One value of saved data, with its place: `saved["seats"].each()[0]["life"].number(high=1500)`."""

    __slots__ = ("path", "value")

    def __init__(self, value: Any, path: KeyPath = ()) -> None:
        self.value = value
        self.path = path

    def __contains__(self, name: str) -> bool:
        return name in self.table()

    def __getitem__(self, name: str) -> Reader:
        found = Reader(self.table().get(name), (*self.path, name))
        found.require(found.value is not None, "is missing")
        return found

    def require(self, holds: object, cause: str) -> None:
        if not holds:
            raise self.inconsistent(cause)

    def inconsistent(self, cause: str) -> Inconsistent:
        return Inconsistent(self.path, cause)

    def table(self) -> Data:
        self.require(isinstance(self.value, dict), "must be a table")
        table: Data = self.value
        return table

    def entries(self) -> list[tuple[Reader, Reader]]:
        """Each key of a table with its value."""
        return [(Reader(name, (*self.path, name)), self[name]) for name in self.table()]

    def each(self, fewest: int = 0, most: int = LARGEST) -> list[Reader]:
        self.require(isinstance(self.value, list), "must be a list")
        self.require(fewest <= len(self.value) <= most, f"cannot have {len(self.value)} entries")
        return [Reader(item, (*self.path, place)) for place, item in enumerate(self.value)]

    def number(self, low: int = 0, high: int = LARGEST) -> int:
        fits = type(self.value) is int and low <= self.value <= high
        self.require(fits, f"must be a whole number from {low} to {high}")
        return int(self.value)

    def flag(self) -> bool:
        self.require(isinstance(self.value, bool), "must be true or false")
        return bool(self.value)

    def text(self) -> str:
        self.require(isinstance(self.value, str), "must be text")
        self.require(not _CONTROL.search(self.value), "holds a control character")
        return str(self.value)

    def word(self, known: Collection[Word]) -> Word:
        self.require(self.text() in known, f"cannot be `{self.value}`")
        word: Word = self.value
        return word

    def lookup(self, known: Mapping[str, T]) -> T:
        return known[self.word(known)]

    def rng(self) -> Rng:
        try:
            return rng_from_text(self.text())
        except ValueError:
            raise self.inconsistent("is not a state of the dice") from None


def progress_data(game: Game) -> Data:
    """The fields that all games have, as the start of their `to_data`."""
    data: Data = {"decider": game.decider, "turn": game.turn, "disclosures": game.disclosures}
    if outcome := game.outcome:
        data["outcome"] = {"winners": list(outcome.winners), "ending": outcome.ending, "text": outcome.text}
    return data


def restore_progress(game: Game, saved: Reader) -> None:
    """The inverse of `progress_data`, for a game that already knows its seats."""
    last_seat = game.seat_count - 1
    game.decider = saved["decider"].number(high=last_seat)
    game.turn = saved["turn"].number()
    game.disclosures = saved["disclosures"].number()
    if "outcome" in saved:
        ended = saved["outcome"]
        winners = tuple(seat.number(high=last_seat) for seat in ended["winners"].each())
        game.outcome = Outcome(winners, ended["ending"].text(), ended["text"].text())
