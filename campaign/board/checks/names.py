"""Names that refer to nothing, and definitions that nothing refers to."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Final, get_args

from campaign.board.checks.possibilities import all_possibilities, flags_read
from campaign.board.compile import CREATURES, HEROES
from campaign.board.spec.goal import Aim
from campaign.board.spec.minds import Mind
from campaign.board.spec.parts import kind_and_number
from campaign.board.spec.scenario import Scenario, encounters_by_id
from campaign.board.spec.script import Bearing, ScriptedEvent
from campaign.board.spec.walk import ids_in, walk
from campaign.board.spec.words import Condition, FigureGroup, Selector
from campaign.core.data import KeyPath
from campaign.core.problems import Problem, no_such, reportable
from campaign.core.spelling import closest

_Reference = tuple[str, KeyPath, str]

# For each kind of definition, its table and how to put one to use.
USES: Final = {
    "creature": ("creatures", "add it to `[[spawns]]`"),
    "item": ("items", "put it in an area's `cache`"),
    "improvement": ("improvements", "let an event `improve` a hero with it"),
    "task": ("tasks", "name it in the goal's `tasks` or in an event"),
    "mind": ("minds", "give it to a creature as its `mind`"),
    "ability": ("abilities", "list it in a hero's `abilities`, or let a mind `use` it"),
    "status": ("statuses", "give it with `add-status`"),
    "terrain": ("terrains", "give it to an area as its `terrain`"),
    "counter": ("counters", "change it with `count`"),
    "side": ("sides", "give it to a creature as its `side`"),
    "deck": ("decks", "let an event `draw` from it"),
    "goal": ("goals", "put it in place with `set-goal`"),
}
# What a `with` can name.
_GIVABLE: Final = "area, terrain or figure"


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
    yield from unknown_names(scenario)
    yield from _unused(scenario, shared)
    yield from reportable(_unset_flags(scenario, shared))


def unknown_names(scenario: Scenario) -> Iterator[Problem]:
    """Flags, tags and the names that minds are given need no definition, so they have only warnings."""
    known: dict[str, Collection[str]] = {kind: getattr(scenario, table) for kind, (table, _) in USES.items()}
    heroes = scenario.heroes | scenario.guests
    known |= {
        "area": scenario.areas,
        "hero": heroes,
        "figure": dict.fromkeys([*heroes, *scenario.creatures]),
        "encounter": encounters_by_id(scenario),
        "mind": dict.fromkeys([*scenario.minds, "hunter"]),
        "side": dict.fromkeys([HEROES, CREATURES, *scenario.sides]),
    }
    areas = _AreaNames(scenario)
    yield from _unknown_neighbours(scenario, areas)
    for kind, path, name in references(scenario):
        if kind == _GIVABLE and kind not in known:
            known[kind] = dict.fromkeys(
                ["home", *get_args(FigureGroup), *scenario.areas, *scenario.terrains, *known["figure"]]
            )
        if kind in known and name not in known[kind]:
            noun = "hero" if kind == "figure" else kind
            yield Problem(path, areas.no_such(name) if kind == "area" else no_such(noun, name, known[kind]))


def _unknown_neighbours(scenario: Scenario, names: _AreaNames) -> Iterator[Problem]:
    """Apart from the other references, since a large map has a million of them."""
    areas = scenario.areas
    for name, area in areas.items():
        for key, others in (("links", area.links), ("shut", area.shut), ("one_way", area.one_way)):
            for place, other in enumerate(others):
                if other not in areas:
                    yield Problem(("areas", name, key, place), names.no_such(other))
                elif other == name:
                    message = f"`{name}` links to itself, which does nothing; name a neighbour"
                    yield Problem(("areas", name, key, place), message, warning=True)
        for other in (each for each in area.link_looks if each in areas):
            pairs = ((area, other), (areas[other], name))
            if not any(end in (*start.links, *start.shut, *start.one_way) for start, end in pairs):
                message = (
                    f"no link joins `{name}` and `{other}`; add `{other}` to `links`, or name a neighbour"
                )
                yield Problem(("areas", name, "link_looks", other), message, warning=True)


def references(scenario: Scenario) -> Iterator[_Reference]:
    """Every id that the scenario uses but for its links: what it names, where, and the id."""
    for name, area in scenario.areas.items():
        if area.cache or area.items or area.statuses or area.link_looks or area.terrain is not None:
            yield from ids_in(area, ("areas", name))
    for path, part in walk(scenario):
        takes_singles = isinstance(part, Aim | Condition | Selector | ScriptedEvent)
        for kind, place, name in ids_in(part, path):
            if takes_singles and kind in ("creature", "figure") and not _is_hero(scenario, kind, name):
                yield kind, place, kind_and_number(scenario, name)[0]
            elif not (kind == "side" and isinstance(part, Selector) and name in ("allies", "enemies")):
                yield kind, place, name
        if isinstance(part, Bearing | Mind):
            for given, names in part.with_.items():
                for number, name in enumerate(names):
                    yield _GIVABLE, (*path, "with", given, number), kind_and_number(scenario, name)[0]


def _is_hero(scenario: Scenario, kind: str, name: str) -> bool:
    return kind == "figure" and (name in scenario.heroes or name in scenario.guests)


def used_names(scenario: Scenario) -> set[tuple[str, str]]:
    """The kind and the id of each definition that something refers to."""
    used = {(kind, name) for kind, _, name in references(scenario)}
    loose = [name for kind, name in used if kind in (_GIVABLE, "figure")]
    return used.union((kind, name) for name in loose for kind in ("creature", "terrain"))


def _unused(scenario: Scenario, shared: Shared) -> Iterator[Problem]:
    used = used_names(scenario)
    used.update(("task", name) for name, task in scenario.tasks.items() if task.kind == "lure")
    used.update(("counter", name) for name, counter in scenario.counters.items() if counter.shown)
    if any(
        (isinstance(part, Aim) and part.tasks == "all")
        or (isinstance(part, ScriptedEvent) and part.on == "task-done" and not part.task)
        for _, part in walk(scenario)
    ):
        used.update(("task", name) for name in scenario.tasks)
    for kind, (table, mend) in USES.items():
        for name in getattr(scenario, table):
            if (kind, name) not in used and name not in getattr(shared, table, ()):
                message = f"the {kind} `{name}` is never used; {mend}, or remove it"
                yield Problem((table, name), message, warning=True, kind=kind)


def settable_flags(scenario: Scenario, shared: Shared) -> list[str]:
    return sorted({*shared.flags, *all_possibilities(scenario).sets})


def _unset_flags(scenario: Scenario, shared: Shared) -> Iterator[Problem]:
    settable = dict.fromkeys(settable_flags(scenario, shared))
    mend = cache(partial(mend_for_flag, settable=settable))
    for path, flag in flags_read(scenario):
        # A goal that waits for such a flag cannot be reached, and is reported as that.
        if flag not in settable and not (path[0] == "goal" and path[-2] == "flags"):
            message = f"the flag `{flag}` is read and never set; {mend(flag)}"
            yield Problem(path, message, warning=True)


def mend_for_flag(flag: str, settable: Collection[str]) -> str:
    meant = closest(flag, settable)
    return f"did you mean `{meant}`?" if meant else "`set` it in an event"
