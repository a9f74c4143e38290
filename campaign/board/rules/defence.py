"""A hero's stance, and what it does to the orange die (M8, M14)."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import Final, Literal, TypeAlias

from campaign.core.rng import Rng

Stance: TypeAlias = Literal["steady", "braced", "winded"]
STANCES: Final[tuple[Stance, ...]] = ("steady", "braced", "winded")


def roll_defence(
    stance: Stance, attack: Collection[int], die: Sequence[int], rng: Rng
) -> tuple[list[int], bool]:
    """The rolls, and whether they turn the attack away."""
    rolls = [rng.choice(die) for _ in range(1 if stance == "steady" else 2)]
    matches = [roll in attack for roll in rolls]
    return rolls, all(matches) if stance == "winded" else any(matches)


def chance_to_defend(stance: Stance, attack: Collection[int], die: Sequence[int]) -> Fraction:
    match = Fraction(sum(face in attack for face in die), len(die))
    if stance == "braced":
        return 1 - (1 - match) ** 2
    return match**2 if stance == "winded" else match
