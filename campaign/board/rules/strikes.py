"""Whom a hero can hurt, and for how much (M6)."""

from typing import Final

from campaign.board.figures import CreatureFigure, HeroFigure
from campaign.board.spec.pieces import Item
from campaign.board.state import MapState

MARKSMAN_BONUS: Final = 2


def strike_damage(hero: HeroFigure, creature: CreatureFigure, moved: bool) -> int:
    damage = hero.damage + (MARKSMAN_BONUS if "marksman" in hero.traits and not moved else 0)
    return damage if "piercing" in hero.traits else max(0, damage - creature.kind.armour)


def shielded_areas(game: MapState) -> set[int]:
    return {creature.area for creature in game.creatures if "shielding" in creature.kind.traits}


def protection(creature: CreatureFigure, distance: int, shielded: set[int]) -> str:
    """What keeps a strike from this far off the creature; empty if nothing does."""
    traits = creature.kind.traits
    if creature.kind.encounter is not None:
        return "is a champion, and ignores strikes"
    if "invulnerable" in traits:
        return "cannot be struck"
    if distance and "elusive" in traits:
        return "can be struck only from its own area"
    if creature.area in shielded and "shielding" not in traits:
        return "is shielded by a creature beside it"
    return ""


def strike_targets(game: MapState, hero: HeroFigure) -> list[int]:
    """The places, in the list of creatures, of those that the hero can hurt with a strike."""
    distances = game.routes.distances(hero.area)
    in_range = [
        place for place, creature in enumerate(game.creatures) if distances[creature.area] <= hero.range
    ]
    shielded = shielded_areas(game) if in_range else set()
    return [
        place
        for place in in_range
        if not protection(creature := game.creatures[place], distances[creature.area], shielded)
        and strike_damage(hero, creature, hero.moves > 0)
    ]


def struck_with(game: MapState, hero: HeroFigure, target: CreatureFigure) -> list[CreatureFigure]:
    """All whom a strike at `target` hurts."""
    if "sweeping" not in hero.traits:
        return [target]
    in_reach = (game.creatures[place] for place in strike_targets(game, hero))
    return [creature for creature in in_reach if creature.area == target.area]


def item_targets(game: MapState, hero: HeroFigure, item: Item) -> list[int]:
    distances = game.routes.distances(hero.area)
    return [
        place
        for place, creature in enumerate(game.creatures)
        if distances[creature.area] <= item.range and creature.kind.can_be_hurt
    ]


def blasted_with(game: MapState, item: Item, target: CreatureFigure) -> list[CreatureFigure]:
    if not item.blast:
        return [target]
    return [
        creature for creature in game.creatures if creature.area == target.area and creature.kind.can_be_hurt
    ]


def driven_to(game: MapState, origin: int, creature: CreatureFigure) -> int | None:
    """Where a forceful strike from `origin` drives a creature: the first area, by id, that is further off."""
    distances = game.routes.distances(origin)
    for area in game.routes.neighbours[creature.area]:
        if distances[area] > distances[creature.area] and area not in game.board.guarded:
            return area
    return None
