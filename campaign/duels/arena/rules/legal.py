"""What the deciding seat may do."""

from __future__ import annotations

from itertools import combinations

from campaign.duels.arena.rules import actions
from campaign.duels.arena.rules.actions import SLOTS
from campaign.duels.arena.rules.cards import CARD_SHIFT, CompiledCard
from campaign.duels.arena.rules.strength import arena_tally, has_trait, holds, rules_on
from campaign.duels.arena.spec.vocabulary import ELEMENTAL, NO_ACTIONS, WARD
from campaign.duels.arena.state import (
    FLIPPED,
    SEAT_BITS,
    SEAT_MASK,
    ArenaState,
    Cube,
    Pile,
    count_of,
    creatures_of,
)


def legal_actions(game: ArenaState) -> list[int]:
    if game.outcome is not None:
        return []
    seat = game.decider
    side = game.sides[seat]
    step = game.step
    if game.invited:
        return [*_placements(game, side.reserve, [SLOTS * game.invited_to]), actions.DECLINE]
    if step >= actions.DEFENCE:
        return _combat_actions(game, seat, step)
    if step == actions.ACTION_PHASE:
        found = plays(game, seat) if game.plays < actions.MOST_PLAYS_IN_PHASE else []
        if may_sacrifice(game, seat):
            found += sacrifices(game, seat)
        found.append(actions.DECLINE)
    elif step >= actions.SUMMONING:
        found = _placements(game, side.reserve, _free_slots(game, seat))
        if step == actions.SECOND_CUBE:
            found.append(actions.DECLINE)
    elif step == actions.WHO_STARTS:
        found = [actions.GO_FIRST, actions.GO_SECOND]
    elif step == actions.OPENING_CUBE:
        found = _placements(game, side.reserve, [SLOTS * (1 - seat)])
    else:
        found = _field_actions(game, seat)
    return found


def _field_actions(game: ArenaState, seat: int) -> list[int]:
    """Each different field in hand, the newest first."""
    found: list[int] = []
    listed = 0
    for field in reversed(game.sides[seat].field_hand):
        if not listed & field.bit:
            listed |= field.bit
            found.append(field.code | actions.LAY)
    if game.step == actions.FIELD_PHASE and has_room(game, seat):
        found.append(actions.DECLINE)
    return found


def _free_slots(game: ArenaState, seat: int) -> list[int]:
    """The first slot of each field that is free of the seat's own creatures (A9)."""
    slots: list[int] = []
    slot, own = 0, SEAT_MASK << seat * SEAT_BITS
    for spot in game.spots:
        if not spot.tally & own:
            slots.append(slot)
        slot += SLOTS
    return slots


def _placements(game: ArenaState, reserve: Pile, slots: list[int]) -> list[int]:
    """Each cube on each field. The reserve is kept in order, so copies of a cube lie together."""
    found: list[int] = []
    last, needed = None, SLOTS * len(game.spots)
    for card in reserve:
        if card is not last:
            last = card
            if len(card.moves) < needed:
                card.extend_moves(len(game.spots))
            for slot in slots:
                found.append(card.moves[slot])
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
    slots = 0
    for spot in game.spots:
        target = slots
        for cube in spot.cubes:
            if cube.seat == seat:
                own.append(target)
            elif not (cube.traits | spot.field.traits) & WARD or not has_trait(spot, cube, WARD):
                enemy.append(target)
            target += 1
        slots += SLOTS
    listed = 0
    for card in game.sides[seat].hand:
        if (
            card.first_turn > game.turn
            or listed & card.bit
            or (card.needs and not is_in_arena(game, card.needs))
        ):
            continue
        listed |= card.bit
        if len(card.moves) < slots:
            card.extend_moves(len(game.spots))
        if card.on_own:
            for target in own:
                found.append(card.moves[target])
        if card.on_enemy:
            for target in enemy:
                found.append(card.moves[target])
    return found


def is_in_arena(game: ArenaState, creature: CompiledCard) -> bool:
    for spot in game.spots:
        for cube in spot.cubes:
            if cube.card is creature or cube.card.form_of is creature:
                return True
    return False


def has_room(game: ArenaState, seat: int) -> bool:
    """Whether any field is free of the seat's own creatures (A9)."""
    own = SEAT_MASK << seat * SEAT_BITS
    for spot in game.spots:  # noqa: SIM110 - a generator costs three times as much, at almost every step
        if not spot.tally & own:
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
