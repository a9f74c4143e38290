"""Share out the sheet among the areas, so that neighbours of one terrain join into a river or a wood."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from math import sin
from typing import NamedTuple

from campaign.tui.board.layout.boxes import Cell

PATCH_WIDTH = 2
"""The cells in a patch, which makes it about square."""

# In steps from one area to the next.
_FADES_AT, _ENDS_AT = 0.85, 1.25


class Patch(NamedTuple):
    """`light` is 0 at the rim of the map, and 1 or 2 within it."""

    area: str
    light: int


class Regions:
    """`pitch` is the usual distance between neighbouring areas. Each patch is worked out once, when seen."""

    def __init__(self, centres: Mapping[str, Cell], pitch: tuple[float, float]) -> None:
        self._pitch = pitch
        self._near: defaultdict[Cell, list[tuple[float, float, str]]] = defaultdict(list)
        for area, (x, y) in centres.items():
            across, down = x / pitch[0], y / pitch[1]
            self._near[int(across // 1), int(down // 1)].append((across, down, area))
        self._around: dict[Cell, list[tuple[float, float, str]]] = {}
        self._patches: dict[Cell, Patch | None] = {}

    def patch(self, column: int, y: int) -> Patch | None:
        if (column, y) not in self._patches:
            self._patches[column, y] = self._find(column * PATCH_WIDTH / self._pitch[0], y / self._pitch[1])
        return self._patches[column, y]

    def _find(self, x: float, y: float) -> Patch | None:
        # Ripples of unrelated lengths bend the borders, which would be straight.
        x, y = (
            x + 0.11 * sin(4.3 * y + 1.7 * x) + 0.06 * sin(11 * y + 1),
            y + 0.12 * sin(3.7 * x + 0.9 * y + 2) + 0.06 * sin(9.1 * x),
        )
        block = (int(x // 1), int(y // 1))
        if block not in self._around:
            blocks = ((block[0] + dx, block[1] + dy) for dx in range(-2, 3) for dy in range(-2, 3))
            self._around[block] = [each for near in blocks for each in self._near.get(near, ())]
        square, area = min(
            [((x - across) ** 2 + (y - down) ** 2, area) for across, down, area in self._around[block]],
            default=(_ENDS_AT**2, ""),
        )
        if square >= _ENDS_AT**2:
            return None
        return Patch(area, 0 if square > _FADES_AT**2 else 2 if square < 0.16 else 1)
