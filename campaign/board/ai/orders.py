"""Which errand a hero takes on, and how pressing it is."""

from __future__ import annotations

from dataclasses import dataclass
from math import fsum, sqrt
from typing import Final

from campaign.board.ai.errands import Errand, Mission
from campaign.board.ai.temper import Temper
from campaign.board.paths.searches import FAR
from campaign.board.rules.figures import CreatureFigure, HeroFigure
from campaign.board.rules.strikes import strike_damage
from campaign.board.state import MapState

# Without a deadline, each round adds this to the pace, so that a party never backs away for ever.
_IMPATIENCE: Final = 0.015
# The links reckoned for a place that is still behind a shut link.
_BEHIND_A_GATE: Final = 6
_MOST_WEIGHED: Final = 12


@dataclass(frozen=True, slots=True)
class Orders:
    """The hero wants to be within `leeway` links of the area that `distances` are measured from."""

    errand: Errand | None
    distances: list[int]
    leeway: int
    pace: float

    def value_of(self, area: int) -> float:
        return -self.pace * max(0, self.distances[area] - self.leeway)


def orders_for(state: MapState, mission: Mission, hero: HeroFigure, temper: Temper) -> Orders:
    errand, is_leader = _assigned(state, mission, hero)
    if errand is None:
        return _keep_together(state, hero, temper)
    area = _bait_area(state, errand, hero) if errand.kind == "lure" else errand.area
    distances = state.routes.distances(area)
    slack = _slack(state, mission, errand, distances[hero.area])
    ease = 0.5 + max(0.0, slack)
    pace = temper.pace + _IMPATIENCE * state.turn + temper.hurry / (ease * sqrt(ease))
    if errand in mission.finish and mission.wait > distances[hero.area] / state.board.rules.actions + 2:
        pace = temper.pace / 3
    return Orders(errand, distances, _leeway(errand, hero, is_leader), pace)


def _keep_together(state: MapState, hero: HeroFigure, temper: Temper) -> Orders:
    here = state.routes.distances(hero.area)
    others = [other for other in state.heroes if other is not hero and here[other.area] < FAR]
    if not others:
        return Orders(None, here, FAR, 0.0)
    friend = min(others, key=lambda other: (other.health > 0, here[other.area]))
    return Orders(None, state.routes.distances(friend.area), int(friend.health > 0), temper.pace / 2)


def _assigned(state: MapState, mission: Mission, hero: HeroFigure) -> tuple[Errand | None, bool]:
    """Each errand goes to the nearest free hero, who leads it. Any others help with the nearest."""
    errands = mission.errands or mission.finish
    pairs = sorted(
        (distance, other.number, place)
        for other in state.standing()
        for row in [state.routes.distances(other.area)]
        for place, errand in enumerate(errands)
        if (distance := row[errand.area]) < FAR and _suits(errand, other)
    )
    busy, taken = set(), set()
    for _, number, place in pairs:
        if number not in busy and place not in taken:
            if number == hero.number:
                return errands[place], True
            busy.add(number)
            # A hunt is better shared than split: the other quarry comes to the party by itself.
            if errands[place].kind != "hunt":
                taken.add(place)
    return next((errands[place] for _, number, place in pairs if number == hero.number), None), False


def _suits(errand: Errand, hero: HeroFigure) -> bool:
    if isinstance(errand.subject, CreatureFigure):
        return strike_damage(hero, errand.subject, moved=False) > 0
    return errand.kind != "visit" or not errand.who or hero.id in errand.who


def _leeway(errand: Errand, hero: HeroFigure, is_leader: bool) -> int:
    if isinstance(errand.subject, CreatureFigure):
        return 0 if "elusive" in errand.subject.stats.traits else hero.stats.range
    return 1 if errand.kind == "hold" and not is_leader else 0


def _slack(state: MapState, mission: Mission, errand: Errand, distance: int) -> float:
    """The rounds that would be left over if nothing got in the way."""
    actions, heroes = state.board.rules.actions, len(state.standing())
    onward = state.routes.distances(errand.area)
    links = float(distance + _effort(errand, actions, heroes if len(mission.errands) == 1 else 1))
    if errand not in mission.finish:
        others = [other for other in mission.errands[:_MOST_WEIGHED] if other is not errand][heroes - 1 :]
        chores = fsum(
            _effort(other, actions, 1) + onward[other.area] * (other.kind != "hunt") for other in others
        )
        links += chores / heroes + max((onward[last.area] for last in mission.finish), default=0)
        links += fsum(
            _effort(task, actions, heroes) + min(onward[task.area], _BEHIND_A_GATE)
            for task in mission.later[:_MOST_WEIGHED]
        )
        if not mission.finish and state.goal.spec.reach:
            links += _BEHIND_A_GATE
    return state.goal.spec.round_limit - state.turn + 1 - links / actions


def _effort(errand: Errand, actions: int, heroes: int) -> float:
    return errand.effort * actions if errand.kind in ("hold", "lure") else errand.effort / heroes


def is_lurable(creature: CreatureFigure, errand: Errand) -> bool:
    return creature.is_among(errand.who) if errand.who else creature.kind.encounter is None


def leads_through(gate: list[int], creature: CreatureFigure, area: int, distance: int) -> bool:
    """Whether a creature that is `distance` from a hero in `area` can step into a gate on its way there."""
    before, beyond = gate[creature.area], gate[area]
    return before + beyond == distance and before > 0 and beyond >= creature.stats.range


def _bait_area(state: MapState, errand: Errand, hero: HeroFigure) -> int:
    """Where to stand so that the creature nearest to a lure comes through it."""
    gate = state.routes.distances(errand.area)
    prey = [creature for creature in state.creatures if is_lurable(creature, errand) and gate[creature.area]]
    if not prey:
        return errand.area
    creature = min(prey, key=lambda creature: gate[creature.area])
    from_creature, here = state.routes.distances(creature.area), state.routes.distances(hero.area)
    spots = [
        area for area, distance in enumerate(from_creature) if leads_through(gate, creature, area, distance)
    ]
    return min(spots, key=lambda area: 2 * gate[area] + here[area], default=errand.area)
