"""A scenario made from a graph: its areas, and enough pieces that it plays at once."""

from __future__ import annotations

import json
import math
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unicodedata import normalize

import networkx as nx

from campaign.board.spec.scenario import Scenario
from campaign.content import limits
from campaign.content.format.validate import Invalid, build
from campaign.content.graphs.graph_files import open_source, read_graph
from campaign.content.graphs.source import Graph, Source, listed
from campaign.content.loading.documents import FORMAT
from campaign.content.problems import CONTROL, BadFile, LocatedProblem, bad_file, shortened, visible
from campaign.content.toml.size_limits import refuse_oversized
from campaign.content.writing import data_text
from campaign.core.data import Data
from campaign.core.wording import counted

# In links from the start: far enough for a game, and near enough to finish in one sitting.
_FARTHEST_GOAL = 12
_NAMES = ("name", "label", "title")
_TEXTS = ("description", "desc", "text")
_POSITIONS = ("pos", "position", "at", "coords", "coordinates")
_LONGITUDES = ("longitude", "lon", "lng", "long")
_OTHERWISE_READ = ("x", "y", "graphics", "latitude", "lat", "id", "key", "data", "attributes", "networkx_key")
_COMMENT = (
    "# The areas come from a graph file. The hero, the creatures and the goal are a start: change them.\n"
)


@dataclass(frozen=True, slots=True)
class Imported:
    text: str
    areas: int
    links: int
    warnings: list[LocatedProblem]
    notes: list[str]
    drawn: dict[str, Data]


def import_graph(file: Path | str, *, header: bool | None = None, encoding: str | None = None) -> Imported:
    """Raises BadFile."""
    source = open_source(file, encoding)
    name, warnings = source.name, source.warnings
    original = read_graph(source, header=header)
    graph = _simple_graph(original, source)
    # A graph that names its coordinate system, as those of OSMnx do, has y growing northward.
    areas = _areas(graph, source, is_upward="crs" in original.graph or "y_grows_upward" in original.graph)
    if 0 < (unplaced := sum("at" not in area for area in areas.values())) < len(areas):
        message = f"no position was found for {counted(unplaced, 'area')}; the game will place them"
        warnings.append(LocatedProblem(name, 1, message, warning=True))
    mainland = max(nx.connected_components(graph), key=len)
    if cut_off := len(graph) - len(mainland):
        message = f"{counted(cut_off, 'area')} cannot be reached from the largest part, where the hero starts"
        warnings.append(LocatedProblem(name, 1, message, warning=True))
    title = _line(original.graph.get("name") or original.graph.get("label") or Path(name).stem)
    first = next(area for area in graph if area in mainland)
    data = {"format": FORMAT, "title": shortened(visible(title)), **_pieces(graph, first), "areas": areas}
    text = _checked_text(data, source)
    return Imported(text, len(graph), graph.number_of_edges(), warnings, source.notes, areas)


def _line(value: object) -> str:
    return normalize("NFC", " ".join(str(value)[: 4 * limits.LONGEST_LINE_OF_TEXT].split()))


def _simple_graph(original: Graph, source: Source) -> Graph:
    """With ids that are text, and with links that run both ways, once, between two different areas."""
    if not original:
        raise source.refusal("the graph has no nodes")
    ids = {node: _line(node) for node in original}
    graph: Graph = nx.Graph()
    graph.add_nodes_from((ids[node], attributes) for node, attributes in original.nodes(data=True))
    links = [(ids[one], ids[other]) for one, other in original.edges()]
    graph.add_edges_from((one, other) for one, other in links if one != other)
    if merged := listed(area for area, count in Counter(ids.values()).items() if count > 1):
        source.notes.append(f"Made one area of names that differ only in spacing or accents: {merged}.")
    source.leave_out("links from an area to itself, at", (one for one, other in links if one == other))
    distinct = set(links)
    if repeats := len(links) - len(distinct):
        source.notes.append(f"Left out {counted(repeats, 'repeated link')}.")
    if original.is_directed() and any((other, one) not in distinct for one, other in distinct):
        source.notes.append("Left out the directions of links: each runs both ways.")
    source.leave_out(
        "labels of links", (each["label"] for *_, each in original.edges(data=True) if each.get("label"))
    )
    values = (key for *_, each in original.edges(data=True) for key in each if each[key] not in (None, ""))
    source.leave_out("values of links", (key for key in values if key not in ("id", "label")))
    return graph


def _areas(graph: Graph, source: Source, *, is_upward: bool) -> dict[str, Data]:
    areas: dict[str, Data] = {}
    unread: list[str] = []
    for node, attributes in graph.nodes(data=True):
        known = {str(key).lower(): value for key, value in attributes.items() if value not in (None, "")}
        label = next((known[key] for key in _NAMES if key in known), node)
        _refuse_half_characters(f"{node} {label}", source)
        area: Data = {"name": _line(label)} if _line(label) != node else {}
        told = next((key for key in _TEXTS if isinstance(known.get(key), str)), "")
        if told and (text := _prose(known[told], node, source)):
            area["text"] = text
        read = (told, *_POSITIONS, *_LONGITUDES, *_OTHERWISE_READ)
        unread += [key for key, value in known.items() if key not in read and value not in (label, node)]
        if links := [other for other in graph[node] if other not in areas]:
            area["links"] = links
        if is_upward and (point := _position({key: known.get(key) for key in ("x", "y", "pos")})):
            area["at"] = [point[0], -point[1]]
        elif position := _position(known):
            area["at"] = position
        areas[node] = area
    source.leave_out("values of nodes", unread)
    return areas


def _refuse_half_characters(text: str, source: Source) -> None:
    """JSON and GML can spell half of a surrogate pair, which no file can hold."""
    if half := re.search("[\ud800-\udfff]", text):
        escape = json.dumps(half[0])[1:-1]
        line = max(map(source.line_of, (escape, "\\u" + escape[2:].upper(), f"&#{ord(half[0])};")))
        raise source.refusal(f"a node holds `{escape}`, which is half of a character; remove it", line)


def _prose(description: str, node: str, source: Source) -> str:
    text = "\n".join(" ".join(line.split()) for line in description.strip().splitlines())
    fit = "\n".join(CONTROL.sub("", line) for line in text.split("\n"))[: limits.LONGEST_PROSE]
    if fit != text:
        cause = f"control characters, or more than {limits.LONGEST_PROSE:,} characters"
        source.warn(f"the description of `{shortened(node)}` is cut: it has {cause}", source.line_of(node))
    return fit


def _position(known: Data) -> list[float] | None:
    """From `x` and `y`, GML's `graphics`, `pos`, or longitude and latitude with north at the top."""
    for holder in (known, known.get("graphics"), known.get("position"), known.get("pos")):
        if isinstance(holder, dict) and (point := _point([holder.get("x"), holder.get("y")])):
            return point
    for key in _POSITIONS:
        value = known.get(key)
        if point := _point(re.split(r"[,\s]+", value.strip("()[]! ")) if isinstance(value, str) else value):
            return point
    east = next((known[key] for key in _LONGITUDES if key in known), None)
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


def _checked_text(data: Data, source: Source) -> str:
    name = source.name
    try:
        build(Scenario, data)
    except Invalid as invalid:
        problems = []
        for each in invalid.problems:
            if each.path[0] == "areas" and "links" not in each.path[2:]:
                node = f"node `{shortened(str(each.path[1]))}`: " if each.path[1:] else ""
                line = source.line_of(str(each.path[1])) if each.path[1:] else 1
                problems.append(LocatedProblem(name, line, node + each.message))
        raise BadFile(problems) from None
    text = _COMMENT + data_text(data)
    if len(text.encode()) > limits.MOST_BYTES:
        most = limits.MOST_BYTES // limits.MEGABYTE
        raise bad_file(name, f"the scenario would be too large; the limit is {most} MB")
    refuse_oversized(text, name)
    return text
