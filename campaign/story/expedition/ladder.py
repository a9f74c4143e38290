"""The levels of an expedition: what each one's hardships add up to, in numbers and in words."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields

from campaign.board.present.text import feature_lines
from campaign.board.words.context import Voice
from campaign.core.wording import counted, sentence
from campaign.story.spec.expedition import ExpeditionRules, Hardship


def top_level(rules: ExpeditionRules) -> int:
    return max((hardship.level for hardship in rules.hardships.values()), default=1)


def hardships_at(rules: ExpeditionRules, level: int) -> list[Hardship]:
    held = (hardship for hardship in rules.hardships.values() if hardship.level <= level)
    return sorted(held, key=lambda hardship: (hardship.level, hardship.name))


def burden(rules: ExpeditionRules, level: int) -> Hardship:
    """All the hardships of a level as one."""
    held, nothing = hardships_at(rules, level), Hardship(name="", level=level)
    totals = {
        each.name: sum((getattr(hardship, each.name) for hardship in held), getattr(nothing, each.name))
        for each in fields(Hardship)
        if each.name not in ("name", "level")
    }
    return Hardship(name="", level=level, **totals)


def hardship_line(rules: ExpeditionRules, hardship: Hardship) -> str:
    return " ".join(map(sentence, (hardship.name, *_changes(rules, hardship))))


def _changes(rules: ExpeditionRules, hardship: Hardship) -> Iterator[str]:
    for amount, words in (
        (hardship.budget_percent, f"maps have {hardship.budget_percent}% more foes"),
        (hardship.price_percent, f"pedlars ask {hardship.price_percent}% more"),
        (hardship.healing_percent, f"healing between maps is {hardship.healing_percent}% weaker"),
        (hardship.hero_health, f"heroes have {hardship.hero_health:g} less health"),
        (hardship.rounds, f"round limits are {counted(hardship.rounds, 'round')} shorter"),
        (
            hardship.opponent_levels,
            f"duel opponents play {counted(hardship.opponent_levels, 'level')} better",
        ),
    ):
        if amount:
            yield words
    for who, statuses in (
        ("elite leaders are", hardship.elite_statuses),
        ("the boss is", hardship.boss_statuses),
    ):
        for name in statuses:
            status = rules.statuses[name]
            yield f"{who} {status.name or name}"
            yield from feature_lines(Voice(rules), status)
