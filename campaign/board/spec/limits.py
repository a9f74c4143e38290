"""The bounds of a scenario's numbers and lists."""

from typing import Final

MOST_AREAS: Final = 250_000
MOST_CREATURES: Final = 50_000
MOST_HEROES: Final = 4
MOST_GUESTS: Final = 2
MOST_HEALTH: Final = 1000
MOST_COUNTED: Final = 1_000_000
LONGEST_RANGE: Final = 100_000
LONGEST_LIST: Final = 100

LAST_ROUND: Final = 999
"""A scenario without a round limit of its own is lost after this round, so that every game ends."""
