"""Walks over a scenario's effects and aims, each with its place in the file."""

from collections.abc import Iterator

from campaign.board.spec.goal import Aim
from campaign.board.spec.scenario import Scenario
from campaign.board.spec.script import Effects, Spawn
from campaign.core.data import KeyPath


def all_effects(scenario: Scenario) -> Iterator[tuple[KeyPath, Effects]]:
    for place, event in enumerate(scenario.events):
        yield ("events", place), event
        for number, choice in enumerate(event.choices):
            yield ("events", place, "choices", number), choice
    for place, encounter in enumerate(scenario.encounters):
        for name, effects in encounter.results().items():
            yield ("encounters", place, name), effects


def possible_spawns(scenario: Scenario) -> list[Spawn]:
    """All that any seed can bring."""
    return [each for spawn in scenario.spawns for each in spawn.possibilities()]


def all_aims(scenario: Scenario) -> Iterator[tuple[KeyPath, Aim]]:
    goal = scenario.goal
    yield ("goal",), goal
    for name, aims in (("all", goal.all), ("any", goal.any)):
        for place, aim in enumerate(aims):
            yield ("goal", name, place), aim


def named(path: KeyPath, part: object, *keys: str) -> Iterator[tuple[KeyPath, str]]:
    """The ids that some keys of one definition hold, singly or in lists."""
    for name in keys:
        value = getattr(part, name)
        if isinstance(value, tuple):
            yield from (((*path, name, place), each) for place, each in enumerate(value))
        elif value is not None and not (value == "all" and name in ("defeat", "win", "tasks")):
            yield (*path, name), value


def brought_kinds(scenario: Scenario) -> set[str]:
    """The kinds of creature that effects bring."""
    return {group.creature for _, effects in all_effects(scenario) for group in effects.bring}


def kind_and_number(scenario: Scenario, name: str) -> tuple[str, int | None]:
    """Files name a kind of creature (`archer`), or a single one (`archer-2`)."""
    kind, _, number = name.rpartition("-")
    is_number = number.isascii() and number.isdigit() and not number.startswith("0")
    if name not in scenario.creatures and kind in scenario.creatures and is_number:
        return kind, int(number)
    return name, None
