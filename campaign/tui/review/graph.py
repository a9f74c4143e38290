"""The win chance through a duel, as a filled graph with a row of marks under it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from textual import events

from campaign.runs.review.report import Review
from campaign.tui.widgets.canvas import Canvas
from campaign.tui.widgets.picture import Picture

LUCK_MARK: Final = "~"
_EIGHTHS: Final = " ▁▂▃▄▅▆▇█"
_AXIS: Final = 5


class WinGraph(Picture):
    """A click on a column gives `select` the index of its decision."""

    def __init__(self, select: Callable[[int], object]) -> None:
        super().__init__()
        self._select = select
        self._review: Review | None = None
        self._selected: int | None = None

    def show(self, review: Review | None, selected: int | None) -> None:
        self._review, self._selected = review, selected
        self.redraw()

    def draw(self, canvas: Canvas) -> None:
        rows, width = canvas.height - 1, canvas.width - _AXIS
        labels = {0: "100%", rows // 2: "50%", rows - 1: "0%"}
        for y in range(rows):
            canvas.text(0, y, labels.get(y, ""), "$muted", width=_AXIS - 1, align="right")
            canvas.text(_AXIS - 1, y, "┤" if y in labels else "│", "$line")
        canvas.text(_AXIS, rows // 2, "╌" * width, "$line")
        if not (review := self._review):
            return
        marks = {move.index: (str(rank), "$danger") for rank, move in enumerate(review.costliest, 1)}
        if unlucky := review.unluckiest:
            marks.setdefault(unlucky.index, (LUCK_MARK, "$magic"))
        count = len(review.duel.decisions) + (review.duel.result is not None)
        # Where decisions outnumber the columns, those that matter are drawn last, over their neighbours.
        order = sorted(range(len(review.chances)), key=lambda each: (each == self._selected, each in marks))
        for index in order:
            left = index * width // count
            span = max(1, (index + 1) * width // count - left)
            sign, colour = marks.get(index, ("", "$hero" if index < len(review.moves) else "$muted"))
            if index == self._selected:
                sign, colour = sign or "▲", "$lit"
            self._draw_column(canvas, _AXIS + left, span, review.chances[index], colour)
            if sign:
                style = f"bold {'reverse ' * (index == self._selected)}{colour}"
                canvas.text(_AXIS + left + (span - 1) // 2, rows, sign, style)
            canvas.mark(_AXIS + left, 0, span, canvas.height, str(index))

    def _draw_column(self, canvas: Canvas, x: int, span: int, chance: float, colour: str) -> None:
        rows = canvas.height - 1
        eighths = max(1, round(8 * rows * chance))
        for y in range(rows):
            filled = max(0, min(8, eighths - 8 * (rows - 1 - y)))
            if filled or y != rows // 2:
                canvas.text(x, y, _EIGHTHS[filled] * span, colour)

    def clicked(self, thing: str, event: events.Click) -> None:
        if thing:
            self._select(int(thing))
