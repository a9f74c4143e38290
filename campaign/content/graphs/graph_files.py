"""Telling the format of a graph file, and reading it into networkx."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

import networkx as nx

from campaign.content.graphs.dot import read_dot
from campaign.content.graphs.edge_lists import read_edge_list
from campaign.content.graphs.mermaid import FLOWCHART, OTHER_DIAGRAM, read_mermaid
from campaign.content.graphs.source import Graph, Source, settle_groups
from campaign.content.graphs.xml_graphs import read_xml
from campaign.content.problems import BadFile, bad_file, shortened
from campaign.content.text_files import decode, read_bytes, read_text

_GML_START = re.compile(r"^[ \t]*graph\s*\[", re.MULTILINE)
# Read as edge lists, these would give a map, but not the one that they describe.
_OTHER_SUFFIXES = (".sif", ".tgf")
_OTHER_STARTS = re.compile(r"^\*vertices|^format *=|^p (edge|col|sp) \d+ \d", re.I | re.M)
_DOT_START = re.compile(
    r'(?:\s|//.*+|#.*+|/\*(?s:.*?)\*/)*+(?:strict\s++)?(?:di)?graph\b\s*+(?:"[^"]*+"|[^\s,{]*+)\s*+\{(?![\'}]\S)',
    re.I,
)
# networkx checks little, so a damaged file surfaces as whatever Python raises first.
_DAMAGE = (nx.NetworkXException, ValueError, LookupError, TypeError, AttributeError, RecursionError)


def open_source(file: Path | str, encoding: str | None) -> Source:
    """Raises BadFile."""
    name = str(file)
    if encoding is None:
        try:
            return Source(name, read_text(file))
        except BadFile as refusal:
            (problem,) = refusal.problems
            if "is not UTF-8" not in problem.message:
                raise
            message = f"{problem.message}, or name its encoding, as in `--encoding windows-1252`"
            raise bad_file(name, message, problem.line or 1) from None
    raw = read_bytes(file, name)
    try:
        return Source(name, decode(raw.decode(encoding).encode(), name))
    except UnicodeError as error:
        line = raw.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise bad_file(name, f"the file is not {encoding} text; name another --encoding", line) from None


def read_graph(source: Source, *, header: bool | None = None) -> Graph:
    """The format is told from the text. Raises BadFile."""
    name = source.name
    if (form := _format_of(source.text, name)) is None:
        return read_edge_list(source, header)
    title, read = form
    try:
        return read(source)
    except ParseError as error:
        raise bad_file(name, f"this is not well-formed XML: {error.msg}", error.position[0]) from None
    except json.JSONDecodeError as error:
        raise bad_file(name, f"this is not valid JSON: {error.msg.lower()}", error.lineno) from None
    except _DAMAGE as error:
        cause = f"{error} is missing or unknown" if isinstance(error, KeyError) else str(error)
        place = re.search(r"at \((\d+), \d+\)", cause)
        message = f"this is not valid {title}: {shortened(cause, 200)}"
        raise bad_file(name, message, int(place[1]) if place else 1) from None


def _format_of(text: str, name: str) -> tuple[str, Callable[[Source], Graph]] | None:
    """The format's name and its reader; None for an edge list."""
    start, suffix = text.lstrip()[:2000], Path(name).suffix.lower()
    if start.startswith("<") or suffix in (".graphml", ".gexf"):
        return "GEXF" if "<gexf" in start else "GraphML", read_xml
    if _DOT_START.match(text):
        return "DOT", read_dot
    if start.startswith(("{", "[")) or suffix == ".json":
        return "node-link JSON", _node_link
    if _GML_START.search(start) or suffix == ".gml":
        return "GML", _gml
    if FLOWCHART.match(text) or OTHER_DIAGRAM.match(text):
        return "Mermaid", read_mermaid
    if suffix in (".dot", ".gv") and "{" in text:
        return "DOT", read_dot
    if suffix in _OTHER_SUFFIXES or _OTHER_STARTS.search(start):
        raise bad_file(
            name, "this format cannot be imported; use GraphML, GEXF, GML, DOT, Mermaid, JSON or an edge list"
        )
    return None


def _gml(source: Source) -> Graph:
    """Labels become ids where every node has one of its own. A link may be given twice."""
    text = re.sub(r'#.*|"[^"]*"', _on_one_line, source.text)
    if not re.search(r"\bmultigraph\s", text):
        text = _GML_START.sub(r"\g<0> multigraph 1 ", text, count=1)
    graph: Graph = nx.parse_gml(text, label="id")
    settle_groups(graph, [node for node, known in graph.nodes.items() if known.get("isGroup")], source)
    labels = {
        node: str(known["label"]) for node, known in graph.nodes.items() if known.get("label", "") != ""
    }
    return nx.relabel_nodes(graph, labels) if len(set(labels.values())) == len(graph) else graph


def _on_one_line(found: re.Match[str]) -> str:
    """networkx misreads a line break in a string, and a quote in a comment. Line numbers are kept."""
    text = found[0]
    return "" if text.startswith("#") else text.replace("\n", "&#10;") + "\n" * text.count("\n")


def _node_link(source: Source) -> Graph:
    """As networkx, Cytoscape and graphology write it, or D3 (ends given by name, or by place in `nodes`)."""
    name, data = source.name, json.loads(source.text)
    if isinstance(data, dict) and "tilewidth" in data:
        raise bad_file(name, "this seems to be a tile map, which has no nodes and links")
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
    ends = ("source", "target", "from", "to", "id", "key", "data", "attributes")
    values = (key for link in map(_unwrapped, data[edges]) for key in link if key not in ends)
    source.leave_out("values of links", values)
    if data.get("directed") is True:
        source.notes.append("Left out the directions of links: each runs both ways.")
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
