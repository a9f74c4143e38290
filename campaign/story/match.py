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
    """`level` is None for a person. A `second_seat` is played by the same person as the seat before it."""

    name: str
    level: Level | None = None
    second_seat: bool = False

    def to_data(self) -> Data:
        return {"name": self.name, "played_by": self.level or "person"}


def restore_seat(saved: Reader) -> Seat:
    played_by = saved["played_by"]
    return Seat(saved["name"].text(), None if played_by.value == "person" else played_by.word(LEVELS))


def is_shared(seats: tuple[Seat, ...]) -> bool:
    """Whether several people sit at the keyboard, and must be kept from each other's cards."""
    return sum(seat.level is None and not seat.second_seat for seat in seats) > 1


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
        if self.game.decider in people and not self.game.outcome:
            return self.game.decider
        return people[0] if people and not is_shared(self.seats) else ONLOOKER

    def take_events(self) -> list[Event]:
        """Empty the game's log through the one filter for events. People who share a screen share its log."""
        if not self.game.log:
            return []
        viewer = ONLOOKER if is_shared(self.seats) else self.viewer
        seen = [event.seen_by(viewer) for event in self.game.log]
        self.game.log.clear()
        return seen
