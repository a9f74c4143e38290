"""Health is exact in halves (M15), so the rules count halves, and people read points."""

from typing import Final

HIT: Final = 3
"""The halves that an attack costs (M14)."""


def halves(points: float) -> int:
    return round(points * 2)


def points(halves: int) -> float:
    """A whole number where it is one, so that nine reads as 9 in text and in JSON."""
    return halves / 2 if halves % 2 else halves // 2


def hits_to_fall(halves: int) -> int:
    return -(-halves // HIT)
