"""Finding cards by what they say."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from campaign.core.duel import CardFace
from campaign.core.registry import duel_named
from campaign.story.bundle import CardSet

FILTER_HELP: Final = "words on the card; -word leaves out; >500 or <500"
_COMPARISON: Final = re.compile(r"([<>])(=?)(\d{1,9})")


@dataclass(frozen=True, slots=True)
class ListedCard:
    """`sets` names every installed set that has this very card."""

    id: str
    face: CardFace
    sets: tuple[str, ...] = ()


def every_card(sets: Mapping[str, CardSet]) -> list[ListedCard]:
    """A card that several sets share is listed once."""
    found: dict[tuple[str, str, CardFace], list[str]] = {}
    for name, card_set in sets.items():
        for card, face in duel_named(card_set.duel).faces(card_set.cards).items():
            found.setdefault((card_set.duel, card, face), []).append(name)
    return [ListedCard(card, face, tuple(names)) for (_, card, face), names in found.items()]


def first_number(face: CardFace) -> int | None:
    """Its strength or its health."""
    found = re.search(r"\d+", face.stats)
    return int(found[0]) if found else None


def matches(card: ListedCard, query: str) -> bool:
    """Every word of the query must hold."""
    face = card.face
    said = " ".join((card.id, face.name, face.kind, face.stats, face.text)).casefold()
    return all(_holds(word, said, first_number(face)) for word in query.casefold().split())


def _holds(word: str, said: str, number: int | None) -> bool:
    if comparison := _COMPARISON.fullmatch(word):
        sign, or_equal, bound = comparison[1], comparison[2], int(comparison[3])
        if number is None or number == bound:
            return number is not None and bool(or_equal)
        return (number > bound) == (sign == ">")
    # A lone sign is a word that is still being typed.
    if not word.strip("-<>="):
        return True
    # Only the start of a word counts, or `king` would find "attacking".
    is_said = re.search(rf"(?<!\w){re.escape(word.removeprefix('-'))}", said) is not None
    return is_said != word.startswith("-")
