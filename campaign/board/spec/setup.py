"""What a party brings to a map, and how its players want to play it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class MapSetup:
    """`companions` are the heroes whom the computer plays, and `encounter` starts the map with that duel.

    `improvements` pairs heroes with what they have gained before; the map works it into their numbers.
    `wounds` pairs them with the health, in halves, that they start without.
    """

    companions: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    pack: tuple[str, ...] = ()
    improvements: tuple[tuple[str, str], ...] = ()
    counters: tuple[tuple[str, int], ...] = ()
    lessons: bool = True
    safest_ties: bool = False
    encounter: str = ""
    wounds: tuple[tuple[str, int], ...] = ()
