"""The compact index that the enemy phase runs on: areas as numbers, and searches over plain lists."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Final, Literal, TypeAlias

if TYPE_CHECKING:
    import networkx as nx

FAR: Final = 1 << 24
"""The distance between areas that no path joins."""

NOWHERE: Final = -1
"""The area of a hero whom creatures ignore."""

Ends: TypeAlias = tuple[int, int]
"""A link, as its two areas with the lower number first."""

Course: TypeAlias = tuple[Literal["attack", "move", "wait"], int, int, Sequence[int]]
"""What a creature does, the distance to the nearest heroes, those heroes as bits, and its closer steps."""

# An area's mark is its distance from the nearest heroes, followed by one bit for each hero who is that near.
_HERO_BITS: Final = 4
_HEROES: Final = (1 << _HERO_BITS) - 1
_ONE_LINK: Final = 1 << _HERO_BITS
_UNSEEN: Final = FAR << _HERO_BITS
_WAIT: Final[Course] = ("wait", FAR, 0, ())

# Each cache holds at most this many list entries, eight bytes each, but always a few whole searches.
_CACHE_ENTRIES: Final = 1_000_000
_FEWEST_CACHED: Final = 8
_MOST_CACHED: Final = 512


def ends(one: int, other: int) -> Ends:
    return (one, other) if one < other else (other, one)


class MapIndex:
    """A graph's areas, numbered in the order of their ids so that the order of a file decides nothing."""

    __slots__ = ("_neighbours", "_routes", "areas", "numbers", "shut_at_start")

    def __init__(self, graph: nx.Graph[str]) -> None:
        self.areas = sorted(graph)
        self.numbers = numbers = {area: number for number, area in enumerate(self.areas)}
        linked = dict(graph.adjacency())
        self._neighbours = [tuple(sorted([numbers[other] for other in linked[area]])) for area in self.areas]
        self.shut_at_start = frozenset(
            ends(numbers[area], numbers[other])
            for area, links in linked.items()
            for other, link in links.items()
            if link.get("shut")
        )
        self._routes: dict[frozenset[Ends], Routes] = {}

    def has_link(self, one: int, other: int) -> bool:
        return other in self._neighbours[one]

    def routes(self, shut: frozenset[Ends]) -> Routes:
        """The map without these links (M3). The last two are kept: a preview goes to and fro between them."""
        routes = self._routes.pop(shut, None) or Routes(self._neighbours_without(shut))
        if len(self._routes) > 1:
            del self._routes[next(iter(self._routes))]
        self._routes[shut] = routes
        return routes

    def _neighbours_without(self, shut: frozenset[Ends]) -> list[tuple[int, ...]]:
        neighbours = self._neighbours.copy()
        for area in {area for link in shut for area in link}:
            neighbours[area] = tuple(other for other in neighbours[area] if ends(area, other) not in shut)
        return neighbours


class Routes:
    """The open links, and the latest searches along them."""

    __slots__ = ("_capacity", "_distances", "_marks", "neighbours")

    def __init__(self, neighbours: list[tuple[int, ...]]) -> None:
        self.neighbours = neighbours
        self._capacity = min(_MOST_CACHED, max(_FEWEST_CACHED, _CACHE_ENTRIES // len(neighbours)))
        self._distances: dict[int, list[int]] = {}
        self._marks: dict[tuple[int, ...], list[int]] = {}

    def distances(self, origin: int) -> list[int]:
        """The distance from `origin` to each area (M1)."""
        distances = self._distances.get(origin)
        if distances is None:
            if len(self._distances) >= self._capacity:
                del self._distances[next(iter(self._distances))]
            distances = self._distances[origin] = [mark >> _HERO_BITS for mark in self._search((origin,))]
        return distances

    def plan(self, heroes: tuple[int, ...], creatures: Iterable[tuple[int, int]]) -> list[Course]:
        """The course of each creature, given as its area and range, with the heroes in these areas (M10, M11)."""
        marks = self._marks.get(heroes)
        if marks is None:
            if len(self._marks) >= self._capacity:
                del self._marks[next(iter(self._marks))]
            marks = self._marks[heroes] = self._search(heroes)
        neighbours = self.neighbours
        courses: list[Course] = []
        for area, reach in creatures:
            mark = marks[area]
            distance = mark >> _HERO_BITS
            if distance <= reach:
                courses.append(("attack", distance, mark & _HEROES, ()))
            elif distance == FAR:
                courses.append(_WAIT)
            else:
                level = distance << _HERO_BITS
                steps = [step for step in neighbours[area] if marks[step] < level]
                courses.append(("move", distance, mark & _HEROES, steps))
        return courses

    def _search(self, heroes: tuple[int, ...]) -> list[int]:
        neighbours = self.neighbours
        marks = [_UNSEEN] * len(neighbours)
        frontier = []
        for number, area in enumerate(heroes):
            if area != NOWHERE:
                marks[area] = marks[area] & _HEROES | 1 << number
                frontier.append(area)
        level = 0
        while frontier:
            level += _ONE_LINK
            reached = []
            for area in frontier:
                mark = marks[area] + _ONE_LINK
                for other in neighbours[area]:
                    seen = marks[other]
                    if seen > level:
                        if seen == _UNSEEN:
                            marks[other] = mark
                            reached.append(other)
                        else:
                            marks[other] = seen | mark
            frontier = reached
        return marks
