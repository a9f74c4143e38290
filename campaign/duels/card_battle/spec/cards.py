"""The card battle's card set, as authors write it."""

from __future__ import annotations

from typing import Literal, TypeAlias

from campaign.core.spec import Id, definition, key

VerbName: TypeAlias = Literal[
    "damage", "heal", "add-attack", "lower-attack", "add-health", "grant", "make-guard",
    "break-weapon", "break-armour", "take-weapon", "ready-power", "spend-power",
    "discard", "steal", "show-hand",
    "draw", "seek", "recall", "extra-step", "forgo-attack", "hush",
    "cancel", "reroll", "block",
]  # fmt: skip
Target: TypeAlias = Literal[
    "own-creature", "own-rear", "enemy-creature", "enemy-guard", "enemy-rear", "opponent",
    "self", "own-guard", "all-own", "all-enemies", "all-enemy-guards", "all-enemy-rear", "all-creatures",
    "attacker", "defender", "victim",
]  # fmt: skip
Filter: TypeAlias = Literal["wounded", "unhurt", "armed", "armoured", "spent", "ready", "rear"]
Condition: TypeAlias = Literal["guarding", "in-rear", "alone", "behind", "low-roll", "high-roll", "lethal"]
Measure: TypeAlias = Literal[
    "own-creature", "enemy-creature", "own-victory", "enemy-victory", "card-in-hand", "wound", "attack"
]
Trait: TypeAlias = Literal["reach", "steady", "lucky", "drain", "sweep", "ward", "braced"]
Step: TypeAlias = Literal["creature", "action", "upgrade", "power", "guard", "attack"]
Kind: TypeAlias = Literal["creature", "action", "upgrade", "reaction"]
Moment: TypeAlias = Literal[
    "attack-declared", "die-rolled", "action-played", "reaction-played", "about-to-be-defeated"
]
Trigger: TypeAlias = Literal[
    "hits", "is-hit", "turn-starts", "enters", "defeats", "is-defeated", "takes-guard"
]
DieFace: TypeAlias = Literal["double", "miss"] | int

_COPIES = "How many are in the deck. With 0 the card comes only as a signature card."
_NAME = "The name on the card; the id, if left out."
_TRIGGERED = "What happens then. Nothing here can be chosen."
_FLAVOUR = "A line of story under the rules text."


@definition
class Effect:
    """One thing that a card does. A card can be played only when its first effect would apply."""

    do: VerbName = key(
        "What happens. To a creature: `damage`, `heal`, `add-attack` and `lower-attack` (this turn), "
        "`add-health` (for good), `grant` (a `trait`, this turn), `make-guard`, `break-weapon`, "
        "`break-armour`, `take-weapon`, `ready-power`, `spend-power`. To an `opponent`: `discard` and "
        "`steal` (at random), `show-hand`. For you: `draw`, `seek` (a `kind` of card from the deck), "
        "`recall` (one from the discards), `extra-step`, `forgo-attack`, `hush` (opponents cannot react this "
        "turn). In a reaction: `cancel`, `reroll`, `block` (the attack deals less)."
    )
    amount: int = key("How much or how many.", default=1, low=1, high=99)
    per: Measure | None = key(
        "Multiplies the amount. `wound` and `attack` are those of the creature whose power or upgrade this "
        "is; `enemy-victory` counts the largest enemy pile.",
        default=None,
    )
    to: Target | None = key(
        "Who is affected. The player chooses an `own-creature`, `own-rear`, `enemy-creature`, `enemy-guard`, "
        "`enemy-rear` or `opponent`, once for the whole card. `self` is the creature whose power or upgrade "
        "this is. `attacker` and `defender` need an attack, and `victim` a creature about to be defeated.",
        default=None,
    )
    only: Filter | None = key("Narrows `to` to creatures in this state.", default=None)
    if_: Condition | None = key(
        "The effect applies only while this creature is `guarding` or `in-rear`, you have one creature "
        "(`alone`), an opponent has more victories (`behind`), the die shows a miss or a minus (`low-roll`) "
        "or a plus or double (`high-roll`), or the roll would defeat the defender (`lethal`).",
        default=None,
    )
    trait: Trait | None = key("What `grant` gives.", default=None)
    step: Step | None = key("What `extra-step` allows once more this turn.", default=None)
    kind: Kind | None = key("The kind of card that `seek` or `recall` finds.", default=None)


@definition
class CreatureCard:
    """A creature, with the power that it may use once a game and perhaps a trigger."""

    name: str = key(_NAME, default="")
    attack: int = key("Damage before the die.", low=0, high=99)
    health: int = key("Damage that defeats it.", low=1, high=99)
    power: tuple[Effect, ...] = key("What its power does, in order.", fewest=1, most=4)
    when: Trigger | None = key(
        "What sets off `effects`, each time: it comes into play (`enters`), its attack deals damage (`hits`) "
        "or defeats a creature (`defeats`), an attack damages it (`is-hit`), it is defeated in any way "
        "(`is-defeated`), its owner's step of changing guard moves it up (`takes-guard`), or its owner's "
        "turn starts.",
        default=None,
    )
    effects: tuple[Effect, ...] = key(_TRIGGERED, default=(), most=4)
    copies: int = key(_COPIES, default=1, low=0, high=40)
    flavour: str = key(_FLAVOUR, default="")


@definition
class ActionCard:
    """A card that is played in the main phase, does what it says and is discarded."""

    name: str = key(_NAME, default="")
    effects: tuple[Effect, ...] = key("What it does, in order.", fewest=1, most=4)
    copies: int = key(_COPIES, default=1, low=0, high=40)
    flavour: str = key(_FLAVOUR, default="")


@definition
class UpgradeCard:
    """A weapon or an armour that one of your creatures carries."""

    name: str = key(_NAME, default="")
    slot: Literal["weapon", "armour"] = key("A creature carries one of each.")
    bonus: int = key("Attack for a weapon, health for an armour.", default=0, low=0, high=99)
    traits: tuple[Trait, ...] = key(
        "What the bearer gains. `reach`: may attack the rear. `steady`: a miss or a minus counts as +0. "
        "`lucky`: rolls twice and keeps the better. `drain`: heals by the damage that it deals. `sweep`: "
        "also deals half its damage to the defender's other creatures. `ward`: enemy cards and powers pass "
        "it by. `braced`: against it a plus or double counts as +0.",
        default=(),
        most=4,
    )
    when: Trigger | None = key(
        "What sets off `effects`: the bearer's attack deals damage (`hits`) or defeats a creature "
        "(`defeats`), an attack damages it (`is-hit`), it is defeated (`is-defeated`), its owner's step of "
        "changing guard moves it up (`takes-guard`), or its owner's turn starts. Only a creature has "
        "`enters`.",
        default=None,
    )
    effects: tuple[Effect, ...] = key(_TRIGGERED, default=(), most=4)
    copies: int = key(_COPIES, default=1, low=0, high=40)
    flavour: str = key(_FLAVOUR, default="")


@definition
class ReactionCard:
    """A card that is played on anyone's turn, at the moment that it names."""

    name: str = key(_NAME, default="")
    when: tuple[Moment, ...] = key("The moment, or several.", fewest=1, most=5)
    whose: Literal["yours", "enemy", "against-you", "any"] = key(
        "Whose attack, card or falling creature it answers. `against-you` is an attack on your creatures.",
        default="any",
    )
    effects: tuple[Effect, ...] = key("What it does, in order.", fewest=1, most=4)
    copies: int = key(_COPIES, default=1, low=0, high=40)
    flavour: str = key(_FLAVOUR, default="")


Definition: TypeAlias = CreatureCard | ActionCard | UpgradeCard | ReactionCard


@definition
class SignatureHand:
    """A ready loadout: signature cards that a seat holds, face up, besides the seven that it is dealt."""

    name: str = key("The name in menus; the id, if left out.", default="")
    summary: str = key("One line on how it plays.", default="")
    cards: tuple[Id, ...] = key("The ids of its signature cards.", default=())


@definition
class BattleRules:
    """The numbers of the card battle's house rules."""

    die: tuple[DieFace, ...] = key(
        'The faces of the attack die: a number to add, "double" or "miss".',
        default=(1, 2, -1, -2, "double", "miss"),
        fewest=1,
        most=20,
    )
    turn_limit: int = key("After this many turns the largest pile wins.", default=200, low=1, high=2000)
    armour_floor: int = key("Losing armour takes no creature below this health.", default=1, low=1, high=99)
    extra_steps: int = key("The most extra steps that cards can give in a turn.", default=3, low=0, high=10)


@definition
class BattleCards:
    """The cards of a card battle. All seats draw from one deck, which holds every card's `copies`."""

    rules: BattleRules = key("The numbers of the house rules.", default_factory=BattleRules)
    creatures: dict[Id, CreatureCard] = key("The creatures, by id.", default_factory=dict, most=500)
    actions: dict[Id, ActionCard] = key("The actions, by id.", default_factory=dict, most=500)
    upgrades: dict[Id, UpgradeCard] = key("The weapons and armour, by id.", default_factory=dict, most=500)
    reactions: dict[Id, ReactionCard] = key("The reactions, by id.", default_factory=dict, most=500)
    decks: dict[Id, SignatureHand] = key(
        "Ready loadouts, by id; the first is the default. Without any, seats bring no signature cards.",
        default_factory=dict,
    )
