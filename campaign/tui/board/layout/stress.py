"""Find places for areas without `at`, so that distance on the page follows distance in links.

networkx's layouts of this kind need numpy. This one starts from pivot scaling (Brandes and Pich) and refines
it by pairwise stress descent (Zheng, Pawar and Goodman), with a bounded number of pairs however large the
map.
"""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterator, Sequence
from itertools import islice
from operator import mul
from statistics import fmean, median
from typing import TypeAlias

from campaign.core.rng import stream

Point: TypeAlias = tuple[float, float]
Neighbours: TypeAlias = Sequence[Sequence[int]]

_PIVOTS = 10
_MOST_PAIRS = 24_000
_SWEEPS = 20
# Turning by this angle again and again never points the same way twice.
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def spread_out(given: Sequence[Point | None], neighbours: Neighbours) -> list[Point]:
    """A point for every area. Those that are given keep their places relative to each other."""
    pinned = _normalised(given)
    if len(pinned) == len(given):
        points = [pinned[area] for area in range(len(given))]
    elif len(set(pinned.values())) > 1:
        joined = _joined(neighbours)
        points = _grown_from(pinned, joined)
        _relax(points, joined, [area not in pinned for area in range(len(given))])
    else:
        joined = _joined(neighbours)
        points = _pivot_scaling(joined)
        _relax(points, joined, [True] * len(given))
        points = _squared_up(points, neighbours)
    return [(round(point.real, 6), round(point.imag, 6)) for point in points]


def _normalised(given: Sequence[Point | None]) -> dict[int, complex]:
    largest = max((abs(value) for point in given if point for value in point), default=0) or 1
    return {area: complex(at[0] / largest, at[1] / largest) * 1000 for area, at in enumerate(given) if at}


def _walk(starts: Sequence[int], neighbours: Neighbours) -> Iterator[tuple[int, int, int]]:
    """Breadth first: each further area, the one it was reached from, and its distance."""
    seen = set(starts)
    queue = [(start, 0) for start in starts]
    for area, distance in queue:
        for other in neighbours[area]:
            if other not in seen:
                seen.add(other)
                queue.append((other, distance + 1))
                yield other, area, distance + 1


def _joined(neighbours: Neighbours) -> list[list[int]]:
    """The graph with its separate parts tied together in a square, so that every distance exists."""
    joined = [list(each) for each in neighbours]
    ends: list[tuple[int, int]] = []
    seen: set[int] = set()
    for area in range(len(neighbours)):
        if area not in seen:
            part = [area, *(other for other, _, _ in _walk([area], neighbours))]
            seen.update(part)
            ends.append((area, part[-1]))
    side = math.isqrt(len(ends) - 1) + 1
    for index, (first, _) in enumerate(ends):
        for earlier in (index - 1 if index % side else -1, index - side):
            if earlier >= 0:
                joined[first].append(ends[earlier][1])
                joined[ends[earlier][1]].append(first)
    return joined


def _pivot_scaling(neighbours: Neighbours) -> list[complex]:
    count = len(neighbours)
    nearest = [count] * count
    squares: list[list[float]] = []
    for _ in range(min(_PIVOTS, count)):
        distances = [0] * count
        for area, _, distance in _walk([nearest.index(max(nearest))], neighbours):
            distances[area] = distance
        nearest = list(map(min, nearest, distances))
        mean = fmean(map(mul, distances, distances))
        squares.append([distance * distance - mean for distance in distances])
    means = [fmean(row) for row in zip(*squares, strict=True)]
    centred = [[value - mean for value, mean in zip(each, means, strict=True)] for each in squares]
    across, down = _main_axes([[_dot(one, other) for other in centred] for one in centred])
    points = [complex(_dot(row, across), _dot(row, down)) for row in zip(*centred, strict=True)]
    lengths = [abs(points[area] - points[other]) for area in range(count) for other in neighbours[area]]
    unit = fmean(lengths or [1]) or 1
    # The nudge parts areas that have the same distance to every pivot.
    return [point / unit + cmath.rect(0.05, area * _GOLDEN_ANGLE) for area, point in enumerate(points)]


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return math.fsum(map(mul, one, other))


def _main_axes(matrix: list[list[float]]) -> list[list[float]]:
    """The two leading eigenvectors, by power iteration."""
    axes: list[list[float]] = []
    for start in (1, 2):
        axis = [math.cos(start * index + 1) for index in range(len(matrix))]
        for _ in range(60):
            axis = [_dot(row, axis) for row in matrix]
            for earlier in axes:
                shared = _dot(axis, earlier)
                axis = [value - shared * part for value, part in zip(axis, earlier, strict=True)]
            length = math.sqrt(_dot(axis, axis)) or 1
            axis = [value / length for value in axis]
        axes.append(axis)
    return axes


def _grown_from(pinned: dict[int, complex], neighbours: Neighbours) -> list[complex]:
    """The pinned areas at a scale of one unit to a link, and every other area beside one that is placed."""
    scales = [
        abs(pinned[area] - pinned[other]) / distance
        for area in islice(pinned, _PIVOTS)
        for other, _, distance in _walk([area], neighbours)
        if other in pinned and pinned[other] != pinned[area]
    ]
    unit = median(scales)
    points = [pinned.get(area, 0j) / unit for area in range(len(neighbours))]
    for area, parent, _ in _walk(list(pinned), neighbours):
        points[area] = points[parent] + cmath.rect(1, area * _GOLDEN_ANGLE)
    return points


def _relax(points: list[complex], neighbours: Neighbours, free: Sequence[bool]) -> None:
    reach = max(2, _MOST_PAIRS // sum(free))
    pairs = [
        (area, other, distance)
        for area in range(len(points))
        if free[area]
        for other, _, distance in islice(_walk([area], neighbours), reach)
    ]
    stream(0, "layout").shuffle(pairs)
    sees_all = reach >= len(points) - 1
    # Bold first steps untangle a small map. A large one, whose areas see only those nearby, would crumple.
    boldest = max((distance for _, _, distance in pairs), default=1) ** 2 if sees_all else 0.3
    sweeps = _SWEEPS if sees_all else 3
    for sweep in range(sweeps):
        rate = boldest * (0.05 / boldest) ** (sweep / (sweeps - 1))
        for area, other, distance in pairs:
            apart = points[area] - points[other]
            length = abs(apart) or 1
            shift = apart * (min(1, rate / distance**2) * (length - distance) / length / 2)
            points[area] -= shift
            if free[other]:
                points[other] += shift


def _squared_up(points: list[complex], neighbours: Neighbours) -> list[complex]:
    """Turned so that links run level or upright where they can, and the long side lies across the screen."""
    spans = [points[area] - points[other] for area, each in enumerate(neighbours) for other in each]
    slants = [(span / abs(span)) ** 4 for span in spans if span]
    slant = complex(math.fsum(each.real for each in slants), math.fsum(each.imag for each in slants))
    turn = cmath.rect(1, -cmath.phase(slant) / 4)
    points = [point * turn for point in points]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return [point * 1j for point in points] if max(ys) - min(ys) > max(xs) - min(xs) else points
