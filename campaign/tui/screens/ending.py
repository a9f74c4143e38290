"""How a run ended, and the ways on from there."""

from typing import Final

from textual.app import ComposeResult
from textual.containers import Center

from campaign.core.registry import DUELS
from campaign.runs.open_run import OpenRun
from campaign.runs.replay import Replay
from campaign.story.expedition.mode import Expedition
from campaign.story.mode import Ending, Result
from campaign.tui.expedition.again import outlook, ways_on
from campaign.tui.page import ReadingPage
from campaign.tui.review.screen import ReviewScreen
from campaign.tui.screens.starting import begin
from campaign.tui.style.text import flowed
from campaign.tui.widgets.canvas import Canvas
from campaign.tui.widgets.lettering import draw_lettering, lettering
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.picture import Picture
from campaign.tui.widgets.prose import GAP, Paragraph

_VERDICTS: Final = {
    "won": ("victory", ("$lit", "$good", "$hero")),
    "lost": ("defeat", ("$danger", "$foe", "$magic")),
    "draw": ("draw", ("$foreground", "$muted", "$line")),
}
_TALL_LETTERS: Final = 6
_COMMAND: Final = ": campaign "


class OutcomeBanner(Picture):
    def __init__(self, result: Result) -> None:
        super().__init__()
        self._word, self._shades = _VERDICTS[result]

    def draw(self, canvas: Canvas) -> None:
        tall = canvas.height > _TALL_LETTERS
        plain = self.game_app.draws_ascii and not tall
        rows = [" ".join(self._word.upper())] if plain else lettering(self._word, tall=tall)
        draw_lettering(canvas, (canvas.height - len(rows)) // 2, rows, self._shades)


def last_words(ending: Ending, *afterword: Paragraph) -> list[Paragraph]:
    words = [Paragraph(ending.title, "bold $lit"), GAP, Paragraph(flowed(ending.text)), *afterword, GAP]
    for line in ending.summary:
        # A command has a line to itself, so that it can be copied from the screen.
        fact, colon, rest = line.partition(_COMMAND)
        words.append(Paragraph(fact + ":" * bool(colon), "$hero", "· "))
        words += [Paragraph(f"campaign {rest}", "", "  ")] if colon else []
    return words


class EndingScreen(ReadingPage):
    def __init__(self, ending: Ending, open_run: OpenRun) -> None:
        mode = open_run.run.mode
        super().__init__(last_words(ending, *(outlook(mode) if isinstance(mode, Expedition) else ())))
        self._run = open_run.run
        # Between people who share a keyboard, one's defeat is another's victory.
        match = self._run.match
        outcome = match.game.outcome if self._run.mode.people_are_rivals else None
        self._result: Result = (
            "won" if outcome and set(outcome.winners) & set(match.people) else ending.result
        )

    def compose_page(self) -> ComposeResult:
        yield OutcomeBanner(self._result)
        yield Center(self.prose, id="last-words")
        yield Center(self.menu)

    def on_mount(self) -> None:
        app, origin = self.game_app, self._run.origin
        mode, title = self._run.mode, MenuItem("To the title screen", app.go_to_title)
        if isinstance(mode, Expedition):
            items = [*ways_on(app, self._run, mode), title]
            self.menu.styles.width = 60
        else:
            items = [title, MenuItem(mode.play_again, lambda: begin(app, origin.bundle, origin.setup))]
        items.append(MenuItem("Watch the replay", lambda: app.replay(Replay(self._run.record()))))
        if self._run.match.game.kind in DUELS:
            items.append(
                MenuItem("Review the duel", lambda: app.push_screen(ReviewScreen(self._run.record())))
            )
        items.append(MenuItem("Quit", app.exit))
        self.menu.styles.height = (len(items) + 1) // 2
        self.menu.offer(items)

    def action_back(self) -> None:
        self.game_app.go_to_title()
