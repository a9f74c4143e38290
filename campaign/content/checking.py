"""Every problem of several files, found by the loader that the game itself uses."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from campaign.content.desk import Desk
from campaign.content.hosts import find_host
from campaign.content.loader import examine
from campaign.content.problems import BadFile, Problem, visible
from campaign.content.references import real_path
from campaign.content.targets import find_target


def check_files(targets: Sequence[Path | str]) -> list[Problem]:
    """Errors and warnings, each once, however many of the files mention the one that it is in."""
    files: list[str] = []
    problems: list[Problem] = []
    for target in targets:
        try:
            files.append(str(find_target(target)))
        except BadFile as bad:
            problems += bad.problems
    names = {real_path(file): file for file in reversed(files)}
    examined: dict[Path, tuple[Desk, list[Problem]]] = {}

    def examine_once(file: str) -> tuple[Desk, list[Problem]]:
        if (path := real_path(file)) not in examined:
            desk = Desk(file, warnings=True, names=names)
            found = examine(desk)[1]
            # Only a campaign is asked for again, by its chapters; anything else would just hold memory.
            if not ((document := desk.opened.get(path)) and document.kind == "campaign"):
                return desk, found
            examined[path] = desk, found
        return examined[path]

    for file in files:
        desk, found = examine_once(file)
        if found and (host := find_host(desk)):
            found = _of_chapter(names[real_path(file)], *examine_once(host.file))
        problems += found
    return list(dict.fromkeys(problems))


def _of_chapter(chapter: str, campaign: Desk, problems: list[Problem]) -> list[Problem]:
    """The chapter's own problems, and the errors of the campaign and the cards that it relies on."""
    relied_on = {visible(each.name) for each in campaign.opened.values() if each and each.kind != "scenario"}
    return [
        problem
        for problem in problems
        if problem.file == visible(chapter) or (problem.file in relied_on and not problem.warning)
    ]
