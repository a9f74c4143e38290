"""The maps of the pathing benchmark, and the questions that each case asks about them."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cache

import networkx as nx

from campaign.board.paths.graph import build_graph
from campaign.board.paths.routes import Ends, MapIndex, Shooter, ends
from campaign.content.loading.loader import load_target
from campaign.core.rng import Rng, stream
from tests.outside_data import LONDON

MAPS = ("chapter", "london", "1000", "10000", "100000")
CASES = ("cold", "warm", "link")
HEROES = 4

_AREAS_PER_CREATURE = 10
_FEWEST_CREATURES = 10
# Enough questions for a steady figure on a small map, and few enough for a large one to be over soon.
_AREAS_PER_CASE = 10_000


@dataclass(frozen=True)
class Question:
    """`link` is opened or shut before the plan is made."""

    heroes: tuple[int, ...]
    creatures: list[Shooter]
    link: Ends | None = None


@dataclass(frozen=True)
class Workload:
    """`lead_in` is asked untimed. With `forget`, nothing may be kept from one question to the next."""

    lead_in: list[Question]
    questions: list[Question]
    forget: bool = False


@cache
def named_graph(name: str) -> nx.Graph:
    """The map as the game holds it: its areas have ids."""
    if name.isdigit():
        return _grid(int(name))
    scenarios = load_target(LONDON if name == "london" else None).scenarios.values()
    return build_graph(max(scenarios, key=lambda scenario: len(scenario.areas)))


@cache
def numbered_graph(name: str) -> nx.Graph:
    """The same map with the game's own numbers, so that no contender pays for translating."""
    named = named_graph(name)
    numbers = MapIndex(named).numbers
    graph = nx.empty_graph(len(numbers))
    graph.add_edges_from(sorted(ends(numbers[one], numbers[other]) for one, other in named.edges))
    return graph


def _grid(areas: int) -> nx.Graph:
    rows = max(side for side in range(1, math.isqrt(areas) + 1) if areas % side == 0)
    grid = nx.relabel_nodes(nx.grid_2d_graph(rows, areas // rows), lambda cell: f"{cell[0]}-{cell[1]}")
    links = list(grid.edges)
    stream(areas, "grid").shuffle(links)
    grid.remove_edges_from(links[: len(links) // 5])
    return grid


@cache
def workload(name: str, case: str) -> Workload:
    graph, rng = numbered_graph(name), stream(0, name, case)
    mainland = sorted(max(nx.connected_components(graph), key=len))
    count = max(_FEWEST_CREATURES, len(graph) // _AREAS_PER_CREATURE)
    creatures = [(rng.below(len(graph)), rng.below(3)) for _ in range(count)]
    repeats = min(40, max(3, _AREAS_PER_CASE // len(graph)))
    parties = [tuple(rng.choice(mainland) for _ in range(HEROES)) for _ in range(repeats)]
    if case == "cold":
        return Workload([], [Question(heroes, creatures) for heroes in parties], forget=True)
    opening = Question(parties[0], creatures)
    if case == "link":
        links = list(graph.edges)
        return Workload(
            [opening], [Question(parties[0], creatures, ends(*rng.choice(links))) for _ in parties]
        )
    return Workload([opening], _rounds_of_play(graph, opening, max(1, repeats // 4), rng))


def _rounds_of_play(graph: nx.Graph, opening: Question, rounds: int, rng: Rng) -> list[Question]:
    """Each hero twice looks at every move and makes one. Then the creatures are planned for, and step."""
    heroes, creatures, questions = list(opening.heroes), opening.creatures, []

    def ask() -> None:
        # The game lists its creatures anew for each plan, so nobody may go by the identity of the list.
        questions.append(Question(tuple(heroes), [(area, reach) for area, reach in creatures]))

    for _ in range(rounds):
        for hero in sorted([*range(HEROES)] * 2):
            steps = list(graph[heroes[hero]])
            for heroes[hero] in [*steps, rng.choice(steps)]:
                ask()
        ask()
        distances = {
            area: far for far, layer in enumerate(nx.bfs_layers(graph, set(heroes))) for area in layer
        }
        creatures = [
            (min(graph[area], key=distances.get) if distances.get(area, 0) > reach else area, reach)
            for area, reach in creatures
        ]
        ask()
    return questions
