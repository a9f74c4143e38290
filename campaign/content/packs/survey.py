"""What each of many files is, and what is wrong with it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from campaign.content.loading.documents import Document, open_document
from campaign.content.loading.file_set import FileSet
from campaign.content.loading.loader import examine
from campaign.content.problems import BadFile, LocatedProblem

# A file comes before those that it may mention.
_ORDER = ("campaign", "expedition", "scenario", "deck", "card set", "bestiary")


@dataclass(frozen=True, slots=True)
class Surveyed:
    """A file that cannot be opened has no `document`. The problems of a mentioned one are its mentioner's."""

    path: Path
    document: Document | None
    problems: tuple[LocatedProblem, ...]


def survey(paths: Iterable[Path], *, warnings: bool = False) -> Iterator[Surveyed]:
    """Without the chapters of campaigns."""
    documents, unreadable = [], []
    for path in paths:
        try:
            documents.append((path, open_document(path, str(path))))
        except BadFile as bad:
            unreadable.append(Surveyed(path, None, bad.problems))
    mentioned: set[Path] = set()
    for path, document in sorted(documents, key=lambda pair: _ORDER.index(pair[1].kind)):
        if document.path not in mentioned:
            file_set = FileSet(path, warnings=warnings)
            yield Surveyed(path, document, tuple(examine(file_set)[1]))
            mentioned.update(file_set.opened)
        elif document.kind != "scenario":
            yield Surveyed(path, document, ())
    yield from unreadable
