"""GraphML and GEXF.

networkx reads one flat graph, and refuses a file for oddities in parts that a map does not need. So it is
handed a plain copy of the document: one graph, with every value as text.
"""

from __future__ import annotations

from io import BytesIO
from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

import networkx as nx

from campaign.content.graphs.source import Graph, Source, listed, settle_groups

_GRAPHML = "http://graphml.graphdrawing.org/xmlns"
_GEXF = "http://www.gexf.net/1.2draft"
_YED = "{http://www.yworks.com/xml/graphml}"
_OTHER_ROOTS = {"map": "a tile map or a mind map", "svg": "a picture", "mxfile": "a draw.io diagram"}


def read_xml(source: Source) -> Graph:
    if "<!ENTITY" in source.text:
        message = "the file defines XML entities, which are not read; write them out"
        raise source.refusal(message, source.line_of("<!ENTITY"))
    root = fromstring(source.text.lstrip())
    for element in root.iter():
        if not element.tag.startswith(_YED):
            element.tag = element.tag.rpartition("}")[2]
    if root.tag not in ("graphml", "gexf"):
        seems = f", and seems to be {_OTHER_ROOTS[root.tag]}" if root.tag in _OTHER_ROOTS else ""
        raise source.refusal(f"this is not GraphML or GEXF{seems}; export the graph as one of those")
    nodes, edges = _members(root, "node"), _members(root, "edge")
    ends = [edge.get(end) for edge in edges for end in ("source", "target")]
    ids = [node.get("id") for node in nodes]
    if None in ends or None in ids:
        raise source.refusal("a node has no `id`, or an edge no `source` or `target`")
    known = set(ids)
    if len(known) < len(ids):
        twice = listed(one for one, other in pairwise(sorted(map(str, ids))) if one == other)
        source.warn(f"nodes with the same id become one area: {twice}")
    if unknown := [end for end in ends if end not in known]:
        message = f"links end at nodes that are not declared, which become areas: {listed(unknown)}"
        source.warn(message, source.line_of(f'"{unknown[0]}"'))
    if len(graphs := root.findall("graph")) > 1:
        source.warn(f"the file holds {len(graphs)} graphs, which become one map")
    source.leave_out("hyperedges", (each.get("id", "hyperedge") for each in root.iter("hyperedge")))
    graph = (_graphml if root.tag == "graphml" else _gexf)(root, nodes, edges)
    groups = [node.attrib["id"] for node in nodes if _members(node, "node")]
    settle_groups(graph, groups + [node.attrib["pid"] for node in nodes if "pid" in node.attrib], source)
    return graph


def _members(parent: Element, tag: str) -> list[Element]:
    """The nodes or the edges, at any depth, but none that is only part of a value."""
    found = []
    for child in parent:
        if child.tag == tag:
            found.append(child)
        if child.tag in ("graph", "node", "edge", "nodes", "edges"):
            found += _members(child, tag)
    return found


def _direction(root: Element, key: str) -> dict[str, str]:
    is_directed = any(graph.get(key) == "directed" for graph in root.iter("graph")) or any(
        edge.get("directed") == "true" or edge.get("type") == "directed" for edge in root.iter("edge")
    )
    return {key: "directed" if is_directed else "undirected"}


def _graphml(root: Element, nodes: list[Element], edges: list[Element]) -> Graph:
    names = {key.get("id"): key.get("attr.name") for key in root.findall("key")}
    plain = Element("graphml", xmlns=_GRAPHML)
    flat = SubElement(plain, "graph", _direction(root, "edgedefault"))
    used: set[str] = set()

    def copy_values(original: Element, copy: Element) -> None:
        values = {"description": text} if (text := original.findtext("desc")) else {}
        for data in original.findall("data"):
            key = data.get("key", "")
            values |= _drawn(data) if len(data) else {names.get(key) or key: data.text or ""}
        for name, value in values.items():
            SubElement(copy, "data", key=name).text = value
        used.update(values)

    for first in root.findall("graph")[:1]:
        copy_values(first, flat)
    for node in nodes:
        copy_values(node, SubElement(flat, "node", id=node.attrib["id"]))
    for edge in edges:
        copy = SubElement(flat, "edge", source=edge.attrib["source"], target=edge.attrib["target"])
        copy_values(edge, copy)
    for name in used:
        SubElement(plain, "key", {"id": name, "attr.name": name, "attr.type": "string"})
    graph: Graph = nx.parse_graphml(tostring(plain, "unicode"))
    return graph


def _drawn(data: Element) -> dict[str, str]:
    """The label and the position that yEd keeps in a drawing, of whatever shape."""
    values = {}
    if (box := data.find(f".//{_YED}Geometry")) is not None:
        values = {axis: box.get(axis, "") for axis in "xy"}
    # yEd Live has a namespace of its own, and keeps these as attributes.
    elif (box := data.find("RectD")) is not None:
        values = {axis: box.get(axis.upper(), "") for axis in "xy"}
    labels = [each.text for tag in ("NodeLabel", "EdgeLabel") for each in data.iter(_YED + tag)]
    labels += [each.get("Text") or each.findtext("Label.Text") for each in data.iter("Label")]
    said = [label for label in labels if label and label.strip()]
    return values | dict(zip(("label", "second label"), dict.fromkeys(said), strict=False))


def _gexf(root: Element, nodes: list[Element], edges: list[Element]) -> Graph:
    plain = Element("gexf", xmlns=_GEXF)
    about = {"name": next((each.get("name", "") for each in root.findall("graph")), "")}
    flat = SubElement(plain, "graph", about | _direction(root, "defaultedgetype"))
    for kind, members, keys in (("node", nodes, ("id", "label")), ("edge", edges, ("source", "target"))):
        declared = root.iterfind(f"graph/attributes[@class='{kind}']/attribute")
        titles = {each.get("id"): each.get("title") for each in declared}
        holder, used = SubElement(flat, f"{kind}s"), set[str]()
        for member in members:
            values: dict[str, str] = {
                key: value for key, value in member.items() if key in ("label", "weight")
            }
            for each in member.iterfind("attvalues/attvalue"):
                key = each.get("for", each.get("id", ""))
                values[titles.get(key) or key] = each.get("value", "")
            if (position := member.find("position")) is not None:
                values |= {axis: position.get(axis, "") for axis in "xy"}
            copy = SubElement(holder, kind, {key: member.attrib[key] for key in keys if key in member.attrib})
            attvalues = SubElement(copy, "attvalues")
            for title, value in values.items():
                SubElement(attvalues, "attvalue", {"for": f"_{title}", "value": value})
            used.update(values)
        attributes = SubElement(flat, "attributes", {"class": kind})
        for title in used:
            SubElement(attributes, "attribute", id=f"_{title}", title=title, type="string")
    graph: Graph = nx.read_gexf(BytesIO(tostring(plain)))
    graph.graph["y_grows_upward"] = True
    return graph
