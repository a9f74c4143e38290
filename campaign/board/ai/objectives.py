"""Objectives: the jobs that bring the goal nearer, and how much is left of each in a position."""

from __future__ import annotations

from typing import Final, Literal, NamedTuple, TypeAlias

from campaign.board.paths.searches import FAR, NOWHERE
from campaign.board.rules.figures import CreatureFigure, HeroFigure
from campaign.board.spec.words import Condition
from campaign.board.state import MapState
from campaign.board.words.conditions import bounds
from campaign.board.words.context import CONDITION_WORDS, Context
from campaign.board.words.selectors import select

Kind: TypeAlias = Literal[
    "finish", "stand", "enter", "explore", "search", "take", "work", "hold", "lure", "duel", "hunt", "escort",
    "condition", "wait", "unknown",
]  # fmt: skip
"""`finish` is where to stand once all else is done, and `stand` where to stand meanwhile."""


class Check(NamedTuple):
    """One key of a condition, which should come to hold of the figure or area with this `ref`, or to fail."""

    condition: Condition
    key: str
    subject: str | None
    wanted: bool


class Objective(NamedTuple):
    """One job, done from at most `leeway` steps away from `area`. `effort` is in actions.

    `name` is a creature's id for `hunt` and `escort`, an encounter's for `duel`, and an item's for `take`.
    `number` is a task's, or the area where an `escort` ends. Only the `heroes` can do it, and only the `prey`
    be lured; any, where none are named. A job that is `later` cannot be begun yet, but needs its time.
    """

    kind: Kind
    area: int = NOWHERE
    effort: int = 0
    name: str = ""
    number: int = NOWHERE
    heroes: tuple[str, ...] = ()
    prey: tuple[str, ...] = ()
    leeway: int = 0
    later: bool = False
    check: Check | None = None
    # Whether a `duel` is wanted for something that its toll does not bring.
    for_prize: bool = False


UNKNOWN: Final = Objective("unknown", effort=1000)
"""Stands for a part of the goal to which the party sees no way."""


class Reach:
    """How far the standing heroes have to walk."""

    def __init__(self, state: MapState) -> None:
        ground = state.ground
        self.rows = [
            ground.walk_from(hero.area, ground.passage(hero.stats.traits)) for hero in state.standing()
        ]

    def distance(self, area: int) -> int:
        nearest = FAR
        for row in self.rows:
            if row[area] < nearest:
                nearest = row[area]
        return nearest

    def cost(self, objectives: list[Objective]) -> int:
        """A rough number of actions."""
        total = 0
        for each in objectives:
            total += each.effort + (0 if each.area == NOWHERE else min(self.distance(each.area), 100))
        return total


def work_left(state: MapState, objective: Objective, start: MapState) -> int:
    """What is left of an objective that was set in the position `start`, in steps of its own. 0 is done."""
    kind, area = objective.kind, objective.area
    if kind == "work" or kind == "hold" or (kind == "lure" and objective.number != NOWHERE):
        return state.board.amounts[objective.number] - state.progress[objective.number]
    if objective.check is not None:
        return _gap(state, objective.check)
    if kind == "duel":
        is_won = objective.name in state.won and state.tally.duels_won > start.tally.duels_won
        is_paid = objective.name in state.paid and objective.name not in start.paid
        return 0 if is_won or (is_paid and not objective.for_prize) else 2
    if kind == "hunt":
        return int(creature_named(state, objective.name) is not None)
    if kind == "explore":
        return int(objective.number not in state.visited)
    if kind == "enter":
        return int(not any(_has_entered(hero, objective, start) for hero in state.heroes))
    if kind == "search":
        return int(area not in state.searched)
    if kind == "take":
        return int(held(state, objective.name) <= held(start, objective.name))
    if kind == "escort" and (ally := creature_named(state, objective.name)) is not None:
        return min(state.ground.walk_to(objective.number)[ally.area], 100)
    return 1


def _has_entered(hero: HeroFigure, objective: Objective, start: MapState) -> bool:
    if hero.area != objective.area or (objective.heroes and hero.id not in objective.heroes):
        return False
    before = start.hero(hero.id)
    return before is None or before.area != hero.area


def _gap(state: MapState, check: Check) -> int:
    condition, key = check.condition, check.key
    context = Context(state.find(check.subject))
    if key != "counter" and key != "count":
        return int(CONDITION_WORDS[key].test(state, context, condition) != check.wanted)
    if condition.count is not None and key == "count":
        number = len(select(state, context, condition.count))
    else:
        number = state.counter(condition.counter or "", context.subject)
    low, high = wanted_bounds(condition, check.wanted)
    return max(0, low - number, number - high)


def wanted_bounds(condition: Condition, wanted: bool) -> tuple[int, int]:
    """Between which numbers a counter or a count should lie."""
    low, high = bounds(condition)
    if wanted:
        return low, FAR if high is None else high
    return (0, low - 1) if low or high is None else (high + 1, FAR)


def held(state: MapState, item: str) -> int:
    return state.pack.count(item) + sum([hero.memory.items.count(item) for hero in state.heroes])


def creature_named(state: MapState, name: str) -> CreatureFigure | None:
    for creature in state.creatures:
        if creature.id == name:
            return creature
    return None


def is_prey(creature: CreatureFigure, lure: Objective) -> bool:
    return creature.is_among(lure.prey) if lure.prey else creature.kind.encounter is None


def leads_through(gate: list[int], creature: CreatureFigure, area: int, distance: int) -> bool:
    """Whether a creature that is `distance` from its target in `area` can pass a gate on its way there."""
    before, beyond = gate[creature.area], gate[area]
    return before + beyond == distance and before > 0 and beyond >= creature.stats.range
