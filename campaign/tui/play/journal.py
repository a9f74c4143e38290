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
_ROWS_OF_AN_ENTRY: Final = 3


class Journal:
    """The latest lines. Those since a person last chose are the news, and stand out."""

    def __init__(self, lines: Iterable[str] = ()) -> None:
        self._lines = deque(((line, "") for line in lines), maxlen=MOST_LINES)
        self.news = 0

    def add(self, text: str, style: str = "") -> None:
        if text:
            self._lines.append((text, style))
            self.news += 1

    def mark_read(self) -> None:
        self.news = 0

    def clear(self) -> None:
        self._lines.clear()
        self.mark_read()

    def latest(self, most: int = MOST_LINES) -> list[Paragraph]:
        lines = list(self._lines)[-most:]
        return [
            Paragraph(text, style, "• ", "$lit")
            if len(lines) - n <= self.news
            else Paragraph(text, "$muted", "· ")
            for n, (text, style) in enumerate(lines)
        ]


class LogTail(Picture):
    """The end of the log, in whole entries, with a mark if some news did not fit. A click opens all of it."""

    def __init__(self, journal: Journal) -> None:
        super().__init__()
        self._journal = journal

    def draw(self, canvas: Canvas) -> None:
        rows: list[list[tuple[str, str]]] = []
        shown = 0
        for entry in reversed(self._journal.latest(canvas.height)):
            lines = wrapped(entry.text, canvas.width - 3, min(_ROWS_OF_AN_ENTRY, canvas.height))
            if len(rows) + len(lines) > canvas.height:
                break
            shown += 1
            rows[:0] = [
                [("  " if n else entry.lead, entry.lead_style), (line, entry.style)]
                for n, line in enumerate(lines)
            ]
        hidden = self._journal.news > shown
        for y, row in enumerate(rows, canvas.height - len(rows) if hidden else 0):
            canvas.spans(0, y, row)
        if hidden:
            room = len(rows) < canvas.height
            mark = f"▲ {self._journal.news - shown} more in the log" if room else "▲"
            canvas.text(0 if room else canvas.width - 1, canvas.height - len(rows) - room, mark, "$lit")

    def clicked(self, thing: str, event: events.Click) -> None:
        self.screen.call_later(self.screen.run_action, "history")
