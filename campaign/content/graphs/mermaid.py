"""Mermaid flowcharts, for which there is no well-kept reader in Python."""

from __future__ import annotations

import html
import re
from itertools import product

import networkx as nx

from campaign.content import limits
from campaign.content.graphs.source import Graph, Source, settle_groups
from campaign.content.problems import shortened

# A Markdown fence, front matter and comments may stand above the word that names the kind of diagram.
_PREAMBLE = r"\s*+(?:```mermaid\s*+)?(?:---\n(?s:.*?)\n---\s*+)?(?:%%.*+\s*+)*+"
FLOWCHART = re.compile(
    _PREAMBLE + r"(?:graph|flowchart(?:-elk)?)(?:[ \t]++(?:TB|TD|BT|LR|RL))?[ \t]*+(?=;|%%|$)", re.M
)
OTHER_DIAGRAM = re.compile(
    _PREAMBLE + r"((?:sequence|class|state|er)Diagram(?:-v2)?|mindmap|gantt)\s*$", re.M
)
_GAP = re.compile(r"(?:[\s;]|%%.*|```)*+")
_END = re.compile(r"[ \t]*+(?:;|%%|$)", re.M)
_STYLE = re.compile(
    r"(style|classDef|class|linkStyle|click|direction|accTitle|accDescr)(?:[ \t]++(?=\w)|:(?!:))[^\n;]*"
)
_GROUP = re.compile(r"subgraph\b[ \t]*+([^\n;\[]*+)(?:\[([^\]]*)\])?|end[ \t]*+(?=;|%%|$)", re.M)
_SHAPES = ("((( )))", "(( ))", "([ ])", "[[ ]]", "[( )]", "{{ }}", "[/ /]", "[/ \\]", "[\\ \\]", "[\\ /]")
_LABELS = "|".join(
    rf'{re.escape(left)}("[^"]*+"|[^"\n\]]{{0,1000}}?){re.escape(right)}'
    for left, right in map(str.split, (*_SHAPES, "[ ]", "( )", "{ }", "> ]"))
)
_NODE = re.compile(
    rf'\s*+(\w++(?:[-.]\w++)*+)(?:[ \t]*+(?:{_LABELS})|@\{{(?:[^}}]*?label:\s*("[^"]*"))?[^}}]*\}})?'
    r"(?::::\w++(?:-\w++)*+)?"
)
_AND = re.compile(r"[ \t]*+&")
_LINK = re.compile(
    r"\s*+(?:\w++@)?(?P<back>[<ox])?"
    r"(?:(?P<line>--++[>ox]|==++[>ox]|---++|===++|-\.++-[>ox]?|~~~++)"
    r"|(?:--|==|-\.)(?P<words>[^\n]{1,1000}?)(?P<rest>--++[>ox]|==++[>ox]|---++|===++|\.++-[>ox]?))"
    r"(?:[ \t]*+\|(?P<label>[^|]*+)\|)?"
)


def read_mermaid(source: Source) -> Graph:
    text, groups = source.text, []
    if not (heading := FLOWCHART.match(text)):
        raise source.refusal("of Mermaid's diagrams only a flowchart is read; it starts as `flowchart TD`")
    graph: Graph = nx.MultiDiGraph()
    if title := re.search(r"^title:(.*)", heading[0], re.M):
        graph.graph["name"] = _text(title[1])
    at, styles, titles = heading.end(), [], {}
    while (gap := _GAP.match(text, at)) and (at := gap.end()) < len(text):
        if found := _STYLE.match(text, at):
            styles.append(found[1])
        elif (found := _GROUP.match(text, at)) and found[1]:
            groups.append(_text(found[1]))
            titles[groups[-1]] = _text(found[2] or found[1])
        at = found.end() if found else _statement(source, at, graph)
    graph.add_nodes_from((group, {"label": label}) for group, label in titles.items())
    settle_groups(graph, groups, source)
    source.leave_out("statements about looks", styles)
    return graph


def _statement(source: Source, at: int, graph: Graph) -> int:
    """Add a chain such as `a & b --> c --- d`, and return where it ends."""
    ones, at = _nodes(source, at, graph)
    while link := _LINK.match(source.text, at):
        others, at = _nodes(source, link.end(), graph)
        if len(ones) * len(others) > limits.MOST_LISTS:
            raise source.refusal("one statement makes too many links")
        line, known = link["line"] or link["rest"], {"label": _text(link["label"] or link["words"] or "")}
        if line.startswith("~"):
            source.leave_out("invisible links", map(" - ".join, product(ones, others)))
        else:
            graph.add_edges_from((*ends, known) for ends in product(ones, others))
            if link["back"] or line[-1] in "-=":
                graph.add_edges_from(product(others, ones))
        ones = others
    if not _END.match(source.text, at):
        raise _unreadable(source, at)
    return at


def _nodes(source: Source, at: int, graph: Graph) -> tuple[list[str], int]:
    nodes = []
    while node := _NODE.match(source.text, at):
        nodes.append(node[1])
        graph.add_node(node[1])
        if label := next(filter(None, node.groups()[1:]), None):
            graph.nodes[node[1]]["label"] = _text(label)
        if not (more := _AND.match(source.text, node.end())):
            return nodes, node.end()
        at = more.end()
    raise _unreadable(source, at)


def _unreadable(source: Source, at: int) -> Exception:
    rest = shortened(source.text[at:].partition("\n")[0].strip())
    cause = f"`{rest}` is no node or link" if rest else "a link needs two ends"
    return source.refusal(
        f"this is not a valid Mermaid flowchart: {cause}", source.text.count("\n", 0, at) + 1
    )


def _text(label: str) -> str:
    plain = re.sub(r"</?[a-zA-Z][^<>]*>|\bfa[bsr]?:fa-[\w-]+", " ", label.strip().strip('"').strip("`"))
    # Mermaid writes `&quot;` as `#quot;`.
    return html.unescape(re.sub(r"&?#([a-z]+;)", r"&\1", re.sub(r"&?#(\d+;)", r"&#\1", plain))).strip()
