"""Setting out on an expedition: a new one or the daily one, its party and its level."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from campaign.content.catalogue import expedition_entries
from campaign.content.loading.loader import load_expedition
from campaign.content.targets import expedition_name
from campaign.runs.ladder import open_levels
from campaign.story.expedition.ladder import hardship_line, hardships_at, top_level
from campaign.story.expedition.setup import ExpeditionSetup, as_campaign, daily_seed, rules_of
from campaign.tui.expedition.single_map import SingleMapScreen
from campaign.tui.records.screen import RecordsScreen
from campaign.tui.screens.browser import Browser
from campaign.tui.screens.new_run import NewRunScreen
from campaign.tui.screens.starting import bad_files_shown, begin
from campaign.tui.widgets.menu import MenuItem, stepped
from campaign.tui.widgets.prose import GAP, Paragraph

_ABOUT = (
    "Six to eight maps on a route that you choose, and a boss at its end. "
    "Wounds, coin and all that you win carry on. You have one life."
)


class ExpeditionScreen(Browser):
    def __init__(self) -> None:
        super().__init__("Expedition")
        self._others = expedition_entries()

    def items(self) -> list[MenuItem]:
        daily = "The same route, maps and rewards for everybody, until midnight UTC."
        one_map = "A single map of 12 to 60 areas, made on the spot."
        return [
            MenuItem("New expedition", lambda: self._prepare(self.game_app.seed), _ABOUT),
            MenuItem("Daily expedition", lambda: self._prepare(daily_seed()), daily),
            *(
                MenuItem(
                    each.title,
                    partial(self._prepare, self.game_app.seed, each.path),
                    each.summary,
                    each.source,
                )
                for each in self._others
            ),
            MenuItem("Records", lambda: self.app.push_screen(RecordsScreen()), "Wins, scores and ends."),
            MenuItem("One map", lambda: self.app.push_screen(SingleMapScreen()), one_map),
        ]

    def _prepare(self, seed: int | None, file: Path | None = None) -> None:
        with bad_files_shown(self.game_app):
            self.app.push_screen(NewExpeditionScreen(seed, file))


class NewExpeditionScreen(NewRunScreen):
    """The party is picked as for a campaign, and the ladder takes the place of the other choices."""

    def __init__(self, seed: int | None, file: Path | None = None) -> None:
        self._expedition, self._seed = load_expedition(file), seed
        self._file = expedition_name(file)
        super().__init__(as_campaign(self._expedition))
        self._rules = rules_of(self._expedition)
        # Only the shipped expedition has levels to win.
        self._levels = range(1, top_level(self._rules) + 1) if file else open_levels(self._rules)
        self._level = 1 if file else self._levels[-1]

    def items(self) -> list[MenuItem]:
        level = MenuItem("Level", value=f"{self._level} of {top_level(self._rules)}", turn=self._turn_level)
        return [*self.party_items(), level]

    def details(self, index: int) -> Iterable[Paragraph]:
        return self._ladder() if index == len(self.menu.items) - 1 else super().details(index)

    def _overview(self) -> Iterator[Paragraph]:
        seed = "" if self._seed is None else f", seed {self._seed}"
        yield from (Paragraph(f"Level {self._level}{seed}", "bold $lit"), Paragraph(_ABOUT), GAP)
        for hardship in hardships_at(self._rules, self._level):
            yield Paragraph(hardship_line(self._rules, hardship), "", "· ")
        yield GAP
        yield Paragraph("Left and right on a hero choose who plays them, or leave them at home.", "$muted")

    def _ladder(self) -> Iterator[Paragraph]:
        yield from (Paragraph("Each level adds to those below it. A win opens the next.", "$muted"), GAP)
        for hardship in hardships_at(self._rules, top_level(self._rules)):
            is_open, ink = hardship.level in self._levels, "" if hardship.level <= self._level else "$muted"
            text = hardship_line(self._rules, hardship) if is_open else f"{hardship.name} (locked)"
            yield Paragraph(text, ink, f"{hardship.level:>2} ", "$lit" if is_open else "$muted")

    def _turn_level(self, step: int) -> None:
        self._level = stepped(self._levels, self._level, step)
        self.refill()

    def _set_out(self) -> None:
        if not self._problem:
            setup = ExpeditionSetup(self.setup.party, self._level, self.settings.safest_ties, file=self._file)
            begin(self.game_app, self._expedition, setup, self._names.line(self.setup), self._seed)
