"""Heroes, creatures, items, and what makes heroes stronger."""

from dataclasses import replace

from campaign.board.spec.features import Feature
from campaign.board.spec.limits import LONGEST_LIST, LONGEST_RANGE, MOST_HEALTH
from campaign.board.spec.script import Bearing
from campaign.board.spec.traits import CREATURE_TRAITS, HERO_TRAITS, CreatureTrait, HeroTrait, glossary
from campaign.board.spec.words import EffectSpec, Target
from campaign.core.spec import Halves, Id, Prose, definition, key

_TAGS = "Traits of your own, such as `swims`, for conditions and terrain to read."


@definition
class Hero(Feature):
    """A member of the party."""

    name: str = key("What the hero is called. Without it, the id.", default="")
    symbol: str = key("The character that marks the hero on the map.", default="")
    text: Prose = key("Who the hero is, and how to play them.", default="")
    area: Id | None = key(
        "Where the hero starts. Without it, in the scenario's `start`.", default=None, names="area"
    )
    health: Halves = key(
        "Health when unhurt. An attack that hits costs 1.5.", default=9.0, low=0.5, high=MOST_HEALTH
    )
    range: int = key(
        "How far a strike reaches, in links; 0 is the own area.", default=1, low=0, high=LONGEST_RANGE
    )
    damage: Halves = key("The health that a strike takes.", default=1.0, low=0, high=MOST_HEALTH)
    traits: tuple[HeroTrait, ...] = key("What sets the hero apart: " + glossary(HERO_TRAITS), default=())
    tags: tuple[Id, ...] = key(_TAGS, default=(), most=LONGEST_LIST)
    items: tuple[Id, ...] = key(
        "Items that the hero adds to the party's pack at the start, or carries.",
        default=(),
        most=100,
        names="item",
    )


@definition
class Creature(Bearing, Feature):
    """A kind of creature. An encounter that names it as its `champion` makes it one."""

    extends: str | None = key(
        "A creature from which to take every key that is not written here, but for `name`: one of this file, "
        "its bestiaries or its campaign, or a shipped one, such as `mudling` or `goose-fair:gander`.",
        default=None,
    )
    name: str = key("What one of them is called. Without it, the id.", default="")
    named: bool = key("Whether it is one of a kind, and so is called without a number.", default=False)
    boss: bool = key("Whether its health has a bar of its own above the map.", default=False)
    symbol: str = key("The character that marks it on the map.", default="")
    text: Prose = key("What it looks like, and how to deal with it.", default="")
    range: int = key(
        "Its shooting distance, in links; 0 is its own area.", default=0, low=0, high=LONGEST_RANGE
    )
    attack: tuple[int, ...] = key(
        "Its attack points: the results of the orange die that turn its attack away. Fewer are deadlier.",
        default=(2, 4, 6),
        fewest=1,
        most=100,
    )
    damage: Halves = key("What a failed defence costs.", default=1.5, low=0, high=MOST_HEALTH)
    speed: int = key("Its steps in one move.", default=1, low=0, high=LONGEST_LIST)
    health: Halves = key("The damage that defeats it.", default=1.0, low=0.5, high=MOST_HEALTH)
    armour: Halves = key(
        "Taken off the damage of each strike or attack. Items and effects ignore it.",
        default=0.0,
        low=0,
        high=MOST_HEALTH,
    )
    traits: tuple[CreatureTrait, ...] = key("What sets it apart: " + glossary(CREATURE_TRAITS), default=())
    tags: tuple[Id, ...] = key(_TAGS, default=(), most=LONGEST_LIST)


@definition
class Item(Feature):
    """Something in the party's pack, which any hero can use up. One that does nothing is a keepsake.

    While it is in the pack, its abilities, events and modifiers are those of every hero.
    """

    text: Prose = key("A line of flavour. What the item does is worded for you.", default="")
    carried: bool = key(
        "Whether one figure carries it, in place of the pack. It can be taken, passed and dropped, and its "
        "rules are those of its carrier alone.",
        default=False,
    )
    heal: Halves = key("Health that the user regains.", default=0.0, low=0, high=MOST_HEALTH)
    damage: Halves = key(
        "Damage to a creature, through armour, shields and elusiveness.", default=0.0, low=0, high=MOST_HEALTH
    )
    range: int = key("How far `damage` reaches, in links.", default=1, low=0, high=LONGEST_RANGE)
    blast: bool = key("Whether `damage` hits every creature in the target's area.", default=False)
    brace: bool = key("Whether it braces every hero in the user's area.", default=False)
    actions: int = key(
        "Actions that the user gains. Such an item costs none to use.", default=0, low=0, high=4
    )
    aim: Target | None = key("What it can be used on, in place of `range`.", default=None)
    effects: tuple[EffectSpec, ...] = key("What else using it does, in order.", default=(), most=LONGEST_LIST)


@definition
class Improvement(Feature):
    """A lasting gain for one hero."""

    text: Prose = key("A line of flavour. What the improvement does is worded for you.", default="")
    health: Halves = key("Added to the hero's health.", default=0.0, low=0, high=MOST_HEALTH)
    range: int = key("Added to the hero's range.", default=0, low=0, high=100)
    damage: Halves = key("Added to the hero's damage.", default=0.0, low=0, high=MOST_HEALTH)
    traits: tuple[HeroTrait, ...] = key("Traits that the hero gains.", default=())
    tags: tuple[Id, ...] = key(_TAGS, default=(), most=LONGEST_LIST)


def improved(hero: Hero, improvement: Improvement) -> Hero:
    """The hero's numbers and traits with an improvement worked in. Its other rules stay its own."""
    return replace(
        hero,
        health=hero.health + improvement.health,
        range=hero.range + improvement.range,
        damage=hero.damage + improvement.damage,
        traits=tuple(dict.fromkeys(hero.traits + improvement.traits)),
        tags=tuple(dict.fromkeys(hero.tags + improvement.tags)),
    )
