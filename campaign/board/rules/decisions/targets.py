"""Finding and picking the targets of a mind's rules, without going through all figures for each creature."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from campaign.board.paths.searches import FAR
from campaign.board.rules import abilities
from campaign.board.rules.decisions.scopes import given_group
from campaign.board.rules.figures import CreatureFigure, Figure, Thing, area_of
from campaign.board.spec.minds import MindRule
from campaign.board.spec.words import Condition, Selector, Target
from campaign.board.state import MapState
from campaign.board.words.conditions import FEW_TARGETS, bounds
from campaign.board.words.context import CONDITION_WORDS, Context, holds
from campaign.board.words.selectors import as_figures, includes, names_areas, narrowed, rank, select

# Up to this distance, looking around a creature costs less than a search from each enemy.
_SHORT_REACH: Final = 6


def _is_filter(selector: Selector) -> bool:
    """Whether it can be asked of each standing figure alone."""
    return selector.given is None and not selector.downed and selector.pick is None and selector.most is None


def _is_nearby(selector: Selector) -> bool:
    """Whether it filters the figures around the creature."""
    is_around = selector.within is not None and selector.of is None
    return is_around and _is_filter(selector) and not names_areas(selector)


class Targets:
    """It keeps what it has found, so it is good only until something on the map changes."""

    def __init__(self, state: MapState) -> None:
        self.state = state
        self.ground = state.ground
        self._enemies: dict[str, list[Figure]] = {}
        self._targetable: dict[str, list[Thing]] = {}
        self._crowds: dict[int, list[Figure]] | None = None

    def note_step(self, creature: CreatureFigure, origin: int) -> None:
        """It stays good if nothing else has changed."""
        if self._crowds is not None:
            self._crowds[origin].remove(creature)
            self._crowds.setdefault(creature.area, []).append(creature)

    def enemies_of(self, side: str) -> list[Figure]:
        if side not in self._enemies:
            self._enemies[side] = self.state.enemies_of(side)
        return self._enemies[side]

    def _crowds_near(self, area: int, reach: int) -> list[list[Figure]]:
        if self._crowds is None:
            self._crowds = {}
            for figure in self.state.figures():
                self._crowds.setdefault(figure.area, []).append(figure)
        crowds = self._crowds
        return [crowds[other] for other in self.ground.within(area, reach) if other in crowds]

    def _near(self, area: int, reach: int) -> list[Figure]:
        return [figure for crowd in self._crowds_near(area, reach) for figure in crowd]

    def enemies_near(self, creature: CreatureFigure, reach: int) -> list[Figure]:
        enemies, area = self.enemies_of(creature.side), creature.area
        if len(enemies) > FEW_TARGETS:
            are_enemies = self.state.board.are_enemies
            return [other for other in self._near(area, reach) if are_enemies(creature.side, other.side)]
        if reach <= _SHORT_REACH:
            circle = self.ground.within(area, reach)
            return [enemy for enemy in enemies if enemy.area in circle]
        return [enemy for enemy in enemies if self.state.routes.distances(enemy.area)[area] <= reach]

    def holds(self, creature: CreatureFigure, context: Context, condition: Condition) -> bool:
        """As `holds`, but without going through all figures for each creature."""
        if condition.of is not None:
            return holds(self.state, context, condition)
        for name in condition.tested_keys:
            if name == "enemy_within":
                is_met = bool(self.enemies_near(creature, condition.enemy_within or 0))
            elif name == "count":
                low, high = bounds(condition)
                enough = low if high is None else high + 1
                count = self._count(creature, context, condition.count or "self", enough)
                is_met = low <= count and (high is None or count <= high)
            elif name == "not_":
                is_met = not self.holds(creature, context, condition.not_ or condition)
            elif name == "any" and condition.at_least is None and condition.at_most is None:
                is_met = any(self.holds(creature, context, part) for part in condition.any)
            else:
                is_met = CONDITION_WORDS[name].test(self.state, context, condition)
            if not is_met:
                return False
        return True

    def _count(self, creature: CreatureFigure, context: Context, target: Target, enough: int) -> int:
        """It may stop at `enough`, so that each of a crowd does not count all the others."""
        if not isinstance(target, str) and _is_nearby(nearby := self.spelled_out(creature, target)):
            count = 0
            for crowd in self._crowds_near(creature.area, nearby.within or 0):
                for figure in crowd:
                    if count >= enough:
                        return count
                    count += includes(self.state, context, nearby, figure)
            return count
        return len(self.select(creature, context, target))

    def spelled_out(self, creature: CreatureFigure, selector: Selector) -> Selector:
        """With `figures` in place of a `given` that means a group."""
        if selector.given is None or selector.downed:
            return selector
        group = given_group(self.state, creature, selector.given)
        if group is None:
            return selector
        known, key = self.state.board.mind_cache.spelled_out, (id(selector), group)
        if key not in known:
            known[key] = replace(selector, given=None, figures="allies" if group == "allies" else "enemies")
        return known[key]

    def select(self, creature: CreatureFigure, context: Context, target: Target) -> Sequence[Thing]:
        """As `select`, but in any order, and without going through all figures for each creature."""
        state = self.state
        if isinstance(target, str):
            return self.enemies_of(creature.side) if target == "enemies" else select(state, context, target)
        target = self.spelled_out(creature, target)
        if _is_nearby(target):
            pool = self._near(creature.area, target.within or 0)
            return [figure for figure in pool if includes(state, context, target, figure)]
        if _is_filter(target):
            if target.figures == "enemies" and target.given_keys == ("figures",):
                return self.enemies_of(creature.side)
            if target.figures == "enemies" and len(self.enemies_of(creature.side)) <= FEW_TARGETS:
                return narrowed(state, context, target, [*self.enemies_of(creature.side)])
        return select(state, context, target)

    def of_rule(self, creature: CreatureFigure, context: Context, rule: MindRule) -> list[Thing]:
        if rule.to is not None:
            found = self.select(creature, context, rule.to)
            return self.allowed(creature, as_figures(self.state, found) if rule.do == "attack" else found)
        if creature.side not in self._targetable:
            self._targetable[creature.side] = self.allowed(creature, self.enemies_of(creature.side))
        return self._targetable[creature.side]

    def allowed(self, creature: CreatureFigure, things: Sequence[Thing]) -> list[Thing]:
        return [
            thing
            for thing in things
            if thing is not creature
            and (isinstance(thing, int) or thing.health)
            and abilities.can_be_targeted(self.state, creature, thing)
        ]

    def shooting(self, area: int, targets: Sequence[Thing]) -> list[int]:
        distances = self.state.routes.distances
        if len(targets) <= FEW_TARGETS:
            return [distances(area_of(thing))[area] for thing in targets]
        row = distances(area)
        return [row[area_of(thing)] for thing in targets]

    def within(self, area: int, targets: Sequence[Thing], reach: int) -> list[int]:
        """Shooting distances, which need to be right only up to `reach`."""
        if reach > _SHORT_REACH:
            return self.shooting(area, targets)
        circle = self.ground.within(area, reach)
        return [circle.get(area_of(thing), FAR) for thing in targets]

    def foremost(self, creature: CreatureFigure, pick: str, targets: Sequence[Thing]) -> Sequence[Thing]:
        """Those of which it takes the nearest, if it can reach any of them. Not for `farthest`."""
        if self.state.board.has_modifiers:
            targets = [thing for thing in targets if self._taunts(creature, thing)] or targets
        if pick == "nearest":
            return targets
        best = min([rank(pick, thing, 0) for thing in targets])
        return [thing for thing in targets if rank(pick, thing, 0) == best]

    def picked(
        self,
        creature: CreatureFigure,
        pick: str,
        targets: Sequence[Thing],
        distances: list[int],
        reach: int,
        taunted: bool,
    ) -> tuple[int, tuple[Thing, ...]] | None:
        """The distance to the pick among the targets within `reach`, and all that are equal to it."""
        places = [place for place, distance in enumerate(distances) if distance <= reach]
        if not places:
            return None
        if len(places) == 1:
            return distances[places[0]], (targets[places[0]],)
        if taunted and self.state.board.has_modifiers:
            places = [place for place in places if self._taunts(creature, targets[place])] or places
        best, nearest = FAR, FAR
        picked: list[Thing] = []
        for place in places:
            thing, distance = targets[place], distances[place]
            own = rank(pick, thing, distance)
            if not picked or own < best or (own == best and distance < nearest):
                best, nearest, picked = own, distance, [thing]
            elif own == best and distance == nearest:
                picked.append(thing)
        if len(picked) > 1:
            picked.sort(key=self.id_of)
        return nearest, tuple(picked)

    def _taunts(self, creature: CreatureFigure, thing: Thing) -> bool:
        return (
            isinstance(thing, Figure)
            and thing.stats.taunts
            and self.state.board.are_enemies(creature.side, thing.side)
        )

    def id_of(self, thing: Thing) -> str:
        return self.state.board.areas[thing] if isinstance(thing, int) else thing.id
