"""A bundle as plain data inside a save, and back. Nothing here reads a file."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain
from typing import Any, TypeVar

from campaign.content.format.validate import Invalid, build
from campaign.content.problems import visible
from campaign.core.data import Data, KeyPath
from campaign.core.problems import Problem, Unplayable
from campaign.core.reader import Inconsistent, Reader
from campaign.core.registry import DUELS, SIGNATURE_DUEL, duel_named
from campaign.core.spec import dump
from campaign.story.bundle import Bundle, CardSet

T = TypeVar("T")


def bundle_to_data(bundle: Bundle) -> Data:
    data: Data = {"campaign": dump(bundle.campaign)} if bundle.campaign else {}
    if bundle.expedition:
        data["expedition"] = dump(bundle.expedition)
    if bundle.scenarios:
        data["scenarios"] = dump(bundle.scenarios)
    if bundle.card_sets:
        sets = bundle.card_sets.items()
        data["card_sets"] = {key: {"duel": each.duel, "cards": dump(each.cards)} for key, each in sets}
    return data


def bundle_from_data(data: Any, path: KeyPath = ()) -> Bundle:
    """Raises Inconsistent, placed below `path`, at the first error of shape or reference.

    Whether the content makes sense was judged when the run began, perhaps by a more lenient release.
    """
    saved = Reader(data, path)
    for name, part in saved.entries():
        part.require(
            name.value in ("campaign", "scenarios", "card_sets", "expedition"), "is not a part of the content"
        )
    card_sets = {key.text(): _card_set(each) for key, each in _entries(saved, "card_sets")}
    if "expedition" in saved:
        return _expedition(saved["expedition"], card_sets)
    if "scenarios" not in saved and "campaign" not in saved:
        saved.require(len(card_sets) == 1, "must hold a scenario or one card set")
        return Bundle(card_sets=card_sets)
    return _adventure(saved, card_sets)


def _entries(saved: Reader, name: str) -> list[tuple[Reader, Reader]]:
    return saved[name].entries() if name in saved else []


def _card_set(saved: Reader) -> CardSet:
    duel = duel_named(saved["duel"].word(DUELS))
    cards = _build(duel.card_set, saved["cards"])
    _refuse_unplayable(duel.problems(cards), saved["cards"])
    return CardSet(duel.name, cards)


def _adventure(saved: Reader, card_sets: dict[str, CardSet]) -> Bundle:
    from campaign.board.checks.names import Shared, name_problems
    from campaign.board.checks.parts import part_problems
    from campaign.board.spec.scenario import Scenario
    from campaign.story.chapters.map_setup import with_campaign
    from campaign.story.checks.campaign import campaign_problems, encounter_problems
    from campaign.story.spec.campaign import Campaign

    scenarios = {key.text(): _build(Scenario, each) for key, each in saved["scenarios"].entries()}
    campaign = _build(Campaign, saved["campaign"]) if "campaign" in saved else None
    bundle = Bundle(campaign, scenarios, card_sets)
    _require_keys(saved, bundle)
    if campaign:
        _refuse_unplayable(campaign_problems(bundle), saved["campaign"])
    for key, scenario in scenarios.items():
        place, ready = saved["scenarios"][key], with_campaign(scenario, campaign) if campaign else scenario
        place.require(ready.start or not campaign, "has no `start` for the party")
        _refuse_unplayable(
            chain(name_problems(ready, Shared()), part_problems(ready), encounter_problems(scenario, bundle)),
            place,
        )
    return bundle


def _expedition(saved: Reader, card_sets: dict[str, CardSet]) -> Bundle:
    from campaign.story.checks.expedition import expedition_problems
    from campaign.story.spec.expedition import ExpeditionRules

    rules = _build(ExpeditionRules, saved)
    duels = {SIGNATURE_DUEL, *rules.cards, *(opponent.duel for opponent in rules.opponents.values())}
    duel_of = {key: card_set.duel for key, card_set in card_sets.items()}
    has_cards = all(duel_of.get(rules.cards.get(duel, "")) == duel for duel in duels)
    saved.require(has_cards, "must have a card set for each duel")
    bundle = Bundle(card_sets=card_sets, expedition=rules)
    _refuse_unplayable(expedition_problems(bundle), saved)
    return bundle


def _require_keys(saved: Reader, bundle: Bundle) -> None:
    """Each file name must have become the key of something in the bundle."""
    duel_of = {key: card_set.duel for key, card_set in bundle.card_sets.items()}
    for key, scenario in bundle.scenarios.items():
        has_cards = all(duel_of.get(each.cards or "") == each.duel for each in scenario.encounters)
        saved["scenarios"][key].require(has_cards, "has an encounter whose cards are missing")
    if (campaign := bundle.campaign) is None:
        saved["scenarios"].require(len(bundle.scenarios) == 1, "must hold one scenario")
        return
    # A save has no cards for a duel that was registered after it was written.
    rewarded = (duel for reward in campaign.rewards.values() for duel in reward.cards)
    duels = {SIGNATURE_DUEL, *campaign.cards, *campaign.decks, *rewarded}
    has_cards = all(duel_of.get(campaign.cards.get(duel, "")) == duel for duel in duels)
    saved["campaign"].require(has_cards, "must have a card set for each duel")
    has_scenarios = all(chapter.scenario in bundle.scenarios for chapter in campaign.chapters.values())
    saved["campaign"].require(has_scenarios, "has a chapter whose scenario is missing")


def _build(definition: type[T], saved: Reader) -> T:
    try:
        return build(definition, saved.table())
    except Invalid as invalid:
        raise _inconsistent(invalid.problems[0], saved) from None


def _refuse_unplayable(problems: Iterable[Problem], saved: Reader) -> None:
    for problem in problems:
        if not problem.warning and (isinstance(problem, Unplayable) or problem.code == "unknown-name"):
            raise _inconsistent(problem, saved)


def _inconsistent(problem: Problem, saved: Reader) -> Inconsistent:
    path = tuple(visible(step) if isinstance(step, str) else step for step in (*saved.path, *problem.path))
    return Inconsistent(path, f"is wrong: {visible(problem.message)}")
