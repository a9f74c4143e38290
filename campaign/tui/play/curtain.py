"""What covers the table while rivals pass the keyboard."""

from collections.abc import Callable
from typing import Final

from campaign.runs.frame import Frame
from campaign.tui.keys import KEYS, bindings
from campaign.tui.widgets.dialog import Dialog
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.prose import GAP, Paragraph

_MOST_LINES: Final = 8


class Curtain(Dialog):
    """Only its one item lifts it. The game's menu opens on top of it."""

    BINDINGS = bindings(KEYS, "game_menu", "leave")

    def __init__(self, frame: Frame, open_menu: Callable[[], object], leave: Callable[[], object]) -> None:
        # People who share a keyboard are told only what is public, so the events may stand here.
        name = frame.seats[frame.viewer].name
        news = [Paragraph(event.text, "$muted", "· ") for event in frame.events[-_MOST_LINES:]]
        text = [*news, *([GAP] if news else []), Paragraph(f"Pass the keyboard to {name}.", "bold")]
        super().__init__("No peeking", text, [MenuItem(f"I am {name}: show my cards")], look="curtain")
        self._open_menu, self._leave = open_menu, leave

    def action_accept(self) -> None:
        self.action_digit(1)

    def action_digit(self, number: int) -> None:
        """The second half of a double press is still that of the person who has just played."""
        if not self.game_app.presses.is_double:
            super().action_digit(number)

    def action_game_menu(self) -> None:
        self._open_menu()

    def action_back(self) -> None:
        self._open_menu()

    def action_leave(self) -> None:
        self._leave()
