"""What is senseless in a well-shaped scenario. Time and memory are in proportion to its size."""

from collections.abc import Iterator

from campaign.board.checks.names import Shared, name_flaws
from campaign.board.checks.parts import part_flaws
from campaign.board.checks.reach import reach_flaws
from campaign.board.scenario import Scenario
from campaign.core.flaws import Flaw

__all__ = ["Shared", "scenario_flaws"]


def scenario_flaws(scenario: Scenario, shared: Shared | None = None) -> Iterator[Flaw]:
    """A scenario with nothing but warnings can be played."""
    shared = shared or Shared()
    yield from name_flaws(scenario, shared)
    yield from part_flaws(scenario)
    yield from reach_flaws(scenario, shared)
