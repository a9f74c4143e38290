"""The whole of a large map in one window: a dot for each area, hairlines for the links, and the pieces."""

from __future__ import annotations

from collections import defaultdict

from campaign.tui.board.drawing import legend
from campaign.tui.board.drawing.painter import Overlay
from campaign.tui.board.drawing.piece_rows import creature_style
from campaign.tui.board.layout.boxes import Cell, Size
from campaign.tui.board.layout.map_layout import Link, MapShape
from campaign.tui.board.shown_map import ShownMap
from campaign.tui.widgets.canvas import Canvas

# A braille character is two dots wide and four high. These are its bits, by row and column.
_DOT_BITS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
_BLANK_BRAILLE = 0x2800


class Overview:
    def __init__(self, map_shape: MapShape, size: Size, shut: frozenset[Link]) -> None:
        self.size = size
        self.shut = shut
        columns, rows = (max(slot[axis] for slot in map_shape.plots.values()) or 1 for axis in (0, 1))
        width, height = min(size[0] - 5, columns * 12), min(size[1] - 1, rows * 4)
        left, top = (size[0] - width) // 2, (size[1] - 1 - height) // 2
        self._cells = {
            area: (left + round(column * width / columns), top + round(row * height / rows))
            for area, (column, row) in map_shape.slots.items()
        }
        self._areas = {cell: area for area, cell in sorted(self._cells.items())}
        self._lines: dict[Cell, int] = defaultdict(int)
        # Lines between areas that fill every cell would only be noise.
        if len(map_shape.links) * 2 <= size[0] * size[1]:
            for link in set(map_shape.links) - shut:
                self._trace(self._cells[link[0]], self._cells[link[1]])

    def _trace(self, start: Cell, end: Cell) -> None:
        across, down = 2 * (end[0] - start[0]), 4 * (end[1] - start[1])
        steps = max(abs(across), abs(down))
        for step in range(steps):
            x, dot_x = divmod(2 * start[0] + round(across * step / steps), 2)
            y, dot_y = divmod(4 * start[1] + 2 + round(down * step / steps), 4)
            self._lines[x, y] |= _DOT_BITS[dot_y][dot_x]

    def paint(self, canvas: Canvas, position: ShownMap, overlay: Overlay) -> None:
        for (x, y), bits in self._lines.items():
            canvas.text(x, y, chr(_BLANK_BRAILLE + bits), "$line")
        for (x, y), area in self._areas.items():
            canvas.mark(x - 1, y, 3, 1, f"area {area}")
            canvas.text(x, y, "◦", "$muted")
        marks = {area: features[0].sign for area, features in position.features.items()}
        marks |= {
            each.area: (each.symbol, f"reverse {creature_style(each)}")
            for each in position.creatures.values()
        }
        marks |= {hero.area: (legend.HERO, "bold reverse $hero") for hero in position.heroes.values()}
        if overlay.pointed:
            x, y = self._cells[overlay.pointed]
            canvas.text(x - 1, y, "[◦]", "bold $lit")
        for area, mark in marks.items():
            canvas.text(*self._cells[area], *mark, thing=f"area {area}")
