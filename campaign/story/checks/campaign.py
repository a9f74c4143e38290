"""A campaign's problems beyond its shape, and those of how its scenarios use it and the duels' cards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from itertools import chain

from campaign.board.checks.names import unknown_names
from campaign.board.checks.parts import part_problems
from campaign.board.checks.scenario import Shared, rule_problems, scenario_problems, script_problems
from campaign.board.spec.scenario import Definitions, Scenario
from campaign.board.spec.script import Encounter
from campaign.core.data import KeyPath
from campaign.core.problems import Problem, Unplayable, no_such, reportable
from campaign.core.registry import DUELS, duel_named
from campaign.story.bundle import Bundle
from campaign.story.chapters.map_setup import with_campaign
from campaign.story.checks.flags import FlagFlow
from campaign.story.checks.names import flag_setters, name_problems
from campaign.story.checks.routes import way_problems
from campaign.story.spec.campaign import Campaign

_LENT = frozenset(each.name for each in fields(Definitions))


def campaign_problems(bundle: Bundle) -> Iterator[Problem]:
    """The problems that are reported in the campaign file."""
    if (campaign := bundle.campaign) is None:
        return
    yield from name_problems(campaign, bundle)
    yield from way_problems(campaign)
    yield from _piece_problems(campaign, bundle)


def _piece_problems(campaign: Campaign, bundle: Bundle) -> Iterator[Problem]:
    """The campaign's definitions are lent to every chapter, so what they name has to be in each."""
    found: dict[tuple[KeyPath, str], dict[str, Problem]] = {}
    for key, scenario in bundle.scenarios.items():
        ready = with_campaign(scenario, campaign)
        for problem in chain(reportable(unknown_names(ready)), part_problems(ready)):
            if _is_about_campaign_piece(problem, scenario) and (
                len(problem.path) > 2 or problem.path[0] != "heroes"
            ):
                found.setdefault((problem.path, problem.name or problem.message), {})[key] = problem
    for by_scenario in found.values():
        key, problem = next(iter(by_scenario.items()))
        if problem.code == "unknown-name" and len(by_scenario) < len(bundle.scenarios):
            message = (
                f"no {problem.kind} `{problem.name}` in `{key}`, and every chapter gets the campaign's "
                "definitions; move this one to the chapters that have it"
            )
            problem = replace(problem, message=message, suggestion=None)
        yield problem


def shared_names(bundle: Bundle) -> Iterator[Shared]:
    """What the rest of the bundle gives to each of its scenarios, in their order."""
    if (campaign := bundle.campaign) is None:
        yield from (Shared() for _ in bundle.scenarios)
        return
    setters = flag_setters(campaign, bundle)
    for key in bundle.scenarios:
        flags = [flag for flag, keys in setters.items() if len(keys) > 1 or key not in keys]
        yield Shared(flags, campaign.creatures, campaign.items, campaign.improvements)


def chapter_problems(scenario: Scenario, campaign: Campaign, shared: Shared) -> Iterator[Problem]:
    """The problems of a chapter's map, without those of the heroes and creatures of the campaign file."""
    ready = with_campaign(scenario, campaign)
    if not ready.start:
        yield Problem(
            ("start",), 'the party starts nowhere; name an area above the first table: `start = "..."`'
        )
    for problem in scenario_problems(ready, shared):
        if not _is_about_campaign_piece(problem, scenario):
            yield _with_dropped_hero(problem, scenario)
    for name in scenario.heroes:
        if name not in campaign.heroes:
            message = (
                f"the hero `{name}` is left out, as a campaign's party replaces a chapter's heroes; "
                f"move `[heroes.{name}]` to the campaign file, or remove it"
            )
            yield Problem(("heroes", name), message, warning=True)


def chapter_script_problems(
    key: str, scenario: Scenario, flow: FlagFlow, known: Iterable[Problem]
) -> Iterator[Problem]:
    found = script_problems(flow.scenarios[key], flow.inheritance(key), known)
    return (problem for problem in found if not _is_about_campaign_piece(problem, scenario))


def piece_script_problems(bundle: Bundle, flow: FlagFlow) -> list[Problem]:
    """The warnings about the campaign's own rules that hold in every chapter."""
    common: list[Problem] | None = None
    for key, scenario in bundle.scenarios.items():
        ready = flow.scenarios[key]
        if any(unknown_names(ready)):
            return []
        found = {
            each: None
            for each in rule_problems(ready, flow.inheritance(key))
            if _is_about_campaign_piece(each, scenario)
        }
        common = [each for each in (found if common is None else common) if each in found]
    return common or []


def _with_dropped_hero(problem: Problem, scenario: Scenario) -> Problem:
    """A hero whom the chapter defines and the campaign lacks is not a misspelling."""
    for name in scenario.heroes:
        if problem.message.startswith(unknown := f"no hero `{name}`; "):
            cause = "a campaign's party takes the place of the heroes that a chapter defines"
            mend = f"use one of the campaign's heroes, or move `[heroes.{name}]` to the campaign file"
            return Problem(problem.path, f"{unknown}{mend}: {cause}")
    return problem


def _is_about_campaign_piece(problem: Problem, scenario: Scenario) -> bool:
    match problem.path:
        case ("heroes", _, *_):
            return True
        case (str(table), name, *_) if table in _LENT:
            return name not in getattr(scenario, table)
    return False


def encounter_problems(scenario: Scenario, bundle: Bundle) -> Iterator[Problem]:
    """The variants, topics, decks and cards that a scenario's encounters name and their duels lack."""
    for place, encounter in enumerate(scenario.encounters):
        path = ("encounters", place)
        if encounter.variant not in (variants := DUELS[encounter.duel].all_variants):
            yield Problem((*path, "variant"), no_such("variant", encounter.variant, variants))
        yield from _lesson_problems(path, encounter)
        yield from _opponent_problems(path, encounter, bundle)
        yield from _prize_problems(path, encounter, bundle)


def _lesson_problems(path: KeyPath, encounter: Encounter) -> Iterator[Problem]:
    topics = DUELS[encounter.duel].topics
    for topic in encounter.lessons:
        if topic.casefold() not in map(str.casefold, topics):
            yield Problem((*path, "lessons", topic), no_such("topic", topic, topics))


def _opponent_problems(path: KeyPath, encounter: Encounter, bundle: Bundle) -> Iterator[Problem]:
    duel, cards = duel_named(encounter.duel), bundle.cards_for(encounter).cards
    if encounter.deck is not None and encounter.deck not in (decks := duel.decks(cards)):
        yield Problem((*path, "deck"), no_such("deck", encounter.deck, decks))
    if not encounter.loadout:
        return
    if encounter.deck is not None:
        yield Problem((*path, "loadout"), "the opponent brings a `deck` or a `loadout`, not both; remove one")
    faces = duel.loadout_faces(cards)
    unknown = [(place, card) for place, card in enumerate(encounter.loadout) if card not in faces]
    for place, card in unknown:
        yield Problem((*path, "loadout", place), no_such("card", card, faces))
    if not unknown and (problems := duel.loadout_problems(cards, encounter.loadout)):
        yield Unplayable((*path, "loadout"), f"these cards cannot start the duel: {'; '.join(problems)}")


def _prize_problems(path: KeyPath, encounter: Encounter, bundle: Bundle) -> Iterator[Problem]:
    if not (encounter.win and encounter.win.cards):
        return
    duel, own = duel_named(encounter.duel), encounter.cards or encounter.duel
    party = bundle.campaign.cards.get(encounter.duel, own) if bundle.campaign else own
    faces, keepable = (duel.faces(bundle.card_sets[file].cards) for file in (own, party))
    for place, card in enumerate(encounter.win.cards):
        if card not in faces:
            yield Problem((*path, "win", "cards", place), no_such("card", card, faces))
        elif card not in keepable:
            mend = f"define it in the file that the campaign's `cards` names for `{encounter.duel}`"
            yield Problem((*path, "win", "cards", place), f"the party cannot keep `{card}`; {mend}")
