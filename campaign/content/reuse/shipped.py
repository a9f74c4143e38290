"""The shipped creatures that a file can extend, and the definitions that come with one."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, Final

from campaign.board.spec.minds import Mind
from campaign.board.spec.scenario import Definitions
from campaign.board.spec.script import Bearing
from campaign.board.spec.walk import ids_in, walk
from campaign.content.format.validate import build
from campaign.content.loading.documents import open_document
from campaign.content.reuse.bestiary import SECTIONS
from campaign.content.sources import shipped_files

# For each kind of reference, the sections in which its id may be.
_SECTIONS_OF: Final = {
    "ability": ("abilities",),
    "counter": ("counters",),
    "creature": ("creatures",),
    "figure": ("creatures", "terrains"),
    "given": ("items", "improvements", "creatures", "terrains"),
    "improvement": ("improvements",),
    "item": ("items",),
    "mind": ("minds",),
    "side": ("sides",),
    "status": ("statuses",),
    "terrain": ("terrains",),
}


def shipped_creatures(reference: str) -> dict[str, tuple[Path, str]]:
    """The file and the id of each creature that is named like `reference`: `FILE:ID`, or by its id alone."""
    files = shipped_files()
    found: dict[str, tuple[Path, str]] = {}
    if (named := reference.rpartition(":")[0]) in files:
        path = files[named]
        return {f"{named}:{each}": (path, each) for each in definitions_in(path).creatures}
    # The cookbook's ids repeat, so its creatures need their file's name.
    for name, path in reversed(files.items()):
        if not name.startswith("cookbook/"):
            prefix = f"{name}:" if named else ""
            found |= {prefix + each: (path, each) for each in definitions_in(path).creatures}
    return found


@cache
def definitions_in(path: Path) -> Definitions:
    data = open_document(path, str(path)).data
    return build(Definitions, {name: data[name] for name in SECTIONS if name in data})


def needed_by(
    part: object, path: Path, is_replaced: Callable[[str, str], bool]
) -> dict[tuple[str, str], Any]:
    """The definitions of a shipped file that `part` names, and those that they name, by section and id."""
    needed: dict[tuple[str, str], Any] = {}
    waiting = [part]
    while waiting:
        for section, name in _names_in(waiting.pop()):
            found = getattr(definitions_in(path), section).get(name)
            if found is not None and (section, name) not in needed and not is_replaced(section, name):
                needed[section, name] = found
                waiting.append(found)
    return needed


def _names_in(definition: object) -> Iterator[tuple[str, str]]:
    for _, part in walk(definition):
        named = [(kind, name) for kind, _, name in ids_in(part)]
        if isinstance(part, Mind | Bearing):
            named += [("figure", name) for names in part.with_.values() for name in names]
        yield from ((section, name) for kind, name in named for section in _SECTIONS_OF.get(kind, ()))
