"""The kinds of TOML file. A new kind gets a row here, and its reader a case in `loading/loader.py`."""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Literal, TypeAlias

from campaign.content import limits
from campaign.content.folders import SHIPPED_CARDS, SHIPPED_DECKS, SHIPPED_EXPEDITIONS, SHIPPED_SCENARIOS
from campaign.core.data import Data

Kind: TypeAlias = Literal["scenario", "campaign", "card set", "deck", "expedition", "bestiary"]


@dataclass(frozen=True, slots=True)
class FileKind:
    """`shipped` is where a bare name is looked up. `signs` are keys that show the kind if `kind` is missing.

    Only the kinds of 1.0 have signs: a file of any later kind must say what it is.
    """

    shipped: Path
    is_playable: bool
    signs: tuple[str, ...] = ()


FILE_KINDS: dict[Kind, FileKind] = {
    "scenario": FileKind(SHIPPED_SCENARIOS, True, ("areas", "area")),
    "campaign": FileKind(SHIPPED_SCENARIOS, True, ("chapters", "chapter", "endings", "party")),
    "card set": FileKind(SHIPPED_CARDS, False, ("duel", "extends", "decks", "actions", "cubes", "monsters")),
    "deck": FileKind(SHIPPED_DECKS, False),
    "expedition": FileKind(SHIPPED_EXPEDITIONS, False),
    "bestiary": FileKind(SHIPPED_SCENARIOS, False),
}


def kind_by_signs(data: Data) -> Kind:
    """A file without any sign is taken for a scenario, so that its author hears what one needs."""
    written = {name.lower() for name in islice(data, limits.MOST_PROBLEMS)}
    return next((kind for kind, each in FILE_KINDS.items() if written.intersection(each.signs)), "scenario")
