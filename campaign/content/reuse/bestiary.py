"""A bestiary file: its keys, and what can be checked of it without a scenario."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Final, Literal

from campaign.board.spec.scenario import Definitions, Scenario
from campaign.content.checks.bundle import map_problems
from campaign.content.format.validate import build
from campaign.core.problems import Problem
from campaign.core.spec import definition, key
from campaign.story.bundle import Bundle

SECTIONS: Final = tuple(each.name for each in fields(Definitions))
_OF_A_MAP: Final = ("area", "hero", "figure", "task", "encounter", "goal", "deck", "flag")
_BARE_MAP: Final = {
    "format": 1,
    "title": "",
    "areas": {"(start)": {"links": "(goal)"}, "(goal)": {}},
    "heroes": {"(hero)": {"area": "(start)"}},
    "goal": {"reach": "(goal)"},
}


@definition
class _Heading:
    """The keys with which a bestiary begins."""

    format: Literal[1] = key("The version of the file format.")
    title: str = key("Its name in lists.", default="")
    include: tuple[str, ...] = key(
        "Other bestiary files, whose definitions join these.", default=(), most=100
    )


@definition
class Bestiary(Definitions, _Heading):
    """Definitions for scenarios and campaigns to `include`. The file must say `kind = "bestiary"`."""


def bestiary_problems(bestiary: Definitions) -> Iterator[Problem]:
    """An unknown name is at most a warning, since the file that includes this one may define it."""
    scenario = replace(build(Scenario, _BARE_MAP), **{name: getattr(bestiary, name) for name in SECTIONS})
    for _, problems in map_problems(Bundle(None, {"": scenario}, {})):
        for problem in problems:
            if problem.warning or not problem.path or problem.path[0] not in SECTIONS:
                continue
            if problem.code != "unknown-name":
                yield problem
            elif problem.kind not in _OF_A_MAP:
                yield replace(problem, warning=True)
