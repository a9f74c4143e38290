"""What can ever happen in a scenario, so that a key which lies behind its own door opens nothing.

It errs toward "can": `unless`, rounds and the creatures' moves are ignored, and so is an id that names
nothing, which has an error of its own. Each rule is looked at once for each thing that it needs.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal, TypeAlias

from campaign.board.checks.possibilities import all_possibilities, possibilities_outside
from campaign.board.spec.parts import all_effects
from campaign.board.spec.scenario import Scenario, encounters_by_id
from campaign.board.spec.script import ScriptedEvent
from campaign.board.words.possibilities import Possibilities

if TYPE_CHECKING:
    import networkx as nx

Fact: TypeAlias = tuple[Literal["area", "flag", "task", "encounter", "event", "choice", "start"], object]
# One of these facts is enough. An empty need asks for nothing.
_Need: TypeAlias = list[Fact]

_WHERE_A_HERO_IS = ("hero-enters", "hero-downed", "cache-searched", "duel-won", "duel-lost")


@dataclass(frozen=True, slots=True)
class _Rule:
    needs: list[_Need]
    gives: Fact


@dataclass(frozen=True, slots=True)
class Access:
    """The areas that a hero can get to, and all else that can come about."""

    areas: set[str]
    facts: set[Fact]


def access_of(
    scenario: Scenario, open_map: nx.Graph[str], starts: Iterable[str], flags: Iterable[str]
) -> Access:
    """`open_map` has the links that start open, and `flags` may have been set before the scenario."""
    rules = list(_rules(scenario))
    unmet = [{place for place, need in enumerate(rule.needs) if need} for rule in rules]
    waiting: dict[Fact, list[tuple[int, int]]] = defaultdict(list)
    for number, rule in enumerate(rules):
        for place, need in enumerate(rule.needs):
            for fact in need:
                waiting[fact].append((number, place))
    access = Access(set(), set())
    news = [rule.gives for rule, left in zip(rules, unmet, strict=True) if not left]
    news += [*_facts("area", starts), *_facts("flag", flags), ("start", "")]
    while news:
        if (fact := news.pop()) in access.facts:
            continue
        access.facts.add(fact)
        kind, name = fact
        if fact == ("area", ""):
            news += _facts("area", open_map)
        if kind == "area" and name in open_map and name not in access.areas:
            region = spread(open_map, [str(name)], access.areas)
            access.areas.update(region)
            news += [("area", area) for area in region if ("area", area) in waiting]
        for number, place in waiting.pop(fact, ()):
            unmet[number].discard(place)
            if not unmet[number]:
                news.append(rules[number].gives)
    return access


def spread(
    graph: nx.Graph[str], sources: Iterable[str], seen: Collection[str] = (), *, back: bool = False
) -> set[str]:
    """The areas not yet `seen` to which the sources lead; with `back`, those that lead to them."""
    found = set(sources)
    news = list(found)
    while news:
        near = news.pop()
        for far, link in graph.adj[near].items():
            if far not in found and far not in seen and link.get("only_from") != (near if back else far):
                found.add(far)
                news.append(far)
    return found


def _facts(kind: Literal["area", "flag", "task", "encounter"], names: Iterable[str]) -> list[Fact]:
    return [(kind, name) for name in names]


def _one_of(
    kind: Literal["area", "task", "encounter"], names: Collection[str], known: Collection[str]
) -> _Need:
    return _facts(kind, names) if all(name in known for name in names) else []


def _all_set(flags: Iterable[str]) -> list[_Need]:
    return [[flag] for flag in _facts("flag", flags)]


def _rules(scenario: Scenario) -> Iterator[_Rule]:
    encounters = encounters_by_id(scenario)
    yield from _consequences(("start", ""), possibilities_outside(scenario, dict(all_effects(scenario))))
    for name, task in scenario.tasks.items():
        place = _one_of("area", [] if task.kind == "lure" else [task.area], scenario.areas)
        yield _Rule([place, *_all_set(task.when)], ("task", name))
    for name, encounter in encounters.items():
        place = _one_of("area", [] if encounter.area is None else [encounter.area], scenario.areas)
        yield _Rule([place], ("encounter", name))
        for outcome in encounter.results().values():
            yield from _consequences(("encounter", name), all_possibilities(outcome))
    for number, event in enumerate(scenario.events):
        yield _Rule([*_causes(scenario, event, encounters), *_all_set(event.when)], ("event", number))
        yield from _consequences(("event", number), all_possibilities(replace(event, choices=())))
        for order, choice in enumerate(event.choices):
            yield _Rule([[("event", number)], *_all_set(choice.when)], ("choice", (number, order)))
            yield from _consequences(("choice", (number, order)), all_possibilities(choice))


def _causes(scenario: Scenario, event: ScriptedEvent, encounters: Collection[str]) -> Iterator[_Need]:
    if event.on in _WHERE_A_HERO_IS:
        yield _one_of("area", event.area, scenario.areas)
    yield _one_of("task", event.task, scenario.tasks)
    yield _one_of("encounter", event.encounter, encounters)
    yield _facts("flag", event.flag)


def _consequences(cause: Fact, possibilities: Possibilities) -> Iterator[_Rule]:
    for flag in possibilities.sets:
        yield _Rule([[cause]], ("flag", flag))
    for area in possibilities.landings:
        yield _Rule([[cause]], ("area", area))
    for link in possibilities.opens:
        for near, far in ((min(link), max(link)), (max(link), min(link))):
            yield _Rule([[cause], [("area", near)]], ("area", far))
