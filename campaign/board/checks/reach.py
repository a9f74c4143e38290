"""Areas that the party cannot get to, and goals that it cannot meet."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from campaign.board.checks.access import access_of
from campaign.board.checks.names import Shared, mend_for_flag, settable_flags
from campaign.board.checks.possibilities import all_possibilities, possibilities_outside
from campaign.board.paths.graph import build_graph
from campaign.board.rules.strikes import MARKSMAN_BONUS
from campaign.board.spec.goal import Aim
from campaign.board.spec.limits import LAST_ROUND, MOST_HEROES
from campaign.board.spec.parts import all_aims, all_effects, kind_and_number, named, possible_spawns
from campaign.board.spec.scenario import Scenario, encounters_by_id
from campaign.board.spec.script import group_size
from campaign.core.data import KeyPath
from campaign.core.problems import Problem, reportable
from campaign.core.wording import counted

_LINK_IT = "link it to the rest of the map"


def reach_problems(scenario: Scenario, shared: Shared) -> Iterator[Problem]:
    survey = _Survey(scenario, shared)
    yield from survey.goal_problems()
    for island in survey.islands:
        others = f" and {counted(len(island) - 1, 'area')} linked to it" if len(island) > 1 else ""
        message = f"no hero can reach `{island[0]}`{others}{survey.barrier_of(island[0])}"
        yield Problem(("areas", island[0]), message, warning=True, code="out-of-reach", kind="area")


class _Survey:
    """The map at its most open: every link that starts open, or that an effect which can happen opens."""

    def __init__(self, scenario: Scenario, shared: Shared) -> None:
        import networkx as nx

        self.scenario = scenario
        self.effects = [effects for _, effects in all_effects(scenario)]
        graph = build_graph(scenario)
        self.possibilities = possibilities = all_possibilities(scenario)
        self.words = possibilities_outside(scenario, dict(all_effects(scenario)), words_too=True)
        self.opened = possibilities.opens
        shut = [
            (name, other) for name, area in scenario.areas.items() for other in area.shut if other in graph
        ]
        graph.remove_edges_from(shut)
        starts = {*scenario.start, *(hero.area for hero in (scenario.heroes | scenario.guests).values())}
        sources = [area for area in scenario.areas if area in starts]
        self.access = access_of(scenario, graph, sources or scenario.areas, shared.flags)
        reached = self.access.areas
        graph.add_edges_from(
            (one, other)
            for one, other in shut
            if frozenset((one, other)) in self.opened and (one in reached) == (other in reached)
        )
        self.distances = {
            area: far for far, layer in enumerate(nx.bfs_layers(graph, sources)) for area in layer
        }
        self.starts = set(sources)
        self.graph = graph
        # Without a start, which has its own error, everything would be out of reach.
        self.cut_off = scenario.areas.keys() - reached if sources else set()
        self.islands: list[list[str]] = []
        unseen, outside = set(self.cut_off), graph.subgraph(self.cut_off).copy()
        for name in scenario.areas:
            if name in unseen:
                island = nx.node_connected_component(outside, name)
                unseen -= island
                self.islands.append([name, *(island - {name})])
        # For each area behind a link that stays shut, that link.
        self.barriers: dict[str, tuple[str, str]] = {}
        outside.add_edges_from(link for link in shut if reached.isdisjoint(link))
        for link in shut:
            near, far = link if link[0] in reached else link[::-1]
            if near in reached and far in self.cut_off and far not in self.barriers:
                self.barriers |= dict.fromkeys(nx.node_connected_component(outside, far), (near, far))
        for far in (name for name, area in scenario.areas.items() if area.one_way and name in self.cut_off):
            for near in scenario.areas[far].one_way:
                if near in reached and far not in self.barriers:
                    self.barriers |= dict.fromkeys(nx.node_connected_component(outside, far), (near, far))
        self.flags = dict.fromkeys(settable_flags(scenario, shared))
        self.encounters = encounters_by_id(scenario)
        self.champions = {encounter.champion for encounter in scenario.encounters}
        self.brought = set(scenario.creatures) if "" in possibilities.brings else possibilities.brings
        self.cleared = {area for effects in self.effects for area in effects.clear}
        self.has_traps = (
            bool(self.cleared)
            or self.words.harms
            or any(task.kind == "lure" for task in scenario.tasks.values())
        )
        self.spawned: Counter[str] = Counter()
        self.stranded: dict[str, str] = {}
        for spawn in possible_spawns(scenario):
            self.spawned[spawn.creature] += group_size(spawn, spawn.max_party) * (
                LAST_ROUND if spawn.every else 1
            )
            # Shots cross a one-way link, and creatures come down it.
            if (
                spawn.area in self.cut_off
                and spawn.area not in self.cleared
                and not (self.words.harms or spawn.area in self.distances)
            ):
                self.stranded[spawn.creature] = spawn.area
        self.too_tough = {} if self.has_traps else _too_tough(scenario)

    def barrier_of(self, area: str) -> str:
        """The end of a message about an area that is cut off: why, and the mend."""
        if (link := self.barriers.get(area)) is None:
            return f"; {_LINK_IT}"
        if self.graph.has_edge(*link):
            return (
                f", as the link from `{link[1]}` to `{link[0]}` is one-way; add a way there, or turn it round"
            )
        way = f", as the link from `{link[0]}` to `{link[1]}` stays shut"
        if frozenset(link) in self.opened:
            return f"{way}; what opens it can never happen, so mend its `area` or its `when`"
        return f"{way}; let an event `open` it"

    def goal_problems(self) -> Iterator[Problem]:
        """An impossible condition is only a warning while another way to win is left."""
        goal = self.scenario.goal
        # With several goals, the first need not be the one that is met.
        won_by_event = "won" in self.possibilities.endings or bool(self.scenario.goals)
        if not won_by_event and not goal.all and not goal.any and _is_empty(goal):
            yield Problem(
                ("goal",), 'the goal asks for nothing; add `reach`, `survive = 8` or `defeat = "all"`'
            )
        obstacles = {path: reportable(self._obstacles(path, aim)) for path, aim in all_aims(self.scenario)}
        has_way = any(not found for path, found in obstacles.items() if path[1:2] == ("any",))
        for path, aim in all_aims(self.scenario):
            if aim is not goal and _is_empty(aim):
                yield Problem(
                    path, "this condition asks for nothing; add a key such as `reach`, or remove it"
                )
            if aim.defeat == "all" and not self.spawned and not self.brought:
                message = "there is no creature to defeat, so this is met at once; add `[[spawns]]`"
                yield Problem((*path, "defeat"), message, warning=True)
            if aim is goal and (area := self._won_at_the_start()):
                message = f"a hero starts in `{area}`, so the game is won at once; name another area"
                yield Problem((*path, "reach"), message, warning=True)
            is_optional = won_by_event or (has_way and path[1:2] == ("any",))
            for place, cause in obstacles[path]:
                kind = "area" if place[-1] in ("reach", "gather") else ""
                message = f"the goal cannot be reached: {cause}"
                yield Problem(place, message, warning=is_optional, code="out-of-reach", kind=kind)

    def _won_at_the_start(self) -> str | None:
        goal = self.scenario.goal
        if goal.all or goal.any or not _is_empty(replace(goal, reach=())):
            return None
        return next((area for area in goal.reach if area in self.starts), None)

    def _obstacles(self, path: KeyPath, aim: Aim) -> Iterator[tuple[KeyPath, str]]:
        limit = self.scenario.goal.round_limit
        if aim.survive is not None and aim.survive > limit:
            yield (*path, "survive"), f"the round limit ends the game first; raise it to {aim.survive}"
        if aim.reach and all(causes := [self._area_obstacle(area) for area in aim.reach]):
            yield (*path, "reach"), causes[0]
        if aim.gather is not None and (cause := self._area_obstacle(aim.gather)):
            yield (*path, "gather"), cause
        for key, every, obstacle in (
            ("tasks", self.scenario.tasks, self._task_obstacle),
            ("win", self.encounters, self._encounter_obstacle),
            ("defeat", self.stranded | self.too_tough, self._quarry_obstacle),
            ("flags", (), self._flag_obstacle),
        ):
            is_all = getattr(aim, key) == "all"
            if is_all and not every and key != "defeat":
                yield (*path, key), f"`{key}` asks for all of none; define one, or remove the key"
            for place, name in (((*path, key), name) for name in every) if is_all else named(path, aim, key):
                if not (is_all and key == "defeat" and self._is_invulnerable(name)) and (
                    cause := obstacle(name)
                ):
                    yield place, cause

    def _area_obstacle(self, area: str) -> str:
        if area in self.cut_off:
            return f"no path leads from the heroes to `{area}`{self.barrier_of(area)}"
        scenario, limit = self.scenario, self.scenario.goal.round_limit
        distance = self.distances.get(area, 0)
        is_too_far = limit < LAST_ROUND and distance > limit * scenario.rules.actions
        if (
            is_too_far
            and not self.words.hastens
            and not any(item.actions for item in scenario.items.values())
        ):
            rounds = counted(limit, "round")
            return f"`{area}` is {distance} links away, too far for {rounds}; raise `round_limit`"
        return ""

    def _task_obstacle(self, name: str) -> str:
        task = self.scenario.tasks.get(name)
        if task is None:
            return ""
        if cause := next(filter(None, map(self._flag_obstacle, task.when)), ""):
            return f"`{name}` stays locked, as {cause}"
        if task.kind == "hold" and task.amount > self.scenario.goal.round_limit:
            return f"`{name}` takes more rounds than the limit allows; lower its `amount`"
        if task.kind == "lure":
            kinds = set(task.creatures or self.scenario.creatures) - self.champions
            if kinds.isdisjoint(self.brought) and sum(self.spawned[kind] for kind in kinds) < task.amount:
                return f"too few creatures come for `{name}` to catch {task.amount}; add `[[spawns]]`"
            is_apart = task.area in self.cut_off and task.area not in self.distances and not self.words.harms
            return self._area_obstacle(task.area) if is_apart else ""
        return self._area_obstacle(task.area)

    def _encounter_obstacle(self, name: str) -> str:
        encounter = self.encounters.get(name)
        if encounter is None:
            return ""
        if encounter.champion is not None:
            return self._quarry_obstacle(encounter.champion)
        return self._area_obstacle(encounter.area or "")

    def _is_invulnerable(self, kind: str) -> bool:
        creature = self.scenario.creatures.get(kind)
        return creature is not None and "invulnerable" in creature.traits and kind not in self.champions

    def _quarry_obstacle(self, name: str) -> str:
        kind, number = kind_and_number(self.scenario, name)
        if kind not in self.scenario.creatures:
            return ""
        if kind not in self.brought and self.spawned[kind] < (number or 1):
            return f"`{name}` never arrives; add it to `[[spawns]]`"
        if self._is_invulnerable(kind) and not self.has_traps:
            return f"`{name}` is invulnerable; add a `lure` task that catches it"
        if kind in self.stranded and number is None:
            area = self.stranded[kind]
            return f"`{name}` arrives in `{area}`, where no hero can get{self.barrier_of(area)}"
        return self.too_tough.get(kind, "")

    def _flag_obstacle(self, flag: str) -> str:
        if ("flag", flag) in self.access.facts:
            return ""
        if flag in self.flags:
            return f"nothing that sets the flag `{flag}` can ever happen; mend its `area` or its `when`"
        return f"nothing sets the flag `{flag}`; {mend_for_flag(flag, self.flags)}"


def _too_tough(scenario: Scenario) -> dict[str, str]:
    """The kinds that are sure to come and whose armour nothing gets through, each with that as a cause."""
    heroes, gains = scenario.heroes.values(), scenario.improvements.values()
    traits = set[str]().union(*(hero.traits for hero in heroes), *(gain.traits for gain in gains))
    if not heroes or any(item.damage for item in scenario.items.values()) or "piercing" in traits:
        return {}
    most = max(hero.damage for hero in heroes) + sum(gain.damage for gain in gains)
    most += MARKSMAN_BONUS / 2 * ("marksman" in traits)
    champions = {encounter.champion for encounter in scenario.encounters}
    return {
        name: f"no strike gets through the armour of `{name}`; lower its `armour`, or raise a hero's `damage`"
        for spawn in scenario.spawns
        if (name := spawn.creature) in scenario.creatures and name not in champions
        if scenario.creatures[name].armour >= most and not (spawn.when or spawn.unless or spawn.every)
        if spawn.count and (spawn.min_party, spawn.max_party) == (1, MOST_HEROES)
    }


def _is_empty(aim: Aim) -> bool:
    return aim.gather is None and not any(
        (aim.reach, aim.survive, aim.defeat, aim.win, aim.tasks, aim.flags, aim.if_)
    )
