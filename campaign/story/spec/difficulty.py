"""Difficulties: what each one changes, in numbers and in words."""

from dataclasses import replace
from typing import Final

from campaign.board.spec.goal import Goal
from campaign.board.spec.limits import LAST_ROUND
from campaign.board.spec.pieces import Hero
from campaign.core.spec import Halves, definition, key
from campaign.core.tactics import LEVELS, Level
from campaign.core.wording import counted

_LEAST_HEALTH: Final = 0.5


@definition
class Difficulty:
    """A way to make every chapter gentler or harsher. What it changes is worded for you."""

    name: str = key("What it is called. Without it, the id.", default="")
    text: str = key("A line on whom it suits.", default="")
    hero_health: Halves = key("Added to the health of every hero.", default=0.0, low=-100, high=100)
    extra_rounds: int = key("Added to every round limit.", default=0, low=-10, high=100)
    opponent_levels: int = key(
        "How many levels better duel opponents play, from `easy` up to `hard`.", default=0, low=-2, high=2
    )


STANDARD_DIFFICULTIES: Final = {
    "easy": Difficulty(name="Easy", text="For the story.", hero_health=3, extra_rounds=2, opponent_levels=-1),
    "normal": Difficulty(name="Normal", text="The game as it was written."),
    "hard": Difficulty(
        name="Hard", text="For those who have won before.", hero_health=-1.5, opponent_levels=1
    ),
}


def changes(difficulty: Difficulty) -> list[str]:
    """All that a difficulty does, a sentence for each."""
    lines = []
    if health := difficulty.hero_health:
        lines.append(f"Heroes have {abs(health):g} {'more' if health > 0 else 'less'} health.")
    if rounds := difficulty.extra_rounds:
        lines.append(
            f"Round limits are {counted(abs(rounds), 'round')} {'longer' if rounds > 0 else 'shorter'}."
        )
    if levels := difficulty.opponent_levels:
        lines.append(
            f"Duel opponents play {counted(abs(levels), 'level')} {'better' if levels > 0 else 'worse'}."
        )
    return lines or ["Health, round limits and opponents are as written."]


def hero_at(difficulty: Difficulty, hero: Hero) -> Hero:
    return replace(hero, health=max(_LEAST_HEALTH, hero.health + difficulty.hero_health))


def goal_at(difficulty: Difficulty, goal: Goal) -> Goal:
    """A shorter limit never ends a scenario before the rounds that it asks the party to survive."""
    if goal.round_limit == LAST_ROUND:
        return goal
    to_survive = max(aim.survive or 1 for aim in (goal, *goal.all, *goal.any))
    shortest = min(to_survive, goal.round_limit)
    return replace(
        goal, round_limit=max(shortest, min(LAST_ROUND, goal.round_limit + difficulty.extra_rounds))
    )


def opponent_at(difficulty: Difficulty, level: Level) -> Level:
    """An opponent written as `random` stays so, and no other sinks to it."""
    if level == "random":
        return level
    return LEVELS[max(1, min(len(LEVELS) - 1, LEVELS.index(level) + difficulty.opponent_levels))]
