"""The runs in the saves folder, as the load screen and `campaign saves` show them."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from campaign.content.folders import saves_folder
from campaign.content.problems import BadFile
from campaign.core.data import Data
from campaign.runs.saves.document import NewerSave, damage_reported, read_document
from campaign.runs.saves.folder import save_paths
from campaign.runs.saves.forwarding import names_left_behind, went_on_in
from campaign.runs.saves.glance import glance_at
from campaign.runs.saves.slot import previous_of
from campaign.runs.saves.summary import Summary, read_summary, restore_summary

# How many of the newest saves a list checks throughout: by the sum of their bytes, or without one by parsing.
# Damage inside the others may show only when they are opened.
MOST_SUMMED: Final = 200
MOST_PARSED: Final = 12


@dataclass(frozen=True, slots=True)
class ListedRun:
    """With both a `problem` and a `summary`, the file is damaged and the summary is its previous save's."""

    path: Path
    summary: Summary | None
    problem: str = ""
    went_on_in: Path | None = None
    """Set if the run was saved elsewhere, and this is the position that it left behind."""

    @property
    def is_elsewhere(self) -> bool:
        return self.path.parent != saves_folder()

    @property
    def chapter_starts(self) -> tuple[str, ...]:
        """This parses the save, so ask only about a run that has been chosen."""
        source = previous_of(self.path) if self.problem else self.path
        try:
            saved = read_document(source)
            with damage_reported(source):
                starts = saved["chapter_starts"].each() if "chapter_starts" in saved else []
                return tuple(start["chapter"].text() for start in starts)
        except BadFile:
            return ()

    def to_data(self) -> Data:
        summary = self.summary.to_data() if self.summary else {"status": "unreadable"}
        moved = {"went_on_in": str(self.went_on_in)} if self.went_on_in else {}
        return {"file": str(self.path), **summary, "problem": self.problem or None, **moved}


def list_saves() -> list[ListedRun]:
    """Newest first. A file that cannot be read is listed with the reason."""
    return list(each_save())


def each_save() -> Iterator[ListedRun]:
    """As `list_saves`, reading each file only when its turn comes."""
    moved, parsed = names_left_behind(), 0
    for place, path in enumerate(save_paths()):
        glance = glance_at(path, summing=place < MOST_SUMMED)
        if glance and (glance.has_sum or parsed == MOST_PARSED):
            may_have_moved = path.name in moved or (moved and path.is_symlink())
            yield ListedRun(path, glance.summary, went_on_in=went_on_in(path) if may_have_moved else None)
        else:
            parsed += glance is not None
            yield describe_save(path)


def latest_save() -> Path | None:
    """The run to continue: the newest, but one that is finished, named or left behind only as a last resort.

    A damaged save is not passed over: the player should hear of it, not find an older run in its place.
    """
    paths = save_paths()
    return next((path for path in paths if not _is_passed_over(path)), paths[0] if paths else None)


def _is_passed_over(path: Path) -> bool:
    """Whether the run is finished, named or moved. Only its head is read, as there may be hundreds."""
    summary = read_summary(path)
    if summary and (summary.result is not None or summary.kept):
        return True
    return (new := went_on_in(path)) is not None and os.path.lexists(new)


def latest_readable(but: Path) -> Path | None:
    """The run to continue when the file `but` will not open."""
    others = sorted((path for path in save_paths() if path != but), key=_is_passed_over)
    return next((path for path in others if describe_save(path).summary), None)


def describe_save(path: Path) -> ListedRun:
    if (glance := glance_at(path)) and glance.has_sum:
        return ListedRun(path, glance.summary, went_on_in=went_on_in(path))
    try:
        return _listed(path, path)
    except NewerSave as error:
        return ListedRun(path, None, error.problems[0].message)
    except BadFile as error:
        problem = error.problems[0].message
    try:
        return _listed(path, previous_of(path), problem)
    except BadFile:
        return ListedRun(path, None, problem)


def _listed(path: Path, source: Path, problem: str = "") -> ListedRun:
    saved = read_document(source)
    with damage_reported(source):
        return ListedRun(path, restore_summary(saved["summary"]), problem, went_on_in(path))
