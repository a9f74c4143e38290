"""Files in, checked bundles out. Every function raises BadFile with all the errors that it can find."""

from __future__ import annotations

import gc
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, assert_never

from campaign.content.decks.deck_files import read_deck
from campaign.content.loading.card_files import read_card_set
from campaign.content.loading.documents import Document, open_document
from campaign.content.loading.file_set import FileSet
from campaign.content.loading.parent_campaign import find_parent_campaign
from campaign.content.loading.references import real_path, shipped_card_file
from campaign.content.problems import BadFile, LocatedProblem, bad_file
from campaign.content.targets import find_expedition, find_target
from campaign.story.bundle import Bundle, CardSet

if TYPE_CHECKING:
    from campaign.board.spec.scenario import Scenario

_HOW_TO_SET_OUT = "play it with `campaign expedition FILE`, or try `campaign simulate expedition --file FILE`"
_HOW_TO_PLAY_A_DECK = "play it with `campaign duel DUEL --decks FILE`"


def load_target(target: Path | str | None = None) -> Bundle:
    """A scenario or a campaign: a file, or the name of a shipped one. None is the shipped campaign."""
    file = find_target(target)
    bundle = load_file(file)
    if bundle.expedition:
        raise bad_file(file, f"this is an expedition, not a scenario or a campaign; {_HOW_TO_SET_OUT}")
    if not (bundle.scenarios or bundle.card_sets):
        raise _no_bundle(file, "a scenario or a campaign")
    if not bundle.scenarios:
        (card_set,) = bundle.card_sets.values()
        mend = f"play it with `campaign duel {card_set.duel} --cards FILE`"
        raise bad_file(file, f"this is a card set, not a scenario or a campaign; {mend}")
    return bundle


def load_expedition(file: Path | str | None = None) -> Bundle:
    """An expedition: a file, a pack or a name. None is the shipped one."""
    file = find_expedition(file)
    bundle = load_file(file)
    if bundle.expedition is None:
        raise bad_file(file, 'this is no expedition file; one says `kind = "expedition"` at its top')
    return bundle


def load_duel(duel: str, cards_file: Path | str | None = None) -> Bundle:
    """The one card set of a quick duel: the shipped one, or that of a file."""
    if cards_file is None:
        return _shipped_duel(duel)
    bundle = load_file(cards_file)
    if bundle.expedition:
        raise bad_file(cards_file, f"this is an expedition, not a card set; {_HOW_TO_SET_OUT}")
    if bundle.scenarios:
        kind = "campaign" if bundle.campaign else "scenario"
        raise bad_file(cards_file, f"this is a {kind}, not a card set")
    if not bundle.card_sets:
        raise _no_bundle(cards_file, "a card set")
    (card_set,) = bundle.card_sets.values()
    if card_set.duel != duel:
        raise bad_file(cards_file, f"these cards are for `{card_set.duel}`, not `{duel}`")
    return bundle


def _no_bundle(file: Path | str, wanted: str) -> BadFile:
    """For the kinds of file that give nothing to play."""
    if open_document(file, str(file)).kind == "bestiary":
        return bad_file(file, f"this is a bestiary, not {wanted}; name it in a scenario's `include`")
    return bad_file(file, f"this is a deck, not {wanted}; {_HOW_TO_PLAY_A_DECK}")


def shipped_cards(duel: str) -> Any:
    """The shipped set, as an instance of the duel's `card_set`."""
    return _shipped_duel(duel).card_sets[duel].cards


@cache
def _shipped_duel(duel: str) -> Bundle:
    return load_file(shipped_card_file(duel))


def load_map(target: Path | str | None) -> Scenario:
    """The first map of a TARGET as it opens, with a campaign's usual party on it."""
    from campaign.story.chapters.map_setup import with_campaign
    from campaign.story.setup import chapters_of, default_party

    bundle = load_target(target)
    if (campaign := bundle.campaign) is None:
        return chapters_of(bundle)[""]
    return with_campaign(chapters_of(bundle)[campaign.first_chapter], campaign, default_party(bundle))


def bundle_of(scenario: Scenario) -> Bundle:
    """A scenario that was made in memory, with the shipped cards for its encounters."""
    encounters = tuple(replace(encounter, cards=encounter.duel) for encounter in scenario.encounters)
    card_sets: dict[str, CardSet] = {
        each.duel: _shipped_duel(each.duel).card_sets[each.duel] for each in encounters
    }
    return Bundle(None, {"scenario": replace(scenario, encounters=encounters)}, card_sets)


def load_file(file: Path | str) -> Bundle:
    """A scenario, a campaign or a card set, with every file that it mentions.

    A chapter that cannot stand alone gives its campaign, starting at that chapter.
    """
    _, bundle, problems, chapter = examine_with_campaign(FileSet(file))
    if problems:
        raise BadFile(problems)
    if chapter and bundle.campaign:
        return replace(bundle, campaign=replace(bundle.campaign, start=chapter))
    return bundle


def examine_with_campaign(file_set: FileSet) -> tuple[FileSet, Bundle, list[LocatedProblem], str]:
    """As `examine`, but a chapter that cannot stand alone is read as part of its campaign.

    Gives the file set that was used, and last the chapter's id, which is empty for any other file.
    """
    bundle, problems = examine(file_set)
    if not (problems and (parent_campaign := find_parent_campaign(file_set))):
        return file_set, bundle, problems, ""
    file, chapter = parent_campaign
    file_set = FileSet(file, warnings=file_set.warnings, names={real_path(file_set.file): str(file_set.file)})
    return file_set, *examine(file_set), chapter


def examine(file_set: FileSet) -> tuple[Bundle, list[LocatedProblem]]:
    """Load the file set's file. The bundle is fit to play only if no problem is an error."""
    # Loading makes no reference cycles, and the collector would take a third of a large file's time.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        document = file_set.open(file_set.file, str(file_set.file))
        return _assemble(file_set, document) if document else Bundle(), file_set.problems()
    finally:
        if was_collecting:
            gc.enable()


def _assemble(file_set: FileSet, document: Document) -> Bundle:
    if document.kind == "card set":
        card_set = read_card_set(file_set, document)
        return Bundle(card_sets={card_set.duel: card_set} if card_set else {})
    if document.kind == "deck":
        read_deck(file_set, document)
        return Bundle()
    # Imported here, so that a quick duel starts without loading the map game.
    from campaign.content.loading.assembly import Assembly

    match document.kind:
        case "campaign":
            return Assembly(file_set).campaign(document)
        case "expedition":
            from campaign.content.loading.expeditions import ExpeditionAssembly

            return ExpeditionAssembly(file_set).expedition(document)
        case "bestiary":
            return Assembly(file_set).bestiary(document)
        case "scenario":
            return Assembly(file_set).lone_scenario(document)
    assert_never(document.kind)
