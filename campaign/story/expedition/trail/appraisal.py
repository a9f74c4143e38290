"""What a reward is worth to this party, with this build, on this route."""

from __future__ import annotations

from collections import Counter
from typing import Final

from campaign.story.expedition.trail.rules import gainers
from campaign.story.expedition.trail.state import Trail
from campaign.story.spec.expedition import Appraisal

_LASTING: Final = Appraisal(worth=5)
_PASSING: Final = Appraisal(worth=2)
# The herald's duel is the one that decides most, and the only one that every way leads to.
_AGAINST_HERALD: Final = 3


def appraisal_of(trail: Trail, name: str) -> Appraisal:
    return trail.rules.appraisals.get(name, _LASTING if trail.rules.rewards[name].improve else _PASSING)


def partners(trail: Trail, name: str) -> list[str]:
    """The party's rewards that are of the same style."""
    style = appraisal_of(trail, name).style
    return [held for held in trail.party_state.rewards if style and appraisal_of(trail, held).style == style]


def leading_style(trail: Trail) -> str:
    """The style of which the party has most rewards, if that is more than one."""
    styles = Counter(filter(None, (appraisal_of(trail, name).style for name in trail.party_state.rewards)))
    return next((style for style, count in styles.most_common(1) if count > 1), "")


def suited(trail: Trail, name: str) -> list[str]:
    suits = appraisal_of(trail, name).suits
    return [hero for hero in gainers(trail, trail.rules.rewards[name]) if hero in suits]


def helps_against_herald(trail: Trail, name: str) -> bool:
    rules, reward = trail.rules, trail.rules.rewards[name]
    bosses = (rules.bosses[stop.subject] for stop in trail.route[-1] if stop.kind == "boss")
    duels = {rules.opponents[boss.herald].duel for boss in bosses}
    starts = (start for each in reward.improve for start in rules.improvements[each].head_starts)
    return any(reward.cards.get(duel) for duel in duels) or any(
        start.for_ == "hero" and start.duel in (None, *duels) for start in starts
    )


def worth(trail: Trail, name: str) -> int:
    return (
        appraisal_of(trail, name).worth
        + len(partners(trail, name))
        + bool(suited(trail, name))
        + _AGAINST_HERALD * helps_against_herald(trail, name)
    )
