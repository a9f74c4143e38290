"""What the coming enemy phase would cost the party, for each place where one hero could end the turn."""

from __future__ import annotations

from collections.abc import Collection
from math import fsum
from typing import Final, NamedTuple

from campaign.board.ai.errands import Mission
from campaign.board.ai.orders import is_lurable, leads_through
from campaign.board.ai.temper import Temper
from campaign.board.paths.searches import FAR
from campaign.board.rules.defence import Stance
from campaign.board.rules.figures import CreatureFigure, HeroFigure
from campaign.board.spec.health import hits_to_fall
from campaign.board.state import MapState

DEFEAT: Final = 30.0
_FALL: Final = 4.0
_LURED: Final = 2.5
_NEARING_GUARD: Final = 3.0
# Two moves, a creature's step, and the link that it would then still be short of.
_HORIZON: Final = 3


def hit_cost(health: int) -> float:
    """A hit costs more, the fewer the hero can still take."""
    return 0.6 + 2.0 / max(1, hits_to_fall(health))


class _Foe(NamedTuple):
    """A creature, with the nearest of the other heroes and what its attack on that hero would cost."""

    creature: CreatureFigure
    ally: HeroFigure | None
    ally_distance: int
    ally_cost: float


class Exposure(NamedTuple):
    """The creatures that would attack the hero, and what each of the others would cost the party."""

    attackers: list[CreatureFigure]
    costs: dict[CreatureFigure, float]
    total: float


class Outlook:
    def __init__(self, state: MapState, mission: Mission, hero: HeroFigure, temper: Temper) -> None:
        self.state = state
        self.hero = hero
        self.temper = temper
        distances = state.routes.distances
        self.lures = [(errand, distances(errand.area)) for errand in mission.errands if errand.kind == "lure"]
        self.guards = [distances(area) for area in sorted(state.goal.guarded)] if temper.caution else []
        allies = [(ally, distances(ally.area)) for ally in state.standing() if ally is not hero]
        is_vital = not allies or hero.id in state.goal.spec.protect
        self.fall_cost = DEFEAT / 2 if is_vital else _FALL
        here, sees_all = distances(hero.area), bool(self.lures or self.guards)
        self.foes = [
            self._foe(creature, allies)
            for creature in state.creatures
            if sees_all or here[creature.area] <= max(creature.stats.range, hero.stats.range) + _HORIZON
        ]
        self._exposures: dict[int, Exposure] = {}

    def _foe(self, creature: CreatureFigure, allies: list[tuple[HeroFigure, list[int]]]) -> _Foe:
        nearest, distance, cost = None, FAR, 0.0
        for ally, row in allies:
            if row[creature.area] < distance:
                nearest, distance = ally, row[creature.area]
        if nearest and distance <= creature.stats.range:
            # An ally with actions left can still do something about it.
            status = "braced" if nearest.actions else nearest.defending_stance
            weight = 3 if nearest.id in self.state.goal.spec.protect else 1
            cost = (
                self.temper.caution * weight * creature.kind.chance_to_hit[status] * hit_cost(nearest.health)
            )
        return _Foe(creature, nearest, distance, cost)

    def exposure(self, area: int) -> Exposure:
        if area in self._exposures:
            return self._exposures[area]
        distances, hero = self.state.routes.distances(area), self.hero
        own_cost = self.temper.caution * hit_cost(hero.health)
        attackers, costs = [], {}
        for creature, ally, ally_distance, ally_cost in self.foes:
            distance, kind = distances[creature.area], creature.kind
            takes_tie = distance == ally_distance and own_cost * kind.chance_to_hit["steady"] < ally_cost
            if distance <= kind.stats.range and (distance < ally_distance or takes_tie):
                attackers.append(creature)
                continue
            if ally_distance <= kind.stats.range:
                costs[creature] = ally_cost
                continue
            if distance == kind.stats.range + 1 and distance <= ally_distance:
                costs[creature] = self._looming(creature)
            if (self.lures or self.guards) and min(distance, ally_distance) < FAR:
                drawn = [(area, distance)] if distance <= ally_distance else []
                if ally and ally_distance <= distance:
                    drawn.append((ally.area, ally_distance))
                costs[creature] = costs.get(creature, 0.0) + min(self._route(creature, *way) for way in drawn)
        self._exposures[area] = found = Exposure(attackers, costs, fsum(costs.values()))
        return found

    def _looming(self, creature: CreatureFigure) -> float:
        """It will have the hero in range when the next round starts, which is welcome if it can be struck."""
        kind = creature.kind
        if kind.can_be_hurt and kind.stats.range <= self.hero.stats.range:
            return 0.0
        return self.temper.foresight * kind.chance_to_hit["steady"] * hit_cost(self.hero.health)

    def _route(self, creature: CreatureFigure, area: int, distance: int) -> float:
        """What it costs, or gains, that the creature heads for a hero in `area`."""
        cost = 0.0
        for errand, gate in self.lures:
            if leads_through(gate, creature, area, distance) and is_lurable(creature, errand):
                cost = min(cost, -_LURED / gate[creature.area])
        for gate in self.guards:
            if leads_through(gate, creature, area, distance):
                is_forced = gate[creature.area] == 1 and self._has_only_guarded_steps(creature, area)
                cost += DEFEAT if is_forced else _NEARING_GUARD / max(2, gate[creature.area]) ** 2
        return cost

    def _has_only_guarded_steps(self, creature: CreatureFigure, area: int) -> bool:
        routes = self.state.routes
        distances = routes.distances(area)
        steps = [
            step for step in routes.neighbours[creature.area] if distances[step] < distances[creature.area]
        ]
        return self.state.goal.guarded.issuperset(steps)

    def cost(self, area: int, status: Stance, health: int, gone: Collection[CreatureFigure]) -> float:
        """The enemy phase with the hero in `area`, and without the creatures that are `gone`."""
        attackers, costs, total = self.exposure(area)
        if gone:
            total -= fsum([costs.get(creature, 0.0) for creature in gone])
            attackers = [creature for creature in attackers if creature not in gone]
        if not attackers:
            return total
        chances = [creature.kind.chance_to_hit[status] for creature in attackers]
        harm = fsum(chances) * hit_cost(health)
        if len(chances) >= (hits := hits_to_fall(health)):
            harm += self.fall_cost * _chance_of_at_least(hits, chances)
        return total + self.temper.caution * harm


def _chance_of_at_least(hits: int, chances: list[float]) -> float:
    exactly = [1.0] + [0.0] * (hits - 1)
    for chance in chances:
        exactly = [
            now * (1 - chance) + fewer * chance for now, fewer in zip(exactly, [0.0, *exactly], strict=False)
        ]
    return 1 - fsum(exactly)
