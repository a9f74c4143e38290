"""Which levels of the shipped expedition the menus open. `--level` opens any."""

from campaign.runs.records.reading import highest_level_won
from campaign.story.expedition.ladder import top_level
from campaign.story.spec.expedition import ExpeditionRules


def open_levels(rules: ExpeditionRules) -> range:
    """Each level is opened by a win at the one below."""
    return range(1, min(highest_level_won() + 1, top_level(rules)) + 1)
