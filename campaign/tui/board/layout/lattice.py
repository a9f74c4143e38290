"""Snap loose points to a lattice, one to a slot, and line up linked areas to straighten their links."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TypeAlias

from campaign.tui.board.layout.stress import Neighbours, Point

Slot: TypeAlias = tuple[int, int]

_SLOTS_PER_AREA = 1.5
_SCREENFUL = (7, 5)
# Lining up looks at every link many times, so the largest maps go without.
_MOST_LINKS_TO_LINE_UP = 1500
_MOST_LINKS_TO_UNCROSS = 120
# Where areas have more links than this, no order of them is plain, and looking for one is slow.
MOST_LINKS_PER_AREA = 4
# With more than this, some links cross in any picture, so fewer pictures are tried.
MOST_UNCROSSED_LINKS_PER_AREA = 3
_AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def snap_to_lattice(points: Sequence[Point], neighbours: Neighbours, pinned: Sequence[bool]) -> list[Slot]:
    """The plainest of a few lattices. Where no area is pinned, the points are one unit to a link."""
    links = [(area, other) for area, each in enumerate(neighbours) for other in each if area < other]
    is_tangle = len(links) > MOST_LINKS_PER_AREA * len(points)
    attempts = []
    is_dense = len(links) > MOST_UNCROSSED_LINKS_PER_AREA * len(points)
    for size, wishes in _lattices(points, is_free=not any(pinned), is_dense=is_dense):
        slots = [(0, 0)] * len(points)
        _share_out(list(range(len(points))), (0, 0), size, wishes, slots)
        line_up = _LineUp(slots, wishes, neighbours, pinned, size)
        if max(len(links), len(points)) <= _MOST_LINKS_TO_LINE_UP and not is_tangle:
            line_up.settle()
        cost = math.fsum(line_up.link_cost(slots[area], slots[other]) for area, other in links)
        if max(len(links), len(points)) <= _MOST_LINKS_TO_UNCROSS:
            cost += 3 * _crossings([(slots[area], slots[other]) for area, other in links])
            cost += 2 * _overhang(slots)
        attempts.append((cost, slots))
    return min(attempts)[1]


def _lattices(
    points: Sequence[Point], *, is_free: bool, is_dense: bool
) -> Iterator[tuple[Slot, list[Point]]]:
    """Sizes of lattice worth trying, each with the place on it that every area wishes for."""
    xs, ys = [x for x, _ in points], [y for _, y in points]
    count, width, height = len(points), _breadth(xs), _breadth(ys)
    sizes = {_lattice_size(count, width, height)}
    spreads = [_evened]
    if is_free:
        columns = min(count, max(1, round(math.sqrt(count * width / height)))) if height else count
        sizes.add((columns, math.ceil(count / columns)))
    if is_free and not is_dense and count <= _MOST_LINKS_TO_UNCROSS:
        spreads.append(_stretched)
        for scale in (0.8, 1, 1.3):
            sizes.add((round((max(xs) - min(xs)) * scale) + 1, round((max(ys) - min(ys)) * scale) + 1))
        sizes.update(
            (columns, math.ceil(count * room / columns)) for columns in (5, 6, 7) for room in (1, 1.3)
        )
    for size in sorted(size for size in sizes if size[0] * size[1] >= count):
        for spread in spreads:
            yield size, list(zip(spread(xs, size[0]), spread(ys, size[1]), strict=True))


def _crossings(lines: Sequence[tuple[Slot, Slot]]) -> int:
    def straddles(line: tuple[Slot, Slot], ends: tuple[Slot, Slot]) -> bool:
        (x1, y1), (x2, y2) = line
        one, other = ((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) for x, y in ends)
        return one * other < 0

    return sum(straddles(one, other) and straddles(other, one) for one, other in combinations(lines, 2))


def _overhang(slots: Sequence[Slot]) -> int:
    """How many columns and rows a small window would cut off."""
    return sum(max(0, len({slot[axis] for slot in slots}) - _SCREENFUL[axis]) for axis in (0, 1))


def _breadth(values: Sequence[float]) -> float:
    """The span of the values, leaving out the few that stray farthest."""
    ordered = sorted(values)
    strays = len(ordered) // 10
    return ordered[-1 - strays] - ordered[strays]


def _lattice_size(count: int, width: float, height: float) -> Slot:
    wanted = count * _SLOTS_PER_AREA
    shape = min(max(width / height, 0.5), 3) if height else 3
    columns = max(1, round(math.sqrt(wanted * shape)))
    if wanted <= math.prod(_SCREENFUL):
        columns = min(max(columns, math.ceil(wanted / _SCREENFUL[1])), _SCREENFUL[0])
    return columns, math.ceil(wanted / columns)


def _evened(values: Sequence[float], extent: int) -> list[float]:
    """The values in the same order, spread evenly from 0 to `extent`: any scale and any outlier will do."""
    ordered = sorted(values)
    step = extent / len(values) / 2
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) * step for value in values]


def _stretched(values: Sequence[float], extent: int) -> list[float]:
    low, span = min(values), max(values) - min(values) or 1
    return [0.5 + (value - low) / span * (extent - 1) for value in values]


def _share_out(areas: list[int], low: Slot, high: Slot, wishes: Sequence[Point], slots: list[Slot]) -> None:
    """Halve the block of slots, and give each half the areas that wish to be there as far as it has room."""
    size = (high[0] - low[0], high[1] - low[1])
    if len(areas) <= 1:
        for area in areas:
            x, y = (min(max(int(wishes[area][axis]), low[axis]), high[axis] - 1) for axis in (0, 1))
            slots[area] = (x, y)
        return
    axis = int(size[1] > size[0])
    middle = low[axis] + size[axis] // 2
    areas.sort(key=lambda area: wishes[area][axis])
    cut = bisect_left(areas, float(middle), key=lambda area: wishes[area][axis])
    cut = min(cut, (middle - low[axis]) * size[1 - axis])
    cut = max(cut, len(areas) - (high[axis] - middle) * size[1 - axis])
    _share_out(areas[:cut], low, (high[0], middle) if axis else (middle, high[1]), wishes, slots)
    _share_out(areas[cut:], (low[0], middle) if axis else (middle, low[1]), high, wishes, slots)


class _LineUp:
    """Moves areas to neighbouring slots for as long as that makes the picture plainer."""

    def __init__(
        self,
        slots: list[Slot],
        wishes: Sequence[Point],
        neighbours: Neighbours,
        pinned: Sequence[bool],
        size: Slot,
    ) -> None:
        self._slots = slots
        self._wishes = wishes
        self._neighbours = neighbours
        self._pinned = pinned
        self._size = size
        self._holder = {slot: area for area, slot in enumerate(slots)}

    def settle(self) -> None:
        restless = list(range(len(self._slots)))
        for _ in range(12):
            moved = [area for area in restless if self._improve(area)]
            restless = sorted({other for area in moved for other in (area, *self._neighbours[area])})

    def _improve(self, area: int) -> bool:
        x, y = home = self._slots[area]
        best, best_gain = home, 0.01
        for dx, dy in _AROUND:
            slot = (x + dx, y + dy)
            other = self._holder.get(slot)
            is_inside = 0 <= slot[0] < self._size[0] and 0 <= slot[1] < self._size[1]
            # Two areas that the author placed never change places.
            if not is_inside or (other is not None and self._pinned[area] and self._pinned[other]):
                continue
            movers = [area] if other is None else [area, other]
            before = math.fsum(map(self._cost, movers))
            self._swap(home, slot)
            gain = before - math.fsum(map(self._cost, movers))
            self._swap(home, slot)
            if gain > best_gain:
                best, best_gain = slot, gain
        if best != home:
            self._swap(home, best)
        return best != home

    def _swap(self, one: Slot, other: Slot) -> None:
        for area, slot in ((self._holder.pop(one, None), other), (self._holder.pop(other, None), one)):
            if area is not None:
                self._holder[slot] = area
                self._slots[area] = slot

    def _cost(self, area: int) -> float:
        x, y = slot = self._slots[area]
        wish_x, wish_y = self._wishes[area]
        across, down = x + 0.5 - wish_x, y + 0.5 - wish_y
        astray = across * across + down * down
        links = math.fsum(self.link_cost(slot, self._slots[other]) for other in self._neighbours[area])
        return astray * (1.5 if self._pinned[area] else 0.1) + links + 3 * self._is_in_the_way(slot)

    def link_cost(self, one: Slot, other: Slot) -> float:
        dx, dy = other[0] - one[0], other[1] - one[1]
        cost = 0.3 * (dx * dx + dy * dy)
        if dx and dy:
            return cost + 1 + 2 * self._are_linked((one[0], other[1]), (other[0], one[1]))
        next_slot = (one[0] + (dx > 0) - (dx < 0), one[1] + (dy > 0) - (dy < 0))
        return cost + 3 * (next_slot != other and next_slot in self._holder)

    def _is_in_the_way(self, slot: Slot) -> bool:
        x, y = slot
        return self._are_linked((x - 1, y), (x + 1, y)) or self._are_linked((x, y - 1), (x, y + 1))

    def _are_linked(self, one: Slot, other: Slot) -> bool:
        area = self._holder.get(one)
        return area is not None and self._holder.get(other) in self._neighbours[area]
