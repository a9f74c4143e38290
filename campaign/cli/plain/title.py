"""`campaign --plain`: all that the title screen offers. A new screen adds a line to ENTRIES."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Final

from campaign import __version__
from campaign.cli.plain import new_runs, saves
from campaign.cli.plain.console import Quit, change, choose, say
from campaign.cli.plain.quick_duel import quick_duel
from campaign.content.problems import BadFile, visible
from campaign.content.rule_books import headings_of, rules_on
from campaign.core.registry import DUELS
from campaign.runs.saves.folder import save_paths
from campaign.tui.settings import CHOICES, load_settings, save_changes


@dataclass(frozen=True, slots=True)
class Entry:
    """`open` is given the seed of the command line."""

    label: str
    about: str
    open: Callable[[int | None], None]
    is_offered: Callable[[], object] = lambda: True


def _rules(_seed: int | None) -> None:
    books = {
        "map": "The map",
        **{name: duel.title for name, duel in DUELS.items()},
        "camp": "The campaign",
        "trail": "Expeditions",
    }
    if kind := choose("Which rule book?", [(title, "", kind) for kind, title in books.items()]):
        while heading := choose("Which part, or back?", [(each, "", each) for each in headings_of(kind)]):
            say(rules_on(kind, heading))


def _settings(_seed: int | None) -> None:
    while True:
        settings, warning = load_settings()
        say(*filter(None, [visible(warning)]))
        entries = [(name.replace("_", " "), _worded(getattr(settings, name)), name) for name in CHOICES]
        name = choose("Which setting, or back? Only safest ties bears on plain play.", entries)
        if name is None:
            return
        value = change(
            "Set it to what?", {each: _worded(each) for each in CHOICES[name]}, getattr(settings, name)
        )
        save_changes(settings, replace(settings, **{name: value}))


def _worded(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def _expedition(seed: int | None) -> None:
    from campaign.cli.plain.expedition.menu import open_expeditions

    open_expeditions(seed)


def _workshop(seed: int | None) -> None:
    from campaign.cli.plain.workshop import open_workshop

    open_workshop(seed)


def _records(_seed: int | None) -> None:
    from campaign.cli.plain.records.menu import open_records

    open_records()


def _quit(_seed: int | None) -> None:
    raise Quit


ENTRIES: Final = (
    Entry("Continue", "The latest run.", saves.go_on_with_latest, save_paths),
    Entry("New campaign", "The first chapters teach you.", new_runs.new_campaign),
    Entry("Scenarios", "Shipped ones, and your own.", new_runs.scenarios),
    Entry("Expedition", "A new run each time, with one life. Or the daily one.", _expedition),
    Entry("Quick duel", "Against the computer or a friend.", quick_duel),
    Entry("Workshop", "Browse the cards, and build decks and teams.", _workshop),
    Entry("Load", "Go on with a run, replay it, or return to a chapter.", saves.load),
    Entry("Records", "Finished runs, wins and best scores.", _records),
    Entry("Lessons", "One teaching chapter.", new_runs.lessons),
    Entry("Rules", "", _rules),
    Entry("Settings", "", _settings),
    Entry("Quit", "", _quit),
)


def open_plain_title(seed: int | None) -> None:
    say(f"campaign {__version__}. Type a number or a name to choose, back for the question before, or quit.")
    with suppress(Quit):
        while True:
            offered = [(entry.label, entry.about, entry) for entry in ENTRIES if entry.is_offered()]
            if entry := choose("What would you like to do?", offered):
                try:
                    entry.open(seed)
                except BadFile as error:
                    say("That did not work.", str(error))
