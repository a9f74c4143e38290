"""The shape of a map: two banks with loops in them, and a barrier between that has few ways across."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, TypeAlias

import networkx as nx

from campaign.core.rng import Rng

Cell: TypeAlias = tuple[int, int]

# Columns and rows. An 80x24 terminal shows each of these with whole names.
_SIZES: Final = ((5, 4), (6, 3), (5, 3), (6, 4))
_DIAGONAL_PERCENT: Final = 25
_TWO_CROSSINGS_PERCENT: Final = 60
_GAPS_PER_CELL: Final = 0.2
_LINKS_PER_AREA: Final = 1.3
_HAZARDS: Final = 3


@dataclass(frozen=True, slots=True)
class Ground:
    """`crossings` are the links over the barrier, near end first, and the first is on the shortest way."""

    graph: nx.Graph[Cell]
    start: Cell
    end: Cell
    distances: dict[Cell, int]
    crossings: list[tuple[Cell, Cell]]
    hazards: list[Cell]
    loops: list[list[Cell]]


def lay_ground(rng: Rng) -> Ground:
    columns, rows = rng.choice(_SIZES)
    graph: nx.Graph[Cell] = nx.grid_2d_graph(columns, rows)
    bank = 1 + rng.below(columns - 3)
    for x, y in list(graph):
        if x != bank and (x + 1, y + 1) in graph and rng.chance(_DIAGONAL_PERCENT):
            graph.add_edge(*rng.choice([((x, y), (x + 1, y + 1)), ((x + 1, y), (x, y + 1))]))
    ways = [0, rows - 1] if rng.chance(_TWO_CROSSINGS_PERCENT) else [1 + rng.below(rows - 2)]
    graph.remove_edges_from(((bank, y), (bank + 1, y)) for y in range(rows) if y not in ways)
    crossings = [((bank, y), (bank + 1, y)) for y in ways]
    start, end = (0, rng.below(rows)), (columns - 1, rng.below(rows))
    fixed = {start, end, *(cell for crossing in crossings for cell in crossing)}
    spare = [cell for cell in graph if cell not in fixed]
    rng.shuffle(spare)
    graph.remove_nodes_from(_removable(graph, spare)[: round(len(graph) * _GAPS_PER_CELL)])
    _thin(graph, crossings, rng)
    distances = dict(nx.single_source_shortest_path_length(graph, start))
    to_end = nx.single_source_shortest_path_length(graph, end)
    crossings.sort(key=lambda crossing: distances[crossing[0]] + to_end[crossing[1]])
    # A hazard beside a crossing is something to push the crossing's guards into.
    spare = [cell for cell in spare if distances.get(cell, 0) > 1]
    spare.sort(key=lambda cell: not graph.has_edge(cell, crossings[0][1]))
    hazards = _removable(graph, spare)[:_HAZARDS]
    return Ground(graph, start, end, distances, crossings, hazards, _loops(graph, distances))


def _removable(graph: nx.Graph[Cell], cells: list[Cell]) -> list[Cell]:
    """Cells without which, or without the first few of which, the rest is still in one piece."""
    rest, removed = graph.copy(), []
    for cell in cells:
        if cell not in set(nx.articulation_points(rest)):
            rest.remove_node(cell)
            removed.append(cell)
    return removed


def _thin(graph: nx.Graph[Cell], kept: list[tuple[Cell, Cell]], rng: Rng) -> None:
    """Take links away, but make no dead end and split nothing."""
    links = sorted(link for link in graph.edges if tuple(sorted(link)) not in kept)
    rng.shuffle(links)
    for one, other in links:
        if graph.size() > len(graph) * _LINKS_PER_AREA and min(len(graph[one]), len(graph[other])) > 2:
            graph.remove_edge(one, other)
            if not nx.has_path(graph, one, other):
                graph.add_edge(one, other)


def _loops(graph: nx.Graph[Cell], distances: dict[Cell, int]) -> list[list[Cell]]:
    """The rings away from the start, each from its farthest cell, in an order that no library settles."""
    rings = []
    for ring in nx.chordless_cycles(graph):  # type: ignore[call-overload]  # The stubs know only DiGraph.
        if min(distances[cell] for cell in ring) > 1:
            first = ring.index(max(ring, key=lambda cell: (distances[cell], cell)))
            turned = ring[first:] + ring[:first]
            rings.append(min(turned, [turned[0], *turned[:0:-1]]))
    return sorted(rings)
