"""Reading GraphML, GML, node-link JSON and edge lists into networkx."""

from __future__ import annotations

import json
import re
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias
from xml.etree.ElementTree import ParseError

import networkx as nx

from campaign.content.graphs.edge_lists import read_edge_list
from campaign.content.problems import LocatedProblem, bad_file, shortened
from campaign.content.text_files import read_text

Graph: TypeAlias = "nx.Graph[Any]"

_GML_START = re.compile(r"^[ \t]*graph\s*\[", re.MULTILINE)
# Read as edge lists, these would give a map, but not the one that they describe.
_OTHER_SUFFIXES = (".adjlist", ".sif", ".tgf")
_OTHER_STARTS = re.compile(
    r"^(strict +)?(di)?graph\b[^,\n]*\s?\{|^\*vertices|^format *=|^p (edge|col|sp) \d+ \d", re.I | re.M
)
# networkx checks little, so a damaged file surfaces as whatever Python raises first.
_DAMAGE = (nx.NetworkXException, ValueError, LookupError, TypeError, AttributeError, RecursionError)


def read_graph(file: Path | str, *, header: bool | None = None) -> tuple[Graph, list[LocatedProblem]]:
    """The graph, with warnings about what was guessed. Its format is told from its text. Raises BadFile."""
    name, text = str(file), read_text(file)
    if (form := _format_of(text, name)) is None:
        links, guesses = read_edge_list(text, name, header)
        return nx.Graph(links), guesses
    title, read = form
    try:
        return read(text, name), []
    except ParseError as error:
        raise bad_file(name, f"this is not well-formed XML: {error.msg}", error.position[0]) from None
    except json.JSONDecodeError as error:
        raise bad_file(name, f"this is not valid JSON: {error.msg.lower()}", error.lineno) from None
    except _DAMAGE as error:
        cause = f"{error} is missing or unknown" if isinstance(error, KeyError) else str(error)
        place = re.search(r"at \((\d+), \d+\)", cause)
        message = f"this is not valid {title}: {shortened(cause, 200)}"
        raise bad_file(name, message, int(place[1]) if place else 1) from None


def _format_of(text: str, name: str) -> tuple[str, Callable[[str, str], Graph]] | None:
    """The format's name and its reader; None for an edge list."""
    start, suffix = text.lstrip()[:2000], Path(name).suffix.lower()
    if start.startswith("<") or suffix == ".graphml":
        return "GraphML", _graphml
    if start.startswith(("{", "[")) or suffix == ".json":
        return "node-link JSON", _node_link
    if _GML_START.search(start) or suffix == ".gml":
        return "GML", _gml
    if suffix in _OTHER_SUFFIXES or _OTHER_STARTS.search(start):
        raise bad_file(
            name, "this format cannot be imported; use GraphML, GML, node-link JSON or an edge list"
        )
    return None


def _graphml(text: str, name: str) -> Graph:
    if entity := re.search("<!ENTITY", text):
        line = text.count("\n", 0, entity.start()) + 1
        raise bad_file(name, "the file defines XML entities, which are not read; write them out", line)
    if "<graphml" not in text and ":graphml" not in text:
        raise bad_file(name, "this is not GraphML; export the graph as GraphML, GML, JSON or an edge list")
    with warnings.catch_warnings(action="ignore"):
        graph: Graph = nx.parse_graphml(text.lstrip())
    if "None" in graph and not re.search("[\"']None[\"']", text):
        raise bad_file(name, "a node has no `id`, or an edge no `source` or `target`")
    return graph


def _gml(text: str, _name: str) -> Graph:
    """Labels become ids where every node has one of its own. A link may be given twice."""
    if not re.search(r"\bmultigraph\s", text):
        text = _GML_START.sub(r"\g<0> multigraph 1 ", text, count=1)
    graph: Graph = nx.parse_gml(text, label="id")
    labels = {
        node: str(known["label"]) for node, known in graph.nodes.items() if known.get("label", "") != ""
    }
    return nx.relabel_nodes(graph, labels) if len(set(labels.values())) == len(graph) else graph


def _node_link(text: str, name: str) -> Graph:
    """As networkx, Cytoscape and graphology write it, or D3 (ends given by name, or by place in `nodes`)."""
    data = json.loads(text)
    if isinstance(data, dict) and isinstance(data.get("elements"), dict):
        data = {"graph": data.get("data"), "edges": []} | data["elements"]
    edges = next((key for key in ("edges", "links") if isinstance(data, dict) and key in data), None)
    if edges is None or not all(isinstance(data.get(key), list) for key in ("nodes", edges)):
        raise bad_file(name, "node-link JSON needs a list `nodes`, and a list `edges` or `links`")
    given = [_unwrapped(node) if isinstance(node, dict) else node for node in data["nodes"]]
    nodes = [node if isinstance(node, dict) else {"id": node} for node in given]
    nodes = [node | {"id": _json_id(node.get("id", node.get("name", at)))} for at, node in enumerate(nodes)]
    ids = [node["id"] for node in nodes]
    known = set(ids)
    if len(known) < len(ids):
        raise bad_file(name, "two nodes have the same id; give each its own")
    by_place = not any(isinstance(node, dict) and "id" in node for node in given)

    def end(link: dict[str, Any], *keys: str) -> str:
        node = link[next((key for key in keys if key in link), keys[0])]
        if by_place and type(node) is int and 0 <= node < len(ids) and str(node) not in known:
            return str(ids[node])
        if (node := _json_id(node["id"] if isinstance(node, dict) else node)) not in known:
            raise bad_file(name, f"a link ends at `{shortened(node)}`, which is not among the `nodes`")
        return str(node)

    links = [
        {"source": end(link, "source", "from"), "target": end(link, "target", "to")}
        for link in map(_unwrapped, data[edges])
    ]
    about = data["graph"] if isinstance(data.get("graph"), dict) else {}
    graph: Graph = nx.node_link_graph({"graph": about, "nodes": nodes, "edges": links}, edges="edges")
    return graph


def _unwrapped(element: Any) -> dict[str, Any]:
    """Cytoscape keeps all but the position under `data`; graphology has a `key`, and `attributes`."""
    if not isinstance(element, dict):
        raise ValueError("a link must be an object with `source` and `target`")
    own_id = {"id": element["key"]} if "key" in element else {}
    inner = element.get("data", element.get("attributes"))
    return (inner if isinstance(inner, dict) else {}) | own_id | element


def _json_id(node: Any) -> str:
    """networkx writes the node (3, 4) of a grid as a list."""
    if isinstance(node, list):
        return "-".join(map(_json_id, node))
    if node is None or isinstance(node, dict):
        raise ValueError("a node's id must be text or a number")
    return str(int(node) if isinstance(node, float) and node.is_integer() else node)
