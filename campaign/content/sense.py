"""The checks of sense for a campaign and its scenarios.

`scripts` adds the warnings that follow a script through, which only `campaign check` has a use for.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from campaign.board.flaws import Shared, scenario_flaws, script_flaws
from campaign.board.scenario import Scenario
from campaign.content.cascades import capped, first_causes
from campaign.core.flaws import Flaw
from campaign.story.bundle import Bundle
from campaign.story.checks.flags import FlagFlow
from campaign.story.flaws import campaign_flaws, chapter_flaws, encounter_flaws, shared_names
from campaign.story.staging import furnished


def story_flaws(bundle: Bundle, *, scripts: bool = False) -> list[Flaw]:
    """The flaws that are placed in the campaign."""
    flaws = first_causes(bundle.campaign, lambda campaign: campaign_flaws(replace(bundle, campaign=campaign)))
    if scripts and bundle.campaign and _are_warnings(flaws):
        return capped(chain(flaws, FlagFlow(bundle.campaign, bundle.scenarios).flaws()))
    return flaws


def map_flaws(bundle: Bundle, *, scripts: bool = False) -> Iterator[tuple[str, list[Flaw]]]:
    """The key of each scenario, with the flaws that are placed in it."""
    campaign = bundle.campaign
    flow = FlagFlow(campaign, bundle.scenarios) if campaign and scripts else None

    def flaws_of(shared: Shared, scenario: Scenario) -> Iterator[Flaw]:
        yield from chapter_flaws(scenario, campaign, shared) if campaign else scenario_flaws(scenario)
        yield from encounter_flaws(scenario, bundle)

    for (key, scenario), shared in zip(bundle.scenarios.items(), shared_names(bundle), strict=True):
        flaws = first_causes(scenario, partial(flaws_of, shared))
        if scripts and _are_warnings(flaws):
            ready = furnished(scenario, campaign) if campaign else scenario
            flaws = capped(chain(flaws, script_flaws(ready, flow.inheritance(key) if flow else None, flaws)))
        yield key, flaws


def _are_warnings(flaws: list[Flaw]) -> bool:
    return all(flaw.warning for flaw in flaws)
