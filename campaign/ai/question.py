"""A decision packed for the computer, so that another process can work it out."""

from __future__ import annotations

from dataclasses import dataclass

from campaign.ai.players import choose, tactics_for
from campaign.core.game import Game
from campaign.core.rng import Rng
from campaign.core.tactics import Level


@dataclass(frozen=True, slots=True)
class ComputerAnswer:
    """`revision` is the question's. `label` and `reason` are filled for a hint."""

    revision: int
    option_id: str
    label: str = ""
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Question:
    """`world` is sampled for the deciding seat, so a question holds no secret."""

    world: Game
    level: Level
    rng: Rng
    revision: int
    explained: bool = False

    @property
    def takes_thought(self) -> bool:
        return self.level == "hard" and len(self.world.actions()) > 1

    def solve(self) -> ComputerAnswer:
        world = self.world
        action = choose(world, self.level, self.rng.copy())
        if not self.explained:
            return ComputerAnswer(self.revision, world.option_id(action))
        reason = tactics_for(world.kind).reason(world, action)
        return ComputerAnswer(self.revision, world.option_id(action), world.option(action).label, reason)
