"""The map as it can be walked at one moment: open links, one-way links, terrain and hidden areas."""

from __future__ import annotations

from collections.abc import Mapping
from heapq import heappop, heappush
from typing import Final, NamedTuple

from campaign.board.paths.routes import Ends, MapIndex, ends
from campaign.board.paths.searches import FAR, Neighbours
from campaign.board.spec.features import Terrain

_CACHE_ENTRIES: Final = 500_000
_FEWEST_CACHED: Final = 16


class Passage(NamedTuple):
    """Where one figure may step: never into a `barred` area, and only into `allowed` ones if given."""

    barred: frozenset[int] = frozenset()
    allowed: frozenset[int] | None = None

    def admits(self, area: int) -> bool:
        return area not in self.barred and (self.allowed is None or area in self.allowed)


OPEN_PASSAGE: Final = Passage()


class Ground:
    """Nothing here changes but the caches, so positions share it.

    A hidden area has no links and no terrain. So nothing that reads the ground can give one away.
    """

    def __init__(
        self,
        index: MapIndex,
        shut: frozenset[Ends],
        hidden: frozenset[int],
        secret: frozenset[int],
        terrain: Mapping[int, str],
        terrains: Mapping[str, Terrain],
    ) -> None:
        cut = {ends(area, other) for area in hidden for other in index.linked(area)}
        self.routes = index.routes(shut | cut if cut else shut)
        self.exits = _without(self.routes.neighbours, {(to, from_) for from_, to in index.one_way})
        self.entries = _without(self.routes.neighbours, set(index.one_way))
        # For each area, the unexplored ones that a hero can walk into from it.
        self.doors: dict[int, tuple[int, ...]] = {}
        for area in sorted(hidden - secret):
            for other in index.linked(area):
                if (
                    other not in hidden
                    and ends(area, other) not in shut
                    and (area, other) not in index.one_way
                ):
                    self.doors[other] = (*self.doors.get(other, ()), area)
        self.terrain = {area: name for area, name in terrain.items() if area not in hidden}
        self.areas_of: dict[str, list[int]] = {}
        self.costs: dict[int, int] = {}
        self.room: dict[int, int] = {}
        for area, name in sorted(self.terrain.items()):
            kind = terrains[name]
            self.areas_of.setdefault(name, []).append(area)
            if kind.cost > 1:
                self.costs[area] = kind.cost
            if kind.room is not None:
                self.room[area] = kind.room
        self._needs = {name: terrains[name].needs for name in self.areas_of if terrains[name].needs}
        self._is_level = not self.costs and not index.one_way
        # Whether everybody walks just as shots fly.
        self.is_open = self._is_level and not self.room and not self._needs
        self._capacity = _FEWEST_CACHED + _CACHE_ENTRIES // len(self.exits)
        self._passages: dict[frozenset[str], Passage] = {}
        self._walks: dict[tuple[int, Passage, bool], list[int]] = {}
        self._circles: dict[tuple[int, int], dict[int, int]] = {}

    def cost(self, area: int) -> int:
        """The steps that entering takes."""
        return self.costs.get(area, 1)

    def passage(self, traits: frozenset[str]) -> Passage:
        """Where a figure with these traits can walk."""
        if not self._needs:
            return OPEN_PASSAGE
        if traits not in self._passages:
            closed = [name for name, needs in self._needs.items() if traits.isdisjoint(needs)]
            barred = frozenset([area for name in closed for area in self.areas_of[name]])
            self._passages[traits] = Passage(barred) if barred else OPEN_PASSAGE
        return self._passages[traits]

    def within(self, origin: int, reach: int) -> dict[int, int]:
        """The areas at most `reach` links from `origin`, nearest first, each with its shooting distance."""
        found = self._circles.get((origin, reach))
        if found is None:
            found, neighbours = {origin: 0}, self.routes.neighbours
            queue = [origin]
            for area in queue:
                distance = found[area] + 1
                if distance > reach:
                    break
                for other in neighbours[area]:
                    if other not in found:
                        found[other] = distance
                        queue.append(other)
            if len(self._circles) > 4 * self._capacity:
                self._circles.clear()
            self._circles[origin, reach] = found
        return found

    def walk_to(self, goal: int, passage: Passage = OPEN_PASSAGE) -> list[int]:
        """The walking distance from each area to `goal`. Callers do not change the list."""
        return self._walk(goal, passage, True)

    def walk_from(self, origin: int, passage: Passage = OPEN_PASSAGE) -> list[int]:
        return self._walk(origin, passage, False)

    def walk_until(
        self, origin: int, goals: set[int], passage: Passage
    ) -> tuple[dict[int, int], dict[int, frozenset[int]]]:
        """For each area up to the nearest goals: its walking distance, and the first steps towards it."""
        walked: dict[int, int] = {}
        best, first_steps = {origin: 0}, {origin: frozenset[int]()}
        heap, limit = [(0, origin)], FAR
        while heap and heap[0][0] <= limit:
            distance, area = heappop(heap)
            if area in walked:
                continue
            walked[area] = distance
            if area in goals:
                limit = distance
            for other in self.exits[area]:
                further, known = distance + self.costs.get(other, 1), best.get(other, FAR)
                if further <= known and passage.admits(other):
                    steps = first_steps[area] or frozenset([other])
                    if further < known:
                        best[other], first_steps[other] = further, steps
                        heappush(heap, (further, other))
                    elif steps is not first_steps[other]:
                        first_steps[other] |= steps
        return walked, first_steps

    def _walk(self, start: int, passage: Passage, backwards: bool) -> list[int]:
        if self._is_level and passage is OPEN_PASSAGE:
            return self.routes.distances(start)
        distances = self._walks.get((start, passage, backwards))
        if distances is None:
            if len(self._walks) >= self._capacity:
                del self._walks[next(iter(self._walks))]
            distances = self._walks[start, passage, backwards] = self._search(start, passage, backwards)
        return distances

    def _search(self, start: int, passage: Passage, backwards: bool) -> list[int]:
        """Dijkstra's search. A step costs what its end costs, and only its end has to admit the figure."""
        links, costs = self.entries if backwards else self.exits, self.costs
        distances = [FAR] * len(links)
        distances[start] = 0
        heap = [(0, start)]
        while heap:
            distance, area = heappop(heap)
            if distance > distances[area] or (backwards and not passage.admits(area)):
                continue
            for other in links[area]:
                further = distance + costs.get(area if backwards else other, 1)
                if further < distances[other] and (backwards or passage.admits(other)):
                    distances[other] = further
                    heappush(heap, (further, other))
        return distances


def _without(neighbours: Neighbours, steps: set[tuple[int, int]]) -> Neighbours:
    if not steps:
        return neighbours
    left = neighbours.copy()
    for area in {area for area, _ in steps}:
        left[area] = tuple([other for other in neighbours[area] if (area, other) not in steps])
    return left
