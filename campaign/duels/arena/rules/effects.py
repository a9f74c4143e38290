"""Setting off a card's effects. No effect sets off another card, so no chain of effects can loop."""

from __future__ import annotations

from campaign.duels.arena.present import log
from campaign.duels.arena.rules import endings
from campaign.duels.arena.rules.cards import CompiledCard, Effects
from campaign.duels.arena.rules.pieces import discard_action, take_from_reserve
from campaign.duels.arena.rules.strength import has_power, holds, rules_on
from campaign.duels.arena.rules.verbs import VERBS, CreatureVerb, SeatVerb
from campaign.duels.arena.state import FACE_UP, FLIPPED, TRODDEN, ArenaState, Cube, Spot


def enter(game: ArenaState, place: int, card: CompiledCard, seat: int, summoned: bool) -> None:
    """Move a cube from the reserve to a field, which may be a trap for it (A24)."""
    take_from_reserve(game, seat, card)
    cube = Cube(card, seat)
    spot = game.spots[place]
    known = spot.known
    is_second = len(spot.cubes) == 1 and not known & (FLIPPED | TRODDEN)
    if is_second:
        known |= TRODDEN
        game.disclosures += 1
    game.spots[place] = spot = Spot(spot.number, spot.field, spot.owner, known, spot.cubes + (cube,))
    if game.log is not None:
        log.placed(game, cube, spot)
    if summoned and card.at_once and has_power(cube, rules_on(spot)):
        resolve(game, card, card.at_once, place, spot, (cube,))
    if is_second and spot.field.is_trap:
        flip(game, place, seat)


def flip(game: ArenaState, place: int, seat: int) -> None:
    game.spots[place] = spot = game.spots[place].learning(FACE_UP)
    game.disclosures += 1
    if game.log is not None:
        log.flipped(game, seat, spot)
    if spot.field.at_once and game.outcome is None:
        resolve(game, spot.field, spot.field.at_once, place, spot, spot.cubes)


def play_action(game: ArenaState, seat: int, card: CompiledCard, place: int, slot: int) -> None:
    discard_action(game, seat, card)
    game.plays += 1
    spot = game.spots[place]
    target = spot.cubes[slot]
    if game.log is not None:
        log.played(game, seat, card, target, spot)
    if card.at_once:
        gone = resolve(game, card, card.at_once, place, spot, (target,), seat)
        spot = game.spots[place]
        slot = -1 if target in gone else _slot_of(spot, target)
    if card.lasts and slot >= 0:
        game.spots[place] = spot.marking(slot, card)


def _slot_of(spot: Spot, cube: Cube) -> int:
    """Where a cube is now, though it may have been cleansed since; -1 if it has left."""
    for slot, other in enumerate(spot.cubes):
        if other is cube:
            return slot
    for slot, other in enumerate(spot.cubes):
        if other.card is cube.card and other.seat == cube.seat and not other.marks:
            return slot
    return -1


def resolve(
    game: ArenaState,
    source: CompiledCard,
    effects: Effects,
    place: int,
    spot: Spot,
    subjects: tuple[Cube, ...],
    player: int = -1,
) -> tuple[Cube, ...]:
    """Carry out a card's effects for the creatures that it is about. Returns those that left the field.

    Conditions look at `spot`, the field as it was before, so the order of the creatures does not matter.
    """
    # A4: remembered, or a later effect would take a twin on the same field for the cube that has left.
    gone: tuple[Cube, ...] = ()
    for effect in effects:
        verb = VERBS[effect.verb]
        seats_done = 0
        for cube in subjects:
            if not holds(game, spot, cube, effect.condition):
                continue
            if isinstance(verb, CreatureVerb):
                targets = [foe for foe in spot.cubes if foe.seat != cube.seat] if effect.other else [cube]
                gone = _affect_creatures(game, verb, place, targets, gone)
                continue
            assert isinstance(verb, SeatVerb)
            seat = (cube.seat if player < 0 else player) ^ effect.other
            if not seats_done & 1 << seat:
                seats_done |= 1 << seat
                verb.act(game, seat, effect.amount, place, source.name)
    endings.check_life(game)
    return gone


def _affect_creatures(
    game: ArenaState, verb: CreatureVerb, place: int, targets: list[Cube], gone: tuple[Cube, ...]
) -> tuple[Cube, ...]:
    for target in targets:
        if target not in gone:
            slot = _slot_of(game.spots[place], target)
            if slot >= 0:
                verb.act(game, place, slot)
            if verb.removes:
                gone += (target,)
    return gone
