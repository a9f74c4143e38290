"""Setting out: a campaign, a scenario, an expedition or a lesson."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from campaign.board.spec.pieces import Hero
from campaign.board.spec.traits import HERO_TRAITS
from campaign.cli.plain.console import BACK, ask, change, choose, say
from campaign.cli.plain.play import play_plain
from campaign.content.catalogue import CatalogueEntry, catalogue, cookbook_entries
from campaign.content.folders import user_scenarios
from campaign.content.generator.expedition import generate_scenario
from campaign.content.loading.loader import bundle_of, load_target
from campaign.core.options import Refused
from campaign.core.wording import listed, sentence
from campaign.runs.starting import start_run
from campaign.story.bundle import Bundle
from campaign.story.mode import RunSetup
from campaign.story.party.naming import PlayerNames
from campaign.story.setup import (
    AdventureSetup,
    Member,
    PlayedBy,
    chapters_of,
    default_difficulty,
    default_party,
    difficulties_of,
    heroes_of,
    lessons_of,
)
from campaign.story.spec.difficulty import changes
from campaign.tui.settings import load_settings

_ROLES: Final[dict[PlayedBy | None, str]] = {
    "person": "you",
    "friend": "a friend",
    "computer": "the computer",
    None: "stays home",
}
_AREAS: Final = {"A short walk": 12, "A day's march": 24, "A long road": 40, "A whole province": 60}
_FRESH_SEEDS: Final = 10**6


def begin(bundle: Bundle, setup: RunSetup, seed: int | None, naming: str = "") -> None:
    with start_run(bundle, setup, seed) as open_run:
        if naming and not open_run.run.ending:
            open_run.run.command(naming)
        play_plain(open_run)


def new_campaign(seed: int | None) -> None:
    PartyMenu(load_target()).set_out(seed)


def scenarios(seed: int | None) -> None:
    cookbook = ("Cookbook", "Small scenarios that each show one idea.", True)
    entry = choose(f"Which scenario? Your own go in {user_scenarios()}.", [*_listed(catalogue()), cookbook])
    if entry is True:
        entry = choose("Which one?", _listed(cookbook_entries()))
    if isinstance(entry, CatalogueEntry):
        if entry.error and entry.path.suffix.lower() != ".toml":
            raise entry.error
        PartyMenu(load_target(entry.path)).set_out(seed)


def _listed(entries: list[CatalogueEntry]) -> list[tuple[str, str, CatalogueEntry | bool]]:
    return [(each.title, "It has errors." if each.error else each.summary, each) for each in entries]


def expedition(seed: int | None) -> None:
    if areas := choose(
        "How large a map?", [(label, f"{areas} areas", areas) for label, areas in _AREAS.items()]
    ):
        made_from = secrets.randbelow(_FRESH_SEEDS) if seed is None else seed
        say(f"To keep this map: campaign generate FILE --areas {areas} --seed {made_from}")
        PartyMenu(bundle_of(generate_scenario(made_from, areas))).set_out(seed)


def lessons(seed: int | None) -> None:
    bundle = load_target()
    entries = [(chapters_of(bundle)[name].title, taught, name) for name, taught in lessons_of(bundle).items()]
    if chapter := choose("Which lesson?", entries):
        safest_ties = load_settings()[0].safest_ties
        begin(bundle, AdventureSetup(chapter=chapter, single_chapter=True, safest_ties=safest_ties), seed)


class PartyMenu:
    def __init__(self, bundle: Bundle) -> None:
        self._bundle, self._heroes = bundle, heroes_of(bundle)
        self._players: dict[str, PlayedBy | None] = dict.fromkeys(default_party(bundle), "person")
        self._setup = AdventureSetup(
            difficulty=default_difficulty(bundle), safest_ties=load_settings()[0].safest_ties
        )
        self._names = PlayerNames(bundle)

    @property
    def _with_party(self) -> AdventureSetup:
        party = tuple(Member(hero, player) for hero, player in self._players.items() if player)
        return replace(self._setup, party=party)

    def set_out(self, seed: int | None) -> None:
        story = self._bundle.campaign or chapters_of(self._bundle)[""]
        say("", sentence(story.title), *filter(None, [story.summary]))
        while step := choose("Set out, or change something first?", self._entries()):
            if callable(step):
                step()
                continue
            setup = self._with_party
            problem = setup.problem(self._bundle) if setup.party else "somebody has to go"
            if problem := problem or self._names.problem(setup):
                say(sentence(problem))
            else:
                self._begin(setup, seed)
                return

    def _begin(self, setup: AdventureSetup, seed: int | None) -> None:
        begin(self._bundle, setup, seed, self._names.line(setup))

    def _entries(self) -> list[tuple[str, str, Callable[[], None] | bool]]:
        going = listed([self._heroes[hero].name or hero for hero, player in self._players.items() if player])
        return [
            ("Set out", f"with {going or 'nobody'}", True),
            *(
                (hero.name or name, _ROLES[self._players.get(name)], partial(self._assign, name))
                for name, hero in self._heroes.items()
            ),
            *(
                (label, name, partial(self._ask_name, key))
                for key, label, name in self._names.asked(self._with_party)
            ),
            *self._settings(),
        ]

    def _settings(self) -> list[tuple[str, str, Callable[[], None]]]:
        setup = self._setup
        difficulty = difficulties_of(self._bundle)[setup.difficulty].name or setup.difficulty
        one_life = ("One life", "on" if setup.one_life else "off", self._turn_one_life)
        return [
            ("Difficulty", difficulty, self._choose_difficulty),
            *([one_life] if self._bundle.campaign else []),
            ("Lessons", "on" if setup.lessons else "off", self._turn_lessons),
        ]

    def _assign(self, name: str) -> None:
        hero = self._heroes[name]
        question = f"{_portrait(hero)} Who plays {hero.name or name}?"
        self._players[name] = change(question, _ROLES, self._players.get(name))

    def _ask_name(self, key: str) -> None:
        say("Type the name, or back.")
        if (name := ask()).lower() not in BACK:
            try:
                self._names.give(self._with_party, key, name)
            except Refused as refusal:
                say(sentence(str(refusal)))

    def _choose_difficulty(self) -> None:
        offered = difficulties_of(self._bundle)
        labels = {name: each.name or name for name, each in offered.items()}
        notes = {name: " ".join([each.text, *changes(each)]).strip() for name, each in offered.items()}
        self._setup = replace(
            self._setup, difficulty=change("How hard?", labels, self._setup.difficulty, notes)
        )

    def _turn_one_life(self) -> None:
        self._setup = replace(self._setup, one_life=not self._setup.one_life)
        if self._setup.one_life:
            say("With one life, a lost chapter cannot be tried again.")

    def _turn_lessons(self) -> None:
        self._setup = replace(self._setup, lessons=not self._setup.lessons)


def _portrait(hero: Hero) -> str:
    figures = f"Health {hero.health:g}, damage {hero.damage:g}, range {hero.range}."
    return " ".join([*hero.text.split(), figures, *(sentence(HERO_TRAITS[trait]) for trait in hero.traits)])
