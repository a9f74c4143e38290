"""What is senseless in a well-shaped scenario. Time and memory are in proportion to its size."""

from collections.abc import Iterable, Iterator

from campaign.board.checks.dead_ends import dead_end_flaws
from campaign.board.checks.early_wins import early_win_flaws
from campaign.board.checks.effects import effect_flaws
from campaign.board.checks.names import Shared, name_flaws
from campaign.board.checks.needs import Rulebook
from campaign.board.checks.outline import Inheritance, Outline
from campaign.board.checks.parts import part_flaws
from campaign.board.checks.prospects import Prospects
from campaign.board.checks.reach import reach_flaws
from campaign.board.checks.timing import timing_flaws
from campaign.board.scenario import Scenario
from campaign.core.data import KeyPath
from campaign.core.flaws import Flaw

__all__ = ["Inheritance", "Shared", "scenario_flaws", "script_flaws"]


def scenario_flaws(scenario: Scenario, shared: Shared | None = None) -> Iterator[Flaw]:
    """A scenario with nothing but warnings can be played."""
    shared = shared or Shared()
    yield from name_flaws(scenario, shared)
    yield from part_flaws(scenario)
    yield from reach_flaws(scenario, shared)


def script_flaws(
    scenario: Scenario, inherited: Inheritance | None = None, known: Iterable[Flaw] = ()
) -> Iterator[Flaw]:
    """Warnings of a script that cannot do what it says, for a scenario without errors.

    That a part never happens is said only where no other flaw, here or `known`, is placed in it.
    """
    outline = Outline(scenario, inherited or Inheritance())
    taken = {flaw.path for flaw in known}
    explained: set[KeyPath] = {path[:depth] for path in taken for depth in range(1, len(path) + 1)}
    for check in (timing_flaws, effect_flaws, early_win_flaws):
        for flaw in check(outline):
            if flaw.path not in taken:
                taken.add(flaw.path)
                explained.update(flaw.path[:depth] for depth in range(1, len(flaw.path) + 1))
                yield flaw
    prospects = Prospects(outline, list(Rulebook(outline).rules()))
    yield from (flaw for flaw in prospects.idle_parts() if flaw.path not in explained)
    if ("goal",) not in explained:
        yield from prospects.goal_flaws()
    yield from {flaw.path: flaw for flaw in dead_end_flaws(outline, prospects)}.values()
