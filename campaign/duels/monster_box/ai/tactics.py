"""What the computer players know about the monster box."""

from __future__ import annotations

from typing import Final

from campaign.core.rng import Rng
from campaign.core.tactics import DuelTactics, Effort
from campaign.duels.monster_box.ai import choices, values
from campaign.duels.monster_box.ai.reasons import reason_for
from campaign.duels.monster_box.ai.win_chance import movers_chance
from campaign.duels.monster_box.game import BoxGame
from campaign.duels.monster_box.rules import actions
from campaign.duels.monster_box.rules.actions import spend_of, spends_within
from campaign.duels.monster_box.rules.turns import may_retreat, recoveries
from campaign.duels.monster_box.state import BRACING, MAIN, OPENING, Side

_ATTACKS_SEARCHED: Final = 6


class BoxTactics(DuelTactics[BoxGame]):
    def normal(self, world: BoxGame, rng: Rng) -> int:
        return choices.sensible_action(world, rng)

    def easy(self, world: BoxGame, rng: Rng) -> int:
        return choices.beginners_action(world, rng)

    def reason(self, world: BoxGame, action: int) -> str:
        return reason_for(world, action)

    def playout(self, world: BoxGame, rng: Rng) -> int:
        return choices.sensible_action(world, rng)

    def effort(self, world: BoxGame) -> Effort:
        return Effort(steps=75_000, turns=8)

    def candidates(self, world: BoxGame) -> list[int]:
        own = world.sides[world.decider]
        if world.phase == MAIN:
            winning = _winning_attack(world, own)
            if winning:
                return [winning]
            others = _turn_candidates(world, own)
        elif world.phase == BRACING:
            if world.is_at_last_monster(own) and values.is_lethal(
                world, own, values.healing_at_hand(world, own)
            ):
                return [actions.TAKE]
            others = [actions.TAKE, *recoveries(own)]
        else:
            others = [actions.SCAN + slot for slot in own.waiting()]
        if world.phase == OPENING:
            return others
        found = dict.fromkeys([choices.sensible_action(world, world.rng.copy()), *others])
        return [action for action in found if action != actions.COMEBACK or _comeback_does_anything(world)]

    def evaluate(self, world: BoxGame, seat: int) -> float:
        if world.phase != MAIN:
            # The model was fitted to the main phase, so play on until that comes.
            world = world.copy()
            while world.phase != MAIN and world.outcome is None:
                world.apply(choices.sensible_action(world, world.rng))
            if world.outcome is not None:
                return float(seat in world.outcome.winners) if world.outcome.winners else 0.5
        chance = movers_chance(world)
        return chance if seat == world.current else 1 - chance


def _comeback_does_anything(world: BoxGame) -> bool:
    """Tries it on a copy: an effect is logged only if it changed something."""
    trial = world.copy()
    trial.log = []
    trial.apply(actions.COMEBACK)
    return any(event.type == "effect" for event in trial.log)


def _winning_attack(world: BoxGame, own: Side) -> int:
    foe = world.sides[1 - world.decider]
    if world.is_at_last_monster(foe):
        for spend in spends_within(spend_of(own.field)):
            if values.attack_worth(world, own, foe, spend) >= values.WIN:
                return actions.ATTACK + spend
    return 0


def _turn_candidates(world: BoxGame, own: Side) -> list[int]:
    found = [actions.COMEBACK] if own.holds_comeback() else []
    if world.points and own.room():
        # Whatever else the turn holds is better decided after seeing the cards.
        return [*found, actions.DRAW]
    found += _attack_candidates(world, own)
    if may_retreat(world, own):
        found += [choices.retreat_to(own, slot) for slot in own.waiting()]
    if world.points >= 2 and own.attack_cards():
        found.append(choices.least_missed_discard(own))
    if world.points or own.lost_health():
        found += recoveries(own)
    return found


def _attack_candidates(world: BoxGame, own: Side) -> list[int]:
    foe, order = world.sides[1 - world.decider], values.giving_order(own, own.active)
    spends = values.likely_spends(own, foe)
    spends += [
        values.cheapest_spend(own, order, size, values.ANY_CARDS) for size in range(own.attack_cards() + 1)
    ]
    ranked = sorted(
        [(-values.attack_worth(world, own, foe, spend), spend) for spend in dict.fromkeys(spends)]
    )
    return [actions.ATTACK + spend if spend else actions.PASS for _, spend in ranked[:_ATTACKS_SEARCHED]]
