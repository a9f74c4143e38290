"""A row of short labels that shares out whatever width it has."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from campaign.tui.style.text import clipped, width_of
from campaign.tui.widgets.canvas import Canvas

_NARROWEST: Final = 6


@dataclass(frozen=True, slots=True)
class Chip:
    label: str
    style: str
    thing: str


def width_needed(chips: list[Chip], gap: int) -> int:
    return sum(width_of(chip.label) + gap for chip in chips) - gap


def window(things: list[str], room: int, lit: str) -> slice:
    """As many as there is room for, with the one in the spotlight among them."""
    start = max(0, things.index(lit) + 1 - room) if lit in things else 0
    return slice(start, start + room)


def draw_chips(
    canvas: Canvas, chips: list[Chip], x: int, y: int, width: int, *, lit: str = "", gap: int = 2
) -> None:
    """Long labels are clipped first. If that is not enough, the rest are counted."""
    widest = max((width_of(chip.label) for chip in chips), default=0)
    fitted = chips
    while width_needed(fitted, gap) > width and widest > _NARROWEST:
        widest -= 1
        fitted = [Chip(clipped(chip.label, widest), chip.style, chip.thing) for chip in chips]
    if width_needed(fitted, gap) > width:
        fitted = fitted[window([chip.thing for chip in chips], max(0, (width - 3) // (widest + gap)), lit)]
    for chip in fitted:
        x = canvas.text(x, y, chip.label, chip.style, thing=chip.thing) + gap
    if len(fitted) < len(chips):
        canvas.text(x, y, f"+{len(chips) - len(fitted)}", "$muted")
