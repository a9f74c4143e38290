"""What is senseless in a well-shaped scenario. Time and memory are in proportion to its size."""

from collections.abc import Iterable, Iterator

from campaign.board.checks.names import Shared, name_problems
from campaign.board.checks.parts import part_problems
from campaign.board.checks.reach import reach_problems
from campaign.board.checks.script.early_wins import early_win_problems
from campaign.board.checks.script.effects import effect_problems
from campaign.board.checks.script.lost_chances import lost_chance_problems
from campaign.board.checks.script.minds import mind_problems
from campaign.board.checks.script.needs import Rulebook
from campaign.board.checks.script.outline import Inheritance, Outline
from campaign.board.checks.script.timeline import Timeline
from campaign.board.checks.script.timing import timing_problems
from campaign.board.checks.script.ways import way_problems
from campaign.board.checks.script.words import word_problems
from campaign.board.spec.scenario import Scenario
from campaign.core.data import KeyPath
from campaign.core.problems import Problem

__all__ = ["Inheritance", "Shared", "rule_problems", "scenario_problems", "script_problems"]


def scenario_problems(scenario: Scenario, shared: Shared | None = None) -> Iterator[Problem]:
    """A scenario with nothing but warnings can be played."""
    shared = shared or Shared()
    yield from name_problems(scenario, shared)
    yield from part_problems(scenario)
    yield from reach_problems(scenario, shared)


def rule_problems(scenario: Scenario, inherited: Inheritance) -> Iterator[Problem]:
    """Those of `script_problems` that can lie in what a campaign defines for all its chapters."""
    outline = Outline(scenario, inherited)
    yield from word_problems(outline)
    yield from mind_problems(outline)


def script_problems(
    scenario: Scenario, inherited: Inheritance | None = None, known: Iterable[Problem] = ()
) -> Iterator[Problem]:
    """Warnings of a script that cannot do what it says, for a scenario without errors.

    That a part never happens is said only where no other problem, here or `known`, is placed in it.
    """
    outline = Outline(scenario, inherited or Inheritance())
    taken = {problem.path for problem in known}
    explained: set[KeyPath] = {path[:depth] for path in taken for depth in range(1, len(path) + 1)}
    for check in (
        word_problems,
        mind_problems,
        way_problems,
        timing_problems,
        effect_problems,
        early_win_problems,
    ):
        for problem in check(outline):
            if problem.path not in taken:
                taken.add(problem.path)
                explained.update(problem.path[:depth] for depth in range(1, len(problem.path) + 1))
                yield problem
    timeline = Timeline(outline, list(Rulebook(outline).rules()))
    yield from (problem for problem in timeline.idle_parts() if problem.path not in explained)
    if ("goal",) not in explained:
        yield from timeline.goal_problems()
    yield from {problem.path: problem for problem in lost_chance_problems(outline, timeline)}.values()
