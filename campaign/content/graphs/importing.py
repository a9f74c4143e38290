"""A scenario made from a graph: its areas, and enough pieces that it plays at once."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unicodedata import normalize

import networkx as nx

from campaign.board.spec.scenario import Scenario
from campaign.content import limits
from campaign.content.format.validate import Invalid, build
from campaign.content.graphs.graph_files import Graph, read_graph
from campaign.content.loading.documents import FORMAT
from campaign.content.problems import BadFile, LocatedProblem, bad_file, shortened, visible
from campaign.content.toml.size_limits import refuse_oversized
from campaign.content.writing import data_text
from campaign.core.data import Data
from campaign.core.wording import counted

# In links from the start: far enough for a game, and near enough to finish in one sitting.
_FARTHEST_GOAL = 12
_COMMENT = (
    "# The areas come from a graph file. The hero, the creatures and the goal are a start: change them.\n"
)


@dataclass(frozen=True, slots=True)
class Imported:
    text: str
    areas: int
    links: int
    warnings: list[LocatedProblem]


def import_graph(file: Path | str, *, header: bool | None = None) -> Imported:
    """Raises BadFile."""
    name = str(file)
    source, warnings = read_graph(file, header=header)
    graph = _simple_graph(source, name)
    # A graph that names its coordinate system, as those of OSMnx do, has y growing northward.
    areas = _areas(graph, is_geographic="crs" in source.graph)
    if 0 < (unplaced := sum("at" not in area for area in areas.values())) < len(areas):
        message = f"no position was found for {counted(unplaced, 'area')}; the game will place them"
        warnings.append(LocatedProblem(name, 1, message, warning=True))
    mainland = max(nx.connected_components(graph), key=len)
    if cut_off := len(graph) - len(mainland):
        message = f"{counted(cut_off, 'area')} cannot be reached from the largest part, where the hero starts"
        warnings.append(LocatedProblem(name, 1, message, warning=True))
    title = _line(source.graph.get("name") or source.graph.get("label") or Path(name).stem)
    first = next(area for area in graph if area in mainland)
    data = {"format": FORMAT, "title": shortened(visible(title)), **_pieces(graph, first), "areas": areas}
    return Imported(_checked_text(data, name), len(graph), graph.number_of_edges(), warnings)


def _line(value: object) -> str:
    return normalize("NFC", " ".join(str(value)[: 4 * limits.LONGEST_LINE_OF_TEXT].split()))


def _simple_graph(source: Graph, name: str) -> Graph:
    """With ids that are text, and with links that run both ways, once, between two different areas."""
    if not source:
        raise bad_file(name, "the graph has no nodes")
    ids = {node: _line(node) for node in source}
    graph: Graph = nx.Graph()
    graph.add_nodes_from((ids[node], attributes) for node, attributes in source.nodes(data=True))
    graph.add_edges_from((ids[one], ids[other]) for one, other in source.edges() if ids[one] != ids[other])
    return graph


def _areas(graph: Graph, *, is_geographic: bool) -> dict[str, Data]:
    areas: dict[str, Data] = {}
    for node, attributes in graph.nodes(data=True):
        known = {str(key).lower(): value for key, value in attributes.items()}
        label = next(
            (known[key] for key in ("name", "label", "title") if known.get(key) not in (None, "")), node
        )
        area: Data = {"name": _line(label)} if _line(label) != node else {}
        if links := [other for other in graph[node] if other not in areas]:
            area["links"] = links
        if is_geographic and (point := _point([known.get("x"), known.get("y")])):
            area["at"] = [point[0], -point[1]]
        elif position := _position(known):
            area["at"] = position
        areas[node] = area
    return areas


def _position(known: Data) -> list[float] | None:
    """From `x` and `y`, GML's `graphics`, `pos`, or longitude and latitude with north at the top."""
    for holder in (known, known.get("graphics"), known.get("position"), known.get("pos")):
        if isinstance(holder, dict) and (point := _point([holder.get("x"), holder.get("y")])):
            return point
    for key in ("pos", "position", "at", "coords", "coordinates"):
        value = known.get(key)
        if point := _point(re.split(r"[,\s]+", value.strip("()[]! ")) if isinstance(value, str) else value):
            return point
    east = next((known[key] for key in ("longitude", "lon", "lng", "long") if key in known), None)
    point = _point([east, known.get("latitude", known.get("lat"))])
    return point and [point[0], -point[1]]


def _point(values: Any) -> list[float] | None:
    try:
        point = [float(value) for value in values[:2]]
    except (TypeError, ValueError, KeyError, OverflowError):
        return None
    is_point = len(point) == 2 and all(map(math.isfinite, point))
    return [int(value) if value.is_integer() else value for value in point] if is_point else None


def _pieces(graph: Graph, first: str) -> Data:
    """A hero at the edge of the map, a goal across it, and two creatures in the way."""
    start = list(nx.single_source_shortest_path_length(graph, first))[-1]
    route = list(nx.single_source_shortest_path(graph, start, cutoff=_FARTHEST_GOAL).values())[-1]
    return {
        "heroes": {"scout": {"area": start, "health": 9}},
        "creatures": {"archer": {"range": 1, "attack": [2, 4], "health": 2}},
        "spawns": [{"creature": "archer", "area": route[-1], "count": 2}],
        "goal": {"reach": route[-1]} if len(route) > 3 else {"defeat": "all"},
    }


def _checked_text(data: Data, name: str) -> str:
    try:
        build(Scenario, data)
    except Invalid as invalid:
        problems = []
        for each in invalid.problems:
            if each.path[0] == "areas" and "links" not in each.path[2:]:
                node = f"node `{shortened(str(each.path[1]))}`: " if each.path[1:] else ""
                problems.append(LocatedProblem(name, 1, node + each.message))
        raise BadFile(problems) from None
    text = _COMMENT + data_text(data)
    if len(text.encode()) > limits.MOST_BYTES:
        most = limits.MOST_BYTES // limits.MEGABYTE
        raise bad_file(name, f"the scenario would be too large; the limit is {most} MB")
    refuse_oversized(text, name)
    return text
