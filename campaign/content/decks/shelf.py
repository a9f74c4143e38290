"""The deck files that can be named without a path: the shipped ones, and those in the player's folder."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Final

from campaign.content.decks.deck_files import BuiltDeck, load_deck
from campaign.content.decks.installed import pack_decks, set_files
from campaign.content.files import cause_of, names_folder, path_to_read, path_to_write, retried
from campaign.content.folders import SHIPPED_DECKS, user_decks
from campaign.content.problems import CONTROL, BadFile, bad_path, visible
from campaign.content.sources import toml_files
from campaign.content.writing import write_new
from campaign.core.options import Refused
from campaign.core.registry import duel_named
from campaign.story.bundle import CardSet

LONGEST_NAME: Final = 60
_LONGEST_STEM: Final = 40
_DEVICES: Final = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
"""Windows has no file of such a name, and a deck may be sent there."""


@dataclass(frozen=True, slots=True)
class ShelvedDeck:
    """It has a `deck` or an `error`. A ready deck of a card set has a `ready_id` and no `path`."""

    path: Path | None
    deck: BuiltDeck | None
    error: BadFile | None = None
    ready_id: str = ""

    @property
    def reference(self) -> str:
        """What a quick duel calls it."""
        return self.ready_id or str(self.path)

    @property
    def standing(self) -> str:
        if self.deck is None:
            return "broken"
        noun = duel_named(self.deck.card_set.duel).deck_noun
        return "unfinished" if self.deck.problems else f"{'your' if self.own_path else 'ready'} {noun}"

    @property
    def name(self) -> str:
        return self.deck.name if self.deck else visible(self.path.name if self.path else "")

    @property
    def own_path(self) -> Path | None:
        """Only the player's own files may be changed."""
        return self.path if self.path and self.path.parent == user_decks() else None


def deck_paths() -> list[Path]:
    return [*toml_files(user_decks()), *toml_files(SHIPPED_DECKS), *pack_decks()]


def shelved_decks() -> list[ShelvedDeck]:
    decks = []
    for path in deck_paths():
        try:
            decks.append(ShelvedDeck(path, _fit_to_copy(load_deck(path, unfinished=True), path)))
        except BadFile as bad:
            decks.append(ShelvedDeck(path, None, bad))
    return decks


def _fit_to_copy(deck: BuiltDeck, path: Path) -> BuiltDeck:
    """A copy of a pack's deck lies among the player's, where the pack's card file is known by its name."""
    if path.parent == user_decks() or not (deck.set_name or "").lower().endswith(".toml"):
        return deck
    names = {os.path.realpath(file): name for name, file in set_files().items()}
    card_file = os.path.realpath(path.parent / (deck.set_name or "").replace("\\", "/"))
    return replace(deck, set_name=names.get(card_file, deck.set_name))


def ready_decks(card_set: CardSet) -> list[ShelvedDeck]:
    """Those of a shipped set, to look at and to copy."""
    duel = duel_named(card_set.duel)
    decks = duel.decks(card_set.cards) if duel.quotas(card_set.cards) else {}
    return [
        ShelvedDeck(None, BuiltDeck(each.name, each.summary, each.cards, card_set), ready_id=name)
        for name, each in decks.items()
    ]


def sets_to_build_from(sets: Mapping[str, CardSet], duel: str) -> list[str]:
    return [name for name, each in sets.items() if each.duel == duel and duel_named(duel).quotas(each.cards)]


def named(deck: BuiltDeck, name: str) -> BuiltDeck:
    """Raises Refused."""
    if not name.strip() or len(name) > LONGEST_NAME or CONTROL.search(name):
        raise Refused(f"a name has 1 to {LONGEST_NAME} characters, and no control character")
    return replace(deck, name=name.strip())


def copy_name(deck: BuiltDeck) -> str:
    return f"{deck.name[: LONGEST_NAME - 5]} copy"


def file_name(deck: BuiltDeck) -> str:
    stem = "-".join(re.findall(r"\w+", deck.name.lower()))[:_LONGEST_STEM] or "deck"
    return f"{stem}-deck.toml" if _DEVICES.fullmatch(stem) else f"{stem}.toml"


def add(deck: BuiltDeck) -> Path:
    """Store it in a new file, named after it but never after a ready deck, which would hide it."""
    stem = Path(file_name(deck)).stem
    taken = {
        *duel_named(deck.card_set.duel).decks(deck.card_set.cards),
        *(each.stem for each in deck_paths()),
    }
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    path = user_decks() / f"{next(each for each in stems if each not in taken)}.toml"
    write_new(path, deck.text())
    return path


def store(path: Path, deck: BuiltDeck) -> None:
    write_new(path, deck.text(), force=True)


def delete(path: Path) -> None:
    try:
        retried(lambda: path.unlink(missing_ok=True))
    except OSError as error:
        raise bad_path(path, f"cannot delete the file: {cause_of(error)}") from None


def export(deck: BuiltDeck, typed: str) -> Path:
    """Write a copy to a new file, or into a folder. Raises BadFile."""
    target = path_to_write(typed)
    path = Path(target, file_name(deck)) if names_folder(target) else Path(target)
    if os.path.lexists(path):
        raise bad_path(path, "the file exists already; choose another name")
    write_new(path, deck.text())
    return path.absolute()


def take_in(typed: str) -> Path:
    """Copy a deck file into the player's folder. Raises BadFile."""
    deck = load_deck(path_to_read(typed), unfinished=True)
    if deck.set_name and deck.set_name.lower().endswith(".toml"):
        mend = f"copy both files into {user_decks()}, or play it from where it is with `--decks FILE`"
        raise bad_path(typed, f"this deck needs the card file `{deck.set_name}` beside it; {mend}")
    return add(deck)
