"""The first screen. Whatever it leads to is imported only when it is chosen, so that it appears at once."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Final

from textual.app import ComposeResult
from textual.containers import Center

from campaign.content.folders import saves_folder
from campaign.runs.saves.folder import save_paths
from campaign.tui.keys import KEYS, bindings
from campaign.tui.page import MenuPage
from campaign.tui.screens.title_art import TitleArt
from campaign.tui.widgets.caption import Caption
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.prose import Paragraph

# The label, the module and class of its screen, and a line about it.
_ENTRIES: Final = (
    ("New campaign", "new_run", "NewRunScreen", "Pick a party and set out. The first chapters teach you."),
    ("Scenarios", "scenarios", "ScenariosScreen", "Single maps and campaigns: shipped ones, and your own."),
    ("Expedition", "expedition", "ExpeditionScreen", "A map made on the spot, different each time."),
    ("Quick duel", "quick_duel", "QuickDuelScreen", "One duel, against the computer or a friend."),
    ("Load", "load", "LoadScreen", "Your runs: go on with one, replay it, or return to a chapter."),
    ("Lessons", "lessons", "LessonsScreen", "Play one of the teaching chapters by itself."),
    ("Rules", "rules", "RulesScreen", "The rule books of the map, the duels and the campaign."),
    ("Settings", "settings", "SettingsScreen", "Theme, ASCII, motion, speed and ties."),
)


class TitleScreen(MenuPage):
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
        items = [
            MenuItem(label, partial(self._open, module, name), note) for label, module, name, note in _ENTRIES
        ]
        if save_paths():
            items.insert(0, MenuItem("Continue", partial(self._slowly, self._continue), self._latest))
        items.append(MenuItem("Quit", self.app.exit))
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

    def _open(self, module: str, name: str) -> None:
        self._slowly(
            lambda: self.app.push_screen(getattr(import_module(f"campaign.tui.screens.{module}"), name)())
        )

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
        self._open("rules", "RulesScreen")
