"""Random maps that draw well: areas on a lattice, and links that never cross."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final, TypeAlias

from campaign.core.rng import Rng

if TYPE_CHECKING:
    import networkx as nx

Cell: TypeAlias = tuple[int, int]

_SPARE_CELLS: Final = 1.25
_WIDTH_TO_HEIGHT: Final = 1.6
# An 80x24 terminal shows this many columns and rows of whole names.
_SMALL_SCREEN: Final = 6
_DIAGONAL_PERCENT: Final = 25
# With a tree alone nothing could be outflanked; with many more links no place would be worth holding.
_LOOPS_PER_AREA: Final = 0.33


def random_map(size: int, rng: Rng) -> nx.Graph[Cell]:
    """A connected graph of `size` cells."""
    import networkx as nx

    lattice: nx.Graph[Cell] = nx.grid_2d_graph(*_lattice_size(size))
    for x, y in list(lattice):
        if (x + 1, y + 1) in lattice and rng.chance(_DIAGONAL_PERCENT):
            lattice.add_edge(*rng.choice([((x, y), (x + 1, y + 1)), ((x + 1, y), (x, y + 1))]))
    for _, _, link in lattice.edges(data=True):
        link["weight"] = rng.below(1_000_000)
    graph: nx.Graph[Cell] = nx.minimum_spanning_tree(lattice)
    _prune(graph, size, rng)
    spare = [(one, other) for one, other in lattice.edges if one in graph and other in graph]
    spare = [link for link in spare if not graph.has_edge(*link)]
    rng.shuffle(spare)
    # Dead ends get the extra links first, which turns them into loops.
    spare.sort(key=lambda link: min(graph.degree[end] for end in link))
    graph.add_edges_from(spare[: round(size * _LOOPS_PER_AREA)])
    return graph


def _lattice_size(size: int) -> tuple[int, int]:
    columns = math.ceil(math.sqrt(size * _SPARE_CELLS * _WIDTH_TO_HEIGHT))
    if size < _SMALL_SCREEN**2:
        columns = min(columns, _SMALL_SCREEN)
        return columns, min(_SMALL_SCREEN, math.ceil(size * _SPARE_CELLS / columns))
    return columns, math.ceil(size * _SPARE_CELLS / columns)


def _prune(tree: nx.Graph[Cell], size: int, rng: Rng) -> None:
    """Take leaves away, which leaves bays and lakes in the map and keeps it in one piece."""
    leaves = [cell for cell in tree if tree.degree[cell] == 1]
    while len(tree) > size:
        place = rng.below(len(leaves))
        leaves[place], leaves[-1] = leaves[-1], leaves[place]
        leaf = leaves.pop()
        (stem,) = tree[leaf]
        tree.remove_node(leaf)
        if tree.degree[stem] == 1:
            leaves.append(stem)
