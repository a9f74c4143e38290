"""Files in, checked bundles out. Every function raises BadFile with all the errors that it can find."""

from __future__ import annotations

import gc
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from campaign.content.card_files import read_card_set
from campaign.content.desk import Desk
from campaign.content.documents import Document
from campaign.content.hosts import find_host
from campaign.content.problems import BadFile, Problem, bad_file
from campaign.content.references import SHIPPED_CARDS, real_path
from campaign.content.targets import find_target
from campaign.story.bundle import Bundle, CardSet

if TYPE_CHECKING:
    from campaign.board.scenario import Scenario


def load_target(target: Path | str | None = None) -> Bundle:
    """A scenario or a campaign: a file, or the name of a shipped one. None is the shipped campaign."""
    file = find_target(target)
    bundle = load_file(file)
    if not bundle.scenarios:
        (card_set,) = bundle.card_sets.values()
        mend = f"play it with `campaign duel {card_set.duel} --cards FILE`"
        raise bad_file(file, f"this is a card set, not a scenario or a campaign; {mend}")
    return bundle


def load_duel(duel: str, cards_file: Path | str | None = None) -> Bundle:
    """The one card set of a quick duel: the shipped one, or that of a file."""
    if cards_file is None:
        return _shipped_duel(duel)
    bundle = load_file(cards_file)
    if bundle.scenarios:
        raise bad_file(
            cards_file, f"this is a {'campaign' if bundle.campaign else 'scenario'}, not a card set"
        )
    (card_set,) = bundle.card_sets.values()
    if card_set.duel != duel:
        raise bad_file(cards_file, f"these cards are for `{card_set.duel}`, not `{duel}`")
    return bundle


def shipped_cards(duel: str) -> Any:
    """The shipped set, as an instance of the duel's `card_set`."""
    return _shipped_duel(duel).card_sets[duel].cards


@cache
def _shipped_duel(duel: str) -> Bundle:
    return load_file(SHIPPED_CARDS / f"{duel}.toml")


def load_map(target: Path | str | None) -> Scenario:
    """The first map of a TARGET as it opens, with a campaign's usual party on it."""
    from campaign.story.setup import chapters_of, default_party
    from campaign.story.staging import furnished

    bundle = load_target(target)
    if (campaign := bundle.campaign) is None:
        return chapters_of(bundle)[""]
    return furnished(chapters_of(bundle)[campaign.first_chapter], campaign, default_party(bundle))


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
    _, bundle, problems, chapter = examine_with_host(Desk(file))
    if problems:
        raise BadFile(problems)
    if chapter and bundle.campaign:
        return replace(bundle, campaign=replace(bundle.campaign, start=chapter))
    return bundle


def examine_with_host(desk: Desk) -> tuple[Desk, Bundle, list[Problem], str]:
    """As `examine`, but a chapter that cannot stand alone is read as part of its campaign.

    Gives the desk that was used, and last the chapter's id, which is empty for any other file.
    """
    bundle, problems = examine(desk)
    if not (problems and (host := find_host(desk))):
        return desk, bundle, problems, ""
    desk = Desk(host.file, warnings=desk.warnings, names={real_path(desk.file): str(desk.file)})
    return desk, *examine(desk), host.chapter


def examine(desk: Desk) -> tuple[Bundle, list[Problem]]:
    """Load the desk's file. The bundle is fit to play only if no problem is an error."""
    # Loading makes no cycles, and looking for them would take a third of the time of a large file.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        document = desk.open(desk.file, str(desk.file))
        return _assemble(desk, document) if document else Bundle(), desk.problems()
    finally:
        if was_collecting:
            gc.enable()


def _assemble(desk: Desk, document: Document) -> Bundle:
    if document.kind == "card set":
        card_set = read_card_set(desk, document)
        return Bundle(card_sets={card_set.duel: card_set} if card_set else {})
    # A quick duel has no use for the map game.
    from campaign.content.assembly import Assembly

    assembly = Assembly(desk)
    return assembly.campaign(document) if document.kind == "campaign" else assembly.lone_scenario(document)
