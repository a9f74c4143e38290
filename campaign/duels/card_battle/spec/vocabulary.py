"""The game's fixed numbers, and the small numbers that stand for the words of a card set in play."""

from typing import Final, get_args

from campaign.duels.card_battle.spec.cards import Kind, Moment, Step, Target, Trait, Trigger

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

# Further bits of a creature's traits, in the order of TRIGGERS: what it, or one of its upgrades, waits for.
TRIGGERS: Final[tuple[Trigger, ...]] = get_args(Trigger)
HITS: Final = 128
IS_HIT: Final = 256
TURN_STARTS: Final = 512
ENTERS: Final = 1024
DEFEATS: Final = 2048
IS_DEFEATED: Final = 4096
TAKES_GUARD: Final = 8192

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
ANYBODY: Final = 15
WHOSE: Final = {"yours": MINE, "enemy": HOSTILE | AT_ME, "against-you": AT_ME, "any": ANYBODY}

# Die faces other than a number to add.
DOUBLE: Final = 1000
MISS: Final = -1000
FACES: Final = {"double": DOUBLE, "miss": MISS}

TARGETS: Final[tuple[Target, ...]] = get_args(Target)
CHOSEN: Final = TARGETS[: TARGETS.index("self")]

# A scope is the spots that a target can be on, as one seat sees them. `self` and its like have none.
NO_SCOPE: Final = -1
OWN: Final = 0
OWN_GUARD: Final = 1
OWN_REAR: Final = 2
ENEMIES: Final = 3
ENEMY_GUARDS: Final = 4
ENEMY_REAR: Final = 5
EVERYONE: Final = 6
SCOPES: Final = {
    "own-creature": OWN, "all-own": OWN, "own-guard": OWN_GUARD, "own-rear": OWN_REAR,
    "enemy-creature": ENEMIES, "all-enemies": ENEMIES,
    "enemy-guard": ENEMY_GUARDS, "all-enemy-guards": ENEMY_GUARDS, "opponent": ENEMY_GUARDS,
    "enemy-rear": ENEMY_REAR, "all-enemy-rear": ENEMY_REAR, "all-creatures": EVERYONE,
}  # fmt: skip


def trigger_bit(trigger: Trigger | None) -> int:
    return HITS << TRIGGERS.index(trigger) if trigger else 0


def trait_bits(traits: tuple[Trait, ...]) -> int:
    return sum(1 << place for place, trait in enumerate(TRAITS) if trait in traits)


def trait_words(bits: int) -> list[str]:
    return [trait for place, trait in enumerate(TRAITS) if bits >> place & 1]
