"""The layout of most screens around the games: a heading, a menu, and words on the highlighted item."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from campaign.tui.page import ReadingPage
from campaign.tui.style.text import literal
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.prose import Paragraph


class Browser(ReadingPage):
    """Subclasses write `items`, and `details` where an item's note is not enough."""

    def __init__(self, heading: str) -> None:
        super().__init__()
        self._heading = heading

    def items(self) -> list[MenuItem]:
        raise NotImplementedError

    def details(self, index: int) -> Iterable[Paragraph]:
        return [Paragraph(self.menu.items[index].note)]

    def compose_page(self) -> ComposeResult:
        with Vertical(id="sheet") as sheet:
            sheet.border_title = literal(self._heading)
            with Horizontal(id="columns"):
                yield self.menu
                yield self.prose

    def on_mount(self) -> None:
        self.refill()

    def refill(self) -> None:
        self.menu.offer(self.items(), self.menu.index)

    def highlight_moved(self) -> None:
        self.prose.tell(self.details(self.menu.index) if self.menu.items else ())
