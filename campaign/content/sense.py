"""The checks of sense for a campaign and its scenarios, which files and saves must pass alike."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from campaign.board.flaws import Shared, scenario_flaws
from campaign.board.scenario import Scenario
from campaign.content.cascades import first_causes
from campaign.core.flaws import Flaw
from campaign.story.bundle import Bundle
from campaign.story.flaws import campaign_flaws, chapter_flaws, encounter_flaws, shared_names


def story_flaws(bundle: Bundle) -> list[Flaw]:
    """The flaws that are placed in the campaign."""
    return first_causes(bundle.campaign, lambda campaign: campaign_flaws(replace(bundle, campaign=campaign)))


def map_flaws(bundle: Bundle) -> Iterator[tuple[str, list[Flaw]]]:
    """The key of each scenario, with the flaws that are placed in it."""
    campaign = bundle.campaign

    def flaws_of(shared: Shared, scenario: Scenario) -> Iterator[Flaw]:
        yield from chapter_flaws(scenario, campaign, shared) if campaign else scenario_flaws(scenario)
        yield from encounter_flaws(scenario, bundle)

    for (key, scenario), shared in zip(bundle.scenarios.items(), shared_names(bundle), strict=True):
        yield key, first_causes(scenario, partial(flaws_of, shared))
