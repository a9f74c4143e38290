"""An action is one integer: what is done, with which card, from which spot and at which.

A spot is three times its seat, plus 0 for the guard or 1 or 2 for the rear. An opponent is named by its
guard spot.
"""

from typing import Any, Final, TypeAlias

NOWHERE: Final = 15

SOURCE_SHIFT: Final = 4
CARD_SHIFT: Final = 12
SECOND_CARD_SHIFT: Final = 24
MOVE_BITS: Final = 15 << 8

PLAY_CREATURE: Final = 0 << 8
PLAY_ACTION: Final = 1 << 8
PLAY_UPGRADE: Final = 2 << 8
REACT: Final = 3 << 8
USE_POWER: Final = 4 << 8
CHANGE_GUARD: Final = 5 << 8
STRIKE: Final = 6 << 8
PROMOTE: Final = 7 << 8
OPEN: Final = 8 << 8
PASS: Final = 9 << 8
END: Final = 10 << 8


Plays: TypeAlias = list[Any]
"""One play's actions, by target. They are not typed as `int`, or compiled code would build each one anew."""


def plays_of(play: int) -> Plays:
    return list(range(play, play + NOWHERE + 1))


def target_of(action: int) -> int:
    return action & 15


def source_of(action: int) -> int:
    return action >> SOURCE_SHIFT & 15


def card_of(action: int) -> int:
    return action >> CARD_SHIFT & 4095


def second_card_of(action: int) -> int:
    return action >> SECOND_CARD_SHIFT
