"""Rules of thumb for the monster box."""

from __future__ import annotations

from campaign.core.rng import Rng
from campaign.core.tactics import DuelTactics
from campaign.duels.monster_box.actions import ATTACK, DRAW, RETREAT, size_of
from campaign.duels.monster_box.damage import damage_of, power_of
from campaign.duels.monster_box.game import MonsterBox


class BoxTactics(DuelTactics[MonsterBox]):
    def normal(self, world: MonsterBox, rng: Rng) -> int:
        actions = world.actions()
        own, foe = world.sides[world.decider], world.sides[1 - world.decider]
        spends = [action - ATTACK for action in actions if ATTACK < action < RETREAT]
        if DRAW in actions or not spends:
            return actions[0]
        return ATTACK + max(
            spends, key=lambda spend: damage_of(own, foe, size_of(spend), power_of(own, spend))
        )

    def easy(self, world: MonsterBox, rng: Rng) -> int:
        return self.normal(world, rng)

    def reason(self, world: MonsterBox, action: int) -> str:
        return world.option(action).note

    def candidates(self, world: MonsterBox) -> list[int]:
        return world.actions()

    def playout(self, world: MonsterBox, rng: Rng) -> int:
        return self.normal(world, rng)

    def evaluate(self, world: MonsterBox, seat: int) -> float:
        return sum(world.sides[seat].health) / sum(sum(side.health) for side in world.sides)
