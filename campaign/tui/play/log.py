"""The log of a run."""

from collections import deque
from collections.abc import Iterable
from typing import Final, NamedTuple

from textual import events

from campaign.core.wording import capitalised
from campaign.tui.style.text import wrapped
from campaign.tui.widgets.canvas import Canvas
from campaign.tui.widgets.picture import Picture
from campaign.tui.widgets.prose import Paragraph

MOST_ENTRIES: Final = 400
_ROWS_OF_AN_ENTRY: Final = 3


class LogEntry(NamedTuple):
    """One that `was_read` in a dialog takes a single row beside the menu."""

    text: str
    style: str = ""
    was_read: bool = False


class GameLog:
    """The latest entries. The last `news` of them came since a person last chose, and stand out."""

    def __init__(self, lines: Iterable[str] = (), most: int | None = MOST_ENTRIES) -> None:
        self.entries = deque(map(LogEntry, lines), maxlen=most)
        self.news = 0
        # How many have been added, so that a moment can be found again after old ones have gone.
        self.count = 0

    def add(self, text: str, style: str = "", *, was_read: bool = False) -> None:
        if text:
            self.entries.append(LogEntry(capitalised(text), style, was_read))
            self.count += 1
            self.news = min(self.news + 1, MOST_ENTRIES)

    def retract(self) -> None:
        """Take out the last entry, which is about to be told anew."""
        self.entries.pop()
        self.count -= 1
        self.news = max(0, self.news - 1)

    def rewind(self, count: int) -> None:
        """Take out what has been added since `self.count` was this."""
        while self.entries and self.count > count:
            self.retract()

    def mark_read(self) -> None:
        self.news = 0

    def clear(self) -> None:
        self.entries.clear()
        self.mark_read()

    def paragraph(self, age: int) -> Paragraph:
        """The entry that `age` others came after."""
        text, style, _ = self.entries[-1 - age]
        return Paragraph(text, style, "• ", "$lit") if age < self.news else Paragraph(text, "$muted", "· ")

    def latest(self) -> list[Paragraph]:
        return [self.paragraph(age) for age in reversed(range(len(self.entries)))]


class LogTail(Picture):
    """The end of the log, in whole entries, with a mark if some news did not fit. A click opens all of it."""

    def __init__(self, game_log: GameLog) -> None:
        super().__init__()
        self._game_log = game_log

    def draw(self, canvas: Canvas) -> None:
        rows: list[list[tuple[str, str]]] = []
        unseen = self._game_log.news
        for age, entry in enumerate(reversed(self._game_log.entries)):
            most = 1 if entry.was_read else min(_ROWS_OF_AN_ENTRY, canvas.height)
            lines, shown = wrapped(entry.text, canvas.width - 3, most), self._game_log.paragraph(age)
            if len(rows) + len(lines) > canvas.height:
                break
            unseen -= 1
            rows[:0] = [
                [("  " if n else shown.lead, shown.lead_style), (line, shown.style)]
                for n, line in enumerate(lines)
            ]
        if unseen > 0 and len(rows) < canvas.height:
            rows.insert(0, [(f"▲ {unseen} more in the log", "$lit")])
        elif unseen > 0:
            canvas.text(canvas.width - 1, 0, "▲", "$lit")
        for y, row in enumerate(rows):
            canvas.spans(0, y, row)

    def clicked(self, thing: str, event: events.Click) -> None:
        self.screen.call_later(self.screen.run_action, "history")
