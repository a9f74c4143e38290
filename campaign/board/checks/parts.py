"""Definitions whose keys do not make sense together."""

from collections.abc import Iterator
from typing import Final, get_args

from campaign.board.compile import CREATURES, HEROES
from campaign.board.spec.features import StatusKind
from campaign.board.spec.limits import MOST_CREATURES, MOST_HEROES
from campaign.board.spec.minds import MindRule
from campaign.board.spec.parts import all_effects
from campaign.board.spec.pieces import Creature, Hero
from campaign.board.spec.scenario import Scenario, encounter_id
from campaign.board.spec.script import Crowd, Link, OwnEvent, ScriptedEvent, Spawn, Trigger, group_size
from campaign.board.spec.walk import walk
from campaign.board.spec.words import Condition, EffectSpec, Selector
from campaign.core.data import KeyPath
from campaign.core.problems import Problem, Unplayable
from campaign.core.wording import listed

_FIGURE: Final = ("area", "hero", "creature")
# The keys by which each cause can be narrowed down, besides `round`. Most are about a figure.
_NARROWED_BY: Final[dict[Trigger, tuple[str, ...]]] = dict.fromkeys(get_args(Trigger), _FIGURE) | {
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
    "round-end": (),
    "uses": (*_FIGURE, "ability", "item"),
    "takes": (*_FIGURE, "item"),
    "revealed": ("area", "hero"),
    "counted": (*_FIGURE, "counter"),
}
_FILTERS: Final = tuple(dict.fromkeys(key for keys in _NARROWED_BY.values() for key in keys))
_MOST_CAUSES_NAMED: Final = 8


def part_problems(scenario: Scenario) -> Iterator[Problem]:
    yield from _hero_problems(scenario)
    yield from _creature_problems(scenario)
    yield from _spawn_problems(scenario)
    yield from _encounter_problems(scenario)
    yield from _event_problems(scenario)
    yield from _effect_problems(scenario)
    yield from _rule_problems(scenario)
    yield from _dice_problems(scenario)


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
    for name, guest in scenario.guests.items():
        yield from _symbol_problems(("guests", name), guest)
        if name in scenario.heroes:
            yield Unplayable(("guests", name), f"`{name}` is a hero already; give the guest another id")


def _symbol_problems(path: KeyPath, piece: Hero | Creature | StatusKind) -> Iterator[Problem]:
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


def _group_problems(path: KeyPath, group: Crowd) -> Iterator[Problem]:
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


def last_round(scenario: Scenario) -> int:
    """The highest round limit of any goal."""
    return max(goal.round_limit for goal in (scenario.goal, *scenario.goals.values()))


def _lateness(scenario: Scenario, path: KeyPath, round_: int | None) -> Iterator[Problem]:
    limit = last_round(scenario)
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
    for path, event in walk(scenario):
        if not isinstance(event, ScriptedEvent):
            continue
        is_owners_round = isinstance(event, OwnEvent) and event.on in ("round", "round-end")
        for key in _FILTERS:
            if getattr(event, key) and key not in (_FIGURE if is_owners_round else _NARROWED_BY[event.on]):
                causes = [f"`{cause}`" for cause, keys in _NARROWED_BY.items() if key in keys]
                if len(causes) > _MOST_CAUSES_NAMED:
                    causes[_MOST_CAUSES_NAMED:] = ["the like"]
                message = f"an event on `{event.on}` has no `{key}`; set `on` to {listed(causes, 'or')}"
                yield Problem((*path, key), message)
        if event.on == "expires" and path[0] != "statuses":
            yield Problem((*path, "on"), "only a status expires; move this to the `events` of that status")
        if event.ask and not event.choices:
            yield Problem(
                (*path, "ask"), "the question has no answers; add `[[events.choices]]`, each with a `label`"
            )
        if path[0] == "events":
            yield from _lateness(scenario, path, event.round)


def _effect_problems(scenario: Scenario) -> Iterator[Problem]:
    neighbours: dict[str, set[str]] = {}
    for path, part in walk(scenario):
        if isinstance(part, Link) and _is_missing(scenario, part, neighbours):
            verb = part.do if isinstance(part, EffectSpec) else path[-2]
            mend = f"add `{part.to}` to the `{'shut' if verb == 'open' else 'links'}` of `{part.from_}`"
            yield Unplayable(path, f"no link joins `{part.from_}` and `{part.to}`; {mend}")
        elif isinstance(part, Crowd) and not isinstance(part, Spawn):
            yield from _group_problems(path, part)
    for path, effects in all_effects(scenario):
        if path[0] == "events" and scenario.events[int(path[1])].on in ("round", "round-end", "flag-set"):
            message = "this event happens in no particular area; give the creatures an `area` to arrive in"
            for place, group in enumerate(effects.bring):
                if group.area is None:
                    yield Unplayable((*path, "bring", place), message)


def _rule_problems(scenario: Scenario) -> Iterator[Problem]:
    for name, status in scenario.statuses.items():
        yield from _symbol_problems(("statuses", name), status)
    for name in scenario.sides:
        if name in (HEROES, CREATURES, "allies", "enemies"):
            yield Unplayable(("sides", name), f"`{name}` has a meaning already; give the side another id")
    for name, mind in scenario.minds.items():
        for place, rule in enumerate(mind.rules):
            yield from _mind_rule_problems(("minds", name, "rules", place), rule)


def _mind_rule_problems(path: KeyPath, rule: MindRule) -> Iterator[Problem]:
    if rule.do == "use" and rule.ability is None:
        yield Unplayable(path, 'this rule does not say what to use; add `ability = "..."`')
    elif rule.do != "use" and rule.ability is not None:
        yield Problem((*path, "ability"), f'`{rule.do}` takes no `ability`; write `do = "use"`, or remove it')


def _dice_problems(scenario: Scenario) -> Iterator[Problem]:
    """Dice are rolled only as something happens. What is merely looked at has to give one answer."""
    happening: set[KeyPath] = set()
    for path, part in walk(scenario):
        key = ""
        if isinstance(part, EffectSpec):
            happening.add(path)
        elif isinstance(part, ScriptedEvent):
            happening.add((*path, "if"))
        elif isinstance(part, Condition) and part.chance is not None:
            key = "chance"
        elif isinstance(part, Selector) and part.pick == "random":
            key = "pick"
        if key and not any(path[:depth] in happening for depth in range(len(path) + 1)):
            word = "`chance`" if key == "chance" else '`pick = "random"`'
            cause = (
                "minds roll no dice" if path[0] == "minds" else "this is only looked at, and rolls no dice"
            )
            mend = "move it to an effect or to an event's `if`, and let that set a flag or a status"
            yield Unplayable((*path, key), f"{word} cannot stand here, as {cause}; {mend}")


def _is_missing(scenario: Scenario, link: Link, neighbours: dict[str, set[str]]) -> bool:
    """`neighbours` remembers the areas seen, so that effects on one hub do not each read its links."""
    areas = scenario.areas
    if link.from_ not in areas or link.to not in areas:
        return False
    for end in (link.from_, link.to):
        if end not in neighbours:
            neighbours[end] = {*areas[end].links, *areas[end].shut, *areas[end].one_way} - {end}
    return link.to not in neighbours[link.from_] and link.from_ not in neighbours[link.to]
