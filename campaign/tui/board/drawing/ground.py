"""The terrain under a window of the map: a tint for every cell, and a texture that keeps clear of links."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import groupby
from zlib import crc32

from campaign.tui.board.drawing.looks import LOOKS, Look
from campaign.tui.board.layout.boxes import Box
from campaign.tui.board.layout.map_layout import MapLayout
from campaign.tui.board.layout.regions import PATCH_WIDTH
from campaign.tui.widgets.canvas import Canvas

_LIGHTS = (0.45, 0.85, 1)
# A faint texture leaves out every other stretch of this many cells.
_STRETCH = 7


class Ground:
    """`looks` is by area. Where there is no colour, `faint` keeps the texture behind all else.

    A palette of 256 colours has no dark tints, only loud colours and greys. With `grey_tints`, the texture
    alone has the terrain's colour.
    """

    def __init__(
        self,
        map_layout: MapLayout,
        window: Box,
        looks: Mapping[str, Look],
        *,
        faint: bool = False,
        grey_tints: bool = False,
    ) -> None:
        self._window = window
        self.is_faint = faint
        self._tint, self._ink = (_grey_tint, 42) if grey_tints else (_tint, 26)
        self._first = window.x // PATCH_WIDTH
        columns, patch = range(self._first, window.right // PATCH_WIDTH + 1), map_layout.regions.patch
        self._rows = [
            [(each := patch(x, y)) and (looks.get(each.area, LOOKS["plain"]), each.light) for x in columns]
            for y in range(window.y, window.bottom)
        ]

    def behind(self, x: int, y: int) -> str:
        """What to add to a style so that it keeps the ground's tint at this cell of the sheet."""
        if not self._window.holds(x, y):
            return ""
        shade = self._rows[y - self._window.y][x // PATCH_WIDTH - self._first]
        return self._tint(*shade) if shade else ""

    def paint(self, canvas: Canvas, used: Mapping[int, set[int]]) -> None:
        """`used` are the cells, by row, that will hold a link or a label."""
        window = self._window
        for y, row in enumerate(self._rows, window.y):
            start, shift = self._first * PATCH_WIDTH, crc32(str(y).encode())
            clear = {x + step for x in used.get(y, ()) for step in (-1, 0, 1)}
            if self.is_faint:
                clear.update(x for x in range(start, window.right + PATCH_WIDTH) if (x // _STRETCH + y) % 2)
            for shade, run in groupby(row):
                end = start + PATCH_WIDTH * len(list(run))
                if shade:
                    look, light = shade
                    pattern = look.texture.rows[y % len(look.texture.rows)] if light else " "
                    offset = shift * look.texture.wild
                    text = "".join(
                        [
                            " " if x in clear else pattern[(x + offset) % len(pattern)]
                            for x in range(start, end)
                        ]
                    )
                    style = f"{'dim ' * self.is_faint}{look.colour} {self._ink + look.strength}%"
                    style += self._tint(look, light)
                    canvas.text(start - window.x, y - window.y, text, style)
                start = end


def _tint(look: Look, light: int) -> str:
    return f" on {look.colour} {round(look.strength * _LIGHTS[light])}%"


def _grey_tint(look: Look, light: int) -> str:
    return f" on #909090 {round(look.strength * _LIGHTS[light] / 2)}%"
