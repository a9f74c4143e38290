"""A deck's test against the ready decks, played on a thread while the screen shows how far it is."""

from collections.abc import Iterable

from campaign.ai.simulation.trial import GAMES_A_DECK, Trial
from campaign.content.decks.deck_files import BuiltDeck
from campaign.core.tactics import LEVELS, Level
from campaign.tui.screens.browser import Browser
from campaign.tui.widgets.menu import MenuItem, stepped
from campaign.tui.widgets.prose import GAP, Paragraph

_BAR = 20
_REDRAW_SECONDS = 0.1


class TrialScreen(Browser):
    def __init__(self, deck: BuiltDeck) -> None:
        super().__init__(f"Test of {deck.name}")
        self._deck, self._games = deck, GAMES_A_DECK[1]
        self._level: Level = "normal"
        self.trial, self._shown = self._new_trial(), 0

    def _new_trial(self) -> Trial:
        return Trial(self._deck.card_set, self._deck.deck, self._level, self._games)

    def on_mount(self) -> None:
        self.run_worker(self.trial.run, thread=True)
        self.set_interval(_REDRAW_SECONDS, self._follow)

    def on_unmount(self) -> None:
        self.trial.cancel()

    def _restart(self) -> None:
        self.trial.cancel()
        self.trial, self._shown = self._new_trial(), 0
        self.run_worker(self.trial.run, thread=True)
        self.refill()

    def _follow(self) -> None:
        if self._shown != self.trial.played:
            self._shown = self.trial.played
            self.refill()

    @property
    def _is_playing(self) -> bool:
        return not self.trial.is_cancelled and self.trial.played < self.trial.games

    def items(self) -> list[MenuItem]:
        return [
            MenuItem("Cancel the test", self._cancel) if self._is_playing else MenuItem("Back", self.close),
            MenuItem("Both seats play", value=self._level, turn=self._turn_level),
            MenuItem("Games a deck", value=str(self._games), turn=self._turn_games),
        ]

    def details(self, index: int) -> Iterable[Paragraph]:
        trial = self.trial
        done = _BAR * trial.played // trial.games
        yield Paragraph(
            f"{trial.played} of {trial.games}", "", "█" * done + "░" * (_BAR - done) + " ", "$lit"
        )
        yield Paragraph("Playing…" if self._is_playing else "Cancelled." if trial.is_cancelled else "Done.")
        yield GAP
        *against, total = trial.scores()
        yield from (Paragraph("Wins in all", "bold $lit"), Paragraph(total.text), GAP)
        for score in against:
            yield from (Paragraph(f"Against {score.name}", "$hero"), Paragraph(score.text))

    def _cancel(self) -> None:
        self.trial.cancel()
        self.refill()

    def _turn_level(self, step: int) -> None:
        self._level = stepped(LEVELS, self._level, step)
        self._restart()

    def _turn_games(self, step: int) -> None:
        self._games = stepped(GAMES_A_DECK, self._games, step)
        self._restart()
