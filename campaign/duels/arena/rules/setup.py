"""The set-up (A1, A2, A5, A6)."""

from __future__ import annotations

from campaign.core.rng import Rng
from campaign.duels.arena.present import log
from campaign.duels.arena.rules.actions import OPENING_CUBE, OPENING_FIELDS, WHO_STARTS
from campaign.duels.arena.rules.cards import CompiledCard, CompiledCards, Loadout
from campaign.duels.arena.rules.effects import enter
from campaign.duels.arena.state import NOBODY, ArenaState, Side, Stacks


def deal(compiled: CompiledCards, loadouts: list[Loadout], shared: bool, rng: Rng) -> list[Side]:
    if shared:
        stacks = [
            _shuffled(loadouts[0].fields + loadouts[1].fields, loadouts[0].actions + loadouts[1].actions, rng)
        ]
    else:
        stacks = [_shuffled(list(loadout.fields), list(loadout.actions), rng) for loadout in loadouts]
    sides = [
        Side(compiled.full_life, stacks[0 if shared else seat], tuple(loadouts[seat].creatures))
        for seat in (0, 1)
    ]
    for side in sides:
        own = side.stacks
        side.field_hand, own.fields = own.fields[-OPENING_FIELDS:], own.fields[:-OPENING_FIELDS]
        left = max(0, len(own.actions) - compiled.source.rules.opening_actions)
        side.hand, own.actions = own.actions[left:], own.actions[:left]
    return sides


def give_head_start(ahead: Side, behind: Side, points: int) -> None:
    behind.life -= behind.life * points // 12
    stacks = ahead.stacks
    left = max(0, len(stacks.actions) - points)
    ahead.hand, stacks.actions = ahead.hand + stacks.actions[left:], stacks.actions[:left]


def _shuffled(fields: list[CompiledCard], actions: list[CompiledCard], rng: Rng) -> Stacks:
    rng.shuffle(fields)
    rng.shuffle(actions)
    return Stacks(tuple(fields), tuple(actions))


def tuck_fields(game: ArenaState) -> None:
    """The seat has laid its opening field; the others go under its stack."""
    side = game.sides[game.decider]
    side.stacks.fields = side.field_hand + side.stacks.fields
    side.tucked = len(side.field_hand)
    side.field_hand = ()
    if game.decider == 1:
        game.step = OPENING_CUBE
    game.decider = 1 - game.decider


def choose_cube(game: ArenaState, card: CompiledCard) -> None:
    """The first seat's cube waits unseen until the second has chosen too."""
    waiting = game.sides[0].chosen
    if waiting is None:
        game.sides[0].chosen = card
        game.decider = 1
        return
    game.sides[0].chosen = None
    enter(game, 1, waiting, 0, False)
    enter(game, 0, card, 1, False)
    game.step = WHO_STARTS
    if game.first == NOBODY:
        _roll_for_the_choice(game)


def _roll_for_the_choice(game: ArenaState) -> None:
    game.disclosures += 1
    first = second = 0
    while first == second:
        first, second = game.rng.roll(), game.rng.roll()
        if game.log is not None:
            log.rolled_to_start(game, first, second)
    game.decider = 0 if first > second else 1
