"""The scenarios and campaigns that can be played: the shipped ones, and those in the user's folder."""

from collections.abc import Iterable
from functools import partial

from campaign.content.catalogue import CatalogueEntry, catalogue, cookbook_entries
from campaign.content.folders import user_scenarios
from campaign.content.loading.loader import load_target
from campaign.tui.screens.browser import Browser
from campaign.tui.screens.new_run import NewRunScreen
from campaign.tui.screens.starting import bad_files_shown, problem_paragraphs
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.prose import GAP, Paragraph


class _EntriesScreen(Browser):
    def __init__(self, title: str, entries: list[CatalogueEntry]) -> None:
        super().__init__(title)
        self._entries = entries

    def items(self) -> list[MenuItem]:
        return [
            MenuItem(entry.title, partial(self._open, entry), value=_origin(entry), dimmed=bool(entry.error))
            for entry in self._entries
        ]

    def details(self, index: int) -> Iterable[Paragraph]:
        if index >= len(self._entries):
            return super().details(index)
        entry = self._entries[index]
        told = problem_paragraphs(entry.error) if entry.error else [Paragraph(entry.summary)]
        return [
            Paragraph(entry.title, "bold $lit"),
            Paragraph(f"{entry.kind} · {entry.name}", "$muted"),
            *([Paragraph(entry.credits, "$muted")] if entry.credits else []),
            GAP,
            *([Paragraph(f"On the command line, {entry.clash}.", "$muted"), GAP] if entry.clash else []),
            *told,
        ]

    def _open(self, entry: CatalogueEntry) -> None:
        with bad_files_shown(self.game_app):
            if entry.error and entry.path.suffix.lower() != ".toml":
                raise entry.error
            self.app.push_screen(NewRunScreen(load_target(entry.path)))


class ScenariosScreen(_EntriesScreen):
    def __init__(self) -> None:
        super().__init__("Scenarios", catalogue())

    def items(self) -> list[MenuItem]:
        cookbook = "Small scenarios that each show one idea, to play and to copy from."
        own = (
            f"A scenario or a pack that you put in this folder is listed here:\n\n{user_scenarios()}\n\n"
            "The command `campaign new FILE` writes one to start from."
        )
        return [
            *super().items(),
            MenuItem("Cookbook", self._open_cookbook, cookbook),
            MenuItem("Look again", self._look_again, own),
        ]

    def _open_cookbook(self) -> None:
        self.app.push_screen(_EntriesScreen("Cookbook", cookbook_entries()))

    def _look_again(self) -> None:
        self._entries = catalogue()
        self.refill()


def _origin(entry: CatalogueEntry) -> str:
    return "broken" if entry.error else "" if entry.shipped else entry.source
