"""What a map remembers about its players and companions."""

from __future__ import annotations

from collections.abc import Collection
from typing import Final, Literal, NamedTuple, TypeAlias, get_args

from campaign.board.team.roster import Roster, restore_roster
from campaign.core.data import Data
from campaign.core.reader import Reader

OrderKind: TypeAlias = Literal["follow", "hold", "guard", "hunt", "go"]
ORDER_KINDS: Final[tuple[OrderKind, ...]] = get_args(OrderKind)

Concern: TypeAlias = Literal["duel", "item"]
"""What a companion does only when the people allow it."""


class Order(NamedTuple):
    """`target` is the id of a hero, of a creature, or (for `hold` and `go`) of an area."""

    hero: str
    kind: OrderKind
    target: str


class Ban(NamedTuple):
    """One that `lasts` holds until the companion's next order; any other for this round."""

    hero: str
    concern: Concern
    lasts: bool


class Request(NamedTuple):
    """A companion waits to hear whether it may take the option `play`.

    Without one, the question is who plays its seat in the pending duel. `acting` goes on after the answer.
    """

    hero: str
    play: str
    acting: int


class Teamwork(NamedTuple):
    """`player` numbers whose turn it is in this `round`, and `done` those who have ended theirs.

    `seats` says who plays a companion in the pending duel: the hero's id, and a player's name or `COMPUTER`.
    """

    roster: Roster
    round: int = 0
    player: int = 0
    done: frozenset[int] = frozenset()
    companions_done: bool = False
    orders: tuple[Order, ...] = ()
    bans: tuple[Ban, ...] = ()
    request: Request | None = None
    seats: tuple[tuple[str, str], ...] = ()

    def order_of(self, hero: str) -> Order | None:
        return next((order for order in self.orders if order.hero == hero), None)

    def to_data(self) -> Data:
        return {
            "roster": self.roster.to_data(),
            "round": self.round,
            "player": self.player,
            "done": sorted(self.done),
            "companions_done": self.companions_done,
            "orders": [order._asdict() for order in self.orders],
            "bans": [ban._asdict() for ban in self.bans],
            "seats": dict(self.seats),
        } | ({"request": self.request._asdict()} if self.request else {})


def restore_teamwork(saved: Reader, heroes: Collection[str], areas: Collection[str]) -> Teamwork:
    roster = restore_roster(saved["roster"], heroes)
    last, request = len(roster.players) - 1, None
    if "request" in saved:
        asked = saved["request"]
        request = Request(asked["hero"].word(heroes), asked["play"].text(), asked["acting"].number(high=1))
    return Teamwork(
        roster,
        saved["round"].number(),
        saved["player"].number(high=last),
        frozenset(each.number(high=last) for each in saved["done"].each()),
        saved["companions_done"].flag(),
        tuple(_restore_order(each, heroes, areas) for each in saved["orders"].each()),
        tuple(
            Ban(each["hero"].word(heroes), each["concern"].word(get_args(Concern)), each["lasts"].flag())
            for each in saved["bans"].each()
        ),
        request,
        tuple((hero.word(heroes), name.text()) for hero, name in saved["seats"].entries()),
    )


def _restore_order(saved: Reader, heroes: Collection[str], areas: Collection[str]) -> Order:
    kind, target = saved["kind"].word(ORDER_KINDS), saved["target"]
    name = target.text() if kind == "hunt" else target.word(areas if kind in ("hold", "go") else heroes)
    return Order(saved["hero"].word(heroes), kind, name)
