"""Breadth-first searches over areas that are numbers. Each loop is the fastest measured for its job."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, TypeAlias

FAR: Final = 1 << 24
"""The distance between areas that no path joins."""

NOWHERE: Final = -1
"""The area of a hero whom creatures ignore."""

Neighbours: TypeAlias = list[tuple[int, ...]]
"""For each area, those that an open link leads to."""

# An area's mark is its distance from the nearest heroes, followed by one bit for each hero who is that near.
HERO_BITS: Final = 4
HEROES: Final = (1 << HERO_BITS) - 1
ONE_LINK: Final = 1 << HERO_BITS
UNSEEN: Final = FAR << HERO_BITS
# From this many areas on, fronts are wide enough to repay a list for each.
WIDE_MAP: Final = 400


def marks_of(neighbours: Neighbours, heroes: Sequence[int]) -> list[int]:
    """Every area's mark, from one search outwards from all heroes."""
    return (_marks_by_queue if len(neighbours) < WIDE_MAP else _marks_by_fronts)(neighbours, heroes)


def _marks_by_queue(neighbours: Neighbours, heroes: Sequence[int]) -> list[int]:
    """An area has all its nearest heroes before its turn comes."""
    marks, queue, bit = [UNSEEN] * len(neighbours), [], 1
    for area in heroes:
        if area != NOWHERE:
            marks[area] = marks[area] & HEROES | bit
            queue.append(area)
        bit += bit
    inner = mark = level = -1
    for area in queue:
        # Areas that follow each other mostly have one mark, and then share one number in memory too.
        if marks[area] != inner:
            inner = marks[area]
            mark, level = inner + ONE_LINK, inner | HEROES
        for other in neighbours[area]:
            if marks[other] > level:
                if marks[other] == UNSEEN:
                    marks[other] = mark
                    queue.append(other)
                elif marks[other] != mark:
                    marks[other] |= mark
    return marks


def _marks_by_fronts(neighbours: Neighbours, heroes: Sequence[int]) -> list[int]:
    """The heroes take turns to spread a link further, the highest bit first.

    In that order, one comparison passes over all but the areas that are new or tied with an earlier hero.
    """
    unseen = UNSEEN
    marks = [unseen] * len(neighbours)
    fronts = [(1 << hero, [area]) for hero, area in enumerate(heroes) if area != NOWHERE][::-1]
    for mark, front in fronts:
        ahead: list[int] = []
        for area in front:
            if marks[area] > mark:
                if marks[area] == unseen:
                    marks[area] = mark
                    ahead += neighbours[area]
                elif marks[area] | mark != marks[area]:
                    marks[area] |= mark
                    ahead += neighbours[area]
        front.clear()
        if ahead:
            fronts.append((mark + ONE_LINK, ahead))
    return marks


def add_hero(neighbours: Neighbours, marks: list[int], start: int, bit: int) -> None:
    """Search outwards from one more hero, as far as no other is nearer."""
    front, level = [start], 0
    while front:
        mark, further = level + bit, level + HEROES
        ahead: list[int] = []
        for area in front:
            if marks[area] > level:
                if marks[area] > further:
                    marks[area] = mark
                    ahead += neighbours[area]
                elif not marks[area] & bit:
                    marks[area] |= bit
                    ahead += neighbours[area]
        front = ahead
        level += ONE_LINK


def distances_from(neighbours: Neighbours, origin: int) -> list[int]:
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
