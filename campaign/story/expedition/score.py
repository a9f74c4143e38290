"""The score of an expedition, and a finished one as plain facts and as a line to share."""

from __future__ import annotations

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from campaign.story.expedition.route import Stop
from campaign.story.expedition.trail.state import Trail

_STOP_POINTS: Final = {"fight": 100, "elite": 175, "boss": 400}
_DUEL_POINTS: Final = 50
_CREATURE_POINTS: Final = 3
_ROUND_POINTS: Final = -2
_PERCENT_PER_LEVEL: Final = 15


def score_of(trail: Trail, passed: Sequence[Stop]) -> int:
    totals = trail.party_state.totals
    earned = (
        sum(_STOP_POINTS.get(stop.kind, 0) for stop in passed)
        + totals.duels_won * _DUEL_POINTS
        + totals.defeated * _CREATURE_POINTS
        + totals.rounds * _ROUND_POINTS
    )
    return max(0, earned) * (100 + _PERCENT_PER_LEVEL * (trail.level - 1)) // 100


@dataclass(frozen=True, slots=True)
class ExpeditionResult:
    """`party` holds ids. `ending` is the last map's word for statistics.

    `file` is the name that opens an author's expedition, and empty for the shipped one.
    """

    won: bool
    score: int
    level: int
    seed: int
    party: tuple[str, ...]
    stage: int
    stages: int
    ending: str
    rewards: tuple[str, ...]
    file: str = ""

    @property
    def share_line(self) -> str:
        how = "Won" if self.won else f"Fell at stage {self.stage} of {self.stages}"
        words = ["campaign", "expedition", *filter(None, [self.file]), "--seed", str(self.seed)]
        words += ["--level", str(self.level), "--party", ",".join(self.party)]
        return f"{how} with {self.score} points: {shlex.join(words)}"
