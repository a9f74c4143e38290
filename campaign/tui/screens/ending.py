"""How a run ended, and the ways on from there."""

from collections.abc import Iterable

from campaign.runs.replay import Replay
from campaign.runs.sitting import Sitting
from campaign.story.playthrough import Ending
from campaign.story.quick_duel import DuelChoice
from campaign.tui.screens.browser import Browser
from campaign.tui.screens.starting import begin
from campaign.tui.text import flowed
from campaign.tui.widgets.menu import Item
from campaign.tui.widgets.prose import GAP, Paragraph

_COLOURS = {"won": "$good", "lost": "$foe", "draw": "$lit"}


class EndingScreen(Browser):
    def __init__(self, ending: Ending, sitting: Sitting) -> None:
        super().__init__(sitting.run.whereabouts().title)
        self._ending = ending
        self._run = sitting.run

    def items(self) -> list[Item]:
        app, origin = self.game_app, self._run.origin
        again = "Rematch" if isinstance(origin.setup, DuelChoice) else "Play it again"
        return [
            Item("To the title screen", app.go_to_title),
            Item(again, lambda: begin(app, origin.bundle, origin.setup)),
            Item("Watch the replay", lambda: app.replay(Replay(self._run.record()))),
            Item("Quit", app.exit),
        ]

    def details(self, index: int) -> Iterable[Paragraph]:
        ending = self._ending
        colour = _COLOURS[ending.result]
        yield from (
            Paragraph(ending.title, f"bold {colour}", "◆ ", colour),
            GAP,
            Paragraph(flowed(ending.text)),
            GAP,
        )
        yield from (Paragraph(line, "$hero", "· ") for line in ending.summary)

    def action_back(self) -> None:
        self.game_app.go_to_title()
