"""Expeditions: whole scenarios made from a seed."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import replace
from typing import Final, TypeVar

from campaign.board.spec.goal import Goal, Task
from campaign.board.spec.limits import LAST_ROUND
from campaign.board.spec.scenario import Area, Scenario
from campaign.board.spec.script import Encounter, Reward, Spawn
from campaign.content.generator.lands import CHAMPION, HEROES, ITEMS, LANDS, ROLES
from campaign.content.generator.maps import Cell, random_map
from campaign.core.registry import DUELS
from campaign.core.rng import stream

T = TypeVar("T")

_PARTY_SIZE: Final = 3
_AREAS_PER_CACHE: Final = 10
_AREAS_PER_ENCOUNTER: Final = 15
_MOST_ENCOUNTERS: Final = 6
# No creature starts nearer to the party than this, where the map is large enough.
_HEAD_START: Final = 3
# For each stretch of this many links in the map's length, waves come one round further apart.
_LONG_MARCH: Final = 14


def generate_scenario(seed: int, areas: int = 24) -> Scenario:
    """The same seed and size give the same scenario on every machine."""
    return _Expedition(seed, areas).scenario()


def _slug(name: str) -> str:
    return name.lower().replace(" ", "-")


class _Expedition:
    def __init__(self, seed: int, size: int) -> None:
        import networkx as nx

        self.rng = rng = stream(seed, "expedition", size)
        self.size = size
        self.land = rng.choice(LANDS)
        self.graph = random_map(size, rng)
        self.names = self._name_areas()
        self.start = rng.choice(sorted(self.graph)[:2])
        self.distances = nx.single_source_shortest_path_length(self.graph, self.start)
        self.by_distance = sorted(self.graph, key=lambda cell: (self.distances[cell], cell))
        self.end = self.by_distance[-1]
        self.length = self.distances[self.end]
        self.road = nx.shortest_path(self.graph, self.start, self.end)
        self.taken = {self.start, self.end}
        self.roles = ["runner", *self._shuffled(["shooter", "brute", "lurker", "grabber"])[: 2 + (size > 30)]]
        self.spawns: list[Spawn] = []
        self.tasks: dict[str, Task] = {}
        self.encounters: list[Encounter] = []
        self.duels = self._shuffled(tuple(DUELS))

    def scenario(self) -> Scenario:
        quest = self.rng.choice(
            [self._crossing, self._beacons, self._stand, self._hunt, self._champion, self._trap]
        )
        title, errand, goal = quest()
        self._add_encounters()
        caches = {
            self._spot(0.1, 0.9): self.rng.choice(list(ITEMS))
            for _ in range(1 + self.size // _AREAS_PER_CACHE)
        }
        prizes = {item for encounter in self.encounters if encounter.win for item in encounter.win.give}
        kinds = {_slug(name): replace(ROLES[role], name=name) for role, name in self.land.beasts.items()}
        kinds["champion"] = replace(CHAMPION, name=self.land.champion)
        return Scenario(
            format=1,
            title=title,
            summary=f"An expedition of {self.size} areas through {self.land.name}.",
            intro=f"The party comes to {self.names[self.start]}, at the edge of {self.land.name}. {errand}",
            start=(self._id(self.start),),
            areas={self._id(cell): self._area(cell, caches.get(cell)) for cell in sorted(self.graph)},
            heroes={name: HEROES[name] for name in self._shuffled(HEROES)[:_PARTY_SIZE]},
            creatures={spawn.creature: kinds[spawn.creature] for spawn in self.spawns},
            items={name: item for name, item in ITEMS.items() if name in prizes or name in caches.values()},
            tasks=self.tasks,
            spawns=tuple(self.spawns),
            encounters=tuple(self.encounters),
            goal=goal,
        )

    def _crossing(self) -> tuple[str, str, Goal]:
        end = self.names[self.end]
        self._add_packs(0.9)
        self._add_waves(self.end, every=3)
        self._add_waves(self.start, every=3, first=3)
        goal = Goal(gather=self._id(self.end), round_limit=self._limit(self.length, spare=8))
        return f"The road to {end}", f"The last boat waits at {end}, and nobody is to be left behind.", goal

    def _beacons(self) -> tuple[str, str, Goal]:
        for name, low in (("near", 0.25), ("middle", 0.45), ("far", 0.65)):
            area = self._id(self._spot(low, low + 0.2))
            self.tasks[f"{name}-beacon"] = Task(name=f"Light the {name} beacon", area=area, amount=2)
        # The detours make this the longest quest, and so it meets the most waves.
        self._add_packs(0.8)
        self._add_waves(self.end, every=4)
        goal = Goal(
            tasks="all", reach=(self._id(self.end),), round_limit=self._limit(self.length * 1.5, spare=5)
        )
        errand = f"Three beacons must burn before anyone at {self.names[self.end]} will open the gate."
        return f"The beacons of {self.land.name}", errand, goal

    def _stand(self) -> tuple[str, str, Goal]:
        post, rounds = self._spot(0.4, 0.6), 5
        name = self.names[post]
        self.tasks["stand"] = Task(name=f"Hold {name}", kind="hold", area=self._id(post), amount=rounds)
        self._add_packs(0.9)
        self._add_waves(self.end, every=2)
        self._add_waves(self.start, every=2, first=3)
        goal = Goal(tasks="all", round_limit=self._limit(self.distances[post], spare=rounds + 3))
        return f"The stand at {name}", f"Help is coming, if {name} can be held until it does.", goal

    def _hunt(self) -> tuple[str, str, Goal]:
        self._add_packs(1.0)
        self._add_waves(self._spot(0.5, 0.8), every=2, until=6)
        goal = Goal(defeat="all", round_limit=self._limit(self.length, spare=11))
        return f"The hunt in {self.land.name}", "Nobody can live here again until every beast is gone.", goal

    def _champion(self) -> tuple[str, str, Goal]:
        self.spawns.append(Spawn(creature="champion", area=self._id(self.end)))
        self.encounters.append(Encounter(id="champion", champion="champion", duel=self.duels[0]))
        self._add_packs(1.2)
        self._add_waves(self.end, every=2)
        goal = Goal(win=("champion",), round_limit=self._limit(self.length, spare=9))
        errand = f"{self.land.champion} holds {self.names[self.end]}. No blade will do: it takes a duel."
        return self.land.champion, errand, goal

    def _trap(self) -> tuple[str, str, Goal]:
        # The trap lies on the horrors' shortest way to the start, so that the party can lure them into it.
        pit, horror = self.road[len(self.road) // 2], self.land.beasts["horror"]
        self.taken.add(pit)
        kind = _slug(horror)
        self.spawns.append(Spawn(creature=kind, area=self._id(self.end), count=2))
        self.tasks["trap"] = Task(
            name="Lure both into the trap", kind="lure", area=self._id(pit), amount=2, creatures=(kind,)
        )
        self._add_packs(1.3)
        self._add_waves(self.end, every=2)
        self._add_waves(self.start, every=2, first=3)
        goal = Goal(tasks="all", round_limit=self._limit(self.length * 1.5, spare=6))
        errand = (
            f"No strike harms a {horror.lower()}, and two are abroad. A trap is dug at {self.names[pit]}."
        )
        return f"The trap at {self.names[pit]}", errand, goal

    def _limit(self, links: float, spare: int) -> int:
        """The rounds for a march with some fighting on the way."""
        return min(LAST_ROUND, math.ceil(links * 0.7) + spare)

    def _add_packs(self, density: float) -> None:
        nearest = min(0.9, _HEAD_START / self.length)
        # All creatures come to the party in the end, so their number follows the map's length.
        for _ in range(1 + round(math.sqrt(self.size) * density)):
            self.spawns.append(self._pack(self._between(nearest, 1.0)))

    def _add_waves(self, cell: Cell, *, every: int, first: int = 2, until: int | None = None) -> None:
        every += self.length // _LONG_MARCH
        self.spawns.append(replace(self._pack(cell), round=first, every=every, until=until))

    def _pack(self, cell: Cell) -> Spawn:
        role = self.rng.choice(self.roles)
        per_hero = 0.0 if role == "brute" else 0.5
        return Spawn(creature=_slug(self.land.beasts[role]), area=self._id(cell), per_hero=per_hero)

    def _add_encounters(self) -> None:
        strangers = self._shuffled(self.land.strangers)
        for number in range(
            len(self.encounters), min(_MOST_ENCOUNTERS, 1 + self.size // _AREAS_PER_ENCOUNTER)
        ):
            encounter = Encounter(
                area=self._id(self._spot(0.2, 0.9, links=2)),
                duel=self.duels[number % len(self.duels)],
                opponent=strangers[number % len(strangers)],
                ai="normal" if number else "easy",
                win=Reward(give=(self.rng.choice(list(ITEMS)),), heal=3),
            )
            self.encounters.append(encounter)

    def _between(self, low: float, high: float) -> Cell:
        """An area whose distance from the start lies between these shares of the map's length."""
        nearest = max(1, math.ceil(low * self.length))
        first = bisect_left(self.by_distance, nearest, key=self.distances.__getitem__)
        last = bisect_right(
            self.by_distance, max(nearest, int(high * self.length)), key=self.distances.__getitem__
        )
        return self.by_distance[first + self.rng.below(last - first)]

    def _spot(self, low: float, high: float, links: int = 1) -> Cell:
        """Like `_between`, but an empty area with so many links, if a few tries find one."""
        tries = (self._between(low, high) for _ in range(20))
        free = (cell for cell in tries if cell not in self.taken and self.graph.degree[cell] >= links)
        cell = next(free, None) or self._between(low, high)
        self.taken.add(cell)
        return cell

    def _shuffled(self, things: Iterable[T]) -> list[T]:
        mixed = list(things)
        self.rng.shuffle(mixed)
        return mixed

    def _name_areas(self) -> dict[Cell, str]:
        moods, places = self._shuffled(self.land.moods.split()), self._shuffled(self.land.places.split())
        names = {}
        # The two lists' lengths share no factor, so walking both at once meets every pair before any repeats.
        for number, cell in enumerate(self._shuffled(self.graph)):
            lap = number // (len(moods) * len(places))
            name = f"{moods[number % len(moods)]} {places[number % len(places)]}"
            names[cell] = f"{name} {lap + 1}" if lap else name
        return names

    def _id(self, cell: Cell) -> str:
        return _slug(self.names[cell])

    def _area(self, cell: Cell, cache: str | None) -> Area:
        links = tuple(self._id(other) for other in sorted(self.graph[cell]) if other > cell)
        return Area(
            name=self.names[cell],
            links=links,
            at=(float(cell[0]), float(cell[1])),
            cache=(cache,) if cache else (),
        )
