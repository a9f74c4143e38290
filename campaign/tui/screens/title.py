"""The first screen. Whatever it leads to is imported only when it is chosen, so that it appears at once."""

from collections.abc import Callable
from functools import partial
from typing import Final, Literal

from textual.app import ComposeResult
from textual.containers import Center

from campaign.content.folders import saves_folder
from campaign.runs.saves.folder import save_paths
from campaign.tui.keys import KEYS, bindings
from campaign.tui.page import Page
from campaign.tui.screens.title_art import TitleArt
from campaign.tui.widgets.caption import Caption
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.prose import Paragraph

_Entry = Literal[
    "New campaign",
    "Scenarios",
    "Expedition",
    "Quick duel",
    "Workshop",
    "Load",
    "Records",
    "Lessons",
    "Rules",
    "Settings",
]
_ABOUT: Final[dict[_Entry, str]] = {
    "New campaign": "Pick a party and set out. The first chapters teach you.",
    "Scenarios": "Single maps and campaigns: shipped ones, and your own.",
    "Expedition": "A new run each time, with one life. Or the daily one.",
    "Quick duel": "One duel, against the computer or a friend.",
    "Workshop": "Browse the cards, and build, test and share decks and teams.",
    "Load": "Your runs: go on with one, replay it, or return to a chapter.",
    "Records": "Your finished runs: wins, best scores, and what ended each.",
    "Lessons": "Play one of the teaching chapters by itself.",
    "Rules": "The rule books of the map, the duels and the campaign.",
    "Settings": "Theme, ASCII, motion, speed and ties.",
}


def _screen_for(entry: _Entry) -> Page:
    match entry:
        case "New campaign":
            from campaign.tui.screens.new_run import NewRunScreen

            return NewRunScreen()
        case "Scenarios":
            from campaign.tui.screens.scenarios import ScenariosScreen

            return ScenariosScreen()
        case "Expedition":
            from campaign.tui.expedition.ways_in import ExpeditionScreen

            return ExpeditionScreen()
        case "Quick duel":
            from campaign.tui.screens.quick_duel import QuickDuelScreen

            return QuickDuelScreen()
        case "Workshop":
            from campaign.tui.workshop.screen import WorkshopScreen

            return WorkshopScreen()
        case "Load":
            from campaign.tui.screens.load import LoadScreen

            return LoadScreen()
        case "Records":
            from campaign.tui.records.screen import RecordsScreen

            return RecordsScreen()
        case "Lessons":
            from campaign.tui.screens.lessons import LessonsScreen

            return LessonsScreen()
        case "Rules":
            from campaign.tui.screens.rules import RulesScreen

            return RulesScreen()
        case "Settings":
            from campaign.tui.screens.settings import SettingsScreen

            return SettingsScreen()


class TitleScreen(Page):
    BINDINGS = bindings(KEYS, "rules", "exit")

    def __init__(self) -> None:
        super().__init__()
        self._about = Caption(id="about", align="center")
        self._latest, self._described_at = "", 0

    def compose_page(self) -> ComposeResult:
        yield TitleArt()
        yield Center(self.menu)
        yield self._about

    def on_screen_resume(self) -> None:
        if self.is_active:
            self._offer()
            self.call_after_refresh(self._describe_latest)

    def _offer(self) -> None:
        items = [MenuItem(entry, partial(self._open, entry), note) for entry, note in _ABOUT.items()]
        if save_paths():
            items.insert(0, MenuItem("Continue", partial(self._slowly, self._continue), self._latest))
        items.append(MenuItem("Quit", self.app.exit))
        # Two columns, with no entry left for a second page.
        self.menu.styles.height = (len(items) + 1) // 2
        self.menu.offer(items, self.menu.index if len(items) == len(self.menu.items) else 0)

    def _describe_latest(self) -> None:
        """It may read many saves, so it waits for the first picture, and for a change in their folder."""
        if not save_paths() or (changed_at := saves_folder().stat().st_mtime_ns) == self._described_at:
            return
        from campaign.runs.listing import describe_save, latest_save

        if path := latest_save():
            listed = describe_save(path)
            run = listed.summary
            facts = (
                (run.label, run.chapter, run.result, run.time_played) if run else (path.name, listed.problem)
            )
            self._latest, self._described_at = " · ".join(dict.fromkeys(filter(None, facts))), changed_at
        self._offer()

    def _open(self, entry: _Entry) -> None:
        self._slowly(lambda: self.app.push_screen(_screen_for(entry)))

    def _slowly(self, work: Callable[[], object]) -> None:
        """Say so before work that may hold the screen while it loads."""
        self._about.say(Paragraph("One moment…", "italic $muted"))
        self.call_after_refresh(self._do, work)

    def _do(self, work: Callable[[], object]) -> None:
        from campaign.tui.screens.starting import bad_files_shown

        if self.is_active:
            with bad_files_shown(self.game_app):
                work()

    def _continue(self) -> None:
        from campaign.runs.listing import latest_save
        from campaign.tui.screens.starting import go_on

        if path := latest_save():
            go_on(self.game_app, path)
        else:
            self._offer()

    def highlight_moved(self) -> None:
        item = self.menu.highlighted
        self._about.say(Paragraph(item.note if item else "", "italic $muted"))

    def action_rules(self) -> None:
        self._open("Rules")
