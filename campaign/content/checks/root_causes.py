"""Telling a misspelt name from what merely follows from it.

A link to `wod` also cuts `wood` off, and with it the goal. So the checks run again with the name that was
meant, and only what is left then is the author's to mend.
"""

from __future__ import annotations

import dataclasses
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from campaign.content import limits
from campaign.core.data import KeyPath
from campaign.core.problems import Problem
from campaign.core.spec import toml_name

T = TypeVar("T")


def first_causes(value: T, problems_of: Callable[[T], Iterable[Problem]]) -> list[Problem]:
    problems = capped(problems_of(value))
    unknown = dict.fromkeys(
        problem for problem in problems if problem.code == "unknown-name" and not problem.warning
    )
    if not unknown or len(unknown) == len(problems) or len(unknown) > limits.MOST_PROBLEMS:
        return problems
    meant = {problem.path: (problem.name, problem.suggestion) for problem in unknown if problem.suggestion}
    rest = capped(problems_of(_respelt(value, meant))) if meant else problems
    # The kinds of the names that are still unknown: what those would reach or use cannot be told.
    doubts = {problem.kind for problem in rest if problem in unknown}
    guessed = {path[:depth] for path in meant for depth in (len(path) - 1, len(path))}
    return list(unknown) + [
        problem
        for problem in rest
        if problem not in unknown
        and (problem in problems or problem.path not in guessed)
        and not _is_in_doubt(problem, doubts)
    ]


def capped(problems: Iterable[Problem]) -> list[Problem]:
    """One more error and one more warning than are ever reported: no number of warnings hides an error."""
    errors: list[Problem] = []
    warnings: list[Problem] = []
    for problem in problems:
        if len(kept := warnings if problem.warning else errors) <= limits.MOST_PROBLEMS:
            kept.append(problem)
        if len(errors) > limits.MOST_PROBLEMS:
            break
    return errors + warnings


def _is_in_doubt(problem: Problem, kinds: set[str]) -> bool:
    """Whether unknown names of these kinds may be the cause. Most warnings rest on what is referred to."""
    if problem.code == "out-of-reach":
        return "area" in kinds or ("creature" in kinds and problem.kind != "area")
    return problem.warning and (problem.kind in kinds if problem.kind else bool(kinds))


def _respelt(value: Any, meant: dict[KeyPath, tuple[str, str]]) -> Any:
    """`value` with the name at each path changed from the one that was written to the one that was meant."""
    if () in meant:
        written, name = meant[()]
        return name if value == written else value
    inner: dict[str | int, dict[KeyPath, tuple[str, str]]] = defaultdict(dict)
    for path, change in meant.items():
        inner[path[0]][path[1:]] = change
    if isinstance(value, tuple):
        return tuple(_respelt(each, inner[at]) if at in inner else each for at, each in enumerate(value))
    if isinstance(value, dict):
        return value | {name: _respelt(value[name], inner[name]) for name in inner if name in value}
    if not dataclasses.is_dataclass(value) or isinstance(value, type):
        return value
    fields = [field for field in dataclasses.fields(value) if toml_name(field) in inner]
    return dataclasses.replace(
        value, **{each.name: _respelt(getattr(value, each.name), inner[toml_name(each)]) for each in fields}
    )
