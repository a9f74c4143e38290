"""How plays are numbered.

A *spend* is a handful of attack cards in three decimal digits: 310 is three fire cards and one water card.
A *kind* is a card of the deck: the three elements, then the recovery cards.
A monster's *slot* is its element.
"""

from __future__ import annotations

from functools import cache
from typing import Final, Literal, TypeAlias

FIELD_SIZE: Final = 8
RETREAT_CARDS: Final = 3
SLOTS: Final[tuple[int, ...]] = (0, 1, 2)
FIRST_RECOVERY: Final = 3

DRAW: Final = 0
PASS: Final = 1
TAKE: Final = 2
COMEBACK: Final = 3
SCAN: Final = 10  # plus the slot
DISCARD: Final = 20  # plus the kind
RECOVER: Final = 40  # plus the kind
ATTACK: Final = 1000  # plus the spend
RETREAT: Final = 2000  # plus SPENDS times the slot, plus the spend
SPENDS: Final = 1000

Play: TypeAlias = Literal[
    "draw", "pass", "take", "comeback", "scan", "discard", "recover", "attack", "retreat"
]
_PLAIN: Final[dict[int, Play]] = {DRAW: "draw", PASS: "pass", TAKE: "take", COMEBACK: "comeback"}
_NUMBERED: Final[dict[int, Play]] = {
    RETREAT: "retreat",
    ATTACK: "attack",
    RECOVER: "recover",
    DISCARD: "discard",
    SCAN: "scan",
}


def decode(action: int) -> tuple[Play, int]:
    """The play, and the number that was added to its code."""
    for code, play in _NUMBERED.items():
        if action >= code:
            return play, action - code
    return _PLAIN[action], 0


def spend_of(cards: list[int]) -> int:
    """The spend of all the attack cards in a count by kind."""
    return 100 * cards[0] + 10 * cards[1] + cards[2]


def cards_of(spend: int) -> tuple[int, int, int]:
    return spend // 100, spend // 10 % 10, spend % 10


def size_of(spend: int) -> int:
    return spend // 100 + spend // 10 % 10 + spend % 10


@cache
def spends_within(held: int) -> list[int]:
    """Every spend of one to eight cards that can be made from `held`, smallest first."""
    fire, water, plant = cards_of(held)
    spends = [
        100 * f + 10 * w + p for f in range(fire + 1) for w in range(water + 1) for p in range(plant + 1)
    ]
    return sorted([spend for spend in reversed(spends) if 0 < size_of(spend) <= FIELD_SIZE], key=size_of)


def _in_menu_order(held: int, slot: int) -> list[int]:
    """The largest spends first, then by how little they use of the monster's own element."""
    return sorted(spends_within(held), key=lambda spend: (-size_of(spend), cards_of(spend)[slot]))


class SpendingPlays:
    """The attacks and retreats that a handful of attack cards can pay for, by the monster's slot."""

    __slots__ = ("attacks", "retreats")

    def __init__(self, held: int) -> None:
        self.attacks: list[list[int]] = []
        self.retreats: list[list[int]] = []
        for slot in SLOTS:
            spends = _in_menu_order(held, slot)
            self.attacks.append([ATTACK + spend for spend in spends])
            retreat = RETREAT + SPENDS * slot
            self.retreats.append([retreat + spend for spend in spends if size_of(spend) == RETREAT_CARDS])


# By spend. Compiled code reads a list several times as fast as it calls a cached function.
_SPENDING_PLAYS: Final[list[SpendingPlays | None]] = [None] * SPENDS


def plays_spending(held: int) -> SpendingPlays:
    plays = _SPENDING_PLAYS[held]
    if plays is None:
        plays = _SPENDING_PLAYS[held] = SpendingPlays(held)
    return plays
