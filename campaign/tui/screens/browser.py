"""The layout of most screens around the games: a heading, a menu, and words on the highlighted item."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from campaign.tui.keys import KEYS, bindings
from campaign.tui.page import MenuPage
from campaign.tui.text import literal
from campaign.tui.widgets.menu import Item
from campaign.tui.widgets.prose import Paragraph, Prose


class Browser(MenuPage):
    """Subclasses write `items`, and `details` where an item's note is not enough."""

    BINDINGS = bindings(KEYS, "back")

    def __init__(self, heading: str) -> None:
        super().__init__()
        self._heading = heading
        self.prose = Prose()

    def items(self) -> list[Item]:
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

    def action_page(self, step: int) -> None:
        (self.prose if self.prose.overflows else self.menu).turn_page(step)

    def action_cursor(self, across: int, down: int) -> None:
        item = self.menu.highlighted
        if across and item and not item.turn and self.prose.overflows:
            self.prose.turn_page(across)
        else:
            self.menu.move(across, down)
