"""What the computer players know about the monster box."""

from __future__ import annotations

from typing import Final

from campaign.core.rng import Rng
from campaign.core.tactics import DuelTactics, Effort
from campaign.duels.monster_box.ai.choices import (
    beginners_action,
    coming_damage,
    least_missed_discard,
    retreat_to,
    sensible_action,
)
from campaign.duels.monster_box.ai.reasons import reason_for
from campaign.duels.monster_box.ai.values import (
    WIN,
    attack_worth,
    cheapest_spend,
    giving_order,
    healing_at_hand,
    likely_spends,
)
from campaign.duels.monster_box.ai.win_chance import movers_chance
from campaign.duels.monster_box.game import BoxGame
from campaign.duels.monster_box.rules.actions import (
    ATTACK,
    COMEBACK,
    DRAW,
    PASS,
    RETREAT_CARDS,
    SCAN,
    TAKE,
    spend_of,
    spends_within,
)
from campaign.duels.monster_box.rules.turns import may_retreat, recoveries
from campaign.duels.monster_box.state import BRACING, MAIN, OPENING, Side

_ATTACKS_SEARCHED: Final = 6


class BoxTactics(DuelTactics[BoxGame]):
    def normal(self, world: BoxGame, rng: Rng) -> int:
        return sensible_action(world, rng)

    def easy(self, world: BoxGame, rng: Rng) -> int:
        return beginners_action(world, rng)

    def reason(self, world: BoxGame, action: int) -> str:
        return reason_for(world, action)

    def playout(self, world: BoxGame, rng: Rng) -> int:
        return sensible_action(world, rng)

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
            if own.standing() == 1 and _is_beyond_help(world, own):
                return [TAKE]
            others = [TAKE, *recoveries(own)]
        else:
            others = [SCAN + slot for slot in own.waiting()]
        if world.phase == OPENING:
            return others
        actions = dict.fromkeys([sensible_action(world, world.rng.copy()), *others])
        return [action for action in actions if action != COMEBACK or _comeback_does_anything(world)]

    def evaluate(self, world: BoxGame, seat: int) -> float:
        if world.phase != MAIN:
            # The model knows turns, so an attack or the opening is first played to its end.
            world = world.copy()
            while world.phase != MAIN and world.outcome is None:
                world.apply(sensible_action(world, world.rng))
            if world.outcome is not None:
                return float(seat in world.outcome.winners) if world.outcome.winners else 0.5
        chance = movers_chance(world)
        return chance if seat == world.current else 1 - chance


def _is_beyond_help(world: BoxGame, own: Side) -> bool:
    return not own.enduring and coming_damage(world) >= own.health[own.active] + healing_at_hand(world, own)


def _comeback_does_anything(world: BoxGame) -> bool:
    """An effect is told only if something came of it."""
    trial = world.copy()
    trial.log = []
    trial.apply(COMEBACK)
    return any(event.type == "effect" for event in trial.log)


def _winning_attack(world: BoxGame, own: Side) -> int:
    foe = world.sides[1 - world.decider]
    if foe.standing() == 1:
        for spend in spends_within(spend_of(own.field)):
            if attack_worth(world, own, foe, spend) >= WIN:
                return ATTACK + spend
    return 0


def _turn_candidates(world: BoxGame, own: Side) -> list[int]:
    actions = [COMEBACK] if own.holds_comeback() else []
    if world.points and own.room():
        # Whatever else the turn holds is better decided after seeing the cards.
        return [*actions, DRAW]
    actions += _attack_candidates(world, own)
    if may_retreat(world, own) and own.attack_cards() >= RETREAT_CARDS:
        actions += [retreat_to(own, slot) for slot in own.waiting()]
    if world.points >= 2 and own.attack_cards():
        actions.append(least_missed_discard(own))
    if world.points or own.lost_health():
        actions += recoveries(own)
    return actions


def _attack_candidates(world: BoxGame, own: Side) -> list[int]:
    foe, order = world.sides[1 - world.decider], giving_order(own, own.active)
    spends = likely_spends(own, foe)
    spends += [cheapest_spend(own, order, size, (0, 0, 0)) for size in range(own.attack_cards() + 1)]
    ranked = sorted([(-attack_worth(world, own, foe, spend), spend) for spend in dict.fromkeys(spends)])
    return [ATTACK + spend if spend else PASS for _, spend in ranked[:_ATTACKS_SEARCHED]]
