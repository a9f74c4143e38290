"""The rule books, a section at a time."""

from collections.abc import Iterable
from typing import Final

from campaign.content.rule_books import rule_book
from campaign.core.registry import DUELS
from campaign.tui.screens.browser import Browser
from campaign.tui.style.markdown import sections_of
from campaign.tui.widgets.menu import MenuItem, stepped
from campaign.tui.widgets.prose import Paragraph

BOOKS: Final = {
    "map": "The map",
    **{name: duel.title for name, duel in DUELS.items()},
    "trail": "Expedition",
    "camp": "Campaign",
}


class RulesScreen(Browser):
    """The first item picks the book and shows its opening. The others are its sections."""

    def __init__(self, kind: str = "map", topic: str = "") -> None:
        super().__init__("Rules")
        self._open(kind)
        self.menu.index = next((n for n, each in enumerate(self._sections) if each.heading == topic), 0)

    def _open(self, kind: str) -> None:
        self._kind, self._sections = kind, sections_of(rule_book(kind))

    def items(self) -> list[MenuItem]:
        sections = [MenuItem("  " * (each.level - 2) + each.heading) for each in self._sections[1:]]
        return [MenuItem("Book", value=BOOKS[self._kind], turn=self._turn_book), *sections]

    def details(self, index: int) -> Iterable[Paragraph]:
        return self._sections[index].paragraphs

    def _turn_book(self, step: int) -> None:
        self._open(stepped(list(BOOKS), self._kind, step))
        self.refill()

    def action_accept(self) -> None:
        """Enter reads on: to the next page, and then to the next section."""
        if self.menu.index == 0:
            self._turn_book(1)
        elif self.prose.has_more:
            self.prose.turn_page(1)
        else:
            self.menu.move(0, 1)
