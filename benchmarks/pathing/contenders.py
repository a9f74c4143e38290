"""The game's pathing, and the peers that need only networkx. Each gives the same plan in the same form."""

from __future__ import annotations

import networkx as nx

from benchmarks.pathing.workloads import named_graph, numbered_graph
from campaign.board.paths.routes import Ends, MapIndex, Routes, Shooter, Turn
from campaign.board.paths.searches import FAR

WAIT: Turn = ("wait", FAR, 0, ())


class Game:
    def __init__(self, name: str) -> None:
        self.index = MapIndex(named_graph(name))
        self.reset()

    def reset(self) -> None:
        self.shut: frozenset[Ends] = frozenset()
        self.routes = self.index.routes(self.shut)
        self.forget()

    def forget(self) -> None:
        self.routes = Routes(self.routes.neighbours, self.routes.packed)

    def toggle(self, link: Ends) -> None:
        self.shut ^= {link}
        self.routes = self.index.routes(self.shut)

    def plan(self, heroes: tuple[int, ...], creatures: list[Shooter]) -> list[Turn]:
        return self.routes.plan(heroes, creatures)


class Peer:
    """A peer keeps nothing between plans, unless it is a `TablePeer` that `remembers`."""

    def __init__(self, name: str) -> None:
        self.graph = numbered_graph(name).copy()
        self.shut: set[Ends] = set()

    def reset(self) -> None:
        for link in list(self.shut):
            self.toggle(link)
        self.forget()

    def forget(self) -> None:
        pass

    def toggle(self, link: Ends) -> None:
        self.shut ^= {link}
        self.set_link(link, link not in self.shut)
        self.forget()

    def set_link(self, link: Ends, is_open: bool) -> None:
        (self.graph.add_edge if is_open else self.graph.remove_edge)(*link)


class TablePeer(Peer):
    """Plans from a table of distances for each hero. One that `remembers` keeps all its tables and plans."""

    def __init__(self, name: str, *, remembers: bool = False) -> None:
        super().__init__(name)
        self.remembers = remembers
        self.forget()

    def forget(self) -> None:
        self.tables: dict[int, object] = {}
        self.plans: dict[tuple[int, ...], tuple[list[Shooter], list[Turn]]] = {}

    def plan(self, heroes: tuple[int, ...], creatures: list[Shooter]) -> list[Turn]:
        if not self.remembers:
            self.forget()
        if heroes not in self.plans or self.plans[heroes][0] != creatures:
            for area in heroes:
                if area not in self.tables:
                    self.tables[area] = self.distances(area)
            self.plans[heroes] = creatures, self.turns([self.tables[area] for area in heroes], creatures)
        return self.plans[heroes][1]


class NetworkxEach(Peer):
    """What one would write first: a search from every creature."""

    def plan(self, heroes: tuple[int, ...], creatures: list[Shooter]) -> list[Turn]:
        return [self._turn(heroes, area, reach) for area, reach in creatures]

    def _turn(self, heroes: tuple[int, ...], area: int, reach: int) -> Turn:
        before, distances = nx.predecessor(self.graph, area, return_seen=True)
        distance = min(distances.get(hero, FAR) for hero in heroes)
        if distance == FAR:
            return WAIT
        nearest = sum(1 << number for number, hero in enumerate(heroes) if distances.get(hero) == distance)
        if distance <= reach:
            return "attack", distance, nearest, ()
        layer = {hero for hero in heroes if distances.get(hero) == distance}
        for _ in range(distance - 1):
            layer = {earlier for later in layer for earlier in before[later]}
        return "move", distance, nearest, tuple(layer)


class NetworkxLayers(Peer):
    """One `bfs_layers` from all heroes, with the nearest heroes handed on from layer to layer."""

    def plan(self, heroes: tuple[int, ...], creatures: list[Shooter]) -> list[Turn]:
        # The plain dictionaries behind `graph.adj`, whose views would cost as much again.
        adjacent = self.graph._adj
        distances, nearest = [FAR] * len(adjacent), [0] * len(adjacent)
        for number, hero in enumerate(heroes):
            nearest[hero] |= 1 << number
        for distance, layer in enumerate(nx.bfs_layers(self.graph, list(set(heroes)))):
            for area in layer:
                distances[area] = distance
                for other in adjacent[area]:
                    if distances[other] < distance:
                        nearest[area] |= nearest[other]
        turns = []
        for area, reach in creatures:
            distance = distances[area]
            if distance <= reach:
                turns.append(("attack", distance, nearest[area], ()))
            elif distance == FAR:
                turns.append(WAIT)
            else:
                steps = [step for step in adjacent[area] if distances[step] < distance]
                turns.append(("move", distance, nearest[area], steps))
        return turns


class NetworkxTables(TablePeer):
    def distances(self, area: int) -> list[int]:
        distances = [FAR] * len(self.graph)
        for other, distance in nx.single_source_shortest_path_length(self.graph, area).items():
            distances[other] = distance
        return distances

    def turns(self, tables: list[list[int]], creatures: list[Shooter]) -> list[Turn]:
        adjacent, (first, second, third, fourth) = self.graph._adj, tables
        turns = []
        for area, reach in creatures:
            a, b, c, d = first[area], second[area], third[area], fourth[area]
            least = min(a, b, c, d)
            nearest = (a == least) | (b == least) << 1 | (c == least) << 2 | (d == least) << 3
            if least == FAR:
                turns.append(WAIT)
            elif least <= reach:
                turns.append(("attack", least, nearest, ()))
            else:
                steps = [
                    step
                    for step in adjacent[area]
                    if first[step] < least
                    or second[step] < least
                    or third[step] < least
                    or fourth[step] < least
                ]
                turns.append(("move", least, nearest, steps))
        return turns
