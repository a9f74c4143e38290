"""The state of a duel. Cubes and spots never change and piles are tuples, so copies share them."""

from __future__ import annotations

from typing import Final, Self, TypeAlias

from campaign.compiled import mypyc_attr
from campaign.core.events import Event
from campaign.core.game import Game
from campaign.core.rng import Rng
from campaign.duels.arena.rules.actions import OPENING_FIELD
from campaign.duels.arena.rules.cards import UNSET, CompiledCard, CompiledCards
from campaign.duels.arena.spec.vocabulary import SILENCE

Pile: TypeAlias = tuple[CompiledCard, ...]

# A tally counts creatures in one integer, five bits for each seat and affinity, so tallies simply add up.
TALLY_BITS: Final = 5
TALLY_MASK: Final = 31
SEAT_BITS: Final = 15
SEAT_MASK: Final = 32767
# The tally of one creature, by seat and affinity.
TALLY_OF: Final = [[1 << (seat * SEAT_BITS + kind * TALLY_BITS) for kind in range(3)] for seat in (0, 1)]

# What is known of a field. The two lowest bits say which seats have seen its face.
FLIPPED: Final = 4
TRODDEN: Final = 8
"""Two creatures have stood on it face down, so everybody knows that it is no trap."""
FACE_UP: Final = 3 | FLIPPED

NOBODY: Final = -1


@mypyc_attr(acyclic=True, free_list_len=1)
class Cube:
    """A creature in the arena, with its `marks`: the action cards that last on it."""

    __slots__ = ("affinity", "card", "given_traits", "marks", "seat", "tally", "traits")

    def __init__(self, card: CompiledCard, seat: int, marks: Pile = ()) -> None:
        affinity = card.affinity
        given_traits = 0
        for mark in marks:
            given_traits |= mark.traits
            if mark.affinity != UNSET:
                affinity = mark.affinity
        self.card: CompiledCard = card
        self.seat: int = seat
        self.marks: Pile = marks
        self.affinity: int = affinity
        self.given_traits: int = given_traits
        self.traits: int = given_traits if given_traits & SILENCE else given_traits | card.traits
        self.tally: int = TALLY_OF[seat][affinity]


@mypyc_attr(acyclic=True, free_list_len=1)
class Spot:
    """A field in the arena, with its cubes in the order they came, so a defender's is first.

    Players know it by `number`. In the code, a `place` is an index of `spots`, and a `slot` one of `cubes`.
    """

    __slots__ = ("cubes", "field", "known", "number", "owner", "tally")

    def __init__(
        self, number: int, field: CompiledCard, owner: int, known: int, cubes: tuple[Cube, ...] = ()
    ) -> None:
        tally = 0
        for cube in cubes:
            tally += cube.tally
        self.number: int = number
        self.field: CompiledCard = field
        self.owner: int = owner
        self.known: int = known
        self.cubes: tuple[Cube, ...] = cubes
        self.tally: int = tally

    def holding(self, cubes: tuple[Cube, ...]) -> Spot:
        return Spot(self.number, self.field, self.owner, self.known, cubes)

    def learning(self, knowledge: int) -> Spot:
        return Spot(self.number, self.field, self.owner, self.known | knowledge, self.cubes)

    def replacing(self, slot: int, cube: Cube) -> Spot:
        cubes = self.cubes
        if len(cubes) == 1:
            return self.holding((cube,))
        if len(cubes) == 2:
            return self.holding((cubes[0], cube) if slot else (cube, cubes[1]))
        return self.holding(cubes[:slot] + (cube,) + cubes[slot + 1 :])

    def marking(self, slot: int, action: CompiledCard) -> Spot:
        cube = self.cubes[slot]
        return self.replacing(slot, Cube(cube.card, cube.seat, cube.marks + (action,)))

    def has(self, seat: int) -> bool:
        return self.tally >> (seat * SEAT_BITS) & SEAT_MASK != 0

    def has_both(self) -> bool:
        """Whether creatures of both seats stand on it."""
        return self.tally & SEAT_MASK != 0 and self.tally >> SEAT_BITS != 0

    def is_known_to(self, seat: int) -> bool:
        return self.known & (FLIPPED if seat < 0 else 1 << seat) != 0

    def is_known_trap(self, seat: int) -> bool:
        """Whether the seat knows that one more cube here would set the field off."""
        return bool(self.cubes) and self.is_known_to(seat) and not self.known & FLIPPED and self.field.is_trap


def count_of(tally: int, seat: int, affinity: int) -> int:
    return tally >> (seat * SEAT_BITS + affinity * TALLY_BITS) & TALLY_MASK


def creatures_of(tally: int, seat: int) -> int:
    own = tally >> (seat * SEAT_BITS)
    return (own & TALLY_MASK) + (own >> TALLY_BITS & TALLY_MASK) + (own >> 2 * TALLY_BITS & TALLY_MASK)


def place_in(pile: Pile, card: CompiledCard) -> int:
    """Of the card's first copy; -1 if there is none. Compiled, this is much faster than `index` or `in`."""
    place = 0
    for other in pile:
        if other is card:
            return place
        place += 1  # noqa: SIM113 (`enumerate` is slower uncompiled)
    return -1


def without(pile: Pile, card: CompiledCard) -> Pile:
    """The pile less its first copy of the card, if it has one."""
    place = place_in(pile, card)
    if place < 0:
        return pile
    if place == 0:
        return pile[1:]
    return pile[:place] if place == len(pile) - 1 else pile[:place] + pile[place + 1 :]


# These two are no dataclasses, because the constructor of a dataclass is never compiled.
@mypyc_attr(acyclic=True)
class Stacks:
    """The two stacks, top card last, and the discarded actions. In the variant both seats share one."""

    __slots__ = ("actions", "discards", "fields", "recycled")

    def __init__(
        self, fields: Pile = (), actions: Pile = (), discards: Pile = (), recycled: Pile = ()
    ) -> None:
        self.fields = fields
        self.actions = actions
        self.discards = discards
        # Discards that were shuffled back (A28) and have not been seen since.
        self.recycled = recycled

    def copy(self) -> Stacks:
        return Stacks(self.fields, self.actions, self.discards, self.recycled)


@mypyc_attr(acyclic=True)
class Side:
    """All that one seat holds. Hands are oldest first."""

    __slots__ = (
        "captured", "chosen", "fallen", "field_hand", "hand", "life", "reserve", "scrapped", "shown",
        "stacks", "tucked",
    )  # fmt: skip

    def __init__(self, life: int, stacks: Stacks, reserve: Pile = ()) -> None:
        self.life = life
        self.stacks = stacks
        self.reserve = reserve
        # The cubes of the reserve that the opponent saw going back to it.
        self.shown: Pile = ()
        self.fallen: Pile = ()
        self.hand: Pile = ()
        self.field_hand: Pile = ()
        # Its fields that were discarded or razed, face up.
        self.scrapped: Pile = ()
        self.captured: tuple[Spot, ...] = ()
        # The opening cube, still in the reserve until both are shown (A5).
        self.chosen: CompiledCard | None = None
        # How many fields it put under the stack (A5).
        self.tucked = 0

    def copy(self, stacks: Stacks) -> Side:
        twin = Side(self.life, stacks, self.reserve)
        twin.shown = self.shown
        twin.fallen = self.fallen
        twin.hand = self.hand
        twin.field_hand = self.field_hand
        twin.scrapped = self.scrapped
        twin.captured = self.captured
        twin.chosen = self.chosen
        twin.tucked = self.tucked
        return twin

    def toll(self) -> int:
        """What its captured fields deal each time the seats engage (A17)."""
        total = 0
        for spot in self.captured:
            total += spot.field.toll
        return total


class ArenaState(Game):
    """All that changes in a duel. The rules act on it, and `ArenaGame` offers them as the Game protocol."""

    __slots__ = (
        "active", "compiled", "contested", "drew_field", "due", "fields_laid", "first", "invited",
        "invited_to", "names", "passed", "plays", "rng", "second_cube", "sides", "spots", "step", "weaker",
    )  # fmt: skip

    def __init__(
        self,
        compiled: CompiledCards,
        names: tuple[str, ...],
        sides: list[Side],
        rng: Rng,
        log: list[Event] | None = None,
    ) -> None:
        Game.__init__(self, log)
        self.compiled: CompiledCards = compiled
        self.names: tuple[str, ...] = names
        self.sides: list[Side] = sides
        self.rng: Rng = rng
        self.spots: list[Spot] = []
        self.fields_laid: int = 0
        self.first: int = NOBODY
        self.step: int = OPENING_FIELD
        # The seat whose turn it is, and so the attacker of any combat.
        self.active: int = 0
        self.drew_field: bool = False
        self.second_cube: bool = False
        # Action cards played in this combat, or else in this action phase.
        self.plays: int = 0
        # The combat: its index in `spots`, who began weaker, who plays next, and whether one just passed.
        self.contested: int = NOBODY
        self.weaker: int = NOBODY
        self.due: int = 0
        self.passed: bool = False
        # Seats that a card has asked to add a cube, and where. They answer before the step goes on.
        self.invited: tuple[int, ...] = ()
        self.invited_to: int = 0

    @property
    def seat_count(self) -> int:
        return 2

    def is_fought(self) -> bool:
        """Whether a combat is under way, with creatures on both sides."""
        return self.outcome is None and self.contested != NOBODY and self.spots[self.contested].has_both()

    @property
    def shared(self) -> bool:
        return self.sides[0].stacks is self.sides[1].stacks

    def copy(self) -> Self:
        first, second = self.sides
        stacks = first.stacks.copy()
        sides = [
            first.copy(stacks),
            second.copy(stacks if first.stacks is second.stacks else second.stacks.copy()),
        ]
        twin = type(self)(self.compiled, self.names, sides, self.rng.copy())
        twin.decider = self.decider
        twin.outcome = self.outcome
        twin.turn = self.turn
        twin.disclosures = self.disclosures
        twin.spots = self.spots.copy()
        twin.fields_laid = self.fields_laid
        twin.first = self.first
        twin.step = self.step
        twin.active = self.active
        twin.drew_field = self.drew_field
        twin.second_cube = self.second_cube
        twin.plays = self.plays
        twin.contested = self.contested
        twin.weaker = self.weaker
        twin.due = self.due
        twin.passed = self.passed
        twin.invited = self.invited
        twin.invited_to = self.invited_to
        return twin
