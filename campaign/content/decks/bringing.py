"""Bringing deck files to a quick duel."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path

from campaign.content.decks.deck_files import load_deck
from campaign.content.decks.installed import set_file_named
from campaign.content.decks.shelf import deck_paths, shelved_decks
from campaign.content.files import path_to_read
from campaign.content.loading.loader import load_duel
from campaign.content.problems import bad_path
from campaign.core.duel import Deck
from campaign.core.registry import duel_named
from campaign.core.spelling import closest
from campaign.story.bundle import Bundle
from campaign.story.quick_duel import DuelChoice, own_deck_id


def playable_decks(duel: str) -> dict[str, Deck]:
    """The legal deck files for a duel, by the path that `with_decks` takes."""
    decks = ((each.path, each.deck) for each in shelved_decks())
    return {
        str(path): deck.deck
        for path, deck in decks
        if deck and deck.card_set.duel == duel and not deck.problems
    }


def with_decks(choice: DuelChoice, cards_file: Path | str | None = None) -> tuple[Bundle, DuelChoice]:
    """The cards to play with, and the choice with each deck file that it names read into it. Raises BadFile.

    Without `cards_file`, the first deck that names a card set brings that set to the table.
    """
    bundle = load_duel(choice.duel, cards_file and set_file_named(cards_file))
    (card_set,) = bundle.card_sets.values()
    ready = duel_named(choice.duel).decks(card_set.cards)
    files = {name: file for name in choice.decks if name not in ready and (file := _file_named(name))}
    if cards_file is None:
        for file in files.values():
            deck = load_deck(file)
            if deck.set_name and deck.card_set.duel == choice.duel:
                card_set = deck.card_set
                bundle = Bundle(card_sets={choice.duel: card_set})
                break
    ids = {name: own_deck_id(place) for place, name in enumerate(files)}
    own = tuple(load_deck(file, card_set).deck for file in files.values())
    return bundle, replace(choice, decks=tuple(ids.get(name, name) for name in choice.decks), own_decks=own)


def _file_named(name: str) -> Path | str | None:
    shelved = deck_paths()
    if found := next((path for path in shelved if path.stem == name), None):
        return found
    typed = path_to_read(name)
    if os.path.isfile(typed):  # noqa: PTH113 (never raises)
        return typed
    if name.lower().endswith(".toml") or os.path.split(name)[0]:
        return next((path for path in shelved if path.name == name), typed)
    if meant := closest(name, [path.stem for path in shelved]):
        raise bad_path(name, f"there is no such deck; did you mean `{meant}`?")
    return None
