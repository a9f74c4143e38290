"""How the words of a card set belong together, and the small numbers that stand for them in play."""

from typing import Final, get_args

from campaign.duels.card_battle.spec.cards import Filter, Kind, Moment, Step, Target, Trait

VICTORIES: Final = 5
HAND_SIZE: Final = 7
MOST_SEATS: Final = 4
MOST_SIGNATURES: Final = 7

# The first three are kinds of card and also the steps that play them.
CREATURE: Final = 0
ACTION: Final = 1
UPGRADE: Final = 2
REACTION: Final = 3
POWER: Final = 3
GUARD: Final = 4
ATTACK: Final = 5
KINDS: Final[tuple[Kind, ...]] = get_args(Kind)
STEPS: Final[tuple[Step, ...]] = get_args(Step)

TRAITS: Final[tuple[Trait, ...]] = get_args(Trait)
REACH: Final = 1
STEADY: Final = 2
LUCKY: Final = 4
DRAIN: Final = 8
SWEEP: Final = 16
WARD: Final = 32
BRACED: Final = 64
# Not a word of the cards: it marks the bearer of an upgrade that waits for a trigger.
TRIGGERED: Final = 128

MOMENTS: Final[tuple[Moment, ...]] = get_args(Moment)
DECLARED: Final = 0
ROLLED: Final = 1
ACTION_PLAYED: Final = 2
REACTION_PLAYED: Final = 3
FALLING: Final = 4
# Not a moment for reactions, but it waits on the same stack.
GUARDLESS: Final = 5

# Whose doing a moment is, to the seat that may answer it. A reaction has four such bits for each moment.
MINE: Final = 1
ALLIED: Final = 2
HOSTILE: Final = 4
AT_ME: Final = 8
WHOSE: Final = {"yours": MINE, "enemy": HOSTILE | AT_ME, "against-you": AT_ME, "any": 15}

# Die faces other than a number to add.
DOUBLE: Final = 1000
MISS: Final = -1000

TARGETS: Final[tuple[Target, ...]] = get_args(Target)
CHOSEN: Final = TARGETS[: TARGETS.index("self")]

CREATURE_VERBS: Final = (
    "damage", "heal", "add-attack", "lower-attack", "add-health", "grant", "make-guard",
    "break-weapon", "break-armour", "take-weapon", "ready-power", "spend-power",
)  # fmt: skip
OPPONENT_VERBS: Final = ("discard", "steal", "show-hand")
COUNTED_VERBS: Final = (
    "damage", "heal", "add-attack", "lower-attack", "add-health", "discard", "steal", "draw", "block",
)  # fmt: skip

# The state without which a verb would do nothing to a creature.
IMPLIED: Final[dict[str, Filter]] = {
    "heal": "wounded",
    "make-guard": "rear",
    "break-weapon": "armed",
    "take-weapon": "armed",
    "break-armour": "armoured",
    "ready-power": "spent",
    "spend-power": "ready",
}


def trait_bits(traits: tuple[Trait, ...]) -> int:
    return sum(1 << place for place, trait in enumerate(TRAITS) if trait in traits)


def trait_words(bits: int) -> list[str]:
    return [trait for place, trait in enumerate(TRAITS) if bits >> place & 1]
