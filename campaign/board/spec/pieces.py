"""Heroes, creatures, and what makes heroes stronger."""

from dataclasses import replace
from typing import Final, Literal, TypeAlias

from campaign.core.spec import Halves, Id, Prose, definition, key

MOST_HEALTH: Final = 1000
LONGEST_RANGE: Final = 100_000

HeroTrait: TypeAlias = Literal[
    "tireless",
    "stalwart",
    "guardian",
    "healer",
    "hardy",
    "marksman",
    "sweeping",
    "forceful",
    "piercing",
    "deft",
]
HERO_TRAITS: Final[dict[HeroTrait, str]] = {
    "tireless": "is never winded",
    "stalwart": "is braced for free in a round without a move",
    "guardian": "braces every hero in the area",
    "healer": "can tend another hero in the area, even under fire, and revives to twice the health",
    "hardy": "can rest under fire",
    "marksman": "strikes for 1 more before moving",
    "sweeping": "strikes every creature in the target's area",
    "forceful": "drives what survives a strike one link away",
    "piercing": "ignores armour",
    "deft": "searches and uses items without spending an action",
}

CreatureTrait: TypeAlias = Literal[
    "elusive", "invulnerable", "regenerating", "shielding", "grasping", "dreadful"
]
CREATURE_TRAITS: Final[dict[CreatureTrait, str]] = {
    "elusive": "can be struck only from its own area",
    "invulnerable": "cannot be struck",
    "regenerating": "regains all its health when a round starts",
    "shielding": "keeps strikes off the creatures in its area that are not shielding",
    "grasping": "costs a hero who leaves its area the rest of their actions",
    "dreadful": "keeps heroes in its range from taking the brace action",
}


def _glossary(meanings: dict[HeroTrait, str] | dict[CreatureTrait, str]) -> str:
    return "; ".join(f"`{trait}` {meaning}" for trait, meaning in meanings.items()) + "."


@definition
class Hero:
    """A member of the party."""

    name: str = key("What the hero is called. Without it, the id.", default="")
    symbol: str = key("The character that marks the hero on the map.", default="")
    text: Prose = key("Who the hero is, and how to play them.", default="")
    area: Id | None = key("Where the hero starts. Without it, in the scenario's `start`.", default=None)
    health: Halves = key(
        "Health when unhurt. An attack that hits costs 1.5.", default=9.0, low=0.5, high=MOST_HEALTH
    )
    range: int = key(
        "How far a strike reaches, in links; 0 is the own area.", default=1, low=0, high=LONGEST_RANGE
    )
    damage: Halves = key("The health that a strike takes.", default=1.0, low=0, high=MOST_HEALTH)
    traits: tuple[HeroTrait, ...] = key("What sets the hero apart: " + _glossary(HERO_TRAITS), default=())
    items: tuple[Id, ...] = key(
        "Items that the hero adds to the party's pack at the start.", default=(), most=100
    )


@definition
class Creature:
    """A kind of creature. An encounter that names it as its `champion` makes it one."""

    name: str = key("What one of them is called. Without it, the id.", default="")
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
    health: Halves = key("The damage that defeats it.", default=1.0, low=0.5, high=MOST_HEALTH)
    armour: Halves = key(
        "Taken off the damage of each strike. Items ignore it.", default=0.0, low=0, high=MOST_HEALTH
    )
    traits: tuple[CreatureTrait, ...] = key("What sets it apart: " + _glossary(CREATURE_TRAITS), default=())


@definition
class Item:
    """Something in the party's pack, which any hero can use up. One that does nothing is a keepsake."""

    name: str = key("What it is called. Without it, the id.", default="")
    text: Prose = key("A line of flavour. What the item does is worded for you.", default="")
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


@definition
class Improvement:
    """A lasting gain for one hero."""

    name: str = key("What it is called. Without it, the id.", default="")
    text: Prose = key("A line of flavour. What the improvement does is worded for you.", default="")
    health: Halves = key("Added to the hero's health.", default=0.0, low=0, high=MOST_HEALTH)
    range: int = key("Added to the hero's range.", default=0, low=0, high=100)
    damage: Halves = key("Added to the hero's damage.", default=0.0, low=0, high=MOST_HEALTH)
    traits: tuple[HeroTrait, ...] = key("Traits that the hero gains.", default=())


def improved(hero: Hero, improvement: Improvement) -> Hero:
    return replace(
        hero,
        health=hero.health + improvement.health,
        range=hero.range + improvement.range,
        damage=hero.damage + improvement.damage,
        traits=tuple(dict.fromkeys(hero.traits + improvement.traits)),
    )
