"""A grid of cells to draw on, which remembers what thing lies under each."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Final, Literal

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from campaign.tui.style.text import cells, clipped, width_of, wrapped

Align = Literal["left", "center", "right"]
Cutting = list[tuple[int, int, list[str], list[str], list[str]]]

# The corners clockwise from the top left, then the level and the upright side.
BORDERS: Final = {
    "round": "╭╮╯╰─│",
    "square": "┌┐┘└─│",
    "heavy": "┏┓┛┗━┃",
    "double": "╔╗╝╚═║",
    "dashed": "╭╮╯╰╌╎",
}


class Canvas:
    """Text is drawn literally, and whatever falls outside is cut off. A style reads like "bold $hero"."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self._cells = [[" "] * width for _ in range(height)]
        self._styles = [[""] * width for _ in range(height)]
        self._things = [[""] * width for _ in range(height)]

    def text(
        self,
        x: int,
        y: int,
        text: str,
        style: str = "",
        *,
        width: int | None = None,
        align: Align = "left",
        thing: str = "",
    ) -> int:
        """Draw one line, and return the column after it. With `width` it is clipped and padded to that."""
        if width is not None:
            text = clipped(text, width)
            spare = max(0, width - width_of(text))
            before = {"left": 0, "center": spare // 2, "right": spare}[align]
            text = " " * before + text + " " * (spare - before)
        drawn = cells(text)
        start, end = max(0, x), min(self.width, x + len(drawn))
        if 0 <= y < self.height and start < end:
            self._put(y, start, end, drawn[start - x : end - x + 1], style)
            if thing:
                self._things[y][start:end] = [thing] * (end - start)
        return x + len(drawn)

    def _put(self, y: int, start: int, end: int, drawn: tuple[str, ...], style: str) -> None:
        """`drawn` may hold one cell more than fits. Half a wide character, old or new, becomes a space."""
        row, size = self._cells[y], end - start
        if not row[start]:
            row[start - 1] = " "
        if end < self.width and not row[end]:
            row[end] = " "
        row[start:end] = drawn[:size]
        row[start] = row[start] or " "
        if drawn[size:] == ("",):
            row[end - 1] = " "
        self._styles[y][start:end] = [style] * size

    def spans(self, x: int, y: int, parts: Iterable[tuple[str, str]], *, thing: str = "") -> int:
        """Draw (text, style) pairs one after another, and return the column after them."""
        for text, style in parts:
            x = self.text(x, y, text, style, thing=thing)
        return x

    def paragraph(self, x: int, y: int, width: int, height: int, text: str, style: str = "") -> int:
        """Draw wrapped text in at most `height` rows, and return the row after it."""
        lines = wrapped(text, width, height) if height > 0 and text else ()
        for row, line in enumerate(lines, y):
            self.text(x, row, line, style)
        return y + len(lines)

    def box(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        style: str = "$line",
        *,
        border: str = "round",
        title: str = "",
        title_style: str = "",
        thing: str = "",
    ) -> None:
        """Draw a frame, and blank what is inside it."""
        top_left, top_right, bottom_right, bottom_left, level, upright = tuple(BORDERS[border])
        inner = max(0, width - 2)
        self.text(x, y, top_left + level * inner + top_right, style)
        for row in range(y + 1, y + height - 1):
            self.spans(x, row, [(upright, style), (" " * inner, ""), (upright, style)])
        self.text(x, y + height - 1, bottom_left + level * inner + bottom_right, style)
        self.text(x + 1, y, clipped(title, inner), title_style or style)
        if thing:
            self.mark(x, y, width, height, thing)

    def mark(self, x: int, y: int, width: int, height: int, thing: str) -> None:
        """Make a rectangle stand for `thing` under the mouse."""
        start, end = max(0, x), min(self.width, x + width)
        if start < end:
            for row in self._things[max(0, y) : max(0, y + height)]:
                row[start:end] = [thing] * (end - start)

    def copy_from(self, other: "Canvas") -> None:
        """Take over all of a canvas of the same size: a backdrop that is slow to draw and seldom changes."""
        self._cells, self._styles, self._things = (
            [row[:] for row in grid] for grid in (other._cells, other._styles, other._things)
        )

    def cutting(self, x: int, y: int, width: int, height: int) -> Cutting:
        """A copy of a rectangle whose sides split no wide character, to `paste` in the same place."""
        start, end = max(0, x), max(0, x + width)
        return [
            (
                start,
                row,
                self._cells[row][start:end],
                self._styles[row][start:end],
                self._things[row][start:end],
            )
            for row in range(max(0, y), min(self.height, y + height))
        ]

    def paste(self, cutting: Cutting) -> None:
        for start, y, drawn, styles, things in cutting:
            place = slice(start, start + len(drawn))
            self._cells[y][place], self._styles[y][place], self._things[y][place] = drawn, styles, things

    def thing_at(self, x: int, y: int) -> str:
        return self._things[y][x] if 0 <= x < self.width and 0 <= y < self.height else ""

    def place_of(self, thing: str) -> tuple[int, int] | None:
        """The first cell of `thing`, in reading order."""
        return next(((row.index(thing), y) for y, row in enumerate(self._things) if thing in row), None)

    def line(self, y: int) -> str:
        return "".join(self._cells[y])

    def differs(self, other: "Canvas", y: int) -> bool:
        return self._cells[y] != other._cells[y] or self._styles[y] != other._styles[y]

    def strip(self, y: int, resolve: Callable[[str], Style]) -> Strip:
        row, segments, start = self._cells[y], [], 0
        for style, run in groupby(self._styles[y]):
            end = start + len(list(run))
            segments.append(Segment("".join(row[start:end]), resolve(style)))
            start = end
        return Strip(segments, self.width)
