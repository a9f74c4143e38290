"""The folders whose scenarios and campaigns can be started by name, and the name of each file in them."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from campaign.content.files import cause_of
from campaign.content.folders import (
    SHIPPED_CARDS,
    SHIPPED_EXPEDITIONS,
    SHIPPED_SCENARIOS,
    installed_packs,
    listing,
    user_scenarios,
)
from campaign.content.limits import DEEPEST_PACK_FOLDER
from campaign.content.packs.unpacked import is_zip, unpacked, zips_in
from campaign.content.problems import BadFile, LocatedProblem, bad_path

SHIPPED = "shipped"
YOURS = "yours"
INSTALLED = "installed"
CAMPAIGN_FILE = "campaign.toml"


def sources() -> dict[str, Path]:
    """In order: a name that several have means the first one's file. Raises BadFile."""
    return {SHIPPED: SHIPPED_SCENARIOS, YOURS: user_scenarios()}


def packs() -> list[tuple[str, Path]]:
    """The source and the unpacked folder of each readable pack. They come after `sources`. Raises BadFile."""
    found = []
    for source, file in _zips():
        with suppress(BadFile):
            found.append((source, unpacked(file)))
    return found


def _zips() -> list[tuple[str, Path]]:
    folders = {YOURS: user_scenarios(), INSTALLED: installed_packs()}
    return [(source, file) for source, folder in folders.items() for file in zips_in(folder)]


def strays() -> Iterator[tuple[str, Path, BadFile]]:
    """What gives no named file although it lies among them: its source, its path and the reason."""
    for source, file in _zips():
        try:
            unpacked(file)
        except BadFile as bad:
            yield source, file, bad
    named = [path for _, path in _files_in(user_scenarios())]
    for path in listing(user_scenarios()):
        if not (is_zip(path) or any(each.is_relative_to(path) for each in named)):
            yield YOURS, path, bad_path(path, _why_stray(path))


def _why_stray(path: Path) -> str:
    if not os.path.exists(path):  # noqa: PTH110 (never raises)
        return "this is a link to something that is missing"
    if path.is_dir():
        try:
            next(path.iterdir(), None)
        except OSError as error:
            return f"cannot read the folder: {cause_of(error)}"
        return "this folder has no `.toml` file directly in it; move its scenarios there"
    if ".toml." in path.name.lower():
        return f"the name does not end in `.toml`; to play it, remove `{path.suffix}`"
    if path.suffix.lower() in (".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz"):
        return "the game opens no archive but a `.zip`; unpack this one here"
    return "the game reads only `.toml` files, `.zip` files and folders"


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
    found = [(source, _files_in(folder)) for source, folder in sources().items()]
    for source, paths in found + [(source, files_of_pack(folder)) for source, folder in packs()]:
        for name, path in paths:
            # `saga.toml` beside `saga/campaign.toml` is told apart by its ending.
            full_name = f"{source}:{name}" + (path.suffix if f"{source}:{name}" in files else "")
            files[full_name] = NamedFile(source, path, name, full_name, first.get(name))
            first.setdefault(name, files[full_name])
    return list(files.values())


def shipped_files() -> dict[str, Path]:
    """By name, campaigns first."""
    return dict(_files_in(SHIPPED_SCENARIOS))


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
        each: toml_files(each) for each in listing(folder) if each not in (SHIPPED_CARDS, SHIPPED_EXPEDITIONS)
    }
    campaigns = [each for each, files in inner.items() if each / CAMPAIGN_FILE in files]
    yield from ((each.name, each / CAMPAIGN_FILE) for each in campaigns)
    yield from {path.stem: path for path in toml_files(folder)}.items()
    loose = (path for each, files in inner.items() if each not in campaigns for path in files)
    yield from {f"{path.parent.name}/{path.stem}": path for path in loose}.items()
    deeper = (each for outer in inner if outer not in campaigns for each in listing(outer))
    for each in deeper:
        if each / CAMPAIGN_FILE in toml_files(each):
            yield f"{each.parent.name}/{each.name}", each / CAMPAIGN_FILE


def toml_files(folder: Path) -> list[Path]:
    return [path for path in listing(folder) if path.suffix.lower() == ".toml"]


def files_of_pack(folder: Path) -> Iterator[tuple[str, Path]]:
    """A campaign file has the name of its folder, and a pack's only file that of the pack."""
    paths = toml_files_below(folder)
    for path in paths:
        named = (
            folder if len(paths) == 1 else path.parent if path.name == CAMPAIGN_FILE else path.with_suffix("")
        )
        yield named.relative_to(folder.parent).as_posix(), path


def toml_files_below(folder: Path, depth: int = DEEPEST_PACK_FOLDER) -> list[Path]:
    inner = [each for each in listing(folder) if depth and each != SHIPPED_CARDS]
    own = [path for path in toml_files(folder) if not os.path.isdir(path)]  # noqa: PTH112
    return own + [path for each in inner for path in toml_files_below(each, depth - 1)]
