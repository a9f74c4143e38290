"""How a run ended, and the ways on from there."""

from typing import Final

from textual.app import ComposeResult
from textual.containers import Center

from campaign.core.registry import DUELS
from campaign.runs.open_run import OpenRun
from campaign.runs.replay import Replay
from campaign.story.mode import Ending, Result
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


class OutcomeBanner(Picture):
    def __init__(self, result: Result) -> None:
        super().__init__()
        self._word, self._shades = _VERDICTS[result]

    def draw(self, canvas: Canvas) -> None:
        tall = canvas.height > _TALL_LETTERS
        plain = self.game_app.draws_ascii and not tall
        rows = [" ".join(self._word.upper())] if plain else lettering(self._word, tall=tall)
        draw_lettering(canvas, (canvas.height - len(rows)) // 2, rows, self._shades)


def last_words(ending: Ending) -> list[Paragraph]:
    story = [Paragraph(ending.title, "bold $lit"), GAP, Paragraph(flowed(ending.text)), GAP]
    return [*story, *(Paragraph(line, "$hero", "· ") for line in ending.summary)]


class EndingScreen(ReadingPage):
    def __init__(self, ending: Ending, open_run: OpenRun) -> None:
        super().__init__(last_words(ending))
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
        again = self._run.mode.play_again
        review = []
        if self._run.match.game.kind in DUELS:
            review = [MenuItem("Review the duel", lambda: app.push_screen(ReviewScreen(self._run.record())))]
            self.menu.styles.height = 3
        self.menu.offer(
            [
                MenuItem("To the title screen", app.go_to_title),
                MenuItem(again, lambda: begin(app, origin.bundle, origin.setup)),
                MenuItem("Watch the replay", lambda: app.replay(Replay(self._run.record()))),
                *review,
                MenuItem("Quit", app.exit),
            ]
        )

    def action_back(self) -> None:
        self.game_app.go_to_title()
