"""Find a way for each link across the character grid.

Links run level or upright and never enter a box. Two links share a cell only where both run straight through
it at right angles, so there are no junctions, and every line can be followed from one end to the other.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from heapq import heapify, heappop, heappush

from campaign.tui.board.layout.boxes import Box, Cell, Size

_FREE, _BESIDE_BOX, _LEVEL, _UPRIGHT, _TAKEN = range(5)
# A cell is about twice as high as it is wide.
_LEVEL_STEP, _UPRIGHT_STEP, _BEND, _CROSSING, _GRAZE = 2, 4, 7, 16, 3
_MOST_SEARCH_STEPS = 5000


class Router:
    """Remembers the links routed so far, and keeps each new one clear of them."""

    def __init__(self, boxes: Iterable[Box], size: Size, *, walled: bool) -> None:
        # A taken rim round the sheet saves the search from checking bounds.
        self._stride = stride = size[0] + 2
        self._walled = walled
        edge, row = bytes([_TAKEN]) * stride, bytes([_TAKEN, *[_FREE] * size[0], _TAKEN])
        self._grid = bytearray(edge + row * size[1] + edge)
        for box in boxes:
            for y in range(box.y - 1, box.bottom + 1):
                start = self._index(box.x - 1, y)
                inside = _TAKEN if box.y <= y < box.bottom else _BESIDE_BOX
                self._grid[start : start + box.width + 2] = [_BESIDE_BOX, *[inside] * box.width, _BESIDE_BOX]

    def route(self, start: Box, end: Box) -> list[Cell] | None:
        """The cells from the edge of one box to the edge of the other, with both; None if there is no way."""
        path = self._search(start, end)
        if path is None:
            return None
        for before, index, after in zip(path, path[1:], path[2:], strict=False):
            is_crossable = index - before == after - index and self._grid[index] < _LEVEL
            # The two end cells stay clear, to carry arrowheads.
            if is_crossable and index not in (path[1], path[-2]):
                self._grid[index] = _LEVEL if abs(after - index) == 1 else _UPRIGHT
            else:
                self._grid[index] = _TAKEN
        return [(index % self._stride - 1, index // self._stride - 1) for index in path]

    def _index(self, x: int, y: int) -> int:
        return (y + 1) * self._stride + x + 1

    def _doors(self, box: Box) -> Iterator[tuple[int, int, int]]:
        """Where a link may leave a box: the edge cell, the step outward, and a price for being off centre."""
        middle_x, middle_y = box.centre
        for x in range(box.x + 1, box.right - 1):
            # Rooms have space between them, so their links can afford to go the long way to the middle.
            price = abs(x - middle_x) * (5 if self._walled else 3) // 2 + (x != middle_x)
            yield self._index(x, box.y), -self._stride, price
            yield self._index(x, box.bottom - 1), self._stride, price
        for y in [middle_y] if self._walled else range(box.y, box.bottom):
            price = 2 * (y != middle_y)
            yield self._index(box.x, y), -1, price
            yield self._index(box.right - 1, y), 1, price

    def _search(self, start: Box, end: Box) -> list[int] | None:
        """A* over a cell and the step that entered it."""
        grid, stride = self._grid, self._stride
        arrivals = {
            (door, -step): price for door, step, price in self._doors(end) if grid[door + step] < _LEVEL
        }
        left, right, top, bottom = end.x + 1, end.right, end.y + 1, end.bottom

        def estimate(index: int) -> int:
            y, x = divmod(index, stride)
            dx = left - x if x < left else x - right if x > right else 0
            dy = top - y if y < top else y - bottom if y > bottom else 0
            return dx * _LEVEL_STEP + dy * _UPRIGHT_STEP + (_BEND if dx and dy else 0)

        queue = [
            (price + estimate(door + step), -price, door + step, step, 0)
            for door, step, price in self._doors(start)
            if grid[door + step] < _LEVEL
        ]
        heapify(queue)
        earlier_step: dict[tuple[int, int], int] = {}
        while queue and arrivals and len(earlier_step) < _MOST_SEARCH_STEPS:
            _, saving, index, step, earlier = heappop(queue)
            if (index, step) in earlier_step:
                continue
            earlier_step[index, step] = earlier
            if (index, step) in arrivals:
                return _retraced(index, step, earlier_step)
            sideways = stride if abs(step) == 1 else 1
            for onward in (step,) if grid[index] >= _LEVEL else (step, sideways, -sideways):
                ahead = index + onward
                is_level = abs(onward) == 1
                if grid[ahead] < _LEVEL:
                    price = _GRAZE * grid[ahead]
                elif grid[ahead] == (_UPRIGHT if is_level else _LEVEL):
                    price = _CROSSING
                elif (ahead, onward) in arrivals:
                    price = arrivals[ahead, onward]
                else:
                    continue
                cost = (
                    price - saving + (_LEVEL_STEP if is_level else _UPRIGHT_STEP) + _BEND * (onward != step)
                )
                heappush(queue, (cost + estimate(ahead), -cost, ahead, onward, step))
        return None


def _retraced(index: int, step: int, earlier_step: dict[tuple[int, int], int]) -> list[int]:
    path = [index]
    while step:
        index, step = index - step, earlier_step[index, step]
        path.append(index)
    return path[::-1]
