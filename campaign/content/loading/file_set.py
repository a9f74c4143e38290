"""The files of one load, and the problems found in them so far."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path

from campaign.content import limits
from campaign.content.file_kinds import FILE_KINDS, Kind
from campaign.content.loading.documents import Document, open_document
from campaign.content.loading.references import (
    BadReference,
    Folder,
    real_path,
    shipped_card_file,
    shipped_duel_in,
)
from campaign.content.problems import BadFile, LocatedProblem
from campaign.core.data import KeyPath
from campaign.core.problems import Problem
from campaign.core.registry import DUELS


def _a(kind: Kind) -> str:
    return f"an {kind}" if kind[0] in "aeiou" else f"a {kind}"


class FileSet:
    """Opens each file once. Warnings are kept only if asked for, as placing them takes time."""

    def __init__(
        self, file: Path | str, *, warnings: bool = False, names: Mapping[Path, str] | None = None
    ) -> None:
        """`names` holds what the user called files, by their real paths."""
        self.file = file
        self.names = names or {}
        self.folder = Folder.around(file)
        self.warnings = warnings
        self.opened: dict[Path, Document | None] = {}
        self._problems: dict[Document, dict[Problem, None]] = {}
        self._unreadable: list[LocatedProblem] = []
        # The author's files: the shipped cards, which every campaign opens, count toward no limit.
        self._files = 0
        self._size = 0

    def open(self, path: Path | str, name: str) -> Document | None:
        is_counted = not shipped_duel_in(real_path(path))
        self._files += is_counted
        try:
            document = open_document(path, self.names.get(real_path(path), name))
        except BadFile as bad:
            self._unreadable += bad.problems
            return None
        self._size += document.path.stat().st_size if is_counted else 0
        self._problems[document] = dict.fromkeys(document.credit_problems)
        self.opened[document.path] = document
        return document

    def follow(self, referrer: Document, at: KeyPath, reference: str, kind: Kind) -> Document | None:
        """The file of this kind that is mentioned `at` a key; or None, with the reason noted."""
        try:
            return self._referred(referrer, reference, kind)
        except BadReference as bad:
            self.note(referrer, [Problem(at, str(bad))])
            return None

    def _referred(self, referrer: Document, reference: str, kind: Kind) -> Document | None:
        if kind == "card set" and reference in DUELS:
            path = shipped_card_file(reference)
        else:
            path = self.folder.follow(reference, referrer.path, FILE_KINDS[kind].shipped)
        if path not in self.opened:
            if not shipped_duel_in(path):
                self._require_room(path, reference)
            self.opened[path] = self.open(path, self.folder.name_of(path))
        document = self.opened[path]
        if document and document.kind != kind:
            raise BadReference(f"`{reference}` is {_a(document.kind)}; {_a(kind)} is needed here")
        return document

    def _require_room(self, path: Path, reference: str) -> None:
        if self._files >= limits.MOST_FILES:
            raise BadReference(f"this is one file too many; the limit is {limits.MOST_FILES} files in all")
        if self._size + path.stat().st_size > limits.MOST_BYTES_IN_ALL:
            most = limits.MOST_BYTES_IN_ALL // limits.MEGABYTE
            raise BadReference(f"with `{reference}` the files are too large; the limit is {most} MB in all")

    def note(self, document: Document, problems: Iterable[Problem]) -> None:
        self._problems[document].update(
            (problem, None) for problem in problems if self.warnings or not problem.warning
        )

    @property
    def has_errors(self) -> bool:
        noted = (problem for problems in self._problems.values() for problem in problems)
        is_misread = self._unreadable or any(document.syntax_problems for document in self._problems)
        return bool(is_misread) or not all(problem.warning for problem in noted)

    def problems(self) -> list[LocatedProblem]:
        """File by file, each in the order of its lines."""
        located_problems = []
        for document, noted in self._problems.items():
            problems = list(islice(sorted(noted, key=lambda problem: problem.warning), limits.MOST_PROBLEMS))
            located_problems += sorted(
                [*document.syntax_problems, *document.problems(problems)], key=lambda each: each.line or 0
            )
            if len(noted) > len(problems):
                message = f"there are more than {len(problems):,} problems; mend these, then check again"
                is_warning = all(problem.warning for problem in noted)
                located_problems.append(LocatedProblem(document.name, 1, message, is_warning))
        return located_problems + self._unreadable
