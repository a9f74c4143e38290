"""An arena card set, as authors write it."""

from typing import Literal, TypeAlias

from campaign.core.spec import Id, definition, key

Affinity: TypeAlias = Literal["elemental", "arcane", "technological"]
Tier: TypeAlias = Literal["bronze", "iron", "steel"]
Trigger: TypeAlias = Literal["played", "flipped", "entered", "summoned", "wins", "loses", "captured"]
Target: TypeAlias = Literal["creature", "foes", "own-seat", "other-seat"]
Rule: TypeAlias = Literal[
    "affinity", "boosts", "powers", "actions", "critical-hit", "capture", "tolls", "victory"
]
Count: TypeAlias = Literal[
    "own-capture", "enemy-capture", "card-in-hand", "fallen", "ally", "field", "action-played"
]
Condition: TypeAlias = Literal[
    "elemental", "arcane", "technological", "attacking", "defending", "home", "away", "small", "large",
    "smaller", "outmatched", "paired", "marked", "face-down", "behind", "empty-handed", "late",
]  # fmt: skip
VerbName: TypeAlias = Literal[
    "gain", "lose", "set-strength", "become", "endure", "ward", "keen", "silence", "suspend", "reverse",
    "toll", "destroy", "recall", "cleanse", "draw", "discard", "damage", "heal", "revive", "raze", "peek",
    "reinforce",
]  # fmt: skip


@definition
class Effect:
    """One thing that a card does. It is about one creature: the creature that has it, the target of an
    action, or in turn each creature on a field."""

    do: VerbName = key(
        "The verb. These last, on a field from its flip and on an action to the end of its target's next "
        "combat: `gain`, `lose` and `set-strength` (by `amount`); `become` (an `affinity`); `endure` (go "
        "back to the reserve when beaten); `ward` (no enemy action may target it); `keen` (critical hits on "
        "4 to 6); `silence` (lose its power); `suspend` and `reverse` (a `rule`); `toll` (the `amount` that "
        "a field deals once captured). These happen once, to a creature: `destroy`; `recall` (to the "
        "reserve); `cleanse` (end the actions on it). These happen once, to a seat: `draw` and `discard` "
        "(`amount` action cards); `damage` and `heal` (`amount` life); `revive` (its last destroyed cube); "
        "`raze` (its last captured field); `peek` (at the creature's field); `reinforce` (add a cube to "
        "that field)."
    )
    amount: int | None = key(
        "Strength, life or cards, for a verb that counts.", default=None, low=0, high=9999
    )
    per: Count | None = key(
        "Multiplies a `gain` or `lose` by the seat's captured fields, its opponent's, its action cards, its "
        "destroyed cubes, its other creatures in the arena, all fields there, or the actions of this "
        "combat.",
        default=None,
    )
    rule: Rule | None = key(
        "What to `suspend` in the creature's combat. Only `affinity` and `victory` can be reversed, and "
        "`victory` cannot be suspended.",
        default=None,
    )
    affinity: Affinity | None = key("What the target of an action is to `become`.", default=None)
    when: Trigger | None = key(
        "When a verb that happens once does so. A creature has `summoned` (the default), `wins` and "
        "`loses`; an action `played` (the default), `wins` and `loses`; a field `flipped` (the default), "
        "`wins`, `loses`, `captured` (flipped or not) and `entered`, which flips it as a second creature "
        "enters.",
        default=None,
    )
    if_: Condition | None = key(
        "What must be true of the creature: its affinity; `attacking` or `defending`; on its own seat's "
        "field (`home`) or not (`away`); printed strength up to 400 (`small`), from 600 (`large`) or below "
        "a foe's (`smaller`); facing an affinity that beats it (`outmatched`); beside a friend of its "
        "affinity (`paired`); under an action (`marked`); on a `face-down` field; its seat has less life "
        "(`behind`) or no action card (`empty-handed`); or it is turn 8 or later (`late`).",
        default=None,
    )
    to: Target | None = key(
        "Whom it affects: the `creature` (the default) or the `foes` facing it; for a seat's verb, "
        "`own-seat` or `other-seat`. The own seat is the creature's, or for `played` the one that plays the "
        "card. `damage`, `discard` and `raze` go to the other seat by default.",
        default=None,
    )


@definition
class Creature:
    """A creature cube."""

    name: str = key("The name on the cube.")
    affinity: Affinity = key("Elemental beats arcane, arcane technological, and technological elemental.")
    strength: int = key("Its printed strength, within the bounds that `rules` sets.", low=0, high=9999)
    effects: tuple[Effect, ...] = key("Its power.", default=(), most=6)
    flavour: str = key("A line of story, shown under the rules text.", default="")


@definition
class Field:
    """A field card. Its effects reach both seats' creatures on it."""

    name: str = key("The name on the card.")
    flip_if: Condition | None = key(
        "What must be true of a creature of the seat that laid it, for that seat to flip it.", default=None
    )
    effects: tuple[Effect, ...] = key("What it does.", default=(), most=6)
    flavour: str = key("A line of story, shown under the rules text.", default="")


@definition
class Action:
    """An action card, played on one creature."""

    name: str = key("The name on the card.")
    tier: Tier = key("Bronze is playable from turn 1, iron from turn 5, steel from turn 8.", default="bronze")
    target: Literal["own", "enemy", "any"] = key("Whose creature it may be played on.", default="any")
    needs: Id | None = key("A creature that must stand in the arena, on either side.", default=None)
    effects: tuple[Effect, ...] = key("What it does.", fewest=1, most=6)
    flavour: str = key("A line of story, shown under the rules text.", default="")


@definition
class ArenaDeck:
    """A ready deck. Name a card once for each copy."""

    name: str = key("The name in menus.")
    summary: str = key("One line on how it plays.", default="")
    creatures: tuple[Id, ...] = key("The reserve: as many cubes as `rules.reserve` says.", most=100)
    fields: tuple[Id, ...] = key("From 3 to 20 fields.", most=100)
    actions: tuple[Id, ...] = key("Up to 40 actions.", default=(), most=100)


@definition
class ArenaRules:
    """The numbers of the house rules."""

    life: int = key("Each seat's life at the start, and its most.", default=1500, low=1, high=99_999)
    opening_actions: int = key("Action cards in each opening hand.", default=3, low=0, high=10)
    reserve: int = key("Cubes in a reserve.", default=12, low=1, high=20)
    least_strength: int = key("The least printed strength of a cube.", default=300, low=0, high=9999)
    most_strength: int = key("The most printed strength of a cube.", default=700, low=0, high=9999)
    technological_boost: int = key(
        "What the technological boost adds to a side.", default=100, low=0, high=9999
    )
    turn_limit: int = key("After this many turns the higher life wins.", default=200, low=1, high=1000)


@definition
class ArenaCards:
    """The cards of the arena. No two cards share an id, whatever their kinds."""

    rules: ArenaRules = key("The numbers of the house rules.", default_factory=ArenaRules)
    creatures: dict[Id, Creature] = key("The creature cubes, by id.", default_factory=dict, most=1000)
    fields: dict[Id, Field] = key("The field cards, by id.", default_factory=dict, most=1000)
    actions: dict[Id, Action] = key("The action cards, by id.", default_factory=dict, most=1000)
    decks: dict[Id, ArenaDeck] = key(
        "The ready decks, by id. The first is the player's default.", default_factory=dict, most=100
    )
