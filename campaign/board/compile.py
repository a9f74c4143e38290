"""A scenario compiled for play. Every position of one game shares it, and none changes it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple

from campaign.board.paths.graph import area_name, build_graph
from campaign.board.paths.ground import Ground
from campaign.board.paths.routes import Ends, MapIndex, ends
from campaign.board.rules.decisions.cache import MindCache
from campaign.board.rules.defence import STANCES, Stance, chance_to_defend
from campaign.board.spec.features import Ability, Feature, Terrain
from campaign.board.spec.goal import Aim, Goal
from campaign.board.spec.health import halves
from campaign.board.spec.limits import LAST_ROUND
from campaign.board.spec.minds import DEFAULT_MIND, Mind
from campaign.board.spec.parts import kind_and_number
from campaign.board.spec.pieces import Creature
from campaign.board.spec.scenario import Scenario, encounters_by_id
from campaign.board.spec.script import Effects, HeadStart, Link, OwnEvent, ScriptedEvent, Spawn, group_size
from campaign.board.spec.words import Condition, EffectSpec, Gains, Modifier

HEROES: Final = "heroes"
CREATURES: Final = "creatures"
"""The two sides that every scenario has."""

# An event with one of these causes is a trap, and stays the author's secret.
_TRAPS: Final = ("hero-enters", "enters", "leaves", "cache-searched", "revealed")

_GROUNDS_KEPT: Final = 32
_AREAS_IN_KEPT_GROUNDS: Final = 50_000

# These triggers are general ones that are narrowed to heroes (True) or to creatures (False).
_NARROW_TRIGGERS: Final = {
    "hero-enters": ("enters", True),
    "creature-enters": ("enters", False),
    "hero-downed": ("defeated", True),
    "creature-defeated": ("defeated", False),
}


class Translation(NamedTuple):
    """A scenario's keys as words of the rule language. `effects` goes by the `id` of each `Effects` table."""

    effects: dict[int, tuple[EffectSpec, ...]]
    item_uses: dict[str, Ability]
    # The kinds that effects bring, and the names that goals and conditions want defeated.
    brought: frozenset[str]
    hunted: frozenset[str]
    # Whether any key asks for more than the short keys of an event or an item can say.
    has_words: bool


class Stats(NamedTuple):
    """A figure's numbers, with health, damage and armour in halves. `traits` holds its tags too."""

    health: int
    range: int
    damage: int
    armour: int
    speed: int
    traits: frozenset[str]
    extra_actions: int = 0
    forbidden: frozenset[str] = frozenset()
    taunts: bool = False


@dataclass(frozen=True, slots=True)
class Kind:
    """A kind of creature. `encounter` is the id of a champion's encounter."""

    id: str
    spec: Creature
    stats: Stats
    encounter: str | None
    chance_to_hit: dict[Stance, float]

    @property
    def name(self) -> str:
        return self.spec.name or self.id

    @property
    def can_be_hurt(self) -> bool:
        return self.encounter is None and "invulnerable" not in self.stats.traits


@dataclass(frozen=True, slots=True)
class Wave:
    """A spawn for this party. Its first creatures are numbered from `first_number`."""

    spawn: Spawn
    count: int
    first_number: int

    def comes_in(self, round_: int) -> bool:
        spawn = self.spawn
        if spawn.every is None or round_ <= spawn.round:
            return round_ == spawn.round
        return round_ <= (spawn.until or LAST_ROUND) and (round_ - spawn.round) % spawn.every == 0

    def brings(self, kind: str, number: int | None) -> bool:
        is_among_first = number is None or 0 <= number - self.first_number < self.count
        return kind == self.spawn.creature and (is_among_first or self.spawn.every is not None)

    @property
    def last_round(self) -> int:
        """The last arrival that a goal waits for: of endless waves, only the first."""
        spawn = self.spawn
        if spawn.every is None or spawn.until is None:
            return spawn.round
        return spawn.round + max(0, spawn.until - spawn.round) // spawn.every * spawn.every


@dataclass(frozen=True, slots=True)
class CompiledEvent:
    """`section` and `owner` say whose it is (`statuses`, `poison`); they are empty for the scenario's own."""

    number: int
    spec: ScriptedEvent
    trigger: str
    for_heroes: bool | None
    section: str
    owner: str

    @property
    def uses(self) -> int | None:
        """How often it can happen; None for no limit."""
        spec = self.spec
        return spec.uses or (None if spec.repeat or spec.every else 1)

    @property
    def is_known(self) -> bool:
        """Whether players know of it: it is announced, or the goal lists it among the ways to lose."""
        spec = self.spec
        return spec.announced or (spec.end == "lost" and not self.section and is_no_trap(spec))

    def comes_in(self, round_: int) -> bool:
        first, every = self.spec.round, self.spec.every
        if every is None:
            return first is None or first == round_
        return round_ >= (first or every) and (round_ - (first or every)) % every == 0


@dataclass(frozen=True, slots=True)
class CompiledFeature:
    """The rules that a hero, kind, item, improvement, status or terrain brings.

    Events go by their trigger.
    """

    name: str
    abilities: tuple[str, ...]
    events: dict[str, list[CompiledEvent]]
    modifiers: tuple[Modifier, ...]
    head_starts: tuple[HeadStart, ...]


@dataclass(frozen=True, slots=True)
class CompiledGoal:
    """It is met when all of `required` hold, and all of one of the `ways` if there are any."""

    id: str
    spec: Goal
    required: tuple[Condition, ...]
    ways: tuple[tuple[Condition, ...], ...]
    guarded: frozenset[int]


def aim_conditions(scenario: Scenario, aim: Aim) -> Iterator[Condition]:
    """One condition for each thing that an aim asks for."""
    for task in scenario.tasks if aim.tasks == "all" else aim.tasks:
        yield Condition(task=(task,))
    for encounter in encounters_by_id(scenario) if aim.win == "all" else aim.win:
        yield Condition(won=(encounter,))
    for flag in aim.flags:
        yield Condition(flag=(flag,))
    if aim.defeat:
        yield Condition(defeated=aim.defeat)
    if aim.if_:
        yield aim.if_
    if aim.survive:
        yield Condition(survived=aim.survive)
    if aim.reach:
        yield Condition(reached=aim.reach)
    if aim.gather is not None:
        yield Condition(gathered=aim.gather)


class Board:
    def __init__(self, scenario: Scenario, translation: Translation) -> None:
        self.scenario = scenario
        self.rules = scenario.rules
        self.party_size = len(scenario.heroes)
        self.heroes = scenario.heroes | scenario.guests

        self.index = MapIndex(build_graph(scenario))
        self.areas = self.index.areas
        self.numbers = numbers = self.index.numbers
        areas = scenario.areas
        self.caches = frozenset([numbers[name] for name, area in areas.items() if area.cache])
        self.hidden = frozenset([numbers[name] for name, area in areas.items() if area.hidden])
        self.secret = frozenset([area for area in self.hidden if areas[self.areas[area]].hidden == "secret"])
        self.terrain = {
            numbers[name]: area.terrain for name, area in areas.items() if area.terrain is not None
        }
        self._grounds: dict[tuple[frozenset[Ends], frozenset[int], frozenset[tuple[int, str]]], Ground] = {}

        self.encounters = encounters_by_id(scenario)
        self.encounter_ids = list(self.encounters)
        self.encounters_at: dict[int, list[str]] = {}
        for name, encounter in self.encounters.items():
            if encounter.area is not None:
                self.encounters_at.setdefault(numbers[encounter.area], []).append(name)

        self.task_ids = sorted(scenario.tasks)
        self.task_numbers = {name: number for number, name in enumerate(self.task_ids)}
        self.tasks = [scenario.tasks[name] for name in self.task_ids]
        self.amounts = [task.amount + int(task.per_hero * (self.party_size - 1)) for task in self.tasks]
        self.tasks_at: dict[int, list[int]] = {}
        for number, task in enumerate(self.tasks):
            self.tasks_at.setdefault(numbers[task.area], []).append(number)

        self.kinds = self._compile_kinds()
        self.waves, self.spawned = self._number_waves()
        self.minds: dict[str, Mind] = {"": DEFAULT_MIND, "hunter": DEFAULT_MIND} | scenario.minds
        self.mind_cache = MindCache()
        self.item_ids = sorted(scenario.items)
        self.ability_ids = sorted(scenario.abilities)
        self.item_uses = translation.item_uses
        self._effects = translation.effects
        self._peace = {(name, other) for name, side in scenario.sides.items() for other in side.peace}

        self.goals = {
            name: self._compile_goal(name, goal)
            for name, goal in {"": scenario.goal, **scenario.goals}.items()
        }
        self.bonus_goals = {
            name: tuple(aim_conditions(scenario, bonus)) for name, bonus in scenario.bonus_goals.items()
        }
        # Names that are wanted defeated and that an effect brings. An empty map does not settle them (M18):
        # one has to have fallen.
        self.awaited = frozenset(
            [name for name in translation.hunted if kind_and_number(scenario, name)[0] in translation.brought]
        )

        self.events: list[CompiledEvent] = []
        self.events_on = self._compile_events(scenario.events, "", "")
        self.features = self._compile_features()
        owned = self.events[len(scenario.events) :]
        self.owned_triggers = frozenset([event.trigger for event in owned])
        self.watched_triggers = frozenset(
            [event.trigger for event in owned if isinstance(event.spec, OwnEvent) and event.spec.who]
        )
        self.triggers = self.owned_triggers.union(self.events_on)
        features = [feature for section in self.features.values() for feature in section.values()]
        self.has_modifiers = bool(scenario.modifiers) or any(feature.modifiers for feature in features)
        self.has_abilities = any(feature.abilities for feature in features)
        self.dead_ends: dict[tuple[object, ...], str] = {}
        self.has_words = translation.has_words
        self.has_known_events = any(event.is_known for event in self.events if not event.section)
        self.has_announcements = any(event.announced for event in scenario.events)
        # Whether all creatures hunt by M10 and M11 on level ground, so that one search plans for all, and
        # no creature's turn changes what another does.
        self.is_plain = not (self.has_words or features or self._has_unusual_pieces())

    def _has_unusual_pieces(self) -> bool:
        scenario = self.scenario
        bearings = [*scenario.creatures.values(), *scenario.spawns]
        return bool(
            scenario.minds
            or scenario.guests
            or self.index.one_way
            or any(kind.speed != 1 for kind in scenario.creatures.values())
            or any(bearing.side not in (None, CREATURES) for bearing in bearings)
            or any(
                kind.cost > 1 or kind.needs or kind.room is not None for kind in scenario.terrains.values()
            )
        )

    def ground(self, shut: frozenset[Ends], hidden: frozenset[int], changed: Mapping[int, str]) -> Ground:
        """The latest few are kept, since forecasts and searches go to and fro between them."""
        key = (shut, hidden, frozenset(changed.items()))
        ground = self._grounds.pop(key, None)
        if ground is None:
            terrain = {**self.terrain, **changed}
            ground = Ground(self.index, shut, hidden, self.secret, terrain, self.scenario.terrains)
            if len(self._grounds) > min(_GROUNDS_KEPT, _AREAS_IN_KEPT_GROUNDS // len(self.areas)):
                del self._grounds[next(iter(self._grounds))]
        self._grounds[key] = ground
        return ground

    def effects(self, table: Effects) -> tuple[EffectSpec, ...]:
        """All that an event, a choice, a reward or a card of this scenario does."""
        return self._effects[id(table)]

    def are_enemies(self, side: str, other: str) -> bool:
        if side == other:
            return False
        return not self._peace or ((side, other) not in self._peace and (other, side) not in self._peace)

    def area_name(self, area: int) -> str:
        return area_name(self.scenario, self.areas[area])

    def item_name(self, item: str) -> str:
        return self.scenario.items[item].name or item

    def task_name(self, task: int) -> str:
        return self.tasks[task].name or self.task_ids[task]

    def opponent(self, name: str) -> str:
        return opponent_name(self.scenario, name)

    def link(self, link: Link) -> Ends:
        return ends(self.numbers[link.from_], self.numbers[link.to])

    def _compile_goal(self, name: str, goal: Goal) -> CompiledGoal:
        scenario = self.scenario
        required = [condition for aim in (goal, *goal.all) for condition in aim_conditions(scenario, aim)]
        ways = [tuple(aim_conditions(scenario, aim)) for aim in goal.any]
        guarded = frozenset([self.numbers[area] for area in goal.guard])
        return CompiledGoal(name, goal, tuple(required), tuple(ways), guarded)

    def _compile_events(
        self, events: tuple[ScriptedEvent, ...], section: str, owner: str
    ) -> dict[str, list[CompiledEvent]]:
        by_trigger: dict[str, list[CompiledEvent]] = {}
        for spec in events:
            trigger, for_heroes = _NARROW_TRIGGERS.get(spec.on) or (spec.on, None)
            event = CompiledEvent(len(self.events), spec, trigger, for_heroes, section, owner)
            self.events.append(event)
            by_trigger.setdefault(trigger, []).append(event)
        return by_trigger

    def _compile_features(self) -> dict[str, dict[str, CompiledFeature]]:
        """Only those that bring any rule. Saves hold the events' numbers, so this order has to stay."""
        scenario = self.scenario
        sections: dict[str, Mapping[str, Feature]] = {
            "heroes": self.heroes,
            "creatures": scenario.creatures,
            "items": scenario.items,
            "improvements": scenario.improvements,
            "statuses": scenario.statuses,
            "terrains": scenario.terrains,
        }
        features: dict[str, dict[str, CompiledFeature]] = {section: {} for section in sections}
        for section, definitions in sections.items():
            for name, spec in sorted(definitions.items()):
                modifiers = modifiers_of(spec)
                if spec.abilities or spec.events or modifiers or spec.head_starts:
                    events = self._compile_events(spec.events, section, name)
                    features[section][name] = CompiledFeature(
                        spec.name or name, spec.abilities, events, modifiers, spec.head_starts
                    )
        return features

    def _compile_kinds(self) -> dict[str, Kind]:
        champions = {encounter.champion: name for name, encounter in self.encounters.items()}
        odds: dict[tuple[int, ...], dict[Stance, float]] = {}
        kinds = {}
        for name, spec in self.scenario.creatures.items():
            if spec.attack not in odds:
                odds[spec.attack] = {
                    stance: 1 - float(chance_to_defend(stance, spec.attack, self.rules.die))
                    for stance in STANCES
                }
            traits = frozenset((*spec.traits, *spec.tags))
            stats = Stats(
                halves(spec.health), spec.range, halves(spec.damage), halves(spec.armour), spec.speed, traits
            )
            kinds[name] = Kind(name, spec, stats, champions.get(name), odds[spec.attack])
        return kinds

    def _number_waves(self) -> tuple[list[Wave], dict[str, int]]:
        spawned: Counter[str] = Counter()
        waves = []
        for spawn in self.scenario.spawns:
            if count := group_size(spawn, self.party_size):
                waves.append(Wave(spawn, count, spawned[spawn.creature] + 1))
                spawned[spawn.creature] += count
        return waves, dict(spawned)


def is_no_trap(event: ScriptedEvent) -> bool:
    return event.on not in _TRAPS or bool(event.creature)


def modifiers_of(feature: Feature) -> tuple[Modifier, ...]:
    """Its own, and for terrain those that `cover` and `height` stand for."""
    if isinstance(feature, Terrain) and (feature.cover or feature.height):
        return (Modifier(add=Gains(armour=feature.cover, range=feature.height)), *feature.modifiers)
    return feature.modifiers


def opponent_name(scenario: Scenario, name: str) -> str:
    encounter = encounters_by_id(scenario)[name]
    if encounter.opponent:
        return encounter.opponent
    if encounter.champion is not None:
        return scenario.creatures[encounter.champion].name or encounter.champion
    return f"the keeper of {area_name(scenario, encounter.area or '')}"
