"""A box over the screen, with something to read and something to choose."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from textual.app import ComposeResult
from textual.containers import Vertical

from campaign.tui.page import ReadingPage
from campaign.tui.style.text import literal
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.prose import Paragraph

# What the dock of a small window has room for.
_LESSON_ROWS: Final = 5


class Dialog(ReadingPage):
    """Any item closes it, and then does its work. Escape only closes it.

    `look` names classes of the style sheet: `low` leaves the table in sight, `good` and `bad` colour the
    frame, and `curtain` hides all that is behind.
    """

    def __init__(
        self,
        title: str,
        text: str | Iterable[Paragraph] = (),
        items: Sequence[MenuItem] = (MenuItem("Continue"),),
        *,
        look: str = "",
        start: int = 0,
    ) -> None:
        super().__init__([Paragraph(text)] if isinstance(text, str) else text)
        self._heading = title
        self._start = start
        self._items = [replace(item, choose=partial(self._take, item.choose)) for item in items]
        self.add_class(*look.split())

    def compose_page(self) -> ComposeResult:
        self.menu.offer(self._items)
        self.prose.tell(self.prose.paragraphs, self._start)
        with Vertical(id="box") as box:
            box.border_title = literal(self._heading)
            if self.prose.paragraphs:
                yield self.prose
            yield from self.compose_controls()

    def compose_controls(self) -> ComposeResult:
        yield self.menu

    def fit_window(self) -> None:
        super().fit_window()
        # The frame, the footer and a gap take four rows; the choices must never be pushed out of sight.
        rows = max(3, self.size.height - 5 - min(len(self._items), 12))
        is_cramped = self.has_class("lesson") and not self.has_class("-tall")
        self.prose.styles.max_height = _LESSON_ROWS if is_cramped else rows

    def _take(self, work: Callable[[], object] | None) -> None:
        """A story that is only to be read is not closed before its last page."""
        if len(self._items) == 1 and self.prose.has_more:
            self.prose.turn_page(1)
        elif self.is_active:
            self.close()
            if work:
                work()

    def action_cursor(self, across: int, down: int) -> None:
        if down and len(self._items) == 1:
            self.prose.scroll_lines(down)
        else:
            super().action_cursor(across, down)


def confirmation(title: str, text: str, verb: str, work: Callable[[], object]) -> Dialog:
    """The harmless answer comes first, so that a hasty Enter loses nothing."""
    return Dialog(title, text, [MenuItem("No, go back"), MenuItem(verb, work)], look="bad")
