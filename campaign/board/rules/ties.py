"""The safest way to settle a tie (M12). Where two are as safe, the first by id is taken."""

from collections.abc import Sequence
from math import fsum
from typing import Final

from campaign.board.figures import CreatureFigure, HeroFigure
from campaign.board.rules.changes import catching_task
from campaign.board.spec.health import hits_to_fall
from campaign.board.state import MapState

_PROTECTED_WEIGHT: Final = 4


def safest_target(game: MapState, creature: CreatureFigure, heroes: Sequence[HeroFigure]) -> HeroFigure:
    """The hero who is least likely to be hit, for the hits that they can still take."""
    return min(heroes, key=lambda hero: creature.kind.chance_to_hit[hero.status] * _frailty(game, hero))


def safest_step(game: MapState, creature: CreatureFigure, steps: Sequence[int]) -> int:
    """Into a lure, never into a guarded area, and else where it threatens least and stays furthest off."""
    heroes = [(game.routes.distances(hero.area), _frailty(game, hero)) for hero in game.standing()]

    def peril(area: int) -> tuple[bool, bool, float, int]:
        threatened = fsum(frailty for distances, frailty in heroes if distances[area] <= creature.kind.range)
        spread = sum(distances[area] for distances, _ in heroes)
        return catching_task(game, creature, area) is None, area in game.board.guarded, threatened, -spread

    return min(steps, key=peril)


def _frailty(game: MapState, hero: HeroFigure) -> float:
    return (_PROTECTED_WEIGHT if hero.id in game.scenario.goal.protect else 1) / hits_to_fall(hero.health)
