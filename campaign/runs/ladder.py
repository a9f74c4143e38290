"""Which levels of the shipped expedition the menus open. `--level` opens any."""

from campaign.story.expedition.ladder import top_level
from campaign.story.spec.expedition import ExpeditionRules


def highest_level_won() -> int:
    """The highest level at which the shipped expedition has been won; 0 while no win is on record."""
    return 0


def open_levels(rules: ExpeditionRules) -> range:
    return range(1, min(highest_level_won() + 1, top_level(rules)) + 1)
