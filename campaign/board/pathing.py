"""The compact index that the enemy phase runs on: areas as numbers, and searches over plain lists."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final, Literal, TypeAlias, TypeVar

if TYPE_CHECKING:
    import networkx as nx

T = TypeVar("T")

FAR: Final = 1 << 24
"""The distance between areas that no path joins."""

NOWHERE: Final = -1
"""The area of a hero whom creatures ignore."""

Ends: TypeAlias = tuple[int, int]
"""A link, as its two areas with the lower number first."""

Shooter: TypeAlias = tuple[int, int]
"""A creature, as its area and its range."""

Course: TypeAlias = tuple[Literal["attack", "move", "wait"], int, int, tuple[int, ...]]
"""What a creature does, the distance to the nearest heroes, those heroes as bits, and its closer steps."""

# An area's mark is its distance from the nearest heroes, followed by one bit for each hero who is that near.
_HERO_BITS: Final = 4
_HEROES: Final = (1 << _HERO_BITS) - 1
_ONE_LINK: Final = 1 << _HERO_BITS
_UNSEEN: Final = FAR << _HERO_BITS
_WAIT: Final[Course] = ("wait", FAR, 0, ())

# A survey's key is the areas of the heroes side by side, with 0 for one who is nowhere.
_AREA_BITS: Final = 20
_ALL_BUT: Final = tuple(~((1 << _AREA_BITS) - 1 << _AREA_BITS * hero) for hero in range(_HERO_BITS))

# Each cache holds searches of at most this many areas in all, but always a few whole ones.
_CACHE_ENTRIES: Final = 250_000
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
        self._routes: dict[frozenset[Ends], Routes] = {frozenset(): Routes(self._neighbours)}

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
        """Made from the latest routes, from which only a link or two will differ."""
        was_shut = next(reversed(self._routes))
        neighbours = self._routes[was_shut].neighbours.copy()
        for area in {area for link in shut ^ was_shut for area in link}:
            neighbours[area] = tuple(
                [other for other in self._neighbours[area] if ends(area, other) not in shut]
            )
        return neighbours


class Routes:
    """The open links, and the latest searches along them."""

    __slots__ = ("_capacity", "_distances", "_glimpsed", "_surveys", "neighbours")

    def __init__(self, neighbours: list[tuple[int, ...]]) -> None:
        self.neighbours = neighbours
        self._capacity = min(_MOST_CACHED, max(_FEWEST_CACHED, _CACHE_ENTRIES // len(neighbours)))
        self._distances: dict[int, list[int]] = {}
        self._surveys: dict[int, _Survey] = {}
        # The keys of surveys that a recent one could have been derived from.
        self._glimpsed: set[int] = set()

    def distances(self, origin: int) -> list[int]:
        """The distance from `origin` to each area (M1). Callers do not change the list."""
        distances = self._distances.get(origin)
        if distances is None:
            distances = _distances_from(self.neighbours, origin)
            self._keep(self._distances, origin, distances)
        return distances

    def plan(self, heroes: Sequence[int], creatures: list[Shooter]) -> list[Course]:
        """Each creature's course, with the heroes in these areas (M10, M11). Callers change neither list."""
        key = 0
        for area in reversed(heroes):
            key = key << _AREA_BITS | area + 1
        survey = self._surveys.get(key) or self._survey(key, heroes)
        return survey.courses if survey.creatures == creatures else survey.plan(self.neighbours, creatures)

    def _survey(self, key: int, heroes: Sequence[int]) -> _Survey:
        """Moves and previews shift one hero at a time, so the others' search is kept and only added to."""
        for number, area in enumerate(heroes):
            others_key = key & _ALL_BUT[number]
            if others_key in self._glimpsed and area != NOWHERE:
                others = self._surveys.pop(others_key, None) or self._search(heroes, skipping=number)
                self._keep(self._surveys, others_key, others)
                survey = others.joined_by(self.neighbours, number, area)
                break
        else:
            survey = self._search(heroes)
        if len(self._glimpsed) > 4 * self._capacity:
            self._glimpsed.clear()
        self._glimpsed.update([key & others_only for others_only in _ALL_BUT])
        self._keep(self._surveys, key, survey)
        return survey

    def _search(self, heroes: Sequence[int], skipping: int | None = None) -> _Survey:
        marks = [_UNSEEN] * len(self.neighbours)
        frontier = []
        for number, area in enumerate(heroes):
            if area != NOWHERE and number != skipping:
                marks[area] = marks[area] & _HEROES | 1 << number
                frontier.append(area)
        _spread(self.neighbours, marks, frontier)
        return _Survey(marks)

    def _keep(self, cache: dict[int, T], key: int, value: T) -> None:
        if len(cache) >= self._capacity:
            del cache[next(iter(cache))]
        cache[key] = value


class _Survey:
    """Every area's mark for one placing of the heroes, and the plan last made from them.

    One that was made by adding a hero to `others` differs from it only in the marks with that hero's `bit`.
    """

    __slots__ = ("bit", "courses", "creatures", "marks", "others")

    def __init__(self, marks: list[int], others: _Survey | None = None, bit: int = 0) -> None:
        self.marks = marks
        self.others = others
        self.bit = bit
        self.creatures: list[Shooter] = []
        self.courses: list[Course] = []

    def joined_by(self, neighbours: list[tuple[int, ...]], hero: int, area: int) -> _Survey:
        marks, bit = self.marks.copy(), 1 << hero
        marks[area] = marks[area] | bit if marks[area] < _ONE_LINK else bit
        _spread(neighbours, marks, [area])
        # No chain of surveys may outlive the cache.
        self.others = None
        return _Survey(marks, self, bit)

    def plan(self, neighbours: list[tuple[int, ...]], creatures: list[Shooter]) -> list[Course]:
        marks, others = self.marks, self.others
        if others is None:
            bit, courses = _HEROES, [_WAIT] * len(creatures)
        else:
            known = others.courses if others.creatures == creatures else others.plan(neighbours, creatures)
            bit, courses = self.bit, known.copy()
        for place, (area, reach) in enumerate(creatures):
            mark = marks[area]
            if mark & bit:
                distance, nearest = mark >> _HERO_BITS, mark & _HEROES
                if distance <= reach:
                    courses[place] = ("attack", distance, nearest, ())
                    continue
                level = mark - nearest
                steps: tuple[int, ...] = ()
                for step in neighbours[area]:
                    if marks[step] < level:
                        steps += (step,)
                courses[place] = ("move", distance, nearest, steps)
        self.creatures, self.courses = creatures, courses
        return courses


def _spread(neighbours: list[tuple[int, ...]], marks: list[int], frontier: list[int]) -> None:
    """Search outwards from the heroes' areas, as far as no other hero is marked as nearer."""
    level, inner, mark = 0, -1, -1
    while frontier:
        level += _ONE_LINK
        further = level + _HEROES
        reached = []
        for area in frontier:
            # Areas that follow each other mostly have one mark, and then share one number in memory too.
            if marks[area] != inner:
                inner = marks[area]
                mark = inner + _ONE_LINK
            for other in neighbours[area]:
                if marks[other] > level and (seen := marks[other]) is not mark:
                    if seen > further:
                        marks[other] = mark
                        reached.append(other)
                    elif seen | mark != seen:
                        marks[other] = seen | mark
                        reached.append(other)
        frontier = reached


def _distances_from(neighbours: list[tuple[int, ...]], origin: int) -> list[int]:
    distances = [FAR] * len(neighbours)
    distances[origin] = 0
    queue = [origin]
    for area in queue:
        distance = distances[area] + 1
        for other in neighbours[area]:
            if distances[other] > distance:
                distances[other] = distance
                queue.append(other)
    return distances
