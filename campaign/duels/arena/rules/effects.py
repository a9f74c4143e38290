"""The verbs that happen once. None of them sets off another card, so no chain of effects can loop."""

from __future__ import annotations

from typing import TYPE_CHECKING

from campaign.duels.arena.compile import CompiledCard, CompiledEffect, in_order
from campaign.duels.arena.present import log
from campaign.duels.arena.rules import endings
from campaign.duels.arena.rules.strength import has_power, holds, rules_on
from campaign.duels.arena.spec import vocabulary as words
from campaign.duels.arena.state import FACE_UP, FLIPPED, TRODDEN, Cube, Side, Spot, without

if TYPE_CHECKING:
    from campaign.duels.arena.game import ArenaGame


def draw_action(game: ArenaGame, seat: int) -> None:
    side = game.sides[seat]
    stacks = side.stacks
    if not stacks.actions:
        if not stacks.discards:
            return
        refill = list(stacks.discards)
        game.rng.shuffle(refill)
        stacks.actions = tuple(refill)
        stacks.recycled += stacks.discards
        stacks.discards = ()
    card = stacks.actions[-1]
    stacks.actions = stacks.actions[:-1]
    side.hand += (card,)
    game.disclosures += 1
    if game.log is not None:
        log.drew(game, seat, card)


def discard_action(game: ArenaGame, side: Side, card: CompiledCard) -> None:
    stacks = side.stacks
    side.hand = without(side.hand, card)
    stacks.discards += (card,)
    if card in stacks.recycled:
        stacks.recycled = without(stacks.recycled, card)
    game.shown_by |= 1 << game.sides.index(side)


def send_to_reserve(side: Side, card: CompiledCard) -> None:
    side.reserve = tuple(in_order((*side.reserve, card)))
    side.shown += (card,)


def take_from_reserve(game: ArenaGame, side: Side, card: CompiledCard) -> None:
    side.reserve = without(side.reserve, card)
    if card in side.shown:
        side.shown = without(side.shown, card)
    else:
        game.shown_by |= 1 << game.sides.index(side)


def enter(game: ArenaGame, place: int, card: CompiledCard, seat: int, summoned: bool) -> None:
    """Move a cube from the reserve to a field, which may be a trap for it (A24)."""
    take_from_reserve(game, game.sides[seat], card)
    cube = Cube(card, seat)
    spot = game.spots[place]
    known = spot.known
    tests_the_ground = len(spot.cubes) == 1 and not known & (FLIPPED | TRODDEN)
    if tests_the_ground:
        known |= TRODDEN
        game.disclosures += 1
    game.spots[place] = spot = Spot(spot.number, spot.field, spot.owner, known, (*spot.cubes, cube))
    if game.log is not None:
        log.placed(game, cube, spot)
    if summoned and card.at_once and has_power(cube, rules_on(spot)):
        resolve(game, card, card.at_once, place, spot, (cube,))
    if tests_the_ground and spot.field.is_trap:
        flip(game, place, seat)


def flip(game: ArenaGame, place: int, seat: int) -> None:
    game.spots[place] = spot = game.spots[place].learning(FACE_UP)
    game.disclosures += 1
    if game.log is not None:
        log.flipped(game, seat, spot)
    if spot.field.at_once and game.outcome is None:
        resolve(game, spot.field, spot.field.at_once, place, spot, spot.cubes)


def play_action(game: ArenaGame, seat: int, card: CompiledCard, place: int, slot: int) -> None:
    discard_action(game, game.sides[seat], card)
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
    if cube in spot.cubes:
        return spot.cubes.index(cube)
    for slot, other in enumerate(spot.cubes):
        if other.card is cube.card and other.seat == cube.seat and not other.marks:
            return slot
    return -1


def resolve(
    game: ArenaGame,
    source: CompiledCard,
    effects: tuple[CompiledEffect, ...],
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
        seats_done = 0
        for cube in subjects:
            if not holds(game, spot, cube, effect.condition):
                continue
            if effect.verb <= words.CLEANSE:
                foes = [foe for foe in spot.cubes if foe.seat != cube.seat]
                for target in foes if effect.other else [cube]:
                    if target not in gone:
                        affect_creature(game, effect.verb, place, target)
                        gone += () if effect.verb == words.CLEANSE else (target,)
                continue
            seat = (cube.seat if player < 0 else player) ^ effect.other
            if not seats_done & 1 << seat:
                seats_done |= 1 << seat
                _affect_seat(game, source, effect, place, seat)
    endings.check_life(game)
    return gone


def affect_creature(game: ArenaGame, verb: int, place: int, cube: Cube) -> None:
    spot = game.spots[place]
    slot = _slot_of(spot, cube)
    if slot < 0 or (verb == words.CLEANSE and not spot.cubes[slot].marks):
        return
    left = (Cube(cube.card, cube.seat),) if verb == words.CLEANSE else ()
    game.spots[place] = spot.holding(spot.cubes[:slot] + left + spot.cubes[slot + 1 :])
    if verb == words.DESTROY:
        game.sides[cube.seat].fallen += (cube.card,)
    elif verb == words.RECALL:
        send_to_reserve(game.sides[cube.seat], cube.card)
    if game.log is not None:
        log.affected(game, verb, cube)


def _affect_seat(
    game: ArenaGame, source: CompiledCard, effect: CompiledEffect, place: int, seat: int
) -> None:
    side = game.sides[seat]
    verb = effect.verb
    if verb == words.DRAW:
        for _ in range(effect.amount):
            draw_action(game, seat)
    elif verb == words.DISCARD:
        for card in side.hand[: effect.amount]:
            discard_action(game, side, card)
            if game.log is not None:
                log.discarded(game, seat, card)
    elif verb == words.DAMAGE:
        change_life(game, seat, -effect.amount, source.name)
    elif verb == words.HEAL:
        change_life(game, seat, min(effect.amount, game.compiled.full_life - side.life), source.name)
    elif verb == words.REVIVE:
        _revive(game, seat)
    elif verb == words.RAZE:
        _raze(game, seat)
    elif verb == words.PEEK:
        _peek(game, seat, place)
    else:
        game.invited += (seat,)
        game.invited_to = place


def change_life(game: ArenaGame, seat: int, change: int, cause: str) -> None:
    game.sides[seat].life += change
    if game.log is not None and change:
        log.life_changed(game, seat, change, cause)


def _revive(game: ArenaGame, seat: int) -> None:
    side = game.sides[seat]
    if side.fallen:
        card = side.fallen[-1]
        side.fallen = side.fallen[:-1]
        send_to_reserve(side, card)
        if game.log is not None:
            log.affected(game, words.REVIVE, Cube(card, seat))


def _raze(game: ArenaGame, seat: int) -> None:
    side = game.sides[seat]
    if side.captured:
        spot = side.captured[-1]
        side.captured = side.captured[:-1]
        if spot.field is not game.compiled.blank:
            game.sides[spot.owner].scrapped += (spot.field,)
        if game.log is not None:
            log.razed(game, seat, spot)


def _peek(game: ArenaGame, seat: int, place: int) -> None:
    spot = game.spots[place]
    if not spot.is_known_to(seat):
        game.spots[place] = spot.learning(1 << seat)
        game.disclosures += 1
        if game.log is not None:
            log.peeked(game, seat, spot)
