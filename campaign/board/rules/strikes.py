"""Whom a hero can hurt with a strike, and for how much (M6)."""

from typing import Final

from campaign.board.compile import HEROES
from campaign.board.present import log
from campaign.board.rules.changes import health, movement
from campaign.board.rules.figures import CreatureFigure, HeroFigure
from campaign.board.rules.triggers import queue_events
from campaign.board.state import MapState
from campaign.board.words.context import Context

MARKSMAN_BONUS: Final = 2


def strike_damage(hero: HeroFigure, creature: CreatureFigure, moved: bool) -> int:
    traits = hero.stats.traits
    damage = hero.stats.damage + (MARKSMAN_BONUS if "marksman" in traits and not moved else 0)
    return damage if "piercing" in traits else max(0, damage - creature.stats.armour)


def shielded_areas(state: MapState) -> set[tuple[int, str]]:
    """Each area that holds a shielding creature, with the side that it shields."""
    return {
        (creature.area, creature.side) for creature in state.creatures if "shielding" in creature.stats.traits
    }


def protection(
    state: MapState, creature: CreatureFigure, distance: int, shielded: set[tuple[int, str]]
) -> str:
    """What keeps a strike from this far off the creature; empty if nothing does."""
    traits = creature.stats.traits
    if not state.board.are_enemies(HEROES, creature.side):
        return "is no enemy"
    if creature.kind.encounter is not None:
        return "is a champion, and ignores strikes"
    if not creature.can_be_hurt or "targeted" in creature.stats.forbidden:
        return "cannot be struck"
    if distance and "elusive" in traits:
        return "can be struck only from its own area"
    if shielded and (creature.area, creature.side) in shielded and "shielding" not in traits:
        return "is shielded by a creature beside it"
    return ""


def _in_reach(state: MapState, hero: HeroFigure) -> list[int]:
    distances, reach = state.routes.distances(hero.area), hero.stats.range
    in_range = [place for place, creature in enumerate(state.creatures) if distances[creature.area] <= reach]
    shielded = shielded_areas(state) if in_range else set()
    return [
        place
        for place in in_range
        if not protection(state, creature := state.creatures[place], distances[creature.area], shielded)
        and strike_damage(hero, creature, hero.moves > 0)
    ]


def strike_targets(state: MapState, hero: HeroFigure) -> list[int]:
    """The places, in the list of creatures, of those that the hero can strike. A taunt narrows them down."""
    if "attack" in hero.stats.forbidden:
        return []
    places = _in_reach(state, hero)
    return [place for place in places if state.creatures[place].stats.taunts] or places


def struck_with(state: MapState, hero: HeroFigure, target: CreatureFigure) -> list[CreatureFigure]:
    """All whom a strike at `target` hurts."""
    if "sweeping" not in hero.stats.traits:
        return [target]
    in_reach = [state.creatures[place] for place in _in_reach(state, hero)]
    return [creature for creature in in_reach if creature.area == target.area]


def strike(state: MapState, hero: HeroFigure, target: CreatureFigure) -> None:
    log.hero_struck(state, hero, target)
    queue_events(state, "attacks", Context(hero, target, None, hero.area))
    for creature in struck_with(state, hero, target):
        queue_events(state, "hits", Context(hero, creature, None, hero.area))
        health.damage(state, creature, strike_damage(hero, creature, hero.moves > 0), hero)
        if creature.health and "forceful" in hero.stats.traits:
            area = movement.forced_step(state, creature, hero.area, away=True)
            if area is not None:
                movement.move(state, creature, area, "pushed")
