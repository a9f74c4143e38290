"""What the deciding seat may do."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING, Final

from campaign.duels.arena.compile import CARD_SHIFT, CompiledCard
from campaign.duels.arena.rules.actions import (
    ACTION_PHASE,
    ATTACK,
    BOOST_FROM,
    CALL,
    DECLINE,
    DEFENCE,
    ENGAGE,
    EXCHANGE,
    FIELD_PHASE,
    FLIP,
    GO_FIRST,
    GO_SECOND,
    LAST_FLIP,
    LAY,
    MOST_PLAYS_IN_PHASE,
    OPENING_CUBE,
    PLACE,
    PLACE_SHIFT,
    PLAY,
    SACRIFICE,
    SECOND_CUBE,
    SLOT_SHIFT,
    SUMMONING,
    WHO_STARTS,
)
from campaign.duels.arena.rules.strength import arena_tally, has_trait, holds, rules_on
from campaign.duels.arena.spec.vocabulary import ALWAYS, ELEMENTAL, NO_ACTIONS, WARD
from campaign.duels.arena.state import FLIPPED, Cube, Pile, count_of, creatures_of

if TYPE_CHECKING:
    from campaign.duels.arena.game import ArenaGame

_NEXT_SLOT: Final = 1 << SLOT_SHIFT
_NEXT_PLACE: Final = 1 << PLACE_SHIFT


def legal_actions(game: ArenaGame) -> list[int]:
    seat = game.decider
    side = game.sides[seat]
    step = game.step
    if game.invited:
        return [*_with_each_cube(side.reserve, [PLACE | game.invited_to << PLACE_SHIFT]), DECLINE]
    if step >= DEFENCE:
        return _combat_actions(game, seat, step)
    if step == ACTION_PHASE:
        found = plays(game, seat) if game.plays < MOST_PLAYS_IN_PHASE else []
        if may_sacrifice(game, seat):
            found += sacrifices(game, seat)
        found.append(DECLINE)
    elif step >= SUMMONING:
        places = [PLACE | place << PLACE_SHIFT for place, spot in enumerate(game.spots) if not spot.has(seat)]
        found = _with_each_cube(side.reserve, places)
        if step == SECOND_CUBE:
            found.append(DECLINE)
    elif step == WHO_STARTS:
        found = [GO_FIRST, GO_SECOND]
    elif step == OPENING_CUBE:
        found = _with_each_cube(side.reserve, [PLACE | (1 - seat) << PLACE_SHIFT])
    else:
        found = []
        for field in side.field_hand[::-1]:
            if field.code | LAY not in found:
                found.append(field.code | LAY)
        if step == FIELD_PHASE and has_room(game, seat):
            found.append(DECLINE)
    return found


def _with_each_cube(reserve: Pile, moves: list[int]) -> list[int]:
    """The reserve is kept in order, so copies of a cube lie together."""
    found: list[int] = []
    last = None
    for card in reserve:
        if card is not last:
            last = card
            for move in moves:
                found.append(card.code | move)
    return found


def _combat_actions(game: ArenaGame, seat: int, step: int) -> list[int]:
    if step == CALL:
        return [ENGAGE, DECLINE]
    may_play = step != LAST_FLIP and game.sides[seat].hand and not actions_are_suspended(game)
    found = plays(game, seat) if may_play else []
    if step != EXCHANGE and may_flip(game, seat):
        found.append(FLIP)
    if step == ATTACK or (step == EXCHANGE and game.weaker == seat):
        found.append(ENGAGE)
    if step != ATTACK:
        found.append(DECLINE)
    return found


def actions_are_suspended(game: ArenaGame) -> bool:
    return game.step >= DEFENCE and rules_on(game.spots[game.contested]) & NO_ACTIONS != 0


def plays(game: ArenaGame, seat: int) -> list[int]:
    """Every playable action card on every creature that it may target (A4)."""
    found: list[int] = []
    own: list[int] = []
    enemy: list[int] = []
    move = PLAY
    for spot in game.spots:
        target = move
        for cube in spot.cubes:
            if cube.seat == seat:
                own.append(target)
            elif not (cube.traits | spot.field.traits) & WARD or not has_trait(spot, cube, WARD):
                enemy.append(target)
            target += _NEXT_SLOT
        move += _NEXT_PLACE
    done: list[CompiledCard] = []
    for card in game.sides[seat].hand:
        if card.first_turn > game.turn or card in done or (card.needs and not is_in_arena(game, card.needs)):
            continue
        done.append(card)
        code = card.code
        for target in enemy if not card.on_own else own + enemy if card.on_enemy else own:
            found.append(code | target)
    return found


def is_in_arena(game: ArenaGame, creature: CompiledCard) -> bool:
    for spot in game.spots:
        for cube in spot.cubes:
            if cube.card is creature:
                return True
    return False


def has_room(game: ArenaGame, seat: int) -> bool:
    """Whether any field is free of the seat's own creatures (A9)."""
    for spot in game.spots:  # noqa: SIM110 - a generator costs three times as much, at almost every step
        if not spot.has(seat):
            return True
    return False


def may_flip(game: ArenaGame, seat: int) -> bool:
    """A3: a field's condition binds only the seat that laid it."""
    spot = game.spots[game.contested]
    if spot.known & FLIPPED:
        return False
    if spot.owner != seat or spot.field.flip_if == ALWAYS:
        return True
    return any(cube.seat == seat and holds(game, spot, cube, spot.field.flip_if) for cube in spot.cubes)


def may_sacrifice(game: ArenaGame, seat: int) -> bool:
    if len(game.spots) < BOOST_FROM:
        return False
    tally = arena_tally(game)
    if count_of(tally, seat, ELEMENTAL) < BOOST_FROM:
        return False
    return creatures_of(tally, 1 - seat) > creatures_of(tally, seat)


def elementals(game: ArenaGame, seat: int) -> list[tuple[int, Cube]]:
    """The seat's elementals, each after the place of its spot."""
    return [
        (place, cube)
        for place, spot in enumerate(game.spots)
        for cube in spot.cubes
        if cube.seat == seat and cube.affinity == ELEMENTAL
    ]


def sacrifices(game: ArenaGame, seat: int) -> list[int]:
    bits = [1 << number for number in range(len(elementals(game, seat)))]
    return [SACRIFICE | sum(three) << CARD_SHIFT for three in combinations(bits, BOOST_FROM)]
