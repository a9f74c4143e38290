"""Turn lattice slots into boxes of character cells that never touch."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from campaign.tui.board.layout.lattice import Slot

Cell: TypeAlias = tuple[int, int]
Size: TypeAlias = tuple[int, int]

# Links may pass round the outside of the outermost areas.
MARGIN: Size = (2, 1)


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> Cell:
        return self.x + self.width // 2, self.y + (self.height - 1) // 2

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


@dataclass(frozen=True, slots=True)
class Scale:
    """How large areas are drawn: a name over several rows, over one, or in a single row."""

    height: int
    narrowest: int
    widest: int
    gap: Size

    @property
    def zoom(self) -> int:
        return min(self.height, 3)

    def width_for(self, name_width: int, links: int) -> int:
        """Odd, so that the areas of a column line up; and wider where many links must meet it."""
        wanted = max(name_width + 2, self.narrowest)
        return max(min(wanted, self.widest), min(links, 21)) | 1


def place_boxes(
    slots: Mapping[str, Slot], widths: Mapping[str, int], scale: Scale, window: Size
) -> dict[str, Box]:
    """Boxes packed as tightly as `scale` allows, and then spread out to use the window."""
    columns = [(column, row, widths[area]) for area, (column, row) in slots.items()]
    rows = [(row, column, scale.height) for column, row in slots.values()]
    # Staggered areas may slide past each other along one axis, but along both they would collide.
    xs, ys = min(
        (
            (_middles(columns, scale.gap[0], across), _middles(rows, scale.gap[1], not across))
            for across in (True, False)
        ),
        key=lambda both: max(_reach(both[0], columns) / window[0], _reach(both[1], rows) / window[1]),
    )
    xs = _spread(xs, window[0] - 2 * MARGIN[0] - _reach(xs, columns), most=scale.narrowest + 3)
    ys = _spread(ys, window[1] - 2 * MARGIN[1] - _reach(ys, rows), most=scale.height)
    return {
        area: Box(
            MARGIN[0] + xs[column] - widths[area] // 2,
            MARGIN[1] + ys[row] - scale.height // 2,
            widths[area],
            scale.height,
        )
        for area, (column, row) in slots.items()
    }


def extent(boxes: Mapping[str, Box]) -> Size:
    """The size of the sheet that holds the boxes and their margin."""
    right, bottom = max(box.right for box in boxes.values()), max(box.bottom for box in boxes.values())
    return right + MARGIN[0], bottom + MARGIN[1]


def _middles(areas: Sequence[tuple[int, int, int]], gap: int, may_slide: bool) -> list[int]:
    """Where each line of areas stands along one axis.

    An area is its line, its lane across it, and its size.
    """
    lines: list[list[tuple[int, int]]] = [[] for _ in range(max(line for line, _, _ in areas) + 1)]
    for line, lane, size in areas:
        lines[line].append((lane if may_slide else 0, size))
    least_step = (min(size for _, _, size in areas) + gap + 1) // 2
    middles: list[int] = []
    free_from: dict[int, int] = {}
    for members in lines:
        middle = max(free_from.get(lane, 0) + size // 2 for lane, size in members)
        middles.append(max(middle, middles[-1] + least_step) if middles else middle)
        for lane, size in members:
            free_from[lane] = max(free_from.get(lane, 0), middles[-1] + (size + 1) // 2 + gap)
    return middles


def _reach(middles: Sequence[int], areas: Sequence[tuple[int, int, int]]) -> int:
    return max(middles[line] + (size + 1) // 2 for line, _, size in areas)


def _spread(middles: list[int], spare: int, most: int) -> list[int]:
    extra = min(max(spare, 0) // max(len(middles) - 1, 1), most)
    return [middle + extra * line for line, middle in enumerate(middles)]
