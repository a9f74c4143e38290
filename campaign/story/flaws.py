"""What is senseless in a well-shaped campaign, and in how its scenarios use it and the duels' cards."""

from __future__ import annotations

from collections.abc import Iterator

from campaign.board.checks.parts import part_flaws
from campaign.board.definitions.script import Encounter
from campaign.board.flaws import Shared, scenario_flaws
from campaign.board.scenario import Scenario
from campaign.core.data import KeyPath
from campaign.core.flaws import Flaw, Unplayable, no_such
from campaign.duels.registry import DUELS, duel_named
from campaign.story.bundle import Bundle
from campaign.story.campaign import Campaign
from campaign.story.checks.names import flag_setters, name_flaws
from campaign.story.checks.ways import way_flaws
from campaign.story.staging import furnished


def campaign_flaws(bundle: Bundle) -> Iterator[Flaw]:
    """The flaws that are placed in the campaign file."""
    if (campaign := bundle.campaign) is None:
        return
    yield from name_flaws(campaign, bundle)
    yield from way_flaws(campaign)
    lent = (
        flaw
        for scenario in bundle.scenarios.values()
        for flaw in part_flaws(furnished(scenario, campaign))
        if _is_about_a_loan(flaw, scenario) and len(flaw.path) > 2
    )
    yield from dict.fromkeys(lent)


def shared_names(bundle: Bundle) -> Iterator[Shared]:
    """What the rest of the bundle gives to each of its scenarios, in their order."""
    if (campaign := bundle.campaign) is None:
        yield from (Shared() for _ in bundle.scenarios)
        return
    setters = flag_setters(campaign, bundle)
    for key in bundle.scenarios:
        flags = [flag for flag, keys in setters.items() if len(keys) > 1 or key not in keys]
        yield Shared(flags, campaign.creatures, campaign.items, campaign.improvements)


def chapter_flaws(scenario: Scenario, campaign: Campaign, shared: Shared) -> Iterator[Flaw]:
    """The flaws of a chapter's map. Those of the heroes and creatures that it is lent are the campaign's."""
    ready = furnished(scenario, campaign)
    if not ready.start:
        yield Flaw(
            ("start",), 'the party starts nowhere; name an area above the first table: `start = "..."`'
        )
    for flaw in scenario_flaws(ready, shared):
        if not _is_about_a_loan(flaw, scenario):
            yield _with_dropped_hero(flaw, scenario)
    for name in scenario.heroes:
        if name not in campaign.heroes:
            message = (
                f"the hero `{name}` is left out, as a campaign's party replaces a chapter's heroes; "
                f"move `[heroes.{name}]` to the campaign file, or remove it"
            )
            yield Flaw(("heroes", name), message, warning=True)


def _with_dropped_hero(flaw: Flaw, scenario: Scenario) -> Flaw:
    """A hero whom the chapter defines and the campaign lacks is not a misspelling."""
    for name in scenario.heroes:
        if flaw.message.startswith(unknown := f"no hero `{name}`; "):
            cause = "a campaign's party takes the place of the heroes that a chapter defines"
            mend = f"use one of the campaign's heroes, or move `[heroes.{name}]` to the campaign file"
            return Flaw(flaw.path, f"{unknown}{mend}: {cause}")
    return flaw


def _is_about_a_loan(flaw: Flaw, scenario: Scenario) -> bool:
    match flaw.path:
        case ("heroes", _, *_):
            return True
        case ("creatures", name, *_):
            return name not in scenario.creatures
    return False


def encounter_flaws(scenario: Scenario, bundle: Bundle) -> Iterator[Flaw]:
    """What a scenario's encounters ask of cards that do not have it. These are placed in the scenario."""
    for place, encounter in enumerate(scenario.encounters):
        path = ("encounters", place)
        if encounter.variant not in (variants := ["standard", *DUELS[encounter.duel].variants]):
            yield Flaw((*path, "variant"), no_such("variant", encounter.variant, variants))
        yield from _lesson_flaws(path, encounter)
        yield from _opponent_flaws(path, encounter, bundle)
        yield from _prize_flaws(path, encounter, bundle)


def _lesson_flaws(path: KeyPath, encounter: Encounter) -> Iterator[Flaw]:
    topics = DUELS[encounter.duel].topics
    for topic in encounter.lessons:
        if topic.casefold() not in map(str.casefold, topics):
            yield Flaw((*path, "lessons", topic), no_such("topic", topic, topics))


def _opponent_flaws(path: KeyPath, encounter: Encounter, bundle: Bundle) -> Iterator[Flaw]:
    duel, cards = duel_named(encounter.duel), bundle.card_sets[encounter.cards or encounter.duel].cards
    if encounter.deck is not None and encounter.deck not in (decks := duel.decks(cards)):
        yield Flaw((*path, "deck"), no_such("deck", encounter.deck, decks))
    if not encounter.loadout:
        return
    if encounter.deck is not None:
        yield Flaw((*path, "loadout"), "the opponent brings a `deck` or a `loadout`, not both; remove one")
    faces = duel.faces(cards)
    unknown = [(place, card) for place, card in enumerate(encounter.loadout) if card not in faces]
    for place, card in unknown:
        yield Flaw((*path, "loadout", place), no_such("card", card, faces))
    if not unknown and (faults := duel.loadout_faults(cards, encounter.loadout)):
        yield Unplayable((*path, "loadout"), f"these cards cannot start the duel: {'; '.join(faults)}")


def _prize_flaws(path: KeyPath, encounter: Encounter, bundle: Bundle) -> Iterator[Flaw]:
    if not (encounter.win and encounter.win.cards):
        return
    duel, own = duel_named(encounter.duel), encounter.cards or encounter.duel
    party = bundle.campaign.cards.get(encounter.duel, own) if bundle.campaign else own
    faces, keepable = (duel.faces(bundle.card_sets[file].cards) for file in (own, party))
    for place, card in enumerate(encounter.win.cards):
        if card not in faces:
            yield Flaw((*path, "win", "cards", place), no_such("card", card, faces))
        elif card not in keepable:
            mend = f"define it in the file that the campaign's `cards` names for `{encounter.duel}`"
            yield Flaw((*path, "win", "cards", place), f"the party cannot keep `{card}`; {mend}")
