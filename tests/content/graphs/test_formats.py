"""Drawings and tables of each kind give the map that they show, and say what was left out."""

import networkx as nx
import pytest

from campaign.content.graphs.importing import import_graph
from campaign.content.problems import BadFile
from tests.content.authoring import write

NODES = '<node id="a"/><node id="b"/><node id="c"/>'
EDGES = '<edge source="a" target="b"/><edge source="a" target="c"/>'


def imported(content, **options):
    return import_graph(write("graph.txt", content), **options)


def links_of(result):
    return {"".join(sorted((a, b))) for a, area in result.drawn.items() for b in area.get("links", ())}


@pytest.mark.parametrize(
    "content",
    [
        f"<graphml><graph>{NODES}{EDGES}</graph></graphml>",
        f"<graphml><graph>{NODES}</graph><graph>{EDGES}</graph></graphml>",
        f'<graphml><graph><node id="box"><graph>{NODES}</graph></node>{EDGES}</graph></graphml>',
        f'<graphml><graph>{NODES}<edge source="a" target="b" directed="true"><data key="k">1</data></edge>'
        '<edge source="a" target="c" directed="false"/></graph></graphml>',
        "\n".join(nx.generate_gexf(nx.Graph(["ab", "ac"]))),
        '/* map */ digraph { node [shape=box]; subgraph x { "a":n -> { b c } } b -> c [style=invis] }',
        "%% map\nflowchart LR\n subgraph s [Cellar]\n a([A; 1]) -- dark --> b & c{C}\n end\n b ~~~ c",
        'graph { b, c [shape=box, label="x, y"]; a -- b, c [color=red]; b, c -- a }',
        "graph TD; b---a-.->|stairs|c",
        "b -> a -> c\na -> b\n",
        'from,to\na,"b, c"\nb,a\nc,a\n',
        "Room,North,South\na,b,c\nb,-,a\nc,a,\n",
        "room,exits\na,b;c\n",
        "a,b,c\nb,a\nc\n",
        "a b c\nb a\n",
        "a: b, c\nb: a\nc:\n",
        "a,b,5\na,c\n",
    ],
    ids=range(17),
)
def test_each_way_to_write_a_map_gives_the_same_one(content):
    result = imported(content)
    assert (set(result.drawn), links_of(result)) == (set("abc"), {"ab", "ac"})


@pytest.mark.parametrize(
    ("content", "area"),
    [
        ('graph [\nnode [ id 0 label "Old\nmill" ]\nnode [ id 1 ] ]', {"name": "Old mill"}),
        ('graph { 0 [label="Old\\nmill", pos="1,2!"] }', {"name": "Old mill", "at": [1, -2]}),
        ('graph TD\n0["Old<br>mill"]', {"name": "Old mill"}),
        ('<graphml><graph><node id="0"><desc>Damp.</desc></node></graph></graphml>', {"text": "Damp."}),
        (
            '<gexf><graph><nodes><node id="0" label="Mill">'
            '<position x="1" y="2"/></node></nodes></graph></gexf>',
            {"name": "Mill", "at": [1, -2]},
        ),
    ],
)
def test_names_descriptions_and_positions_are_kept(content, area):
    assert imported(content).drawn["0"] == area


def test_what_a_map_has_no_place_for_is_named():
    notes = " ".join(imported("digraph { a [color=red]; a -> b [label=locked]; a -> b; b -> b }").notes)
    assert all(word in notes for word in ("`color`", "`locked`", "1 repeated", "itself", "directions"))


@pytest.mark.parametrize("content", ["1,2,5\n2,3,\n3,4,2\n", "1 2 0.5\n2 3 1\n3 4\n"])
def test_a_missing_weight_does_not_make_neighbours_of_the_others(content):
    assert links_of(imported(content)) == {"12", "23", "34"}


def test_a_name_with_a_comma_stays_whole():
    assert "Paris, Texas" in imported('from,to\nParis,"Paris, Texas"\n').drawn


def test_a_legacy_encoding_is_read_only_when_named():
    content = "Köln;Bonn\n".encode("cp1252")
    assert set(imported(content, encoding="cp1252").drawn) == {"Köln", "Bonn"}
    for encoding in (None, "ascii"):
        with pytest.raises(BadFile, match="--encoding"):
            imported(content, encoding=encoding)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Id,Label\n1,Gate\n2,Yard\n", "a table of nodes"),
        ("4,-1,4\n2,2,-1\n", "a grid of tiles"),
        ('{"links": [],\n"nodes": ["\\udc00"]}', ":2: error: .* half of a character"),
        ("graph TD\na --> b\nb => c", ":3: error: this is not a valid Mermaid"),
        ("sequenceDiagram\na->>b: hi", "only a flowchart"),
    ],
)
def test_a_file_of_another_kind_is_refused_as_what_it_is(content, message):
    with pytest.raises(BadFile, match=message):
        imported(content)
