"""A dialog that asks for a line of text."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.widgets import Input

from campaign.content.problems import BadFile
from campaign.core.options import Refused
from campaign.tui.style.text import drawable, printable
from campaign.tui.widgets.dialog import Dialog
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.prose import Paragraph


class TextDialog(Dialog):
    """The suggestion lets the mouse alone answer. It stays open if `work` raises BadFile or Refused."""

    AUTO_FOCUS = "Input"

    def __init__(
        self, title: str, text: str, suggestion: str, verb: str, work: Callable[[str], object]
    ) -> None:
        super().__init__(title, text)
        self._items = [MenuItem(verb, self._submit), MenuItem("Cancel", self.close)]
        self._work = work
        self.menu.numbered = False
        self._field = Input(drawable(suggestion), max_length=1000, compact=True)
        self._field.cursor_blink = False

    def compose_controls(self) -> ComposeResult:
        yield self._field
        yield self.menu

    def on_input_submitted(self) -> None:
        self.menu.take()

    def _submit(self) -> None:
        text = printable(self._field.value).strip()
        if not (text and self.is_active):
            return
        try:
            self._work(text)
        except (BadFile, Refused) as error:
            self.prose.tell([self.prose.paragraphs[0], Paragraph(str(error), "bold $foe")])
        else:
            self.close()
