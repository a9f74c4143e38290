"""What the checks of a script share: its goal as conditions, its flags, and the creatures that can come."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from math import inf
from typing import TYPE_CHECKING, Literal, NamedTuple

from campaign.board.checks.parts import last_round
from campaign.board.checks.possibilities import possibilities_outside
from campaign.board.compile import Wave
from campaign.board.paths.graph import build_graph
from campaign.board.rules.strikes import MARKSMAN_BONUS
from campaign.board.spec.goal import Aim
from campaign.board.spec.limits import MOST_HEROES
from campaign.board.spec.parts import all_aims, all_effects, brought_kinds, kind_and_number, possible_spawns
from campaign.board.spec.scenario import Scenario, encounters_by_id
from campaign.board.spec.script import Effects, Group, ScriptedEvent, group_size
from campaign.board.spec.walk import walk
from campaign.board.words.possibilities import ends_of
from campaign.core.data import KeyPath
from campaign.core.wording import listed

if TYPE_CHECKING:
    import networkx as nx


@dataclass(frozen=True, slots=True)
class Inheritance:
    """The flags with which a party starts a chapter, and whether the player picks its heroes.

    It can hold those that are `possible`, and always holds the `certain`. The `lingering` are the possible
    ones that no chapter on the way takes care to unset. The `counters` are the campaign's.
    """

    possible: Collection[str] = ()
    lingering: Collection[str] = ()
    certain: Collection[str] = ()
    picks_party: bool = False
    counters: Collection[str] = ()


class Demand(NamedTuple):
    """One condition of the goal. `defeat` without names means all creatures."""

    path: KeyPath
    kind: Literal["reach", "gather", "survive", "defeat", "win", "tasks", "flags", "if"]
    names: tuple[str, ...] = ()
    rounds: int = 0


def quoted(names: Iterable[str], joiner: str = "or") -> str:
    """The first few names, for a message."""
    return listed([f"`{name}`" for name in islice(names, 4)], joiner)


def repeats(event: ScriptedEvent) -> bool:
    return event.uses > 1 if event.uses else bool(event.repeat or event.every)


def fixed_round(event: ScriptedEvent) -> int | None:
    """The only round in which the event can happen, if there is one."""
    if event.every:
        return None
    if event.round is None and is_certain(event) and not repeats(event):
        return 1
    return event.round


def is_certain(event: ScriptedEvent) -> bool:
    """Whether it happens in every run that lasts until its round."""
    return event.on == "round" and not (event.when or event.unless or event.if_ or event.every)


class Outline:
    """Only for a scenario without errors: every id in it names something.

    The short keys of its events and encounters are followed step by step. What else its `words` can do is
    taken to be possible at any time.
    """

    def __init__(self, scenario: Scenario, inherited: Inheritance) -> None:
        self.scenario = scenario
        self.inherited = inherited
        self.parts = list(walk(scenario))
        self.effects = list(all_effects(scenario))
        self.words = words = possibilities_outside(scenario, dict(self.effects), words_too=True)
        self.heroes = scenario.heroes | scenario.guests
        self.encounters = encounters_by_id(scenario)
        self.champions = {each.champion: name for name, each in self.encounters.items() if each.champion}
        self.party_sizes = range(1, min(len(scenario.heroes), MOST_HEROES) + 1)
        self.setters: dict[str, list[tuple[KeyPath, Effects]]] = defaultdict(list)
        for path, effects in self.effects:
            for flag in dict.fromkeys(effects.set):
                self.setters[flag].append((path, effects))
        self.summoned = set(scenario.creatures) if "" in words.brings else words.brings
        self.brought = brought_kinds(scenario) | self.summoned
        self.unset = {flag for _, effects in self.effects for flag in effects.unset} | words.unsets
        self.opened = {ends_of(link) for _, effects in self.effects for link in effects.open} | words.opens
        self.shut_at_first = {
            frozenset((name, other)) for name, area in scenario.areas.items() for other in area.shut
        }
        self.starts = {*scenario.start, *(hero.area for hero in self.heroes.values() if hero.area)}
        # A goal that can be replaced settles nothing.
        demands = [
            (path, list(self._demands(path, aim))) for path, aim in all_aims(scenario) if not scenario.goals
        ]
        self.required = [each for path, found in demands if path[1:2] != ("any",) for each in found]
        self.alternatives = [found for path, found in demands if path[1:2] == ("any",)]

    def _demands(self, path: KeyPath, aim: Aim) -> Iterator[Demand]:
        for name in self.scenario.tasks if aim.tasks == "all" else aim.tasks:
            yield Demand((*path, "tasks"), "tasks", (name,))
        for name in self.encounters if aim.win == "all" else aim.win:
            yield Demand((*path, "win"), "win", (name,))
        for name in aim.flags:
            yield Demand((*path, "flags"), "flags", (name,))
        if aim.defeat:
            yield Demand((*path, "defeat"), "defeat", () if aim.defeat == "all" else aim.defeat)
        if aim.if_:
            yield Demand((*path, "if"), "if")
        if aim.survive:
            yield Demand((*path, "survive"), "survive", rounds=aim.survive)
        if aim.reach:
            yield Demand((*path, "reach"), "reach", aim.reach)
        if aim.gather is not None:
            yield Demand((*path, "gather"), "gather", (aim.gather,))

    @cached_property
    def decisive(self) -> list[Demand]:
        """The conditions of which each wins by itself."""
        if self.required:
            return self.required if len(self.required) == 1 and not self.alternatives else []
        return [way[0] for way in self.alternatives if len(way) == 1]

    @cached_property
    def winning(self) -> dict[str, set[str]]:
        """The names in the decisive conditions, by their kind. A lone hero gathers by arriving."""
        names: dict[str, set[str]] = defaultdict(set)
        for demand in self.decisive:
            is_reach = demand.kind == "gather" and len(self.heroes) == 1
            names["reach" if is_reach else demand.kind].update(demand.names)
        return names

    @cached_property
    def last_areas(self) -> set[str]:
        """The areas that a hero cannot enter without ending the scenario."""
        return self.winning["reach"].union(
            area
            for event in self.scenario.events
            if event.on == "hero-enters" and (event.end or not self.winning["flags"].isdisjoint(event.set))
            if not (event.when or event.unless or event.hero or event.round or event.if_ or event.every)
            for area in event.area
        )

    def event_at(self, path: KeyPath) -> ScriptedEvent | None:
        """The event that the effects at `path` belong to, as its own or as a choice's."""
        return self.scenario.events[int(path[1])] if path[0] == "events" else None

    def meets_goal(self, path: KeyPath, effects: Effects) -> bool:
        """Whether the goal always holds once these effects, and the events that they set off, are over."""
        if not self.winning["flags"].isdisjoint(effects.set):
            return True
        if path[0] == "encounters":
            return path[2] == "win" and self.encounter_ids[int(path[1])] in self.winning["win"]
        return int(path[1]) in self._winning_causes

    @cached_property
    def encounter_ids(self) -> list[str]:
        return list(self.encounters)

    @cached_property
    def _winning_causes(self) -> set[int]:
        found = set()
        for number, event in enumerate(self.scenario.events):
            names, kind = {
                "hero-enters": (event.area, "reach"),
                "task-done": (event.task or self.scenario.tasks, "tasks"),
                "duel-won": (event.encounter or self.encounters, "win"),
                "flag-set": (event.flag, "flags"),
            }.get(event.on, ((), ""))
            if names and all(name in self.winning[kind] for name in names):
                found.add(number)
        return found

    @cached_property
    def last_round(self) -> tuple[int, str]:
        """The last round that a run can see, with the reason."""
        limit = last_round(self.scenario)
        ends = [(limit, f"the round limit is {limit}; raise `round_limit`")]
        ends += [
            (each.rounds, f"the goal is met when round {each.rounds} ends; raise `survive`")
            for each in self.decisive
            if each.kind == "survive"
        ]
        for number, event in enumerate(self.scenario.events):
            if is_certain(event) and (event.end or not self.winning["flags"].isdisjoint(event.set)):
                last = event.round or 1
                ends.append((last, f"event {number + 1} ends the scenario in round {last}; make that later"))
        return min(ends, key=lambda end: end[0])

    @cached_property
    def set_for_good(self) -> dict[str, int]:
        """The flags that every run sets and none unsets, each with its round; 0 is before the scenario."""
        rounds = dict.fromkeys(self.inherited.certain, 0)
        for event in filter(is_certain, self.scenario.events):
            for flag in event.set:
                rounds[flag] = min(event.round or 1, rounds.get(flag, event.round or 1))
        return {flag: round_ for flag, round_ in rounds.items() if flag not in self.unset}

    def largest(self, group: Group) -> int:
        return max(group_size(group, size) for size in self.party_sizes)

    @cached_property
    def supply(self) -> dict[str, float]:
        """The most creatures of each kind that can come."""
        supply: dict[str, float] = dict.fromkeys(self.scenario.creatures, 0)
        for spawn in possible_spawns(self.scenario):
            if count := self.largest(spawn):
                waves = 1 + (Wave(spawn, count, 1).last_round - spawn.round) // (spawn.every or 1)
                supply[spawn.creature] += inf if spawn.every and spawn.until is None else count * waves
        for path, effects in self.effects:
            event = self.event_at(path)
            for group in effects.bring:
                if count := self.largest(group):
                    supply[group.creature] += (
                        inf if (repeats(event) if event else path[2] in ("loss", "heavy_loss")) else count
                    )
        return supply | dict.fromkeys(self.summoned, inf)

    @cached_property
    def headcount(self) -> float:
        return sum(self.supply.values())

    def kind_of(self, name: str) -> str:
        return kind_and_number(self.scenario, name)[0]

    def is_invulnerable(self, kind: str) -> bool:
        return kind not in self.champions and "invulnerable" in self.scenario.creatures[kind].traits

    def can_be_struck_down(self, kind: str) -> bool:
        """Whether a strike or an item can defeat it."""
        if self.words.harms:
            return True
        if kind in self.champions or self.is_invulnerable(kind):
            return False
        return self.scenario.creatures[kind].armour < self._hardest_blow

    @cached_property
    def _hardest_blow(self) -> float:
        heroes, gains = self.scenario.heroes.values(), self.scenario.improvements.values()
        traits = set[str]().union(*(hero.traits for hero in heroes), *(gain.traits for gain in gains))
        most = max(hero.damage for hero in heroes) + sum(gain.damage for gain in gains)
        most += MARKSMAN_BONUS / 2 * ("marksman" in traits)
        ignores_armour = any(item.damage for item in self.scenario.items.values())
        return inf if ignores_armour or (most and "piercing" in traits) else most

    @cached_property
    def neighbours(self) -> dict[str, list[str]]:
        """Along the links that start open."""
        found: dict[str, list[str]] = {name: [] for name in self.scenario.areas}
        shut = self.shut_at_first
        for name, area in self.scenario.areas.items():
            for other in area.links:
                if other != name and not (shut and frozenset((name, other)) in shut):
                    found[name].append(other)
                    found[other].append(name)
            found[name] += [other for other in area.one_way if frozenset((name, other)) not in shut]
        return found

    @cached_property
    def most_open(self) -> nx.Graph[str]:

        graph = build_graph(self.scenario)
        graph.remove_edges_from((min(link), max(link)) for link in self.shut_at_first - self.opened)
        return graph

    @cached_property
    def landings(self) -> set[str]:
        return set(self.scenario.areas) if "" in self.words.landings else self.words.landings

    @cached_property
    def distances(self) -> dict[str, int]:
        """From the nearest start, with every link open that ever is."""
        import networkx as nx

        layers = nx.bfs_layers(self.most_open, sorted(self.starts | self.landings))
        return {area: far for far, layer in enumerate(layers) for area in layer}

    @cached_property
    def regions(self) -> dict[str, int]:
        """Areas have the same number if a figure can ever walk from one to the other."""
        import networkx as nx

        if self.landings:
            return dict.fromkeys(self.scenario.areas, 0)
        parts = nx.connected_components(self.most_open)
        return {area: number for number, part in enumerate(parts) for area in part}

    @cached_property
    def haunts(self) -> dict[str, set[int]]:
        """The regions in which each kind can be, and under "" any kind. -1 stands for any region."""
        groups: list[tuple[str, str | None]] = [
            (each.creature, each.area) for each in possible_spawns(self.scenario)
        ]
        groups += [(each.creature, each.area) for _, effects in self.effects for each in effects.bring]
        groups += [(kind, None) for kind in self.summoned]
        found: dict[str, set[int]] = defaultdict(set)
        for kind, area in groups:
            for key in (kind, ""):
                found[key].add(-1 if area is None else self.regions[area])
        return found

    def can_meet(self, kinds: Iterable[str], areas: Iterable[str]) -> bool:
        """Whether a creature of one of these kinds can ever be in one of these areas."""
        regions = {-1, *(self.regions[area] for area in areas)}
        return any(not regions.isdisjoint(self.haunts[kind]) for kind in set(kinds))
