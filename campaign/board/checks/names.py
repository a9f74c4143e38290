"""Names that refer to nothing, and definitions that nothing refers to."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, partial

from campaign.board.spec.parts import all_aims, all_effects, flags_read, flags_set, kind_and_number, named
from campaign.board.spec.scenario import Scenario, encounters_by_id
from campaign.board.spec.script import ScriptedEvent
from campaign.core.data import KeyPath
from campaign.core.problems import Problem, no_such, reportable
from campaign.core.spelling import closest

_Reference = tuple[str, KeyPath, str]


@dataclass(frozen=True, slots=True)
class Shared:
    """The flags that a campaign sets outside this scenario, and the definitions that it lends to it."""

    flags: Collection[str] = ()
    creatures: Collection[str] = ()
    items: Collection[str] = ()
    improvements: Collection[str] = ()


class _AreaNames:
    """The map shows names, so authors write those where an id belongs."""

    def __init__(self, scenario: Scenario) -> None:
        self.areas = scenario.areas

    @cached_property
    def ids_by_name(self) -> dict[str, str]:
        return {area.name.casefold(): key for key, area in self.areas.items() if area.name}

    def no_such(self, written: str) -> str:
        if meant := self.ids_by_name.get(written.casefold()):
            return no_such("area", written, (), suggestion=meant)
        parts = [part.strip() for part in written.split(",")]
        if len(parts) > 1 and all(part in self.areas for part in parts):
            return no_such("area", written, (), mend=f"use a list: {json.dumps(parts, ensure_ascii=False)}")
        return no_such("area", written, self.areas)


def name_problems(scenario: Scenario, shared: Shared) -> Iterator[Problem]:
    known: dict[str, Collection[str]] = {
        "area": scenario.areas,
        "hero": scenario.heroes,
        "creature": scenario.creatures,
        "item": scenario.items,
        "improvement": scenario.improvements,
        "task": scenario.tasks,
        "encounter": encounters_by_id(scenario),
    }
    areas = _AreaNames(scenario)
    yield from _unknown_neighbours(scenario, areas)
    used = set()
    for kind, path, name in references(scenario):
        used.add((kind, name))
        if name not in known[kind]:
            yield Problem(path, areas.no_such(name) if kind == "area" else no_such(kind, name, known[kind]))
    yield from _unused(scenario, shared, used)
    yield from reportable(_unset_flags(scenario, shared))


def _unknown_neighbours(scenario: Scenario, names: _AreaNames) -> Iterator[Problem]:
    """Apart from the other references, since a large map has a million of them."""
    areas = scenario.areas
    for name, area in areas.items():
        for key, others in (("links", area.links), ("shut", area.shut)):
            for place, other in enumerate(others):
                if other not in areas:
                    yield Problem(("areas", name, key, place), names.no_such(other))
                elif other == name:
                    message = f"`{name}` links to itself, which does nothing; name a neighbour"
                    yield Problem(("areas", name, key, place), message, warning=True)


def _refer(path: KeyPath, part: object, **keys_by_kind: str) -> Iterator[_Reference]:
    for kind, keys in keys_by_kind.items():
        for place, name in named(path, part, *keys.split()):
            yield kind, place, name


def references(scenario: Scenario) -> Iterator[_Reference]:
    """Every id that the scenario uses but for its links: what it names, where, and the id."""
    yield from _refer((), scenario, area="start")
    for name, area in scenario.areas.items():
        if area.cache:
            yield from _refer(("areas", name), area, item="cache")
    for name, hero in scenario.heroes.items():
        yield from _refer(("heroes", name), hero, area="area", item="items")
    for name, task in scenario.tasks.items():
        yield from _refer(("tasks", name), task, area="area", creature="creatures")
    for place, spawn in enumerate(scenario.spawns):
        yield from _refer(("spawns", place), spawn, creature="creature", area="area")
    for place, encounter in enumerate(scenario.encounters):
        yield from _refer(("encounters", place), encounter, area="area", creature="champion")
    yield from _effect_references(scenario)
    yield from _refer(("goal",), scenario.goal, hero="protect", area="guard")
    for path, aim in all_aims(scenario):
        yield from _refer(path, aim, area="reach gather", encounter="win", task="tasks")
        yield from _creatures(scenario, path, aim, "defeat")


def _effect_references(scenario: Scenario) -> Iterator[_Reference]:
    for path, effects in all_effects(scenario):
        yield from _refer(path, effects, area="clear", item="give", improvement="improve")
        for key, links in (("open", effects.open), ("shut", effects.shut)):
            for place, link in enumerate(links):
                yield "area", (*path, key, place, "from"), link.from_
                yield "area", (*path, key, place, "to"), link.to
        for place, group in enumerate(effects.bring):
            yield from _refer((*path, "bring", place), group, creature="creature", area="area")
        if isinstance(effects, ScriptedEvent):
            yield from _refer(path, effects, area="area", hero="hero", encounter="encounter", task="task")
            yield from _creatures(scenario, path, effects, "creature")


def _creatures(scenario: Scenario, path: KeyPath, part: object, key: str) -> Iterator[_Reference]:
    for place, name in named(path, part, key):
        yield "creature", place, kind_and_number(scenario, name)[0]


def _unused(scenario: Scenario, shared: Shared, used: set[tuple[str, str]]) -> Iterator[Problem]:
    every_task_counts = any(aim.tasks == "all" for aim in scenario.goal.aims()) or any(
        event.on == "task-done" and not event.task for event in scenario.events
    )
    idle_tasks = (
        [] if every_task_counts else [name for name, task in scenario.tasks.items() if task.kind != "lure"]
    )
    sections = (
        ("creature", scenario.creatures, shared.creatures, "add it to `[[spawns]]`"),
        ("item", scenario.items, shared.items, "put it in an area's `cache`"),
        ("improvement", scenario.improvements, shared.improvements, "let an event `improve` a hero with it"),
        ("task", idle_tasks, (), "name it in the goal's `tasks` or in an event"),
    )
    for kind, names, lent, mend in sections:
        for name in names:
            if (kind, name) not in used and name not in lent:
                message = f"the {kind} `{name}` is never used; {mend}, or remove it"
                yield Problem((f"{kind}s", name), message, warning=True, kind=kind)


def settable_flags(scenario: Scenario, shared: Shared) -> list[str]:
    return sorted({*shared.flags, *(flag for _, flag in flags_set(scenario))})


def _unset_flags(scenario: Scenario, shared: Shared) -> Iterator[Problem]:
    settable = dict.fromkeys(settable_flags(scenario, shared))
    mend = cache(partial(mend_for_flag, settable=settable))
    for path, flag in flags_read(scenario):
        # A goal that waits for such a flag cannot be reached, and is reported as that.
        if flag not in settable and path[0] != "goal":
            message = f"the flag `{flag}` is read and never set; {mend(flag)}"
            yield Problem(path, message, warning=True)


def mend_for_flag(flag: str, settable: Collection[str]) -> str:
    meant = closest(flag, settable)
    return f"did you mean `{meant}`?" if meant else "`set` it in an event"
