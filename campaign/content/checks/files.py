"""Every problem of several files, found by the loader that the game itself uses."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from campaign.content.loading.file_set import FileSet
from campaign.content.loading.loader import examine
from campaign.content.loading.parent_campaign import find_parent_campaign
from campaign.content.loading.references import real_path
from campaign.content.packs.survey import survey
from campaign.content.packs.unpacked import is_zip, unpacked
from campaign.content.problems import BadFile, LocatedProblem, visible
from campaign.content.sources import clash_warnings, toml_files_below
from campaign.content.targets import find_target


def check_files(targets: Sequence[Path | str]) -> list[LocatedProblem]:
    """Errors and warnings, each once, however many of the files mention the one that it is in."""
    files: list[str] = []
    problems = clash_warnings(*targets)
    for target in targets:
        try:
            if is_zip(target):
                inside = survey(toml_files_below(unpacked(target)), warnings=True)
                problems += (problem for file in inside for problem in file.problems)
            else:
                files.append(str(find_target(target)))
        except BadFile as bad:
            problems += bad.problems
    names = {real_path(file): file for file in reversed(files)}
    examined: dict[Path, tuple[FileSet, list[LocatedProblem]]] = {}

    def examine_once(file: str) -> tuple[FileSet, list[LocatedProblem]]:
        if (path := real_path(file)) not in examined:
            file_set = FileSet(file, warnings=True, names=names)
            found = examine(file_set)[1]
            # Only a campaign is asked for again, by its chapters; anything else would just hold memory.
            if not ((document := file_set.opened.get(path)) and document.kind == "campaign"):
                return file_set, found
            examined[path] = file_set, found
        return examined[path]

    for file in files:
        file_set, found = examine_once(file)
        if found and (parent_campaign := find_parent_campaign(file_set)):
            found = _of_chapter(names[real_path(file)], *examine_once(parent_campaign[0]))
        problems += found
    return list(dict.fromkeys(problems))


def _of_chapter(chapter: str, campaign: FileSet, problems: list[LocatedProblem]) -> list[LocatedProblem]:
    """The chapter's own problems, and the errors of the campaign and the cards that it relies on."""
    relied_on = {visible(each.name) for each in campaign.opened.values() if each and each.kind != "scenario"}
    return [
        problem
        for problem in problems
        if problem.file == visible(chapter) or (problem.file in relied_on and not problem.warning)
    ]
