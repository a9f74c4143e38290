"""The arena's rules of thumb."""

from campaign.core.rng import Rng
from campaign.core.tactics import DuelTactics
from campaign.duels.arena.game import ArenaGame


class ArenaTactics(DuelTactics[ArenaGame]):
    def normal(self, world: ArenaGame, rng: Rng) -> int:
        return rng.choice(world.actions())

    easy = playout = normal

    def reason(self, world: ArenaGame, action: int) -> str:
        return world.option(action).note

    def candidates(self, world: ArenaGame) -> list[int]:
        return world.actions()

    def evaluate(self, world: ArenaGame, seat: int) -> float:
        return world.sides[seat].life / (world.sides[0].life + world.sides[1].life)
