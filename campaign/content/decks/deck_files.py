"""A deck file: its keys, reading it with every problem placed, and its text."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Final, Literal

from campaign.content.decks.installed import load_set, set_files
from campaign.content.folders import SHIPPED_DECKS
from campaign.content.format.recovery import Recovered, recover
from campaign.content.loading.card_files import read_card_set
from campaign.content.loading.documents import Document
from campaign.content.loading.file_set import FileSet
from campaign.content.problems import BadFile, bad_file
from campaign.content.sources import toml_files
from campaign.content.writing import data_text
from campaign.core.duel import Deck
from campaign.core.problems import Problem, no_such
from campaign.core.registry import DuelName, duel_named
from campaign.core.spec import Id, definition, key
from campaign.story.bundle import CardSet

MOST_COPIES: Final = 100


@definition
class DeckFile:
    """An arena deck or a monster team, as the workshop writes it. The file must say `kind = "deck"`."""

    format: Literal[1] = key("The version of the file format.")
    duel: DuelName = key("The duel that it is for: `arena` or `monster-box`.")
    name: str = key("The name in menus.")
    summary: str = key("One line on how it plays.", default="")
    card_set: str | None = key(
        "The set that its cards are from: the name of an installed one, or a card file beside or below this "
        "one, ending in `.toml`. Without it, the shipped cards.",
        default=None,
    )
    cards: dict[Id, int] = key(
        'The number of copies of each card, by id. `"wisp@elemental"` is the cube `wisp` with that affinity '
        "in place of its printed one.",
        default_factory=dict,
        low=0,
        high=MOST_COPIES,
        most=200,
    )


@dataclass(frozen=True, slots=True)
class BuiltDeck:
    """Each card is in `card_set`, though the deck may be unfinished. `set_name` is as in its file."""

    name: str
    summary: str
    cards: tuple[str, ...]
    card_set: CardSet
    set_name: str | None = None

    @property
    def deck(self) -> Deck:
        return Deck(self.name, self.summary, self.cards)

    @property
    def problems(self) -> list[str]:
        return duel_named(self.card_set.duel).loadout_problems(self.card_set.cards, self.cards)

    def text(self) -> str:
        given = {"name": self.name, "summary": self.summary or None, "card_set": self.set_name}
        header = {"kind": "deck", "format": 1, "duel": self.card_set.duel}
        header |= {name: value for name, value in given.items() if value is not None}
        return data_text(header | {"cards": dict(Counter(self.cards))})


def names_deck_file(reference: str) -> bool:
    """Whether an encounter's `deck` that is no ready one means a file."""
    return reference.lower().endswith(".toml") or reference in [
        each.stem for each in toml_files(SHIPPED_DECKS)
    ]


def load_deck(file: Path | str, card_set: CardSet | None = None, *, unfinished: bool = False) -> BuiltDeck:
    """Raises BadFile."""
    file_set = FileSet(file)
    document = file_set.open(file, os.fspath(file))
    if document and document.kind != "deck":
        raise bad_file(file, f'this is a {document.kind}, not a deck; a deck file says `kind = "deck"`')
    deck = read_deck(file_set, document, card_set, unfinished=unfinished) if document else None
    if (problems := file_set.problems()) or deck is None:
        raise BadFile(problems)
    return deck


def read_deck(
    file_set: FileSet, document: Document, card_set: CardSet | None = None, *, unfinished: bool = False
) -> BuiltDeck | None:
    """The deck; or None, with the reasons noted. `card_set` takes the place of the set that it names.

    With `unfinished`, too few or too many cards are no problem.
    """
    recovered: Recovered[DeckFile] = recover(DeckFile, document.data)
    file_set.note(document, recovered.problems)
    written = recovered.value
    if written is None or recovered.lost & {("duel",), ("card_set",)}:
        return None
    card_set = card_set or _set_of(file_set, document, written.card_set or written.duel)
    if card_set is None:
        return None
    cards = tuple(Counter(written.cards).elements())
    deck = BuiltDeck(written.name, written.summary, cards, card_set, written.card_set)
    problems = list(_card_problems(written, card_set))
    if not (written.name.strip() or recovered.problems):
        problems.append(Problem(("name",), "the name is empty; write the one that menus are to show"))
    if not (problems or unfinished or recovered.problems):
        problems = [Problem(("cards",), problem) for problem in deck.problems]
    file_set.note(document, (Problem(recovered.as_written(each.path), each.message) for each in problems))
    return None if problems or recovered.problems else deck


def _set_of(file_set: FileSet, document: Document, name: str) -> CardSet | None:
    at = ("card_set",)
    if name.lower().endswith(".toml"):
        card_file = file_set.follow(document, at, name, "card set")
        return read_card_set(file_set, card_file) if card_file else None
    if name not in (files := set_files()):
        mend = "put it among your scenarios, or remove `card_set` to use the shipped cards"
        file_set.note(document, [Problem(at, no_such("installed card set", name, files, mend=mend))])
        return None
    try:
        return load_set(files[name])
    except BadFile as bad:
        file_set.note(document, [Problem(at, f"the set `{name}` cannot be used: {bad.problems[0]}")])
        return None


def _card_problems(written: DeckFile, card_set: CardSet) -> Iterator[Problem]:
    duel = duel_named(card_set.duel)
    if written.duel != duel.name:
        yield Problem(("duel",), f"this deck is for `{written.duel}`, and the cards are for `{duel.name}`")
    elif not (quotas := duel.quotas(card_set.cards)):
        yield Problem(("duel",), f"`{duel.name}` has no decks to build; its seats share one")
    else:
        forms = duel.forms(card_set.cards)
        known: Mapping[str, None] = dict.fromkeys([*(card for each in quotas for card in each.cards), *forms])
        for card in written.cards:
            if card not in known:
                yield Problem(("cards", card), _unknown(card, known, duel.deck_noun))


def _unknown(card: str, known: Mapping[str, None], noun: str) -> str:
    printed, _, form = card.rpartition("@")
    if form and printed in known:
        own = [each for each in known if each.rpartition("@")[0] == printed]
        if own:
            return no_such("card", card, [], mend=f"use `{printed}` as printed, or `{'` or `'.join(own)}`")
    return no_such(
        f"card for a {noun} called", card, known, mend="the workshop lists the cards with their ids"
    )
