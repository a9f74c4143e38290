"""An author's file as it is on disk now: its maps or its errors, and whether it has been saved since."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from campaign.board.game import MapGame, start_map
from campaign.board.spec.scenario import Scenario
from campaign.board.spec.setup import MapSetup
from campaign.content.loading.file_set import FileSet
from campaign.content.loading.loader import examine_with_campaign
from campaign.content.problems import LocatedProblem
from campaign.core.rng import stream
from campaign.story.bundle import Bundle
from campaign.story.chapters.map_setup import with_campaign
from campaign.story.chapters.presets import Preset, preset_map
from campaign.story.setup import chapters_of, default_party
from campaign.story.spec.campaign import Campaign

# An editor that saves by replacing the file changes its inode, whatever the clock's grain.
Stamp: TypeAlias = tuple[int, int, int] | None
_MOST_NEIGHBOURS = 500


@dataclass(frozen=True, slots=True)
class WatchedFile:
    """`maps` is empty if a problem is an error.

    `own_chapter` is set where the file is one chapter of a campaign.
    """

    maps: Mapping[str, Scenario]
    own_chapter: str
    problems: list[LocatedProblem]
    stamps: Mapping[Path, Stamp]
    campaign: Campaign | None = None

    @property
    def is_stale(self) -> bool:
        return _stamps(self.stamps) != self.stamps


def read_watched_file(file: Path | str, earlier: WatchedFile | None = None) -> WatchedFile:
    # Stamped before reading, so that a save during the reading is not missed.
    before = _stamps([Path(file), *(earlier.stamps if earlier else ())])
    file_set, bundle, problems, chapter = examine_with_campaign(FileSet(file, warnings=True))
    has_errors = not all(problem.warning for problem in problems)
    if not has_errors and not bundle.scenarios:
        kind = next(document.kind for document in file_set.opened.values() if document)
        problems = [LocatedProblem(str(file), 1, f"this {kind} file has no map; preview a scenario")]
    watched = [Path(file), *file_set.opened, *(_folders_around(Path(file_set.file)) if has_errors else ())]
    stamps = {path: before.get(path, stamp) for path, stamp in _stamps(watched).items()}
    return WatchedFile(
        {} if has_errors or not bundle.scenarios else maps_of(bundle),
        chapter,
        problems,
        stamps,
        bundle.campaign,
    )


def opening_of(scenario: Scenario, presets: Sequence[Preset] = ()) -> MapGame:
    return start_map(scenario, preset_map(MapSetup(), presets, scenario), stream(0))


def maps_of(bundle: Bundle) -> dict[str, Scenario]:
    chapters, campaign = chapters_of(bundle), bundle.campaign
    if campaign is None:
        return chapters
    return {name: with_campaign(each, campaign, default_party(bundle)) for name, each in chapters.items()}


def _folders_around(file: Path) -> list[Path]:
    """Where a file that is mentioned and missing may yet be written."""
    with suppress(OSError):
        return [
            file.parent,
            *(path for path in islice(file.parent.iterdir(), _MOST_NEIGHBOURS) if path.is_dir()),
        ]
    return []


def _stamps(paths: Iterable[Path]) -> dict[Path, Stamp]:
    stamps: dict[Path, Stamp] = dict.fromkeys(paths)
    for path in stamps:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = (status.st_ino, status.st_mtime_ns, status.st_size)
    return stamps
