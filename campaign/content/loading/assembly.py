"""Putting a scenario or a campaign together with the files that it mentions, and checking the whole."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from typing import Any

from campaign.board.spec.scenario import Definitions, Scenario
from campaign.board.spec.script import Encounter
from campaign.content.checks.bundle import map_problems, story_problems
from campaign.content.decks.deck_files import names_deck_file, read_deck
from campaign.content.file_kinds import Kind
from campaign.content.format.recovery import Recovered, recover, stand_in
from campaign.content.format.shapes import RecordShape, Words
from campaign.content.format.validate import build
from campaign.content.loading.card_files import read_card_set
from campaign.content.loading.documents import Document
from campaign.content.loading.file_set import FileSet
from campaign.content.loading.references import shipped_duel_in
from campaign.content.ready_minds import D, with_ready
from campaign.content.reuse.bestiary import Bestiary, bestiary_problems
from campaign.content.reuse.scope import Scope
from campaign.core.data import KeyPath
from campaign.core.problems import Problem, no_such
from campaign.core.registry import DUELS, duel_named
from campaign.story.bundle import Bundle, CardSet
from campaign.story.spec.campaign import Campaign


@dataclass(slots=True)
class _Part:
    """A file of the bundle. Problems under an `unsure` path come of a problem that is reported elsewhere."""

    document: Document
    recovered: Recovered[Any]
    unsure: set[KeyPath]
    scope: Scope | None

    def with_ready(self, own: D, campaign: Campaign | None) -> D:
        """The ready definitions are not in the author's file, so no problem is placed in them."""
        merged = with_ready(own, campaign)
        for section in (each.name for each in fields(Definitions)):
            self.unsure |= {
                (section, name) for name in getattr(merged, section).keys() - getattr(own, section)
            }
        return merged


class Assembly:
    """Where a file is unusable, a stand-in takes its place, so that the others can still be checked."""

    def __init__(self, file_set: FileSet) -> None:
        self.file_set = file_set
        self.card_sets: dict[str, CardSet] = {}
        self.unsound_cards: set[str] = set()
        self.scenarios: dict[str, Scenario] = {}
        self.parts: dict[str, _Part] = {}
        self.is_whole = True
        self.parent: Campaign | None = None
        self.parent_scope: Scope | None = None
        self.bestiaries: dict[Document, Scope | None] = {}

    def lone_scenario(self, document: Document) -> Bundle:
        self._scenario(document, {})
        bundle = Bundle(None, self.scenarios, self.card_sets)
        self._check_scenarios(bundle, None)
        return bundle

    def bestiary(self, document: Document) -> Bundle:
        part = self._part(document, Bestiary)
        if part.recovered.value is not None:
            self._note(part, list(bestiary_problems(part.with_ready(part.recovered.value, None))))
        return Bundle()

    def campaign(self, document: Document) -> Bundle:
        part = self._part(document, Campaign)
        campaign: Campaign | None = part.recovered.value
        if campaign is None:
            return Bundle()
        campaign = self.parent = part.with_ready(campaign, None)
        self.parent_scope = part.scope
        cards = self._party_cards(part, campaign)
        chapters = {
            name: replace(chapter, scenario=self._chapter(part, name, chapter.scenario, cards))
            for name, chapter in campaign.chapters.items()
        }
        party_cards = {duel: key or duel for duel, key in cards.items()}
        campaign = replace(campaign, chapters=chapters, cards=party_cards, **_spelt_by_duel(campaign))
        bundle = Bundle(campaign, self.scenarios, self.card_sets)
        if self._has_cards(bundle):
            self._note(part, story_problems(bundle, scripts=self._follows_scripts))
        self._check_scenarios(bundle, part)
        return bundle

    def _part(self, document: Document, definition: type) -> _Part:
        recovered: Recovered[Any] = recover(definition, document.data)
        self.file_set.note(document, recovered.problems)
        scope = recovered.value and Scope(
            self.file_set, document, recovered, self.bestiaries, self.parent_scope
        )
        self.is_whole &= recovered.value is not None and not recovered.lost
        return _Part(document, recovered, set(), scope)

    def _party_cards(self, part: _Part, campaign: Campaign) -> dict[str, str | None]:
        """The key of the party's set for each duel; None for one that is unusable."""
        cards: dict[str, str | None] = {}
        for written, reference in campaign.cards.items():
            if (duel := _DUEL_NAMES.match(written)) is None:
                self.file_set.note(
                    part.document, [Problem(("cards", written), no_such("duel", written, DUELS))]
                )
            else:
                cards[duel] = self._cards(part, ("cards", written), reference, duel)
        for duel in DUELS:
            if duel not in cards:
                cards[duel] = self._cards(part, ("cards",), duel, duel)
            if cards[duel] is None:
                part.unsure |= {("decks", duel)} | {("rewards", name, "cards") for name in campaign.rewards}
                part.unsure |= {("heroes", name, "signature") for name in campaign.heroes}
        return cards

    def _chapter(self, part: _Part, name: str, reference: str, cards: dict[str, str | None]) -> str:
        at = ("chapters", name, "scenario")
        document = self._follow(part, at, reference, "scenario")
        if key := document and self._scenario(document, cards):
            return key
        self.is_whole = False
        part.unsure.add(at)
        self.scenarios.setdefault("", build(Scenario, stand_in(RecordShape(Scenario))))
        return ""

    def _follow(self, part: _Part, at: KeyPath, reference: str, kind: Kind) -> Document | None:
        if part.recovered.has_lost(at):
            return None
        return self.file_set.follow(part.document, part.recovered.as_written(at), reference, kind)

    def _scenario(self, document: Document, party_cards: dict[str, str | None]) -> str | None:
        key = self.file_set.folder.key_of(document.path)
        if key not in self.parts:
            part = self.parts[key] = self._part(document, Scenario)
            if (scenario := part.recovered.value) is not None:
                self.scenarios[key] = self._with_cards(
                    part, part.with_ready(scenario, self.parent), party_cards
                )
        return key if key in self.scenarios else None

    def _with_cards(self, part: _Part, scenario: Scenario, party_cards: dict[str, str | None]) -> Scenario:
        encounters = []
        for place, encounter in enumerate(scenario.encounters):
            at, duel = ("encounters", place), encounter.duel
            if part.recovered.has_lost((*at, "duel")) or part.recovered.has_lost((*at, "cards")):
                key = None
                self._use_shipped_cards(part, duel)
            elif encounter.cards is None and duel in party_cards:
                key = party_cards[duel]
            else:
                key = self._cards(
                    part, (*at, "cards"), duel if encounter.cards is None else encounter.cards, duel
                )
            if key is None:
                part.unsure |= {
                    (*at, name) for name in ("deck", "loadout", "cards", "variant", "lessons")
                } | {(*at, "win", "cards")}
            elif encounter.deck is not None and not encounter.loadout:
                encounter = self._with_deck_file(part, (*at, "deck"), encounter, self.card_sets[key])
            encounters.append(
                replace(encounter, cards=key or duel, variant=_variant(duel, encounter.variant))
            )
        return replace(scenario, encounters=tuple(encounters))

    def _with_deck_file(self, part: _Part, at: KeyPath, encounter: Encounter, card_set: CardSet) -> Encounter:
        """A deck file becomes the encounter's `loadout`, so that a save holds its cards."""
        reference = encounter.deck or ""
        if reference in duel_named(card_set.duel).decks(card_set.cards) or not names_deck_file(reference):
            return encounter
        document = self._follow(part, at, reference, "deck")
        deck = read_deck(self.file_set, document, card_set) if document else None
        return replace(encounter, deck=None, loadout=deck.cards if deck else ())

    def _cards(self, part: _Part, at: KeyPath, reference: str, duel: str) -> str | None:
        """The key of a card set, which is read when first mentioned."""
        document = self._follow(part, at, reference, "card set")
        key = self._card_set(document) if document else None
        if key and (other := self.card_sets[key].duel) != duel:
            message = f"`{reference}` holds cards for `{other}`, not `{duel}`"
            self.file_set.note(part.document, [Problem(part.recovered.as_written(at), message)])
            key = None
        if key is None:
            self._use_shipped_cards(part, duel)
        return key

    def _card_set(self, document: Document) -> str | None:
        key = shipped_duel_in(document.path) or self.file_set.folder.key_of(document.path)
        if key not in self.card_sets and key not in self.unsound_cards:
            if card_set := read_card_set(self.file_set, document):
                self.card_sets[key] = card_set
            else:
                self.unsound_cards.add(key)
        return key if key in self.card_sets else None

    def _use_shipped_cards(self, part: _Part, duel: str) -> None:
        """They stand in for a set that is unusable."""
        self.is_whole = False
        if document := self.file_set.follow(part.document, (), duel, "card set"):
            self._card_set(document)

    @property
    def _follows_scripts(self) -> bool:
        """What a script can do is known only when nothing of it was lost to a problem."""
        return self.file_set.warnings and self.is_whole

    def _has_cards(self, bundle: Bundle) -> bool:
        """False only if a shipped set is damaged or the files are past a limit, which has been reported."""
        needed = {each.cards for scenario in self.scenarios.values() for each in scenario.encounters}
        return needed.union(bundle.campaign.cards.values() if bundle.campaign else ()) <= set(self.card_sets)

    def _check_scenarios(self, bundle: Bundle, campaign: _Part | None) -> None:
        if not self._has_cards(bundle):
            return
        for key, problems in map_problems(bundle, scripts=self._follows_scripts):
            if key in self.parts:
                if campaign:
                    problems = [problem for problem in problems if not campaign.recovered.may_define(problem)]
                self._note(self.parts[key], problems, depends_on_others=campaign is not None)

    def _note(self, part: _Part, problems: list[Problem], *, depends_on_others: bool = True) -> None:
        """A warning says that something is missing or unused, which a file that was not read may disprove."""

        def stands(problem: Problem) -> bool:
            if problem.warning and depends_on_others and not self.is_whole:
                return False
            is_unsure = any(problem.path[: len(path)] == path for path in part.unsure)
            return not is_unsure and part.recovered.trusts(problem)

        placed = [
            replace(problem, path=part.recovered.as_written(problem.path))
            for problem in problems
            if stands(problem) and not (part.scope and part.scope.takes(problem))
        ]
        self.file_set.note(part.document, placed)


_DUEL_NAMES = Words(tuple(DUELS))


def _variant(duel: str, written: str) -> str:
    return Words(tuple(DUELS[duel].all_variants)).match(written) or written


def _spelt_by_duel(campaign: Campaign) -> dict[str, Any]:
    """The campaign's other tables whose keys are duels, with each spelt as the game does."""

    def spelt(table: dict[str, Any]) -> dict[str, Any]:
        return {_DUEL_NAMES.match(duel) or duel: value for duel, value in table.items()}

    rewards = {name: replace(reward, cards=spelt(reward.cards)) for name, reward in campaign.rewards.items()}
    return {"decks": spelt(campaign.decks), "rewards": rewards}
