"""Definitions whose keys do not make sense together."""

from collections.abc import Iterator
from typing import Final

from campaign.board.spec.limits import MOST_CREATURES, MOST_HEROES
from campaign.board.spec.parts import all_effects
from campaign.board.spec.pieces import Creature, Hero
from campaign.board.spec.scenario import Scenario, encounter_id
from campaign.board.spec.script import Group, Link, Trigger, group_size
from campaign.core.data import KeyPath
from campaign.core.problems import Problem, Unplayable
from campaign.core.wording import listed

# The keys by which each cause can be narrowed down, besides `round`.
_NARROWED_BY: Final[dict[Trigger, tuple[str, ...]]] = {
    "round": (),
    "hero-enters": ("area", "hero"),
    "creature-enters": ("area", "creature"),
    "creature-defeated": ("area", "hero", "creature"),
    "hero-downed": ("area", "hero"),
    "cache-searched": ("area", "hero"),
    "task-done": ("area", "task"),
    "duel-won": ("area", "hero", "encounter"),
    "duel-lost": ("area", "hero", "encounter"),
    "flag-set": ("flag",),
}


def part_problems(scenario: Scenario) -> Iterator[Problem]:
    yield from _hero_problems(scenario)
    yield from _creature_problems(scenario)
    yield from _spawn_problems(scenario)
    yield from _encounter_problems(scenario)
    yield from _event_problems(scenario)
    yield from _effect_problems(scenario)


def _hero_problems(scenario: Scenario) -> Iterator[Problem]:
    if not scenario.heroes:
        yield Unplayable(
            ("heroes",), "the scenario has no heroes; add one, as `[heroes.scout]` with an `area`"
        )
    homeless = [] if scenario.start else [name for name, hero in scenario.heroes.items() if hero.area is None]
    for name in homeless:
        message = f"the hero `{name}` starts nowhere; give the hero an `area`, or the scenario a `start`"
        yield Unplayable(("heroes", name), message)
    for name, hero in scenario.heroes.items():
        yield from _symbol_problems(("heroes", name), hero)


def _symbol_problems(path: KeyPath, piece: Hero | Creature) -> Iterator[Problem]:
    if len(piece.symbol) > 1 or piece.symbol.isspace():
        yield Unplayable((*path, "symbol"), 'a symbol is one visible character, as in `symbol = "W"`')


def _creature_problems(scenario: Scenario) -> Iterator[Problem]:
    faces = set(scenario.rules.die)
    shown = listed([str(face) for face in sorted(faces)])
    for name, creature in scenario.creatures.items():
        yield from _symbol_problems(("creatures", name), creature)
        for place, point in enumerate(creature.attack):
            if point not in faces:
                message = f"the orange die cannot show {point}; its faces are {shown}, so use one of those"
                yield Unplayable(("creatures", name, "attack", place), message)


def _group_problems(path: KeyPath, group: Group) -> Iterator[Problem]:
    if group.min_party > group.max_party:
        yield Problem((*path, "min_party"), "`min_party` is above `max_party`, so no party fits; swap them")
    elif not group_size(group, group.max_party):
        yield Problem((*path, "count"), "this brings no creature for any party; raise `count` or `per_hero`")


def _spawn_problems(scenario: Scenario) -> Iterator[Problem]:
    total = 0
    for place, spawn in enumerate(scenario.spawns):
        path = ("spawns", place)
        yield from _group_problems(path, spawn)
        if spawn.until is not None and spawn.every is None:
            yield Problem(
                (*path, "until"), "`until` ends waves that `every` starts; add `every`, or remove `until`"
            )
        elif spawn.until is not None and spawn.until < spawn.round:
            yield Problem(
                (*path, "until"), f"`until` is before the first arrival; make it {spawn.round} or later"
            )
        yield from _lateness(scenario, path, spawn.round)
        before, total = total, total + group_size(spawn, min(spawn.max_party, MOST_HEROES))
        if before <= MOST_CREATURES < total:
            yield Unplayable(
                (*path, "count"), f"the spawns bring more than {MOST_CREATURES:,} creatures; bring fewer"
            )


def _lateness(scenario: Scenario, path: KeyPath, round_: int | None) -> Iterator[Problem]:
    limit = scenario.goal.round_limit
    if round_ is not None and round_ > limit:
        message = f"round {round_} never comes, since the round limit is {limit}; pick an earlier round"
        yield Problem((*path, "round"), message, warning=True)


def _encounter_problems(scenario: Scenario) -> Iterator[Problem]:
    names: set[str] = set()
    champions: set[str] = set()
    for place, encounter in enumerate(scenario.encounters):
        path, name = ("encounters", place), encounter_id(encounter, place)
        if name in names:
            yield Unplayable((*path, "id"), f"two encounters are called `{name}`; give each its own `id`")
        names.add(name)
        if (encounter.area is None) == (encounter.champion is None):
            yield Unplayable(
                path, "an encounter waits in an `area` or walks as a `champion`; give exactly one of the two"
            )
        if encounter.champion in champions:
            message = f"`{encounter.champion}` is the champion of two encounters; define a creature for each"
            yield Unplayable((*path, "champion"), message)
        if encounter.champion is not None:
            champions.add(encounter.champion)


def _event_problems(scenario: Scenario) -> Iterator[Problem]:
    for place, event in enumerate(scenario.events):
        path = ("events", place)
        for key in ("area", "hero", "creature", "encounter", "task", "flag"):
            if getattr(event, key) and key not in _NARROWED_BY[event.on]:
                causes = listed([f"`{cause}`" for cause, keys in _NARROWED_BY.items() if key in keys], "or")
                yield Problem((*path, key), f"an event on `{event.on}` has no `{key}`; set `on` to {causes}")
        if event.ask and not event.choices:
            yield Problem(
                (*path, "ask"), "the question has no answers; add `[[events.choices]]`, each with a `label`"
            )
        yield from _lateness(scenario, path, event.round)


def _effect_problems(scenario: Scenario) -> Iterator[Problem]:
    neighbours: dict[str, set[str]] = {}
    for path, effects in all_effects(scenario):
        for key, links in (("open", effects.open), ("shut", effects.shut)):
            for place, link in enumerate(links):
                if _is_missing(scenario, link, neighbours):
                    mend = (
                        f"add `{link.to}` to the `{'shut' if key == 'open' else 'links'}` of `{link.from_}`"
                    )
                    yield Unplayable(
                        (*path, key, place), f"no link joins `{link.from_}` and `{link.to}`; {mend}"
                    )
        has_place = path[0] != "events" or scenario.events[int(path[1])].on not in ("round", "flag-set")
        for place, group in enumerate(effects.bring):
            yield from _group_problems((*path, "bring", place), group)
            if group.area is None and not has_place:
                message = (
                    "this event happens in no particular area; give the creatures an `area` to arrive in"
                )
                yield Unplayable((*path, "bring", place), message)


def _is_missing(scenario: Scenario, link: Link, neighbours: dict[str, set[str]]) -> bool:
    """`neighbours` remembers the areas seen, so that effects on one hub do not each read its links."""
    areas = scenario.areas
    if link.from_ not in areas or link.to not in areas:
        return False
    for end in (link.from_, link.to):
        if end not in neighbours:
            neighbours[end] = {*areas[end].links, *areas[end].shut} - {end}
    return link.to not in neighbours[link.from_] and link.from_ not in neighbours[link.to]
