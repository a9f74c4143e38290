"""The map with its areas as numbers, and the turn of each creature that has the default mind."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Final, Literal, TypeAlias

from campaign.board.paths.packed import PackedLinks, pack
from campaign.board.paths.searches import (
    FAR,
    HERO_BITS,
    HEROES,
    NOWHERE,
    UNSEEN,
    WIDE_MAP,
    Neighbours,
    add_hero,
    distances_from,
    marks_of,
)
from campaign.compiled import is_compiled

if TYPE_CHECKING:
    import networkx as nx

Ends: TypeAlias = tuple[int, int]
"""A link, as its two areas with the lower number first."""

Shooter: TypeAlias = tuple[int, int]
"""A creature, as its area and its range."""

Party: TypeAlias = tuple[int, ...]
"""Each hero's area."""

Turn: TypeAlias = tuple[Literal["attack", "move", "wait"], int, int, tuple[int, ...]]
"""What a creature does, the distance to the nearest heroes, those heroes as bits, and its closer steps."""

_WAIT: Final[Turn] = ("wait", FAR, 0, ())

# A cache holds `_FEWEST_CACHED` searches, plus as many as fit in this many list entries.
_CACHE_ENTRIES: Final = 250_000
_FEWEST_CACHED: Final = 8
_MOST_CACHED: Final = 512
# From this size on, neighbours get close numbers, so that a search stays within the processor's cache.
_HUGE_MAP: Final = 20_000


def ends(one: int, other: int) -> Ends:
    return (one, other) if one < other else (other, one)


def _by_nearness(linked: Mapping[str, Iterable[str]]) -> list[str]:
    """The areas as a breadth-first search meets them, in each part of the map from its lowest id."""
    met: dict[str, None] = {}
    for start in sorted(linked):
        queue = [start]
        for area in queue:
            if area not in met:
                met[area] = None
                queue += sorted(linked[area])
    return list(met)


class MapIndex:
    """A graph's areas, numbered by their ids and links alone, so that the order of a file decides nothing."""

    __slots__ = ("_neighbours", "_routes", "areas", "numbers", "one_way", "shut_at_start")

    def __init__(self, graph: nx.Graph[str]) -> None:
        linked = dict(graph.adjacency())
        self.areas = sorted(linked) if len(linked) < _HUGE_MAP else _by_nearness(linked)
        self.numbers = numbers = {area: number for number, area in enumerate(self.areas)}
        self._neighbours = [tuple([numbers[other] for other in sorted(linked[area])]) for area in self.areas]
        self.shut_at_start = frozenset(
            ends(numbers[area], numbers[other])
            for area, links in linked.items()
            for other, link in links.items()
            if link.get("shut")
        )
        # Each one-way link as it is walked: from, to.
        self.one_way = frozenset(
            (numbers[area], numbers[other])
            for area, links in linked.items()
            for other, link in links.items()
            if link.get("only_from") == area
        )
        packed = pack(self._neighbours) if is_compiled() and len(linked) >= WIDE_MAP else None
        self._routes: dict[frozenset[Ends], Routes] = {frozenset(): Routes(self._neighbours, packed)}

    def linked(self, area: int) -> tuple[int, ...]:
        """Its neighbours by any link: open, shut or one-way."""
        return self._neighbours[area]

    def routes(self, shut: frozenset[Ends]) -> Routes:
        """The map without these links (M3). Two are cached, as a preview may change a link and go back."""
        routes = self._routes.pop(shut, None) or self._routes_without(shut)
        if len(self._routes) > 1:
            del self._routes[next(iter(self._routes))]
        self._routes[shut] = routes
        return routes

    def _routes_without(self, shut: frozenset[Ends]) -> Routes:
        """Copies the latest routes and redoes only the areas at the links that differ."""
        was_shut = next(reversed(self._routes))
        latest, areas = self._routes[was_shut], {area for link in shut ^ was_shut for area in link}
        neighbours = latest.neighbours.copy()
        for area in areas:
            neighbours[area] = tuple(
                [other for other in self._neighbours[area] if ends(area, other) not in shut]
            )
        return Routes(neighbours, None if latest.packed is None else latest.packed.changed(neighbours, areas))


class Routes:
    """The open links, and the latest searches along them."""

    __slots__ = (
        "_capacity",
        "_distances",
        "_last_party",
        "_mover",
        "_others",
        "_others_party",
        "_surveys",
        "neighbours",
        "packed",
    )

    def __init__(self, neighbours: Neighbours, packed: PackedLinks | None) -> None:
        self.neighbours = neighbours
        self.packed = packed
        self._capacity = min(_MOST_CACHED, _FEWEST_CACHED + _CACHE_ENTRIES // len(neighbours))
        self._distances: dict[int, list[int]] = {}
        self._surveys: dict[Party, _Survey] = {}
        self._last_party: Party = ()
        # The number of the hero who moved last, the areas of the other heroes, and the search from those.
        self._mover = 0
        self._others_party: list[int] = []
        self._others: _Survey | None = None

    def distances(self, origin: int) -> list[int]:
        """The distance from `origin` to each area (M1). Callers do not change the list."""
        distances = self._distances.get(origin)
        if distances is None:
            distances = self._distances[origin] = distances_from(self.neighbours, origin)
            if len(self._distances) > self._capacity:
                del self._distances[next(iter(self._distances))]
        return distances

    def plan(self, heroes: Party, creatures: list[Shooter]) -> list[Turn]:
        """Each creature's turn, with the heroes in these areas (M10, M11). Callers change neither list."""
        survey = self._surveys.get(heroes)
        if survey is None:
            survey = self._surveys[heroes] = self._survey(heroes)
            if len(self._surveys) > self._capacity:
                del self._surveys[next(iter(self._surveys))]
        self._last_party = heroes
        return survey.turns if survey.creatures == creatures else survey.plan(self, creatures)

    def _survey(self, heroes: Party) -> _Survey:
        """Usually one hero has moved. Then the search from the others is reused, and that hero is added."""
        mover, others = self._mover, self._others
        # A hero may have joined or left.
        if len(heroes) != len(self._last_party):
            return _Survey(self._marks_of(heroes))
        if others is None or mover >= len(heroes) or _without(heroes, mover) != self._others_party:
            moved = [hero for hero, area in enumerate(self._last_party) if heroes[hero] != area]
            if len(moved) != 1:
                return _Survey(self._marks_of(heroes))
            mover = self._mover = moved[0]
            self._others_party = _without(heroes, mover)
            others = self._others = _Survey(self._marks_of(self._others_party))
        if heroes[mover] == NOWHERE:
            return others
        marks, bit = others.marks.copy(), 1 << mover
        if self.packed is None:
            add_hero(self.neighbours, marks, heroes[mover], bit)
        else:
            self.packed.spread(marks, [_placed(marks, heroes[mover], bit)])
        return _Survey(marks, others, bit)

    def _marks_of(self, heroes: Sequence[int]) -> list[int]:
        if self.packed is None:
            return marks_of(self.neighbours, heroes)
        marks = [UNSEEN] * len(self.neighbours)
        front = [_placed(marks, area, 1 << hero) for hero, area in enumerate(heroes) if area != NOWHERE]
        self.packed.spread(marks, front)
        return marks


def _placed(marks: list[int], area: int, bit: int) -> int:
    """Marks a hero's own area, and gives it."""
    marks[area] = marks[area] | bit if marks[area] <= HEROES else bit
    return area


class _Survey:
    """For one placing of the heroes: each area's nearest heroes and distance (`marks`), and the latest plan.

    If it was made by adding a hero to the survey `others`, only creatures to whom that hero (`bit`) is among
    the nearest are planned again.
    """

    __slots__ = ("bit", "creatures", "marks", "others", "turns")

    def __init__(self, marks: list[int], others: _Survey | None = None, bit: int = 0) -> None:
        self.marks = marks
        self.others = others
        self.bit = bit
        self.creatures: list[Shooter] = []
        self.turns: list[Turn] = []

    def plan(self, routes: Routes, creatures: list[Shooter]) -> list[Turn]:
        marks, others, neighbours, packed = self.marks, self.others, routes.neighbours, routes.packed
        if others is None:
            bit, turns = HEROES, [_WAIT] * len(creatures)
        else:
            known = others.turns if others.creatures == creatures else others.plan(routes, creatures)
            bit, turns = self.bit, known.copy()
        for place, (area, reach) in enumerate(creatures):
            mark = marks[area]
            if mark & bit:
                distance, nearest = mark >> HERO_BITS, mark & HEROES
                if distance <= reach:
                    turns[place] = ("attack", distance, nearest, ())
                    continue
                level = mark - nearest
                if packed is not None:
                    turns[place] = ("move", distance, nearest, packed.steps_below(marks, area, level))
                    continue
                steps: tuple[int, ...] = ()
                for step in neighbours[area]:
                    if marks[step] < level:
                        steps += (step,)
                turns[place] = ("move", distance, nearest, steps)
        self.creatures, self.turns = creatures, turns
        return turns


def _without(heroes: Party, hero: int) -> list[int]:
    party = list(heroes)
    party[hero] = NOWHERE
    return party
