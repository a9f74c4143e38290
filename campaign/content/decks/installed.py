"""The card sets that are installed: the shipped ones, and every card file among the scenarios."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from campaign.content.folders import SHIPPED_CARDS
from campaign.content.loading.card_files import read_card_set
from campaign.content.loading.file_set import FileSet
from campaign.content.loading.references import shipped_card_file
from campaign.content.problems import BadFile, bad_file, visible
from campaign.content.sources import sources, toml_files
from campaign.core.registry import DUELS
from campaign.story.bundle import CardSet

_DEEPEST_FOLDER = 3


def set_files() -> dict[str, Path]:
    """What may be a card set, by name: a duel's for its shipped set, or else a path without `.toml`."""
    files = {duel: shipped_card_file(duel) for duel in DUELS}
    for source, folder in sources().items():
        for path in _files_below(folder, _DEEPEST_FOLDER):
            name = visible(path.relative_to(folder).with_suffix("").as_posix())
            files[f"{source}:{name}" if name in files else name] = path
    return files


def _files_below(folder: Path, depth: int) -> Iterator[Path]:
    yield from toml_files(folder)
    for inner in sorted(folder.glob("[!.]*/")) if depth else ():
        if inner != SHIPPED_CARDS:
            yield from _files_below(inner, depth - 1)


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
        document = FileSet(path).open(path, str(path))
        if document and document.kind == "card set":
            try:
                sets[name] = load_set(path)
            except BadFile as bad:
                broken.append(bad)
    return sets, broken
