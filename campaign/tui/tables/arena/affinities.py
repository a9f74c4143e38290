"""The affinity triangle: whole where a corner is free, and otherwise as one line."""

from __future__ import annotations

from typing import Final

from campaign.duels.arena.rules.strength import AFFINITY_PENALTY
from campaign.tui.tables.arena.context import AFFINITY_SIGNS, AFFINITY_STYLES
from campaign.tui.widgets.canvas import Canvas

TRIANGLE_WIDTH: Final = 20
TRIANGLE_HEIGHT: Final = 6
_CORNERS: Final = (
    ("elemental", "elemental", 4, 0),
    ("arcane", "arcane", 11, 3),
    ("technological", "tech", 1, 3),
)
_ARROWS: Final = ((6, 1, "▲    ╲"), (5, 2, "╱      ▼"), (8, 3, "◀─"))


def draw_triangle(canvas: Canvas, x: int, y: int) -> None:
    for affinity, word, across, down in _CORNERS:
        canvas.text(x + across, y + down, f"{AFFINITY_SIGNS[affinity]} {word}", AFFINITY_STYLES[affinity])
    for across, down, arrows in _ARROWS:
        canvas.text(x + across, y + down, arrows, "$muted")
    canvas.text(x, y + 4, "each beats the next", "$muted", width=TRIANGLE_WIDTH, align="center")
    canvas.text(x, y + 5, f"the beaten: -{AFFINITY_PENALTY}", "$muted", width=TRIANGLE_WIDTH, align="center")


def triangle_spans() -> list[tuple[str, str]]:
    first, *others = [(sign, AFFINITY_STYLES[affinity]) for affinity, sign in AFFINITY_SIGNS.items()]
    spans = [(" ", ""), first, (" beats ", "$muted")]
    for corner in others:
        spans += [corner, ("→", "$muted")]
    return [*spans, first, (" ", "")]
