"""A game, and who plays each of its seats."""

from __future__ import annotations

from dataclasses import dataclass

from campaign.core.events import Event
from campaign.core.game import ONLOOKER, Game
from campaign.core.reader import Reader
from campaign.core.registry import duel_named
from campaign.core.tactics import Level


@dataclass(frozen=True, slots=True)
class Seat:
    """`level` is None for a person. Seats of one `team` are partners; None plays alone.

    A `second_seat` is played by the same person as the seat before it.
    """

    name: str
    level: Level | None = None
    second_seat: bool = False
    team: int | None = None


def are_partners(seats: tuple[Seat, ...], one: int, other: int) -> bool:
    """Whether two seats may see each other's cards. A seat is its own partner, and ONLOOKER nobody's."""
    if ONLOOKER in (one, other):
        return False
    return one == other or (seats[one].team is not None and seats[one].team == seats[other].team)


def is_shared(seats: tuple[Seat, ...]) -> bool:
    """Whether rivals sit at the keyboard, and must be kept from each other's cards."""
    people = [number for number, seat in enumerate(seats) if seat.level is None]
    return not all(are_partners(seats, people[0], other) for other in people)


@dataclass(frozen=True, slots=True)
class Match:
    game: Game
    seats: tuple[Seat, ...]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.level is None]

    @property
    def has_several_people(self) -> bool:
        return sum(seat.level is None and not seat.second_seat for seat in self.seats) > 1

    @property
    def computer(self) -> Level | None:
        """The level that decides now; None when a person does, or the game is over."""
        return None if self.game.outcome else self.seats[self.game.decider].level

    @property
    def viewer(self) -> int:
        """Whose secrets the screen may show. Where several people share it, only those of the decider."""
        people = self.people
        if self.game.decider in people and not self.game.outcome:
            return self.game.decider
        return people[0] if people and not self.has_several_people else ONLOOKER

    def take_events(self) -> list[Event]:
        """Empty the game's log through the one filter for events. People who share a screen share its log."""
        if not self.game.log:
            return []
        viewer = ONLOOKER if self.has_several_people else self.viewer
        seen = [event.seen_by(viewer) for event in self.game.log]
        self.game.log.clear()
        return seen


def restore_duel(duel: str, cards: object, seats: tuple[Seat, ...], saved: Reader) -> Game:
    """A saved duel, ready to play on at these seats. Raises Inconsistent."""
    game: Game = duel_named(duel).restore(cards, saved)
    saved.require(game.seat_count == len(seats), f"must have {len(seats)} seats")
    game.log = []
    return game
