"""Setting out: the party, who plays each hero, and how hard it will be."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Final

from campaign.board.spec.traits import HERO_TRAITS
from campaign.content.loading.loader import load_target
from campaign.core.wording import sentence
from campaign.story.bundle import Bundle
from campaign.story.party.naming import PlayerNames
from campaign.story.setup import (
    PLAYERS,
    AdventureSetup,
    Member,
    PlayedBy,
    chapters_of,
    default_difficulty,
    default_party,
    difficulties_of,
    heroes_of,
)
from campaign.story.spec.difficulty import changes
from campaign.tui.screens.browser import Browser
from campaign.tui.screens.starting import begin
from campaign.tui.style.text import flowed
from campaign.tui.widgets.menu import MenuItem, stepped, worded
from campaign.tui.widgets.prose import GAP, Paragraph
from campaign.tui.widgets.text_dialog import TextDialog

_ROLES: Final[dict[PlayedBy | None, str]] = {
    "person": "you",
    "friend": "a friend",
    "computer": "computer",
    None: "stays home",
}
_ABOUT_NAMES: Final = "The game calls each player by name when it is their turn."


class NewRunScreen(Browser):
    """Without a bundle it is the shipped campaign."""

    def __init__(self, bundle: Bundle | None = None) -> None:
        self._bundle = bundle = bundle or load_target()
        self._story = bundle.campaign or chapters_of(bundle)[""]
        super().__init__(self._story.title)
        self._heroes = heroes_of(bundle)
        self._players: dict[str, PlayedBy | None] = dict.fromkeys(default_party(bundle), "person")
        self._setup = AdventureSetup(difficulty=default_difficulty(bundle))
        self._names = PlayerNames(bundle)

    @property
    def setup(self) -> AdventureSetup:
        party = tuple(Member(hero, player) for hero, player in self._players.items() if player)
        return replace(self._setup, party=party, safest_ties=self.settings.safest_ties)

    @property
    def _problem(self) -> str | None:
        if not self.setup.party:
            return "somebody has to go"
        return self.setup.problem(self._bundle) or self._names.problem(self.setup)

    def party_items(self) -> list[MenuItem]:
        heroes = [
            MenuItem(
                hero.name or name, value=_ROLES[self._players.get(name)], turn=partial(self._turn_hero, name)
            )
            for name, hero in self._heroes.items()
        ]
        return [
            MenuItem("Set out", self._set_out, dimmed=bool(self._problem)),
            *heroes,
            *(
                MenuItem(label, partial(self._ask_name, key, label, name), _ABOUT_NAMES, name)
                for key, label, name in self._names.asked(self.setup)
            ),
        ]

    def items(self) -> list[MenuItem]:
        setup, difficulty = self._setup, difficulties_of(self._bundle)[self._setup.difficulty]
        hardship = "\n\n".join(filter(None, (difficulty.text, "\n".join(changes(difficulty)))))
        items = [
            *self.party_items(),
            MenuItem(
                "Difficulty", None, hardship, difficulty.name or setup.difficulty, self._turn_difficulty
            ),
        ]
        if self._bundle.campaign:
            one_life = "With one life, a lost chapter cannot be tried again."
            items.append(MenuItem("One life", None, one_life, worded(setup.one_life), self._turn_one_life))
        lessons = "Short lessons appear as you play, one idea at a time. Turn them off if you know the game."
        return [*items, MenuItem("Lessons", None, lessons, worded(setup.lessons), self._turn_lessons)]

    def details(self, index: int) -> Iterable[Paragraph]:
        if index == 0:
            yield from self._overview()
        elif index <= len(self._heroes):
            yield from self._portrait(list(self._heroes)[index - 1])
        else:
            yield from super().details(index)
        if self._problem:
            yield from (GAP, Paragraph(sentence(self._problem), "bold $foe", "× ", "$foe"))

    def _overview(self) -> Iterator[Paragraph]:
        yield from (Paragraph(self._story.title, "bold $lit"), Paragraph(self._story.summary), GAP)
        for member in self.setup.party:
            name = self._heroes[member.hero].name or member.hero
            yield Paragraph(f"{name} ({_ROLES[member.played_by]})", "$hero", "· ")
        difficulty = difficulties_of(self._bundle)[self._setup.difficulty]
        hardship = " ".join((sentence(difficulty.name or self._setup.difficulty), *changes(difficulty)))
        yield from (GAP, Paragraph(hardship), GAP)
        yield Paragraph("Left and right on a hero choose who plays them, or leave them at home.", "$muted")

    def _portrait(self, name: str) -> Iterator[Paragraph]:
        hero = self._heroes[name]
        yield Paragraph(hero.name or name, "bold $lit")
        yield from (
            Paragraph(f"Health {hero.health:g} · damage {hero.damage:g} · range {hero.range}", "$hero"),
            GAP,
        )
        if hero.text:
            yield from (Paragraph(flowed(hero.text)), GAP)
        yield from (Paragraph(sentence(HERO_TRAITS[trait]), "", "· ") for trait in hero.traits)

    def _turn_hero(self, name: str, step: int) -> None:
        self._players[name] = stepped((*PLAYERS, None), self._players.get(name), step)
        self.refill()

    def _ask_name(self, key: str, label: str, name: str) -> None:
        def give(typed: str) -> None:
            self._names.give(self.setup, key, typed)
            self.refill()

        self.app.push_screen(TextDialog(label, _ABOUT_NAMES, name, "Done", give))

    def _turn_difficulty(self, step: int) -> None:
        difficulty = stepped(list(difficulties_of(self._bundle)), self._setup.difficulty, step)
        self._change(replace(self._setup, difficulty=difficulty))

    def _turn_one_life(self, step: int) -> None:
        self._change(replace(self._setup, one_life=not self._setup.one_life))

    def _turn_lessons(self, step: int) -> None:
        self._change(replace(self._setup, lessons=not self._setup.lessons))

    def _change(self, setup: AdventureSetup) -> None:
        self._setup = setup
        self.refill()

    def _set_out(self) -> None:
        if not self._problem:
            begin(self.game_app, self._bundle, self.setup, self._names.line(self.setup))
