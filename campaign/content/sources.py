"""The folders whose scenarios and campaigns can be started by name, and the name of each file in them."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from campaign.content.folders import SHIPPED_CARDS, SHIPPED_EXPEDITIONS, SHIPPED_SCENARIOS, user_scenarios
from campaign.content.problems import BadFile, LocatedProblem

SHIPPED = "shipped"
CAMPAIGN_FILE = "campaign.toml"


def sources() -> dict[str, Path]:
    """In order: a name that several have means the first one's file. Raises BadFile."""
    return {SHIPPED: SHIPPED_SCENARIOS, "yours": user_scenarios()}


@dataclass(frozen=True, slots=True)
class NamedFile:
    """`full_name` is such as `yours:ford`. `hidden_by` is the file that `short_name` opens instead."""

    source: str
    path: Path
    short_name: str
    full_name: str
    hidden_by: NamedFile | None

    @property
    def name(self) -> str:
        return self.full_name if self.hidden_by else self.short_name

    @property
    def is_recipe(self) -> bool:
        """The cookbook's files are many, so lists keep them apart."""
        return self.source == SHIPPED and self.short_name.startswith("cookbook/")

    @property
    def clash(self) -> str:
        if self.hidden_by is None:
            return ""
        return f"the name `{self.short_name}` opens `{self.hidden_by.full_name}`; this file is `{self.name}`"


def named_files() -> list[NamedFile]:
    files: dict[str, NamedFile] = {}
    first: dict[str, NamedFile] = {}
    for source, folder in sources().items():
        for name, path in _files_in(folder):
            # `saga.toml` beside `saga/campaign.toml` is told apart by its ending.
            full_name = f"{source}:{name}" + (path.suffix if f"{source}:{name}" in files else "")
            files[full_name] = NamedFile(source, path, name, full_name, first.get(name))
            first.setdefault(name, files[full_name])
    return list(files.values())


def clash_warnings(*targets: Path | str) -> list[LocatedProblem]:
    """One for each hidden file that a target names, by its path or by the name that it has lost."""
    hidden = []
    # A file that is named by its path opens even where the home folder is unusable.
    with suppress(BadFile):
        hidden = [file for file in named_files() if file.hidden_by]
    meant = {os.path.realpath(each) if os.path.isfile(each) else str(each) for each in targets}  # noqa: PTH113
    return [
        LocatedProblem(str(file.path), None, file.clash, warning=True)
        for file in hidden
        if meant & {file.short_name, os.path.realpath(file.path)}
    ]


def _files_in(folder: Path) -> Iterator[tuple[str, Path]]:
    """The campaign file of each inner folder, then the folder's own files, then what other folders hold."""
    inner = {
        each: toml_files(each)
        for each in _listing(folder)
        if each not in (SHIPPED_CARDS, SHIPPED_EXPEDITIONS)
    }
    campaigns = [each for each, files in inner.items() if each / CAMPAIGN_FILE in files]
    yield from ((each.name, each / CAMPAIGN_FILE) for each in campaigns)
    yield from {path.stem: path for path in toml_files(folder)}.items()
    loose = (path for each, files in inner.items() if each not in campaigns for path in files)
    yield from {f"{path.parent.name}/{path.stem}": path for path in loose}.items()
    deeper = (each for outer in inner if outer not in campaigns for each in _listing(outer))
    for each in deeper:
        if each / CAMPAIGN_FILE in toml_files(each):
            yield f"{each.parent.name}/{each.name}", each / CAMPAIGN_FILE


def toml_files(folder: Path) -> list[Path]:
    return [path for path in _listing(folder) if path.suffix.lower() == ".toml"]


def _listing(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []
