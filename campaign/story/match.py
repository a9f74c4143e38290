"""A game together with who sits at it."""

from __future__ import annotations

from dataclasses import dataclass

from campaign.core.data import Data
from campaign.core.events import Event
from campaign.core.game import ONLOOKER, Game
from campaign.core.reader import Reader
from campaign.core.tactics import LEVELS, Level


@dataclass(frozen=True, slots=True)
class Seat:
    """`level` is None for a person."""

    name: str
    level: Level | None = None

    def to_data(self) -> Data:
        return {"name": self.name, "played_by": self.level or "person"}


def restore_seat(saved: Reader) -> Seat:
    played_by = saved["played_by"]
    return Seat(saved["name"].text(), None if played_by.value == "person" else played_by.word(LEVELS))


@dataclass(frozen=True, slots=True)
class Match:
    game: Game
    seats: tuple[Seat, ...]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.level is None]

    @property
    def computer(self) -> Level | None:
        """The level that decides now; None when a person does, or the game is over."""
        return None if self.game.outcome else self.seats[self.game.decider].level

    @property
    def viewer(self) -> int:
        """Whose secrets the screen may show. People who share it see their own only while they decide."""
        people = self.people
        if len(people) == 1:
            return people[0]
        return self.game.decider if self.game.decider in people and not self.game.outcome else ONLOOKER

    def take_events(self) -> list[Event]:
        """Empty the game's log through the one filter for events. People who share a screen share its log."""
        if not self.game.log:
            return []
        viewer = self.viewer if len(self.people) == 1 else ONLOOKER
        seen = [event.seen_by(viewer) for event in self.game.log]
        self.game.log.clear()
        return seen
