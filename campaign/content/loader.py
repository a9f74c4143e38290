"""Files in, checked bundles out. Every function raises BadFile with all the errors that it can find."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

from campaign.content.card_files import read_card_set
from campaign.content.catalogue import find_target
from campaign.content.desk import Desk
from campaign.content.documents import Document
from campaign.content.problems import BadFile, Problem, bad_file
from campaign.content.references import SHIPPED_CARDS
from campaign.story.bundle import Bundle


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


def load_file(file: Path | str) -> Bundle:
    """A scenario, a campaign or a card set, with every file that it mentions."""
    bundle, problems = examine(file, Desk(file))
    if problems:
        raise BadFile(problems)
    return bundle


def examine(file: Path | str, desk: Desk) -> tuple[Bundle, list[Problem]]:
    """The bundle is fit to play only if no problem is an error."""
    document = desk.open(file, str(file))
    return _assemble(desk, document) if document else Bundle(), desk.problems()


def _assemble(desk: Desk, document: Document) -> Bundle:
    if document.kind == "card set":
        card_set = read_card_set(desk, document)
        return Bundle(card_sets={card_set.duel: card_set} if card_set else {})
    # A quick duel has no use for the map game.
    from campaign.content.assembly import Assembly

    assembly = Assembly(desk)
    return assembly.campaign(document) if document.kind == "campaign" else assembly.lone_scenario(document)
