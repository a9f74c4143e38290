"""The peers from the `peers` extra. Their searches are compiled, and numpy makes the plan from them."""

from __future__ import annotations

from itertools import chain

import networkx as nx
import numpy as np
import rustworkx as rx
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order, dijkstra

from benchmarks.pathing.contenders import WAIT, TablePeer
from campaign.board.paths.routes import Ends, Shooter, Turn
from campaign.board.paths.searches import FAR

_BITS = np.array([[1], [2], [4], [8]])


class NumpyPeer(TablePeer):
    def __init__(self, name: str, *, remembers: bool = False) -> None:
        super().__init__(name, remembers=remembers)
        width = max(degree for _, degree in self.graph.degree)
        # A row is padded with its own area, which is never a closer step.
        self.adjacent = np.array(
            [[*self.graph[area], *[area] * width][:width] for area in self.graph], np.int32
        )
        self.all_open = self.adjacent.copy()

    def set_link(self, link: Ends, is_open: bool) -> None:
        for one, other in (link, link[::-1]):
            self.adjacent[one, self.all_open[one] == other] = other if is_open else one

    def turns(self, tables: list[np.ndarray], creatures: list[Shooter]) -> list[Turn]:
        areas, reaches = np.fromiter(chain.from_iterable(creatures), np.int64).reshape(-1, 2).T
        everywhere = np.minimum.reduce(tables)
        distances = everywhere[areas]
        nearest = ((np.array([table[areas] for table in tables]) == distances) * _BITS).sum(axis=0)
        around = self.adjacent[areas]
        is_closer = everywhere[around] < distances[:, None]
        steps, stops = around[is_closer].tolist(), is_closer.sum(axis=1).cumsum().tolist()
        rows = zip(distances.tolist(), reaches.tolist(), nearest.tolist(), [0, *stops], stops, strict=False)
        return [
            WAIT
            if far == FAR
            else ("attack", far, bits, ())
            if far <= reach
            else ("move", far, bits, steps[start:stop])
            for far, reach, bits, start, stop in rows
        ]

    def by_layers(self, order: np.ndarray | list[int], sizes: np.ndarray | list[int]) -> np.ndarray:
        distances = np.full(len(self.adjacent), FAR, np.int32)
        distances[order] = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)
        return distances


class Rustworkx(NumpyPeer):
    def __init__(self, name: str, *, remembers: bool = False) -> None:
        super().__init__(name, remembers=remembers)
        self.compiled = rx.PyGraph()
        self.compiled.add_nodes_from(range(len(self.graph)))
        self.compiled.add_edges_from_no_data(list(self.graph.edges))

    def set_link(self, link: Ends, is_open: bool) -> None:
        super().set_link(link, is_open)
        if is_open:
            self.compiled.add_edge(*link, None)
        else:
            self.compiled.remove_edge(*link)

    def distances(self, area: int) -> np.ndarray:
        layers = rx.bfs_layers(self.compiled, [area])
        return self.by_layers(np.fromiter(chain.from_iterable(layers), np.int32), list(map(len, layers)))


class ScipyDijkstra(NumpyPeer):
    """csgraph's own function for distances."""

    def __init__(self, name: str, *, remembers: bool = False) -> None:
        super().__init__(name, remembers=remembers)
        matrix = nx.to_scipy_sparse_array(self.graph, dtype=float, format="csr")
        self.matrix = csr_array(
            (matrix.data, matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)), matrix.shape
        )
        self.all_columns = self.matrix.indices.copy()

    def set_link(self, link: Ends, is_open: bool) -> None:
        """A shut link is bent back to its own area, which spares building the matrix again."""
        super().set_link(link, is_open)
        for one, other in (link, link[::-1]):
            row = slice(self.matrix.indptr[one], self.matrix.indptr[one + 1])
            self.matrix.indices[row][self.all_columns[row] == other] = other if is_open else one

    def distances(self, area: int) -> np.ndarray:
        return np.minimum(dijkstra(self.matrix, indices=area), FAR).astype(np.int32)


class ScipyOrder(ScipyDijkstra):
    """csgraph's fastest search gives only an order and each area's parent; the layers are read off those."""

    def distances(self, area: int) -> np.ndarray:
        order, parents = breadth_first_order(self.matrix, area)
        # In a breadth-first order, a layer ends where the children of all earlier layers do.
        children = np.bincount(parents[order[1:]], minlength=len(parents))[order].cumsum()
        stops = [0, 1]
        while stops[-1] < len(order):
            stops.append(children.item(stops[-1] - 1) + 1)
        return self.by_layers(order, np.diff(stops))
