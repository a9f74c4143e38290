"""The words of the cards: how they may be combined, and the small numbers that stand for them in play."""

from typing import Final

from campaign.duels.arena.spec.cards import Effect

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

# The first three conditions are the affinities, by the same numbers.
CONDITIONS: Final = (
    *AFFINITIES, "attacking", "defending", "smaller", "outmatched", "paired", "home", "away", "small",
    "large", "marked", "face-down", "behind", "empty-handed", "late",
)  # fmt: skip
ALWAYS: Final = -1
ATTACKING: Final = 3
DEFENDING: Final = 4
SMALLER: Final = 5
OUTMATCHED: Final = 6
PAIRED: Final = 7
HOME: Final = 8
AWAY: Final = 9
SMALL: Final = 10
LARGE: Final = 11
MARKED: Final = 12
FACE_DOWN: Final = 13
BEHIND: Final = 14
EMPTY_HANDED: Final = 15

SMALL_UP_TO: Final = 400
LARGE_FROM: Final = 600
LATE_FROM: Final = 8

COUNTS: Final = ("own-capture", "enemy-capture", "card-in-hand", "fallen", "ally", "field", "action-played")
ONCE: Final = -1
OWN_CAPTURE: Final = 0
ENEMY_CAPTURE: Final = 1
CARD_IN_HAND: Final = 2
FALLEN: Final = 3
ALLY: Final = 4
EACH_FIELD: Final = 5

CREATURE_VERBS: Final = ("destroy", "recall", "cleanse")
SEAT_VERBS: Final = ("draw", "discard", "damage", "heal", "revive", "raze", "peek", "reinforce")
INSTANT_VERBS: Final = CREATURE_VERBS + SEAT_VERBS
DESTROY: Final = 0
RECALL: Final = 1
CLEANSE: Final = 2
DRAW: Final = 3
DISCARD: Final = 4
DAMAGE: Final = 5
HEAL: Final = 6
REVIVE: Final = 7
RAZE: Final = 8
PEEK: Final = 9
REINFORCE: Final = 10
STRENGTH: Final = 11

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
TRAITS: Final[dict[tuple[str, str | None], int]] = {
    ("endure", None): ENDURE,
    ("ward", None): WARD,
    ("keen", None): KEEN,
    ("silence", None): SILENCE,
    ("suspend", "affinity"): NO_AFFINITY,
    ("suspend", "boosts"): NO_BOOSTS,
    ("suspend", "powers"): NO_POWERS,
    ("suspend", "actions"): NO_ACTIONS,
    ("suspend", "critical-hit"): NO_CRITICAL_HIT,
    ("suspend", "capture"): NO_CAPTURE,
    ("suspend", "tolls"): NO_TOLLS,
    ("reverse", "affinity"): REVERSED_AFFINITY,
    ("reverse", "victory"): REVERSED_VICTORY,
}

# The first trigger of each kind of card is its default.
TRIGGERS: Final[dict[str, tuple[str, ...]]] = {
    CREATURE: ("summoned", "wins", "loses"),
    FIELD: ("flipped", "entered", "wins", "loses", "captured"),
    ACTION: ("played", "wins", "loses"),
}
AFTER_COMBAT: Final = ("wins", "loses", "captured")


def trigger_of(effect: Effect, kind: str) -> str:
    """Empty for an effect that lasts."""
    return (effect.when or TRIGGERS[kind][0]) if effect.do in INSTANT_VERBS else ""


def hits_other_side(effect: Effect) -> bool:
    if effect.to is None:
        return effect.do in ("damage", "discard", "raze")
    return effect.to in ("foes", "other-seat")
