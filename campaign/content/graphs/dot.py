"""Graphviz's DOT, parsed by pydot. networkx's own conversion would leave out subgraphs."""

from __future__ import annotations

import html
import re
import warnings
from collections.abc import Mapping
from itertools import accumulate, product
from typing import Any

import networkx as nx

from campaign.content import limits
from campaign.content.graphs.source import Graph, Source

_QUOTED = r'"(?:\\.|[^"\\])*"'
_HTML = r"<(?:[^<>]|<[^<>]*+>)*+>"
_ID = rf"{_QUOTED}|[\w.]++"
_VALUES = rf'\[(?:{_QUOTED}|{_HTML}|[^\["\]])*+\]'
_NODE_LIST = re.compile(
    rf"//.*|\#.*|/\*(?s:.*?)\*/|{_VALUES}|{_HTML}"
    rf"|(?P<arrow>-[->]\s*+)?(?P<nodes>(?:{_ID})(?:\s*+,\s*+(?:{_ID}))++)(?P<values>\s*+{_VALUES})?|{_ID}"
)
# pydot's time doubles with each level of braces.
_DEEPEST = 8


def read_dot(source: Source) -> Graph:
    drawings = _parsed(source)
    if len(drawings) > 1:
        source.warn(f"the file holds {len(drawings)} graphs, which become one map")
    top = drawings[0].obj_dict
    graph: Graph = nx.MultiDiGraph() if top["type"] == "digraph" else nx.MultiGraph()
    for drawing in drawings:
        _add(drawing.obj_dict, graph, {"node": {}, "edge": {}}, source)
    unseen = [(one, other, known) for one, other, known in graph.edges(data=True) if _is_unseen(known)]
    source.leave_out("invisible links", (f"{one} - {other}" for one, other, _ in unseen))
    shown: Graph = type(graph)(y_grows_upward=True)
    for node, known in graph.nodes.items():
        shown.add_nodes_from([(node, known | {"label": known.get("label", "").replace("\\N", node)})])
    shown.add_edges_from(link for link in graph.edges(data=True) if not _is_unseen(link[2]))
    name = _text(top["attributes"].get("label") or top["name"])
    shown.graph["name"] = "" if name == "G" else name
    return shown


def _is_unseen(known: Mapping[str, str]) -> bool:
    return "invis" in known.get("style", "")


def _parsed(source: Source) -> list[Any]:
    if len(source.text) > limits.MEGABYTE:
        raise source.refusal("a DOT file may have at most 1 MB; convert it to GML with Graphviz's `gv2gml`")
    braces = re.findall("[{}]", re.sub(_QUOTED, "", source.text, flags=re.S))
    if max(accumulate(1 if brace == "{" else -1 for brace in braces), default=0) > _DEEPEST:
        raise source.refusal(f"braces are nested too deeply; the limit is {_DEEPEST}")
    with warnings.catch_warnings(action="ignore"):
        from pydot.dot_parser import graphparser
        from pyparsing import ParseBaseException

    text = _NODE_LIST.sub(_without_list, source.text)
    # pydot's `graph_from_dot_data` prints its errors, and ignores whatever follows the last good graph.
    try:
        return list(graphparser.parse_string(text, parse_all=True))
    except ParseBaseException as error:
        message = f"this is not valid DOT: the statement at `{error.line.strip()[:60]}` cannot be read"
        raise source.refusal(message, error.lineno) from None


def _without_list(found: re.Match[str]) -> str:
    """pydot lacks Graphviz's `a, b`, so it becomes `{a b}` in a link, and two statements elsewhere."""
    if not found["nodes"]:
        return found[0]
    arrow, values, nodes = found["arrow"] or "", found["values"] or "", re.findall(_ID, found["nodes"])
    if arrow or not values:
        plain = f"{arrow}{{{' '.join(nodes)}}}{values}"
    else:
        plain = " ".join(node + values.replace("\n", " ") for node in nodes)
    return plain + "\n" * (found[0].count("\n") - plain.count("\n"))


def _add(body: Mapping[str, Any], graph: Graph, defaults: dict[str, Any], source: Source) -> list[str]:
    """Add the statements between two braces, in order, and return the nodes that they name."""
    defaults, named = dict(defaults), []

    def nodes_at(end: Any) -> list[str]:
        if not isinstance(end, str):
            return _add(end, graph, defaults, source)
        # What follows a colon is a port.
        bare = re.match(rf"{_QUOTED}|<.*>|[^:]*", end, re.S)
        node = _text(bare[0] if bare else end)
        if node not in graph:
            graph.add_nodes_from([(node, defaults["node"])])
        return [node]

    kinds = ("nodes", "edges", "subgraphs")
    statements = [(kind, each) for kind in kinds for alike in body[kind].values() for each in alike]
    for kind, each in sorted(statements, key=lambda statement: statement[1]["sequence"]):
        known = {_text(key): _text(value or "") for key, value in each["attributes"].items()}
        if kind == "subgraphs":
            source.leave_out("a group, whose members are kept", filter(None, [known.get("label")]))
            named += nodes_at(each)
        elif kind == "edges":
            ones, others = map(nodes_at, each["points"])
            if len(ones) * len(others) > limits.MOST_LISTS:
                raise source.refusal("one statement makes too many links")
            graph.add_edges_from((*ends, defaults["edge"] | known) for ends in product(ones, others))
            named += ones + others
        elif (word := each["name"].lower()) in ("node", "edge", "graph"):
            defaults[word] = defaults.get(word, {}) | known
        else:
            named += nodes_at(each["name"])
            graph.nodes[named[-1]].update(known)
    return list(dict.fromkeys(named))


def _text(value: str) -> str:
    if value.startswith("<"):
        return html.unescape(re.sub(r"<[^<>]*>", " ", value[1:-1])).strip()
    if value.startswith('"'):
        return re.sub(r'\\([nlr"\\])', lambda found: "\n" if found[1] in "nlr" else found[1], value[1:-1])
    return value
