"""The statistics of a report."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import NormalDist, fmean, median

from campaign.core.data import Data

_Z = NormalDist().inv_cdf(0.975)
_DIGITS = 4


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% score interval, which unlike the plain one stays honest near 0% and 100%."""
    centre = wins + _Z**2 / 2
    reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0.0, (centre - reach) / (games + _Z**2)), min(1.0, (centre + reach) / (games + _Z**2))


def share(part: int, whole: int) -> float | None:
    return round(part / whole, _DIGITS) if whole else None


def win_rate(wins: int, games: int) -> Data:
    interval = [round(bound, _DIGITS) for bound in wilson_interval(wins, games)] if games else None
    return {"games": games, "wins": wins, "win_rate": share(wins, games), "interval": interval}


def mean(values: Sequence[int]) -> float:
    return round(fmean(values), 2)


def length(turns: Sequence[int]) -> Data:
    return {"mean_turns": mean(turns), "median_turns": median(turns), "most_turns": max(turns)}


def commonest_first(words: Iterable[str]) -> dict[str, int]:
    return dict(Counter(words).most_common())
