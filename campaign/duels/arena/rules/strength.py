"""Conditions, and the sum of each side's strength on a field (A19 to A23)."""

from __future__ import annotations

from typing import Final, TypeAlias, assert_never

from campaign.compiled import mypyc_attr
from campaign.duels.arena.rules.actions import BOOST_FROM, DEFENCE
from campaign.duels.arena.rules.cards import UNSET, CompiledCard
from campaign.duels.arena.spec import vocabulary as words
from campaign.duels.arena.spec.cards import Condition, Count
from campaign.duels.arena.state import FLIPPED, ArenaState, Cube, Spot, count_of, creatures_of

Term: TypeAlias = tuple[int, str, int]
"""A seat, where some of its strength comes from, and how much."""

AFFINITY_PENALTY: Final = 100
ARCANE_BOOST: Final = 100
ELEMENTAL_BOOST: Final = 50

_ONE_OF_EACH: Final = 0b00001_00001_00001_00001_00001_00001
_FOUR_OR_MORE: Final = 0b11100_11100_11100_11100_11100_11100


def arena_tally(game: ArenaState, spot: Spot | None = None) -> int:
    """The tally of the whole arena. A given `spot` is counted in place of the one with its number."""
    number = 0 if spot is None else spot.number
    tally = 0 if spot is None else spot.tally
    for other in game.spots:
        if other.number != number:
            tally += other.tally
    return tally


def rules_on(spot: Spot) -> int:
    """The traits of the field and of all creatures on it: among them, the rules suspended there."""
    given = spot.field.traits if spot.known & FLIPPED else 0
    every = given
    for cube in spot.cubes:
        given |= cube.given_traits
        every |= cube.traits
    return given if given & words.NO_POWERS else every


def has_power(cube: Cube, rules: int) -> bool:
    return not (rules & words.NO_POWERS or cube.given_traits & words.SILENCE)


def has_trait(spot: Spot, cube: Cube, trait: int) -> bool:
    if cube.given_traits & trait or (spot.known & FLIPPED and spot.field.traits & trait):
        return True
    return cube.traits & trait != 0 and not rules_on(spot) & words.NO_POWERS


def holds(game: ArenaState, spot: Spot, cube: Cube, condition: Condition | None) -> bool:  # noqa: C901
    seat = cube.seat
    match condition:
        case None:
            return True
        case "elemental" | "arcane" | "technological":
            return condition == words.AFFINITIES[cube.affinity]
        case "attacking" | "defending":
            return spot.has(1 - seat) and (seat == game.active) == (condition == "attacking")
        case "home" | "away":
            return (spot.owner == seat) == (condition == "home")
        case "small":
            return cube.card.strength <= words.SMALL_UP_TO
        case "large":
            return cube.card.strength >= words.LARGE_FROM
        case "smaller":
            return any(foe.seat != seat and foe.card.strength > cube.card.strength for foe in spot.cubes)
        case "outmatched":
            return count_of(spot.tally, 1 - seat, (cube.affinity + 2) % 3) > 0
        case "paired":
            return count_of(spot.tally, seat, cube.affinity) > 1
        case "marked":
            return len(cube.marks) > 0
        case "face-down":
            return not spot.known & FLIPPED
        case "behind":
            return game.sides[seat].life < game.sides[1 - seat].life
        case "empty-handed":
            return not game.sides[seat].hand
        case "late":
            return game.turn >= words.LATE_FROM
    assert_never(condition)


def _times(game: ArenaState, seat: int, per: Count, tally: int) -> int:
    match per:
        case "own-capture":
            return len(game.sides[seat].captured)
        case "enemy-capture":
            return len(game.sides[1 - seat].captured)
        case "card-in-hand":
            return len(game.sides[seat].hand)
        case "fallen":
            return len(game.sides[seat].fallen)
        case "ally":
            return creatures_of(tally, seat) - 1
        case "field":
            return len(game.spots)
        case "action-played":
            return game.plays if game.step >= DEFENCE else 0
    assert_never(per)


@mypyc_attr(acyclic=True, free_list_len=1)
class StrengthSum:
    """Both sides' strength on one spot, before the dice. Given a list, it also writes down each term."""

    __slots__ = ("first", "rules", "second", "tally", "terms")

    def __init__(self, game: ArenaState, spot: Spot, terms: list[Term] | None = None) -> None:
        # The sum of each seat.
        self.first: int = 0
        self.second: int = 0
        self.terms: list[Term] | None = terms
        self.rules: int = rules_on(spot)
        self.tally: int = arena_tally(game, spot)
        for cube in spot.cubes:
            self._add_creature(game, spot, cube)
        # Three creatures of a kind set the bit of 4 or a higher one, once 1 is added to each count.
        boosted = not self.rules & words.NO_BOOSTS and (self.tally + _ONE_OF_EACH) & _FOUR_OR_MORE != 0
        if boosted:
            self._add_boosts(game, spot)
        if not self.rules & words.NO_AFFINITY:
            self._add_affinities(spot, boosted)

    def total(self, seat: int) -> int:
        total = self.second if seat else self.first
        return total if total > 0 else 0

    def lead(self, seat: int) -> int:
        """By how much the seat would win without a critical hit."""
        lead = self.total(seat) - self.total(1 - seat)
        return -lead if self.rules & words.REVERSED_VICTORY else lead

    def add(self, seat: int, source: str, amount: int) -> None:
        if seat:
            self.second += amount
        else:
            self.first += amount
        if self.terms is not None and amount:
            self.terms.append((seat, source, amount))

    def _add_creature(self, game: ArenaState, spot: Spot, cube: Cube) -> None:
        card = cube.card
        flipped = spot.known & FLIPPED
        setter = spot.field if flipped and spot.field.sets_strength != UNSET else None
        for mark in cube.marks:
            if mark.sets_strength != UNSET:
                setter = mark
        self.add(cube.seat, card.name, card.strength)
        if setter is not None:
            self.add(cube.seat, setter.name, setter.sets_strength - card.strength)
        if card.modifiers and has_power(cube, self.rules):
            self._add_modifiers(game, spot, cube, card)
        if flipped and spot.field.modifiers:
            self._add_modifiers(game, spot, cube, spot.field)
        for mark in cube.marks:
            if mark.modifiers:
                self._add_modifiers(game, spot, cube, mark)

    def _add_modifiers(self, game: ArenaState, spot: Spot, cube: Cube, source: CompiledCard) -> None:
        for effect in source.modifiers:
            if effect.condition is None or holds(game, spot, cube, effect.condition):
                seat = cube.seat
                amount = effect.amount
                if effect.per is not None:
                    amount *= _times(game, seat, effect.per, self.tally)
                if not effect.other:
                    self.add(seat, "Power" if source is cube.card else source.name, amount)
                elif spot.has(1 - seat):
                    self.add(1 - seat, source.name, amount)

    def _add_boosts(self, game: ArenaState, spot: Spot) -> None:
        for seat in range(2):
            if not spot.has(seat):
                continue
            if count_of(self.tally, seat, words.ARCANE) >= BOOST_FROM:
                shares = creatures_of(spot.tally, seat) + count_of(spot.tally, seat, words.ARCANE)
                self.add(seat, "Arcane boost", ARCANE_BOOST * shares)
            if count_of(self.tally, seat, words.ELEMENTAL) >= BOOST_FROM:
                self.add(seat, "Elemental boost", ELEMENTAL_BOOST * len(spot.cubes))
            if count_of(self.tally, seat, words.TECHNOLOGICAL) >= BOOST_FROM:
                self.add(seat, "Technological boost", game.compiled.technological_boost)

    def _add_affinities(self, spot: Spot, boosted: bool) -> None:
        to_its_better = 1 if self.rules & words.REVERSED_AFFINITY else 2
        for cube in spot.cubes:
            seat = cube.seat
            if count_of(spot.tally, 1 - seat, (cube.affinity + to_its_better) % 3) and not (
                boosted and count_of(self.tally, seat, words.TECHNOLOGICAL) >= BOOST_FROM
            ):
                self.add(seat, "Affinity", -AFFINITY_PENALTY)
