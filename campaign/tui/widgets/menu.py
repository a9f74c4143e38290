"""The one menu of the app: a row for each choice, for keys and mouse alike.

Textual's `OptionList` has one column, and no values to turn. docs/performance.md compares their speed.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from textual import events
from textual.geometry import Size

from campaign.tui.style.glyphs import POINTER
from campaign.tui.style.text import clipped, width_of
from campaign.tui.widgets.canvas import Canvas
from campaign.tui.widgets.picture import Picture

T = TypeVar("T")

_PAGE_MARK = 4
_MARGIN = 4
"""The pointer, the number and a space before a label, and a space after it."""


@dataclass(frozen=True, slots=True)
class MenuItem:
    """`choose` is called when it is taken. With `turn`, left and right step through its values.

    `key` stands in place of its number.
    """

    label: str
    choose: Callable[[], object] | None = None
    note: str = ""
    value: str = ""
    turn: Callable[[int], object] | None = None
    dimmed: bool = False
    key: str | None = None


def stepped(values: Sequence[T], value: T, step: int) -> T:
    """The value that a turn leads to. After the last comes the first."""
    return values[(values.index(value) + step) % len(values)]


def worded(value: str | bool) -> str:
    return value.replace("-", " ") if isinstance(value, str) else "on" if value else "off"


class Menu(Picture):
    """Items that outnumber the rows flow into further columns where they fit, and else into pages."""

    def __init__(self, watcher: Callable[[], object] | None = None, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.items: Sequence[MenuItem] = ()
        self.index = 0
        # While it rests, no item is highlighted: the player points at something elsewhere.
        self.resting = False
        # Not where digits are typed as text.
        self.numbered = True
        self._watcher = watcher
        self._widest = 0

    @property
    def highlighted(self) -> MenuItem | None:
        return self.items[self.index] if self.items and not self.resting else None

    def offer(self, items: Sequence[MenuItem], index: int = 0, *, resting: bool = False) -> None:
        resized = len(items) != len(self.items)
        self.items = items
        self._widest = max((_row_width(item) for item in items), default=0)
        if resized and self.styles.is_auto_height:
            self.refresh(layout=True)
        self.highlight(index, resting=resting)

    def highlight(self, index: int, *, resting: bool = False) -> None:
        self.index, self.resting = max(0, min(index, len(self.items) - 1)), resting
        self.redraw()
        if self._watcher:
            self._watcher()

    def move(self, across: int, down: int) -> None:
        item = self.highlighted
        if item is None:
            self.highlight(self.index)
        elif down:
            self.highlight((self.index + down) % len(self.items))
        elif item.turn:
            item.turn(across)
        elif len(self.items) > self._rows:
            self.highlight(self.index + across * self._rows)

    def turn_page(self, step: int) -> None:
        self.highlight(self.index + step * self._page_size)

    def take(self, index: int | None = None) -> None:
        """Take the item at `index`, or the highlighted one."""
        if index is not None:
            if index >= len(self.items):
                return
            self.highlight(index)
        if item := self.highlighted:
            if item.choose:
                self.game_app.clicks.question_changed()
                item.choose()
            elif item.turn:
                item.turn(1)

    def is_clipped(self, item: MenuItem) -> bool:
        return 0 < self._column_width < _row_width(item) + _MARGIN

    @property
    def whole_width(self) -> int:
        """The width at which no item is clipped."""
        return self._widest + _MARGIN + _PAGE_MARK

    @property
    def _rows(self) -> int:
        return max(1, self.size.height)

    @property
    def _columns(self) -> int:
        needed = -(-len(self.items) // self._rows)
        return max(1, min(needed, self.size.width // (self._widest + _MARGIN)))

    @property
    def _page_size(self) -> int:
        return self._rows * self._columns

    @property
    def _column_width(self) -> int:
        return (self.size.width - _PAGE_MARK * (len(self.items) > self._page_size)) // self._columns

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return max(1, len(self.items))

    def draw(self, canvas: Canvas) -> None:
        size = self._page_size
        first = self.index // size * size
        width, rows = self._column_width, self._rows
        for index in range(first, min(first + size, len(self.items))):
            column, row = divmod(index - first, rows)
            self._draw_item(canvas, column * width, row, width, index)
        edge, below = canvas.width - _PAGE_MARK, len(self.items) - first - size
        if first:
            canvas.text(edge, 0, f"▲{first}", "bold $lit", width=_PAGE_MARK, align="right", thing="page -1")
        if below > 0:
            canvas.text(
                edge, rows - 1, f"▼{below}", "bold $lit", width=_PAGE_MARK, align="right", thing="page 1"
            )

    def _draw_item(self, canvas: Canvas, x: int, y: int, width: int, index: int) -> None:
        item, lit = self.items[index], index == self.index and not self.resting
        style = "$muted" if item.dimmed else ""
        if lit:
            style = "reverse $muted" if item.dimmed else "bold reverse $lit"
        number = str(index + 1) if index < 9 and self.numbered else " "
        number = "×" if item.dimmed else number if item.key is None else item.key
        indent = max(3, width_of(number) + 2)
        value = clipped(item.value, max(width // 2, width - _MARGIN - 5 - width_of(item.label)))
        value = f"◂ {value} ▸" if item.turn else value
        room = width - indent - 1 - width_of(value) - bool(value)
        canvas.text(x, y, "", style, width=width, thing=f"item {index}")
        canvas.text(x, y, f"{POINTER if lit else ' '}{number}", style if lit else "$muted")
        canvas.text(x + indent, y, item.label, style, width=room)
        start = x + width - 1 - width_of(value)
        canvas.text(start, y, value, style if lit or item.dimmed else "$hero" if item.turn else "$muted")
        if item.turn:
            canvas.mark(start - 1, y, 3, 1, f"previous {index}")

    def clicked(self, thing: str, event: events.Click) -> None:
        kind, _, number = thing.partition(" ")
        if kind == "page":
            self.turn_page(int(number))
        elif kind == "item":
            self.take(int(number))
        elif kind == "previous":
            self.highlight(int(number))
            self.move(-1, 0)

    def pointed(self, thing: str) -> None:
        kind, _, number = thing.partition(" ")
        if kind in ("item", "previous") and (self.resting or int(number) != self.index):
            self.highlight(int(number))

    def on_mouse_scroll_down(self) -> None:
        self.highlight(self.index + 1)

    def on_mouse_scroll_up(self) -> None:
        self.highlight(self.index - 1)


def _row_width(item: MenuItem) -> int:
    key = max(0, width_of(item.key or "") - 1)
    return key + width_of(item.label) + (width_of(item.value) + (5 if item.turn else 1) if item.value else 0)
