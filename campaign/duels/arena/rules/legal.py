"""What the deciding seat may do."""

from __future__ import annotations

from itertools import combinations
from typing import Final

from campaign.duels.arena.rules import actions
from campaign.duels.arena.rules.cards import CARD_SHIFT, CompiledCard
from campaign.duels.arena.rules.strength import arena_tally, has_trait, holds, rules_on
from campaign.duels.arena.spec.vocabulary import ELEMENTAL, NO_ACTIONS, WARD
from campaign.duels.arena.state import FLIPPED, ArenaState, Cube, Pile, count_of, creatures_of

_NEXT_SLOT: Final = 1 << actions.SLOT_SHIFT
_NEXT_PLACE: Final = 1 << actions.PLACE_SHIFT


def legal_actions(game: ArenaState) -> list[int]:
    if game.outcome is not None:
        return []
    seat = game.decider
    side = game.sides[seat]
    step = game.step
    if game.invited:
        return [
            *_with_each_cube(side.reserve, [actions.PLACE | game.invited_to << actions.PLACE_SHIFT]),
            actions.DECLINE,
        ]
    if step >= actions.DEFENCE:
        return _combat_actions(game, seat, step)
    if step == actions.ACTION_PHASE:
        found = plays(game, seat) if game.plays < actions.MOST_PLAYS_IN_PHASE else []
        if may_sacrifice(game, seat):
            found += sacrifices(game, seat)
        found.append(actions.DECLINE)
    elif step >= actions.SUMMONING:
        places = [
            actions.PLACE | place << actions.PLACE_SHIFT
            for place, spot in enumerate(game.spots)
            if not spot.has(seat)
        ]
        found = _with_each_cube(side.reserve, places)
        if step == actions.SECOND_CUBE:
            found.append(actions.DECLINE)
    elif step == actions.WHO_STARTS:
        found = [actions.GO_FIRST, actions.GO_SECOND]
    elif step == actions.OPENING_CUBE:
        found = _with_each_cube(side.reserve, [actions.PLACE | (1 - seat) << actions.PLACE_SHIFT])
    else:
        found = _field_actions(game, seat)
    return found


def _field_actions(game: ArenaState, seat: int) -> list[int]:
    found = [field.code | actions.LAY for field in dict.fromkeys(game.sides[seat].field_hand[::-1])]
    if game.step == actions.OPENING_FIELD:
        return found
    assert game.step == actions.FIELD_PHASE
    return [*found, actions.DECLINE] if has_room(game, seat) else found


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


def _combat_actions(game: ArenaState, seat: int, step: int) -> list[int]:
    if step == actions.CALL:
        return [actions.ENGAGE, actions.DECLINE]
    may_play = step != actions.LAST_FLIP and game.sides[seat].hand and not actions_are_suspended(game)
    found = plays(game, seat) if may_play else []
    if step != actions.EXCHANGE and may_flip(game, seat):
        found.append(actions.FLIP)
    if step == actions.ATTACK or (step == actions.EXCHANGE and game.weaker == seat):
        found.append(actions.ENGAGE)
    if step != actions.ATTACK:
        found.append(actions.DECLINE)
    return found


def actions_are_suspended(game: ArenaState) -> bool:
    return game.step >= actions.DEFENCE and rules_on(game.spots[game.contested]) & NO_ACTIONS != 0


def plays(game: ArenaState, seat: int) -> list[int]:
    """Every playable action card on every creature that it may target (A4)."""
    found: list[int] = []
    own: list[int] = []
    enemy: list[int] = []
    move = actions.PLAY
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


def is_in_arena(game: ArenaState, creature: CompiledCard) -> bool:
    for spot in game.spots:
        for cube in spot.cubes:
            if cube.card is creature or cube.card.form_of is creature:
                return True
    return False


def has_room(game: ArenaState, seat: int) -> bool:
    """Whether any field is free of the seat's own creatures (A9)."""
    for spot in game.spots:  # noqa: SIM110 - a generator costs three times as much, at almost every step
        if not spot.has(seat):
            return True
    return False


def may_flip(game: ArenaState, seat: int) -> bool:
    """A3: a field's condition binds only the seat that laid it."""
    spot = game.spots[game.contested]
    if spot.known & FLIPPED:
        return False
    if spot.owner != seat or spot.field.flip_if is None:
        return True
    return any(cube.seat == seat and holds(game, spot, cube, spot.field.flip_if) for cube in spot.cubes)


def may_sacrifice(game: ArenaState, seat: int) -> bool:
    if len(game.spots) < actions.BOOST_FROM:
        return False
    tally = arena_tally(game)
    if count_of(tally, seat, ELEMENTAL) < actions.BOOST_FROM:
        return False
    return creatures_of(tally, 1 - seat) > creatures_of(tally, seat)


def elementals(game: ArenaState, seat: int) -> list[tuple[int, Cube]]:
    """The seat's elementals, as pairs of the place and the cube."""
    return [
        (place, cube)
        for place, spot in enumerate(game.spots)
        for cube in spot.cubes
        if cube.seat == seat and cube.affinity == ELEMENTAL
    ]


def sacrifices(game: ArenaState, seat: int) -> list[int]:
    bits = [1 << number for number in range(len(elementals(game, seat)))]
    return [actions.SACRIFICE | sum(three) << CARD_SHIFT for three in combinations(bits, actions.BOOST_FROM)]
