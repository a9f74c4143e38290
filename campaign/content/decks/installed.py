"""The card sets that are installed: the shipped ones, and every card file among the scenarios."""

from __future__ import annotations

import os
from pathlib import Path

from campaign.content.file_kinds import Kind
from campaign.content.loading.card_files import read_card_set
from campaign.content.loading.file_set import FileSet
from campaign.content.loading.references import shipped_card_file
from campaign.content.problems import BadFile, bad_file, visible
from campaign.content.sources import files_of_pack, packs, sources, toml_files_below
from campaign.core.registry import DUELS
from campaign.story.bundle import CardSet

_DEEPEST_FOLDER = 3


def set_files() -> dict[str, Path]:
    """What may be a card set, by name: a duel's for its shipped set, or else a path without `.toml`."""
    files = {duel: shipped_card_file(duel) for duel in DUELS}
    for source, folder in sources().items():
        for path in toml_files_below(folder, _DEEPEST_FOLDER):
            name = visible(path.relative_to(folder).with_suffix("").as_posix())
            files[f"{source}:{name}" if name in files else name] = path
    for source, folder in packs():
        for name, path in files_of_pack(folder):
            files[f"{source}:{name}" if name in files else name] = path
    return files


def set_file_named(name: Path | str) -> Path | str:
    """The file of that name if there is one, or else that of an installed set or of a pack's only set."""
    if os.path.isfile(name):  # noqa: PTH113 (never raises)
        return name
    named = {each: path for each, path in set_files().items() if f"{each}/".startswith(f"{name}/")}
    files = {each: path for each, path in named.items() if _is(path, "card set")}
    inside = list(files.values())
    return files.get(str(name)) or (inside[0] if len(inside) == 1 else name)


def pack_decks() -> list[Path]:
    return [path for _, folder in packs() for path in toml_files_below(folder) if _is(path, "deck")]


def _is(path: Path, kind: Kind) -> bool:
    document = FileSet(path).open(path, str(path))
    return document is not None and document.kind == kind


def load_set(path: Path) -> CardSet:
    """Raises BadFile."""
    file_set = FileSet(path)
    document = file_set.open(path, str(path))
    if document and document.kind != "card set":
        raise bad_file(path, f"this is a {document.kind}, not a card set")
    card_set = read_card_set(file_set, document) if document else None
    if (problems := file_set.problems()) or card_set is None:
        raise BadFile(problems)
    return card_set


def installed_sets() -> tuple[dict[str, CardSet], list[BadFile]]:
    """The sound sets by name, and what is wrong with the others."""
    sets, broken = {}, []
    for name, path in set_files().items():
        if _is(path, "card set"):
            try:
                sets[name] = load_set(path)
            except BadFile as bad:
                broken.append(bad)
    return sets, broken
