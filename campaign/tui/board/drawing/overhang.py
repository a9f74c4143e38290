"""How far the rows under a narrow area's name may reach past its box, over ground that nothing needs."""

from __future__ import annotations

from collections.abc import Callable

from campaign.tui.board.layout.map_layout import MapLayout

MOST_OVERHANG = 3
# Far enough to find an area whose own rows might reach toward this one, with a cell between the two.
_LOOK_AHEAD = 2 * MOST_OVERHANG + 1


def overhang_of(area: str, map_layout: MapLayout, is_bare: Callable[[str], bool]) -> tuple[int, int]:
    """The cells to the left and to the right. An area `is_bare` if it shows one row, with its name."""
    box = map_layout.boxes[area]
    rows = range(box.y + 1, box.bottom)

    def reach(start: int, step: int, y: int) -> int:
        near = [
            (other, map_layout.boxes[other])
            for other in map_layout.areas_in_row[y]
            if other != area
            and map_layout.boxes[other].x - _LOOK_AHEAD < start < map_layout.boxes[other].right + _LOOK_AHEAD
        ]
        for free in range(_LOOK_AHEAD):
            x = start + step * free
            if x in map_layout.strokes[y]:
                return free - 1
            for other, theirs in near:
                if not theirs.holds(x, y):
                    continue
                if not is_bare(other):
                    return (free - 1) // 2
                # Links run on into a box, as far as its name.
                door = theirs.bottom if y > theirs.centre[1] else theirs.y - 1
                if y == theirs.centre[1] or x in map_layout.strokes[door]:
                    return free - 1
        return MOST_OVERHANG

    left, right = (
        max(0, min(MOST_OVERHANG, *(reach(start, step, y) for y in rows)))
        for start, step in ((box.x - 1, -1), (box.right, 1))
    )
    return left, right
