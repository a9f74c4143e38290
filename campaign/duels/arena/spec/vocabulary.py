"""The constants behind the words on cards. The verbs themselves are in `rules/verbs.py`."""

from collections.abc import Iterable
from typing import Final, get_args

from campaign.duels.arena.spec.cards import Field, Trigger

CREATURE: Final = "creature"
FIELD: Final = "field"
ACTION: Final = "action"
BLANK_ID: Final = "blank"

# Each affinity beats the next, and the last beats the first (A19).
AFFINITIES: Final = ("elemental", "arcane", "technological")
ELEMENTAL: Final = 0
ARCANE: Final = 1
TECHNOLOGICAL: Final = 2

FIRST_TURN_OF_TIER: Final = {"bronze": 1, "iron": 5, "steel": 8}

SMALL_UP_TO: Final = 400
LARGE_FROM: Final = 600
LATE_FROM: Final = 8

# Traits are the lasting effects that are simply on or off.
ENDURE: Final = 1
WARD: Final = 2
KEEN: Final = 4
SILENCE: Final = 8
NO_AFFINITY: Final = 16
NO_BOOSTS: Final = 32
NO_POWERS: Final = 64
NO_ACTIONS: Final = 128
NO_CRITICAL_HIT: Final = 256
NO_CAPTURE: Final = 512
NO_TOLLS: Final = 1024
REVERSED_AFFINITY: Final = 2048
REVERSED_VICTORY: Final = 4096

# The first trigger of each kind of card is its default.
TRIGGERS: Final[dict[str, tuple[str, ...]]] = {
    CREATURE: ("summoned", "wins", "loses"),
    FIELD: ("flipped", "entered", "wins", "loses", "captured"),
    ACTION: ("played", "wins", "loses"),
}
AFTER_COMBAT: Final = ("wins", "loses", "captured")
# The attribute of a compiled card that holds the effects of each trigger.
EFFECTS_AT: Final = {
    "summoned": "at_once", "flipped": "at_once", "entered": "at_once", "played": "at_once",
    "wins": "on_win", "loses": "on_loss", "captured": "on_capture",
}  # fmt: skip


def is_trap(field: Field) -> bool:
    return any(effect.when == "entered" for effect in field.effects)


def check_complete(table: Iterable[str], literal: object) -> None:
    """Fail on import, and not in some later duel, unless a table has a row for each word of a Literal."""
    if odd := set(table) ^ set(get_args(literal)):
        raise NotImplementedError(f"the arena's words and their table differ in {sorted(odd)}")


check_complete(EFFECTS_AT, Trigger)
