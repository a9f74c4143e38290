"""Moving one card or cube, or changing life: the small steps that verbs, turns and combats share."""

from __future__ import annotations

from campaign.duels.arena.present import log
from campaign.duels.arena.rules.cards import CompiledCard
from campaign.duels.arena.state import ArenaState, Cube, Pile, place_in, without


def draw_action(game: ArenaState, seat: int) -> None:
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


def discard_action(game: ArenaState, seat: int, card: CompiledCard) -> None:
    side = game.sides[seat]
    stacks = side.stacks
    side.hand = without(side.hand, card)
    stacks.discards += (card,)
    if stacks.recycled:
        stacks.recycled = without(stacks.recycled, card)
    game.shown_by |= 1 << seat


def take_from_reserve(game: ArenaState, seat: int, card: CompiledCard) -> None:
    side = game.sides[seat]
    side.reserve = without(side.reserve, card)
    if side.shown and place_in(side.shown, card) >= 0:
        side.shown = without(side.shown, card)
    else:
        game.shown_by |= 1 << seat


def lift(game: ArenaState, place: int, slot: int) -> Cube:
    """Take a cube off its field."""
    spot = game.spots[place]
    game.spots[place] = spot.holding(spot.cubes[:slot] + spot.cubes[slot + 1 :])
    return spot.cubes[slot]


def destroy(game: ArenaState, cube: Cube) -> None:
    game.sides[cube.seat].fallen += (cube.card,)
    if game.log is not None:
        log.cube_changed(game, "cube-destroyed", cube, "is destroyed")


def recall(
    game: ArenaState, cube: Cube, event: str = "cube-returned", text: str = "goes back to the reserve"
) -> None:
    side = game.sides[cube.seat]
    side.reserve = _with_cube(side.reserve, cube.card)
    side.shown += (cube.card,)
    if game.log is not None:
        log.cube_changed(game, event, cube, text)


def _with_cube(reserve: Pile, card: CompiledCard) -> Pile:
    """A reserve is kept in order."""
    for place, other in enumerate(reserve):
        if other.code >= card.code:
            return reserve[:place] + (card,) + reserve[place:]
    return reserve + (card,)


def change_life(game: ArenaState, seat: int, change: int, cause: str) -> None:
    game.sides[seat].life += change
    if game.log is not None and change:
        log.life_changed(game, seat, change, cause)
