"""The rule between table and menu, which carries the question."""

from textual.geometry import Size

from campaign.tui.style.text import width_of, wrapped
from campaign.tui.widgets.canvas import Canvas
from campaign.tui.widgets.picture import Picture


class Prompt(Picture):
    """A long question takes a second row from the menu, never from the table."""

    _question = ""
    _style = ""
    _alert = ""

    def ask(self, question: str, style: str, alert: str) -> None:
        if (question, style, alert) == (self._question, self._style, self._alert):
            return
        self._question, self._style, self._alert = question, style, alert
        if len(self._lines(self.size.width)) != self.size.height:
            self.refresh(layout=True)
        self.redraw()

    def _lines(self, width: int) -> tuple[str, ...]:
        return wrapped(self._question, width - 3 - (width_of(self._alert) + 4 if self._alert else 0), 2)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def draw(self, canvas: Canvas) -> None:
        canvas.text(0, 0, "─" * canvas.width, "$line")
        for y, line in enumerate(self._lines(canvas.width)):
            canvas.text(1, y, line and f" {line} ", self._style)
        if self._alert:
            canvas.text(canvas.width - width_of(self._alert) - 3, 0, f" {self._alert} ", "bold reverse $foe")
