"""The game's fixed numbers, and the small numbers that stand for the words of a card set in play."""

from typing import Final, get_args

from campaign.duels.card_battle.spec.cards import Kind, Moment, Step, Target, Trait

VICTORIES: Final = 5
SHORT_VICTORIES: Final = 2
HAND_SIZE: Final = 7
MOST_SEATS: Final = 4
MOST_SIGNATURES: Final = 7

# Positions in KINDS and in STEPS. The first three are a kind of card and also the step that plays it.
CREATURE: Final = 0
ACTION: Final = 1
UPGRADE: Final = 2
REACTION: Final = 3
POWER: Final = 3
GUARD: Final = 4
ATTACK: Final = 5
KINDS: Final[tuple[Kind, ...]] = get_args(Kind)
STEPS: Final[tuple[Step, ...]] = get_args(Step)
EXTRA_STEPS: Final = {
    "creature": "play one more creature",
    "action": "play one more action",
    "upgrade": "play one more upgrade",
    "power": "use one more power",
    "guard": "change guard once more",
    "attack": "attack once more",
}

TRAITS: Final[tuple[Trait, ...]] = get_args(Trait)
REACH: Final = 1
STEADY: Final = 2
LUCKY: Final = 4
DRAIN: Final = 8
SWEEP: Final = 16
WARD: Final = 32
BRACED: Final = 64
# Not a word of the cards: it marks a creature that waits for a trigger, or whose upgrade does.
TRIGGERED: Final = 128

MOMENTS: Final[tuple[Moment, ...]] = get_args(Moment)
DECLARED: Final = 0
ROLLED: Final = 1
ACTION_PLAYED: Final = 2
REACTION_PLAYED: Final = 3
FALLING: Final = 4
# An empty guard spot. Nobody can react to it, but it waits on the same stack.
GUARDLESS: Final = 5

# Who caused a moment, to the seat that may react: itself, an ally, an enemy, or an enemy attacking it.
# A reaction has these four bits for each moment.
MINE: Final = 1
ALLIED: Final = 2
HOSTILE: Final = 4
AT_ME: Final = 8
WHOSE: Final = {"yours": MINE, "enemy": HOSTILE | AT_ME, "against-you": AT_ME, "any": 15}

# Die faces other than a number to add.
DOUBLE: Final = 1000
MISS: Final = -1000
FACES: Final = {"double": DOUBLE, "miss": MISS}

TARGETS: Final[tuple[Target, ...]] = get_args(Target)
CHOSEN: Final = TARGETS[: TARGETS.index("self")]


def trait_bits(traits: tuple[Trait, ...]) -> int:
    return sum(1 << place for place, trait in enumerate(TRAITS) if trait in traits)


def trait_words(bits: int) -> list[str]:
    return [trait for place, trait in enumerate(TRAITS) if bits >> place & 1]
