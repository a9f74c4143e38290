"""The arena's computer players."""

from __future__ import annotations

from typing import Final

from campaign.core.rng import Rng
from campaign.core.tactics import DuelTactics, Effort
from campaign.duels.arena.ai import deployment
from campaign.duels.arena.ai.blunders import without_blunders
from campaign.duels.arena.ai.combat_choices import Fight
from campaign.duels.arena.ai.reasons import reason_for
from campaign.duels.arena.ai.values import Scored, best_of
from campaign.duels.arena.ai.win_chance import win_chance
from campaign.duels.arena.game import ArenaGame
from campaign.duels.arena.rules import actions

# The `width` of a choice: how many cubes are weighed for each field.
_GLANCE: Final = 1
_CAREFUL: Final = 3
_MOST_CANDIDATES: Final = 7
_EFFORT: Final = Effort(steps=26_000, turns=2)


def _scored(world: ArenaGame, width: int) -> list[Scored]:
    step = world.step
    if world.invited:
        return deployment.scored_invitations(world)
    if step >= actions.DEFENCE:
        fight = Fight(world)
        return [(1.0, actions.ENGAGE)] if width == _GLANCE and fight.can_close() else fight.scored()
    if step == actions.ACTION_PHASE:
        return (
            deployment.scored_preparations(world)
            if width > _GLANCE
            else deployment.urgent_preparations(world)
        )
    if step >= actions.SUMMONING:
        return deployment.scored_placements(world, width)
    if step == actions.WHO_STARTS:
        return [(0.1, actions.GO_FIRST), (0.0, actions.GO_SECOND)]
    if step == actions.OPENING_CUBE:
        move = actions.PLACE | (1 - world.decider) << actions.PLACE_SHIFT
        return [
            (worth, code | move) for worth, code in deployment.Deployment(world, width).defenders(None, True)
        ]
    assert step in (actions.OPENING_FIELD, actions.FIELD_PHASE)
    return deployment.scored_fields(world, width)


class ArenaTactics(DuelTactics[ArenaGame]):
    def normal(self, world: ArenaGame, rng: Rng) -> int:
        return best_of(_scored(world, _CAREFUL))

    def playout(self, world: ArenaGame, rng: Rng) -> int:
        return best_of(_scored(world, _GLANCE))

    def easy(self, world: ArenaGame, rng: Rng) -> int:
        """It lays what it draws, goes by printed strength, and plays a card only once it is behind."""
        step = world.step
        if world.invited or step == actions.ACTION_PHASE:
            return self.playout(world, rng)
        if step >= actions.DEFENCE:
            if Fight(world).lead > 0 or rng.chance(15):
                return actions.ENGAGE if actions.ENGAGE in world.actions() else actions.DECLINE
            return self.playout(world, rng)
        if step in (actions.SUMMONING, actions.SECOND_CUBE):
            return _eager_placement(world, rng)
        return world.actions()[0] if step == actions.FIELD_PHASE else rng.choice(world.actions())

    def reason(self, world: ArenaGame, action: int) -> str:
        return reason_for(world, action)

    def candidates(self, world: ArenaGame) -> list[int]:
        ranked = without_blunders(world, sorted(_scored(world, _CAREFUL), reverse=True))
        if world.step in (actions.SUMMONING, actions.SECOND_CUBE) and not world.invited:
            # Each field is worth a try before any field's second cube.
            leaders = deployment.best_of_each_place(ranked)
            ranked = leaders + [each for each in ranked if each not in leaders]
        elif world.step == actions.ACTION_PHASE:
            ranked = [
                each for each in ranked if each[0] > -0.16 or each[1] & actions.MOVE_MASK != actions.PLAY
            ][:5]
        return [action for _, action in ranked[:_MOST_CANDIDATES]]

    def evaluate(self, world: ArenaGame, seat: int) -> float:
        return win_chance(world, seat)

    def effort(self, world: ArenaGame) -> Effort:
        return _EFFORT


def _eager_placement(world: ArenaGame, rng: Rng) -> int:
    """One of its stronger cubes: against a weaker enemy if there is one, or else on an empty field."""
    reserve = world.sides[world.decider].reserve
    card = reserve[rng.below((len(reserve) + 1) // 2)]
    gaps = {
        place: card.strength - sum([cube.card.strength for cube in spot.cubes]) if spot.cubes else 0
        for place, spot in enumerate(world.spots)
        if not spot.has(world.decider)
    }
    place = max(gaps, key=gaps.__getitem__)
    if world.step == actions.SECOND_CUBE and (gaps[place] < 0 or len(reserve) <= 3):
        return actions.DECLINE
    return card.code | actions.PLACE | place << actions.PLACE_SHIFT
