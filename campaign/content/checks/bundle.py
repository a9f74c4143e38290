"""The checks of a campaign and its scenarios that go beyond shape: names, reachability and the like.

`scripts` adds the warnings that follow a script through, which only `campaign check` has a use for.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from campaign.board.checks.scenario import Shared, scenario_problems, script_problems
from campaign.board.spec.scenario import Scenario
from campaign.content.checks.root_causes import capped, first_causes
from campaign.content.ready_minds import ready_definitions
from campaign.core.problems import Problem, no_such
from campaign.story.bundle import Bundle
from campaign.story.checks.campaign import (
    campaign_problems,
    chapter_problems,
    chapter_script_problems,
    encounter_problems,
    piece_script_problems,
    shared_names,
)
from campaign.story.checks.flags import FlagFlow

_MEND_MIND = "define it in `[minds]`, or name a ready one, such as `guardian` or `coward`"


def story_problems(bundle: Bundle, *, scripts: bool = False) -> list[Problem]:
    """The problems that are placed in the campaign."""
    problems = first_causes(
        bundle.campaign, lambda campaign: campaign_problems(replace(bundle, campaign=campaign))
    )
    if scripts and bundle.campaign and _are_warnings(problems):
        flow = FlagFlow(bundle.campaign, bundle.scenarios)
        return capped(chain(problems, flow.problems(), piece_script_problems(bundle, flow)))
    return _with_ready_minds(problems)


def map_problems(bundle: Bundle, *, scripts: bool = False) -> Iterator[tuple[str, list[Problem]]]:
    """The key of each scenario, with the problems that are placed in it."""
    campaign = bundle.campaign
    flow = FlagFlow(campaign, bundle.scenarios) if campaign and scripts else None

    def problems_of(shared: Shared, scenario: Scenario) -> Iterator[Problem]:
        yield from chapter_problems(scenario, campaign, shared) if campaign else scenario_problems(scenario)
        yield from encounter_problems(scenario, bundle)

    for (key, scenario), shared in zip(bundle.scenarios.items(), shared_names(bundle), strict=True):
        problems = first_causes(scenario, partial(problems_of, shared))
        if scripts and _are_warnings(problems):
            if flow:
                found = chapter_script_problems(key, scenario, flow, problems)
            else:
                found = script_problems(scenario, None, problems)
            problems = capped(chain(problems, found))
        yield key, _with_ready_minds(problems)


def _with_ready_minds(problems: list[Problem]) -> list[Problem]:
    """A file holds only the ready minds that it spells rightly, so the others are suggested here."""
    return [
        Problem(
            each.path,
            no_such(
                "mind", each.name, ready_definitions().minds, suggestion=each.suggestion, mend=_MEND_MIND
            ),
        )
        if each.code == "unknown-name" and each.kind == "mind"
        else each
        for each in problems
    ]


def _are_warnings(problems: list[Problem]) -> bool:
    return all(problem.warning for problem in problems)
