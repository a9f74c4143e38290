"""The checks of sense for the scenarios of a bundle, which files and saves must pass alike."""

from collections.abc import Iterator
from itertools import chain

from campaign.board.flaws import scenario_flaws
from campaign.core.flaws import Flaw
from campaign.story.bundle import Bundle
from campaign.story.flaws import encounter_flaws
from campaign.story.staging import furnished, shared_names


def map_flaws(bundle: Bundle) -> Iterator[tuple[str, Iterator[Flaw]]]:
    """The key of each scenario, with the flaws that are placed in it."""
    shared = shared_names(bundle) if bundle.campaign else None
    for key, scenario in bundle.scenarios.items():
        if bundle.campaign and shared:
            on_the_map = scenario_flaws(furnished(scenario, bundle.campaign), shared)
        else:
            on_the_map = scenario_flaws(scenario)
        yield key, chain(on_the_map, encounter_flaws(scenario, bundle))
