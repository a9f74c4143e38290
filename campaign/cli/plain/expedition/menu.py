"""Setting out on an expedition: a new one, the daily one, or a single map."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from campaign.cli.plain import new_runs
from campaign.cli.plain.console import change, choose
from campaign.cli.plain.records.menu import open_records
from campaign.content.catalogue import expedition_entries
from campaign.content.loading.loader import load_expedition
from campaign.content.targets import expedition_name
from campaign.core.wording import listed
from campaign.runs.ladder import open_levels
from campaign.story.expedition.ladder import hardship_line, hardships_at, top_level
from campaign.story.expedition.setup import ExpeditionSetup, as_campaign, daily_seed, rules_of
from campaign.story.setup import AdventureSetup


def open_expeditions(seed: int | None) -> None:
    ways: list[tuple[str, str, Callable[[], None]]] = [
        (
            "New expedition",
            "Generated maps on a branching route, with one life.",
            lambda: _Party().set_out(seed),
        ),
        ("Daily expedition", "Today's run, the same for everybody.", lambda: _Party().set_out(daily_seed())),
        *((each.title, each.summary, partial(_set_out, each.path, seed)) for each in expedition_entries()),
        ("Records", "Finished runs, wins and best scores.", open_records),
        ("One map", "A single map made on the spot.", partial(new_runs.expedition, seed)),
    ]
    if way := choose("Which expedition?", ways):
        way()


def _set_out(file: Path, seed: int | None) -> None:
    _Party(file).set_out(seed)


class _Party(new_runs.PartyMenu):
    def __init__(self, file: Path | None = None) -> None:
        self._expedition = load_expedition(file)
        self._file = expedition_name(file)
        super().__init__(as_campaign(self._expedition))
        rules = rules_of(self._expedition)
        # Only the shipped expedition has levels to win.
        self._levels = range(1, top_level(rules) + 1) if file else open_levels(rules)
        self._level = 1 if file else self._levels[-1]

    def _begin(self, setup: AdventureSetup, seed: int | None) -> None:
        chosen = ExpeditionSetup(setup.party, self._level, setup.safest_ties, file=self._file)
        new_runs.begin(self._expedition, chosen, seed, self._names.line(setup))

    def _settings(self) -> list[tuple[str, str, Callable[[], None]]]:
        held = hardships_at(rules_of(self._expedition), self._level)
        level = f"{self._level}, with {listed([hardship.name for hardship in held])}"
        return [("Level", level, self._choose_level)]

    def _choose_level(self) -> None:
        rules = rules_of(self._expedition)
        notes = {
            level: " ".join(
                hardship_line(rules, each) for each in rules.hardships.values() if each.level == level
            )
            for level in self._levels
        }
        question = "Which level? Each adds to those below it, and a win opens the next."
        self._level = change(question, {level: f"Level {level}" for level in notes}, self._level, notes)
