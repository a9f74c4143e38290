"""A hero's status, and what it does to the orange die (M8, M14)."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import Final, Literal, TypeAlias

from campaign.core.rng import Rng

Status: TypeAlias = Literal["steady", "braced", "winded"]
STATUSES: Final[tuple[Status, ...]] = ("steady", "braced", "winded")


def roll_defence(
    status: Status, attack: Collection[int], die: Sequence[int], rng: Rng
) -> tuple[list[int], bool]:
    """The rolls, and whether they turn the attack away."""
    rolls = [rng.choice(die) for _ in range(1 if status == "steady" else 2)]
    matches = [roll in attack for roll in rolls]
    return rolls, all(matches) if status == "winded" else any(matches)


def chance_to_defend(status: Status, attack: Collection[int], die: Sequence[int]) -> Fraction:
    match = Fraction(sum(face in attack for face in die), len(die))
    if status == "braced":
        return 1 - (1 - match) ** 2
    return match**2 if status == "winded" else match
