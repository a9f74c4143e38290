"""The first screen. Whatever it leads to is imported only when it is chosen, so that it appears at once."""

from collections.abc import Callable
from importlib import import_module

from textual.app import ComposeResult

from campaign.runs.saves.folder import save_paths
from campaign.tui.keys import KEYS, bindings
from campaign.tui.page import MenuPage
from campaign.tui.screens.title_art import TitleArt
from campaign.tui.widgets.caption import Caption
from campaign.tui.widgets.menu import Item
from campaign.tui.widgets.prose import Paragraph


class TitleScreen(MenuPage):
    BINDINGS = bindings(KEYS, "rules", "exit")

    def __init__(self) -> None:
        super().__init__()
        self._about = Caption(id="about")

    def compose_page(self) -> ComposeResult:
        yield TitleArt()
        yield self.menu
        yield self._about

    def on_screen_resume(self) -> None:
        if not self.is_on_top:
            return
        items = self._items()
        if save_paths():
            self.menu.offer([Item("Continue", self._continue), *items], self.menu.index)
            self.call_after_refresh(self._describe_latest)
        else:
            self.menu.offer(items, self.menu.index)

    def _items(self) -> list[Item]:
        def opens(module: str, way_in: str) -> Callable[[], object]:
            return lambda: getattr(import_module(f"campaign.tui.screens.{module}"), way_in)(self.game_app)

        return [Item(label, opens(module, way_in), note) for label, module, way_in, note in _ENTRIES] + [
            Item("Quit", self.app.exit)
        ]

    def _describe_latest(self) -> None:
        from campaign.runs.listing import describe_save, latest_save

        if (path := latest_save()) and self.is_on_top:
            listed = describe_save(path)
            run = listed.summary
            facts = (run.label, run.chapter, run.time_played) if run else (path.name, listed.problem)
            note = " · ".join(dict.fromkeys(filter(None, facts)))
            self.menu.offer([Item("Continue", self._continue, note), *self._items()], self.menu.index)

    def _continue(self) -> None:
        from campaign.runs.listing import latest_save
        from campaign.tui.screens.starting import go_on

        if path := latest_save():
            go_on(self.game_app, path)
        else:
            self.on_screen_resume()

    def highlight_moved(self) -> None:
        item = self.menu.highlighted
        self._about.say(Paragraph(item.note if item else "", "italic $muted"))

    def action_rules(self) -> None:
        from campaign.tui.screens.rules import open_rules

        open_rules(self.game_app)


# The label, the module and function that open it, and a line about it.
_ENTRIES = (
    (
        "New campaign",
        "new_run",
        "open_campaign",
        "Pick a party and set out. The first chapters teach the game.",
    ),
    (
        "Scenarios",
        "scenarios",
        "open_scenarios",
        "Single maps and campaigns: the shipped ones, and your own.",
    ),
    ("Expedition", "expedition", "open_expedition", "A map made on the spot, different each time."),
    (
        "Quick duel",
        "quick_duel",
        "open_quick_duel",
        "One of the three duels, against the computer or a friend.",
    ),
    ("Load", "load", "open_load", "Your runs: go on with one, replay it, or return to a chapter."),
    ("Lessons", "lessons", "open_lessons", "Play one of the teaching chapters again."),
    ("Rules", "rules", "open_rules", "The rule books of the map, the duels and the campaign."),
    ("Settings", "settings", "open_settings", "Theme, ASCII, motion, speed and ties."),
)
