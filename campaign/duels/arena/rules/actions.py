"""The steps of a duel, and how a play is packed into one integer."""

from typing import Final

STEPS: Final = (
    "opening-field", "opening-cube", "who-starts", "field", "summon", "second-cube", "action", "defence",
    "attack", "last-flip", "exchange", "call",
)  # fmt: skip
OPENING_FIELD: Final = 0
OPENING_CUBE: Final = 1
WHO_STARTS: Final = 2
FIELD_PHASE: Final = 3
SUMMONING: Final = 4
SECOND_CUBE: Final = 5
ACTION_PHASE: Final = 6
# The steps of a combat come last: A11, A12, A13 and A14.
DEFENCE: Final = 7
ATTACK: Final = 8
LAST_FLIP: Final = 9
EXCHANGE: Final = 10
CALL: Final = 11
"""The weaker seat may engage before its opponent's play."""

# An action is: card code | place of the spot << PLACE_SHIFT | slot of the cube << SLOT_SHIFT | move.
MOVE_MASK: Final = 15
SLOT_SHIFT: Final = 4
SLOT_MASK: Final = 7
SLOTS: Final = SLOT_MASK + 1
PLACE_SHIFT: Final = 7
PLACE_MASK: Final = 511

DECLINE: Final = 0
"""Keep the field, place no cube, skip, pass, wait or end the turn: whichever the step offers."""
LAY: Final = 1
PLACE: Final = 2
PLAY: Final = 3
FLIP: Final = 4
ENGAGE: Final = 5
SACRIFICE: Final = 6
"""In place of a card it has one bit for each of the seat's elementals, in the arena's order."""
GO_FIRST: Final = 7
GO_SECOND: Final = 8

OPENING_FIELDS: Final = 3
MOST_FIELDS_IN_HAND: Final = 3
MOST_PLAYS_IN_PHASE: Final = 3
MOST_PLAYS_IN_COMBAT: Final = 6
MOST_ON_A_SIDE: Final = 3
BOOST_FROM: Final = 3


def place_of(action: int) -> int:
    return action >> PLACE_SHIFT & PLACE_MASK


def slot_of(action: int) -> int:
    return action >> SLOT_SHIFT & SLOT_MASK
