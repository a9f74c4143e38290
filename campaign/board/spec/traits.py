"""The traits of heroes and creatures, as the rule book lists them."""

from typing import Final, Literal, TypeAlias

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


def glossary(meanings: dict[HeroTrait, str] | dict[CreatureTrait, str]) -> str:
    return "; ".join(f"`{trait}` {meaning}" for trait, meaning in meanings.items()) + "."
