"""The log of a run."""

from collections import deque
from collections.abc import Iterable
from typing import Final

from textual import events

from campaign.tui.text import wrapped
from campaign.tui.widgets.canvas import Canvas
from campaign.tui.widgets.picture import Picture
from campaign.tui.widgets.prose import Paragraph

MOST_LINES: Final = 400


class Journal:
    """The latest lines. Those since a person last chose are the news, and stand out."""

    def __init__(self, lines: Iterable[str] = ()) -> None:
        self._lines = deque(((line, "") for line in lines), maxlen=MOST_LINES)
        self._news = 0

    def add(self, text: str, style: str = "") -> None:
        if text:
            self._lines.append((text, style))
            self._news += 1

    def mark_read(self) -> None:
        self._news = 0

    def clear(self) -> None:
        self._lines.clear()

    def latest(self, most: int = MOST_LINES) -> list[Paragraph]:
        lines = list(self._lines)[-most:]
        return [
            Paragraph(text, style, "• ", "$lit")
            if len(lines) - n <= self._news
            else Paragraph(text, "$muted", "· ")
            for n, (text, style) in enumerate(lines)
        ]


class LogTail(Picture):
    """The end of the log. A click opens all of it."""

    def __init__(self, journal: Journal) -> None:
        super().__init__()
        self._journal = journal

    def draw(self, canvas: Canvas) -> None:
        rows = [
            [("  " if n else entry.lead, entry.lead_style), (line, entry.style)]
            for entry in self._journal.latest(canvas.height)
            for n, line in enumerate(wrapped(entry.text, canvas.width - 2))
        ]
        for y, row in enumerate(rows[-canvas.height :]):
            canvas.spans(0, y, row)

    def clicked(self, thing: str, event: events.Click) -> None:
        self.screen.call_later(self.screen.run_action, "history")
