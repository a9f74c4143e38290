"""How much a computer party cares about each thing. The unit is one hit on a hero in good health."""

from typing import Final, NamedTuple

WIN: Final = 60.0
LOSS: Final = 30.0
FALL: Final = 4.0
ITEM: Final = 0.7
IMPROVEMENT: Final = 2.0
BONUS_GOAL: Final = 3.0


class Weights(NamedTuple):
    # Harm that is coming, and a creature that will be in range after its move.
    caution: float = 1.0
    foresight: float = 0.45
    # In a siege, a creature that stands in the way of retreat.
    room: float = 0.5
    # Defeating a creature, for each hit that it would land in a round.
    aggression: float = 2.3
    # Healing, as a share of the harm that it undoes.
    healing: float = 0.7
    # One step towards an objective with time to spare, and what is added when there is none.
    pace: float = 0.25
    hurry: float = 2.0
    # Keeping an item for later, and what is added for one that gives actions or hits a whole area.
    thrift: float = 0.7
    reserve: float = 1.8
    uses_abilities: bool = True


NORMAL: Final = Weights()
BEGINNER: Final = Weights(
    caution=0.45, foresight=0.0, room=0.0, aggression=1.2, healing=0.25, pace=0.3, hurry=1.0
)
RUNNER: Final = Weights(caution=0.0, foresight=0.0, room=0.0, aggression=0.0, healing=0.0, pace=1.0)
WITHOUT_ABILITIES: Final = Weights(uses_abilities=False)
