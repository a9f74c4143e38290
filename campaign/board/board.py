"""A scenario compiled for play. Every position of one game shares it, and none changes it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from campaign.board.paths.graph import area_name, build_graph
from campaign.board.paths.routes import Ends, MapIndex, ends
from campaign.board.rules.defence import STATUSES, Status, chance_to_defend
from campaign.board.spec.goal import LAST_ROUND, Task
from campaign.board.spec.health import halves
from campaign.board.spec.parts import brought_kinds, kind_and_number
from campaign.board.spec.pieces import Creature, CreatureTrait
from campaign.board.spec.scenario import Scenario, encounters_by_id
from campaign.board.spec.script import Group, Link, Spawn, Trigger


@dataclass(frozen=True, slots=True)
class Kind:
    """A kind of creature, with health in halves. `encounter` is the id of a champion's encounter."""

    id: str
    spec: Creature
    range: int
    health: int
    armour: int
    traits: frozenset[CreatureTrait]
    encounter: str | None
    chance_to_hit: dict[Status, float]

    @property
    def name(self) -> str:
        return self.spec.name or self.id

    @property
    def can_be_hurt(self) -> bool:
        return self.encounter is None and "invulnerable" not in self.traits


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


def group_size(group: Group, party_size: int) -> int:
    if not group.min_party <= party_size <= group.max_party:
        return 0
    return group.count + int(group.per_hero * (party_size - 1))


class Board:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.rules = scenario.rules
        self.index = MapIndex(build_graph(scenario))
        self.areas = self.index.areas
        self.numbers = self.index.numbers
        self.party_size = len(scenario.heroes)
        self.encounters = encounters_by_id(scenario)
        self.encounter_ids = list(self.encounters)
        self.encounters_at: dict[int, list[str]] = {}
        for name, encounter in self.encounters.items():
            if encounter.area is not None:
                self.encounters_at.setdefault(self.numbers[encounter.area], []).append(name)
        self.kinds = self._compile_kinds()
        self.waves, self.spawned = self._number_waves()
        self.item_ids = sorted(scenario.items)
        self.task_ids = sorted(scenario.tasks)
        self.tasks = [scenario.tasks[name] for name in self.task_ids]
        self.tasks_at: dict[int, list[int]] = {}
        for number, task in enumerate(self.tasks):
            self.tasks_at.setdefault(self.numbers[task.area], []).append(number)
        self.amounts = [self._amount(task) for task in self.tasks]
        self.events_on: dict[Trigger, list[int]] = {}
        for number, event in enumerate(scenario.events):
            self.events_on.setdefault(event.on, []).append(number)
        self.caches = frozenset(self.numbers[name] for name, area in scenario.areas.items() if area.cache)
        self.refills_pack = any(
            effects.give for event in scenario.events if event.repeat for effects in (event, *event.choices)
        )
        self.guarded = frozenset(self.numbers[name] for name in scenario.goal.guard)
        brought = brought_kinds(scenario)
        wanted = (name for aim in scenario.goal.aims() if aim.defeat != "all" for name in aim.defeat)
        # What the goal wants defeated and an effect brings: the map being empty of it is not enough.
        self.lurking = frozenset(name for name in wanted if kind_and_number(scenario, name)[0] in brought)

    def __reduce__(self) -> tuple[type[Board], tuple[Scenario]]:
        """Another process compiles its own, which is less to send than the cached searches."""
        return Board, (self.scenario,)

    def area_name(self, area: int) -> str:
        return area_name(self.scenario, self.areas[area])

    def item_name(self, item: str) -> str:
        return self.scenario.items[item].name or item

    def task_name(self, task: int) -> str:
        return self.tasks[task].name or self.task_ids[task]

    def opponent(self, name: str) -> str:
        encounter = self.encounters[name]
        if encounter.opponent:
            return encounter.opponent
        if encounter.champion is not None:
            return self.kinds[encounter.champion].name
        return f"the keeper of {area_name(self.scenario, encounter.area or '')}"

    def link(self, link: Link) -> Ends:
        return ends(self.numbers[link.from_], self.numbers[link.to])

    def _amount(self, task: Task) -> int:
        return task.amount + int(task.per_hero * (self.party_size - 1))

    def _compile_kinds(self) -> dict[str, Kind]:
        champions = {encounter.champion: name for name, encounter in self.encounters.items()}
        odds: dict[tuple[int, ...], dict[Status, float]] = {}
        kinds = {}
        for name, spec in self.scenario.creatures.items():
            if spec.attack not in odds:
                odds[spec.attack] = {
                    status: 1 - float(chance_to_defend(status, spec.attack, self.rules.die))
                    for status in STATUSES
                }
            kinds[name] = Kind(
                id=name,
                spec=spec,
                range=spec.range,
                health=halves(spec.health),
                armour=halves(spec.armour),
                traits=frozenset(spec.traits),
                encounter=champions.get(name),
                chance_to_hit=odds[spec.attack],
            )
        return kinds

    def _number_waves(self) -> tuple[list[Wave], dict[str, int]]:
        spawned: Counter[str] = Counter()
        waves = []
        for spawn in self.scenario.spawns:
            if count := group_size(spawn, self.party_size):
                waves.append(Wave(spawn, count, spawned[spawn.creature] + 1))
                spawned[spawn.creature] += count
        return waves, dict(spawned)
