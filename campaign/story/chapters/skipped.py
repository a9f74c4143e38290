"""What a run that starts at a later chapter lacks."""

from __future__ import annotations

from campaign.board.checks.possibilities import all_possibilities, flags_read
from campaign.core.wording import listed
from campaign.story.chapters.routes import earned_before, routes_from, way_to
from campaign.story.config import AdventureConfig


def skipped_note(config: AdventureConfig, chapter: str) -> str:
    """Names the unset flags that the skipped chapters can set and the rest of the run reads."""
    campaign = config.campaign
    if campaign is None:
        return ""
    skipped = [config.chapters[route.chapter] for route in way_to(campaign, chapter) if route.won]
    settable = {flag for scenario in skipped for flag in all_possibilities(scenario).sets}
    missing = sorted((settable & _flags_ahead(config, chapter)) - earned_before(config, chapter).flags)
    if not missing:
        return ""
    names = listed([f"`{flag}`" for flag in missing])
    flags = (
        f"the flags {names}, which they can set, are"
        if missing[1:]
        else f"the flag {names}, which they can set, is"
    )
    return f"The earlier chapters are skipped, so {flags} not set."


def _flags_ahead(config: AdventureConfig, chapter: str) -> set[str]:
    campaign, flags = config.campaign, set[str]()
    assert campaign
    ahead = [chapter]
    for name in ahead:
        if name in campaign.endings and name not in campaign.chapters:
            flags.update(
                flag for each in campaign.endings[name].epilogues for flag in each.when + each.unless
            )
            continue
        flags.update(flag for _, flag in flags_read(config.chapters[name]))
        if not config.setup.single_chapter:
            spec = campaign.chapters[name]
            flags.update(flag for each in (*spec.branches, *spec.choices) for flag in each.when + each.unless)
            ahead += [
                to for to in dict.fromkeys(way.to for way in routes_from(name, spec)) if to not in ahead
            ]
    return flags
