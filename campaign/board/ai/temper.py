"""How much a computer party cares about each thing. The unit is one hit on a hero in good health."""

from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True, slots=True)
class Temper:
    # An attack in the coming enemy phase, and a creature that will be in range after its step.
    caution: float = 1.0
    foresight: float = 0.25
    # Defeating a creature, for each hit that it would land in a round.
    ferocity: float = 1.6
    # Healing, as a share of the hit that it undoes.
    care: float = 0.4
    # One link towards an errand with time to spare, and what is added when there is none.
    pace: float = 0.3
    hurry: float = 2.0


STEADY: Final = Temper()
RASH: Final = Temper(caution=0.45, foresight=0.0, ferocity=1.2, care=0.25, hurry=1.0)
HEEDLESS: Final = Temper(caution=0.0, foresight=0.0, ferocity=0.0, care=0.0, pace=1.0)
