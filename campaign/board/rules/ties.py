"""The safest way to settle a tie (M12). Where two are as safe, the first by id is taken."""

from collections.abc import Sequence
from math import fsum
from typing import Final

from campaign.board.compile import HEROES
from campaign.board.rules.figures import CreatureFigure, Figure, HeroFigure, Thing
from campaign.board.rules.goals.progress import breaks_in, catching_task
from campaign.board.spec.health import hits_to_fall
from campaign.board.state import MapState

_PROTECTED_WEIGHT: Final = 4


def safest_target(state: MapState, creature: CreatureFigure, targets: Sequence[Thing]) -> Thing:
    """One that is not of the party; or else the least likely to be hit, for the hits that it can
    still take.
    """
    if len(targets) == 1:
        return targets[0]

    def risk(thing: Thing) -> float:
        if isinstance(thing, int):
            return fsum([_frailty(state, figure) for figure in state.figures() if figure.area == thing])
        stance = thing.stance if isinstance(thing, HeroFigure) else "steady"
        return creature.kind.chance_to_hit[stance] * _frailty(state, thing)

    return min(targets, key=risk)


def safest_step(state: MapState, creature: CreatureFigure, steps: Sequence[int]) -> int:
    """Into a lure, never into a guarded area, and else where it threatens least and stays furthest off.

    One of the party's own side goes where the fewest enemies have it in range.
    """
    if creature.side == HEROES:
        enemies = [
            (state.routes.distances(enemy.area), enemy.stats.range) for enemy in state.enemies_of(HEROES)
        ]
        return min(steps, key=lambda area: sum([distances[area] <= reach for distances, reach in enemies]))
    heroes = [(state.routes.distances(hero.area), _frailty(state, hero)) for hero in state.standing()]

    def peril(area: int) -> tuple[bool, bool, float, int]:
        threatened = fsum(
            [frailty for distances, frailty in heroes if distances[area] <= creature.stats.range]
        )
        spread = sum([distances[area] for distances, _ in heroes])
        return (
            catching_task(state, creature, area) is None,
            breaks_in(state, creature, area),
            threatened,
            -spread,
        )

    return min(steps, key=peril)


def _frailty(state: MapState, figure: Figure) -> float:
    if figure.side != HEROES or not figure.health:
        return 0.0
    return (_PROTECTED_WEIGHT if figure.is_among(state.goal.spec.protect) else 1) / hits_to_fall(
        figure.health
    )
