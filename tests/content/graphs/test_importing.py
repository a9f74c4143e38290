"""Graph files become scenarios with the same nodes, links, names and positions."""

import json

import networkx as nx
import pytest

from campaign.content import limits
from campaign.content.graphs.importing import import_graph
from campaign.content.problems import BadFile
from tests.content.authoring import loaded, play_on, said_of, start, write

ROADS = {frozenset(link) for link in (("Köln", "Bonn"), ("Bonn", "Ems"), ("Ems", "Trier"))}
YED = """<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns" xmlns:y="http://www.yworks.com/xml/graphml">
<key for="node" id="d6" yfiles.type="nodegraphics"/>
<graph edgedefault="directed" id="G">
<node id="n0"><data key="d6"><y:ShapeNode><y:Geometry x="10.0" y="20.5"/>
<y:NodeLabel>Old
gate</y:NodeLabel></y:ShapeNode></data></node>
<node id="n1"/><edge source="n0" target="n1"/><edge source="n1" target="n0"/><edge source="n1" target="n1"/>
</graph></graphml>"""


def areas_of(content, name="graph.txt", **options):
    (scenario,) = loaded(import_graph(write(name, content), **options).text).scenarios.values()
    return scenario.areas


def links_of(areas):
    return {frozenset((name, other)) for name, area in areas.items() for other in area.links}


@pytest.mark.parametrize(
    "text_of",
    [
        lambda graph: "\n".join(nx.generate_graphml(graph)),
        lambda graph: "\n".join(nx.generate_gml(graph)),
        lambda graph: json.dumps(nx.node_link_data(graph, edges="edges")),
        lambda graph: json.dumps(nx.cytoscape_data(graph)),
        lambda graph: json.dumps(nx.node_link_data(graph.to_directed(), edges="links")).encode("utf-16"),
    ],
)
def test_names_and_positions_are_kept_and_the_result_plays(text_of):
    graph = nx.relabel_nodes(nx.karate_club_graph(), lambda node: f"Köln {node}")
    for place, node in enumerate(graph):
        graph.nodes[node].update(name=f"風 [b]{place}", x=place * 1.5, y=-place)
    imported = import_graph(write("graph", text_of(graph)))
    assert (imported.areas, imported.links, imported.warnings, said_of(imported.text)) == (34, 78, [], [])
    (scenario,) = loaded(imported.text).scenarios.values()
    assert links_of(scenario.areas) == set(map(frozenset, graph.edges))
    assert (scenario.areas["Köln 3"].name, scenario.areas["Köln 3"].at) == ("風 [b]3", (4.5, -3))
    assert play_on(start(loaded(imported.text)), 5000).ending


def test_yed_labels_and_geometry_are_kept_and_links_are_made_simple():
    areas = areas_of(YED)
    assert (areas["n0"].name, areas["n0"].at) == ("Old gate", (10, 20.5))
    assert (areas["n0"].links, areas["n1"].links) == (("n1",), ())


def test_gml_may_repeat_labels_and_links():
    nodes = (
        'node [ id 1 label "Süd" graphics [ x 1.5 y 2 ] ] node [ id 2 label "Süd" Longitude 7 Latitude 50 ]'
    )
    areas = areas_of(f"graph [\n{nodes} edge [ source 1 target 2 ] edge [ source 1 target 2 ] ]")
    assert [(area.name, area.at) for area in areas.values()] == [("Süd", (1.5, 2)), ("Süd", (7, -50))]


@pytest.mark.parametrize("arrow", [" -> ", "->", " -- ", " - ", " <-> ", " → "])
def test_the_ends_of_a_link_may_be_parted_by_an_arrow(arrow):
    assert links_of(areas_of(f"1{arrow}2\n2{arrow}Bad Ems-Süd\n")) == {
        frozenset("12"),
        frozenset(("2", "Bad Ems-Süd")),
    }


@pytest.mark.parametrize(
    "data",
    [
        {
            "elements": {
                "nodes": [
                    {"data": {"id": "a", "name": "Gate"}, "position": {"x": 1, "y": 2}},
                    {"data": {"id": "b"}},
                ],
                "edges": [{"data": {"id": "ab", "source": "a", "target": "b"}}],
            }
        },
        {
            "nodes": [{"key": "a", "attributes": {"label": "Gate", "x": 1, "y": 2}}, {"key": "b"}],
            "edges": [{"key": "ab", "source": "a", "target": "b", "attributes": {"source": "a survey"}}],
        },
    ],
    ids=["Cytoscape", "graphology"],
)
def test_json_may_wrap_what_it_knows_of_a_node(data):
    areas = areas_of(json.dumps(data))
    assert (links_of(areas), areas["a"].name, areas["a"].at) == ({frozenset("ab")}, "Gate", (1, 2))


def test_d3_links_may_count_the_nodes():
    nodes = [{"name": "a", "pos": [1, 2]}, {"name": "b", "pos": "3,4!"}]
    areas = areas_of(json.dumps({"nodes": nodes, "links": [{"source": 0, "target": 1}]}))
    assert (links_of(areas), areas["a"].at, areas["b"].at) == ({frozenset("ab")}, (1, 2), (3, 4))


@pytest.mark.parametrize(
    "content",
    [
        "Köln,Bonn\nBonn,Ems\nEms,Trier",
        "Köln Bonn\n  Bonn   Ems # by boat\nEms\tTrier\n",
        "# roads\nKöln Bonn {'weight': 1, 'a': 2}\nBonn Ems {}\nEms Trier {}\n",
        'sep=;\r\n"Source";"Target"\r\n"Köln"; "Bonn"\r\n;\r\nBonn ;Ems\r\nEms;Trier\r\n'.encode("utf-8-sig"),
        "From\tTo\nKöln\tBonn\nBonn\tEms\nEms\tTrier\nBonn\tKöln\n".encode("utf-16"),
        "Roads of the Rhine,,\n\nid,target_id,source_id\n1,Köln,Bonn\n2,Bonn,Ems\n3,Ems,Trier\n",
        "town;neighbour;km\nKöln;Bonn;1,5\nBonn;Ems;2,5\nEms;Trier;3\n",
        ",node1,node2\n,Ko\u0308ln,Bonn\n,Bonn,Ems\n,Ems,Trier\n",
        ",0,1\n0,Köln,Bonn\n1,Bonn,Ems\n2,Ems,Trier\n",
        '"","V1","V2"\n"1","Köln","Bonn"\n"2","Bonn","Ems"\n"3","Ems","Trier"\n',
        "V1,V2\nKöln,Bonn\nBonn,Ems\nEms,Trier\n",
        "| from | to |\n|---|:---|\n| Köln | Bonn |\n| Bonn | Ems |\n| Ems | Trier |\n",
    ],
    ids=range(12),
)
def test_an_edge_list_as_people_write_it_gives_the_same_map(content):
    assert links_of(areas_of(content)) == ROADS


@pytest.mark.parametrize("delimiter", [" ", ",", "\t"])
@pytest.mark.parametrize("data", [True, False])
def test_a_grid_as_networkx_lists_it_keeps_its_nodes_whole(delimiter, data):
    grid = nx.grid_2d_graph(3, 2)
    grid.edges[(0, 0), (0, 1)].update(weight=2, kind="ford")
    text = "\n".join(nx.generate_edgelist(grid, delimiter, data))
    assert import_graph(write("grid.txt", text)).warnings == []
    assert links_of(areas_of(text)) == {frozenset(f"{x}-{y}" for x, y in link) for link in grid.edges}


@pytest.mark.parametrize("twin", ["BONN", "Bonn.", "Ｂｏｎｎ", "Bonn # by boat"])
def test_two_spellings_of_what_may_be_one_area_are_pointed_out(twin):
    text = f"from,to\nKöln,Bonn\nKo\u0308ln,{twin}\n{twin},Ems\n"
    (warning,) = import_graph(write("graph.txt", text)).warnings
    assert str(warning).startswith(f"graph.txt:3: warning: `{twin}` and `Bonn` become two areas")


def test_a_link_that_is_taken_for_a_comment_is_pointed_out_and_can_be_quoted():
    (warning,) = import_graph(write("graph.txt", "#Roads,2024\nfrom,to\n# Old, new\na,b\n#1,a\n")).warnings
    assert str(warning).startswith("graph.txt:5: warning: this line is left out as a comment")
    assert set(areas_of('"#Roads, all",\nfrom,to\na,b\n"#1",a\n')) == {"a", "b", "#1"}


@pytest.mark.parametrize("separator", ",;\t")
def test_a_quoted_cell_may_hold_line_breaks(separator):
    text = 'from,to,note\r\nBonn,"Bad\nEms","by\nboat\n\n#1,or\non\nfoot"\r\nBad Ems,Trier,\r\n'
    text = text.replace(",", separator)
    assert import_graph(write("graph.txt", text)).warnings == []
    assert links_of(areas_of(text)) == {frozenset(("Bad Ems", end)) for end in ("Bonn", "Trier")}


def test_a_column_that_is_not_read_may_hold_anything():
    assert set(areas_of(f"from,to,shape\na,b,{'1 ' * 100_000}\x07\n")) == {"a", "b"}


def test_a_graph_with_a_coordinate_system_has_north_at_the_top():
    graph = nx.path_graph(2)
    graph.graph["crs"] = "epsg:4326"
    nx.set_node_attributes(graph, {0: {"x": "7.1", "y": "50.5"}, 1: {"x": "7", "y": "51"}})
    assert [area.at for area in areas_of("\n".join(nx.generate_graphml(graph))).values()] == [
        (7.1, -50.5),
        (7, -51),
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [("g.tgf", "1 Gate\n2 Yard\n#\n1 2\n"), ("g.sif", "a\tpp\tb\n")],
)
def test_a_format_that_only_looks_like_an_edge_list_is_refused(name, content):
    with pytest.raises(BadFile, match="this format cannot be imported"):
        import_graph(write(name, content))


def test_a_grid_has_the_same_ids_from_json_as_from_an_edge_list():
    grid = nx.grid_2d_graph(2, 1)
    assert set(areas_of(json.dumps(nx.node_link_data(grid, edges="edges")))) == {"0-0", "1-0"}


def test_a_graph_whose_scenario_would_be_past_the_size_limit_is_refused(monkeypatch):
    size = len(import_graph(write("graph.txt", "a,b\nb,c\n")).text)
    monkeypatch.setattr(limits, "MOST_BYTES", size - 1)
    with pytest.raises(BadFile, match="the scenario would be too large"):
        import_graph("graph.txt")


def test_words_above_numbers_are_a_header_and_whole_numbers_have_one_spelling():
    assert links_of(areas_of("here,there\n1,2\n2.0,3\n")) == {frozenset("12"), frozenset("23")}


def test_areas_that_are_named_like_columns_are_no_header():
    assert set(areas_of("start,end\nstart,middle\n")) == {"start", "end", "middle"}
    assert set(areas_of("a,b\nsource,target\ntarget,a\n")) == {"a", "b", "source", "target"}


def test_a_first_row_that_may_be_a_header_is_pointed_out_and_the_user_decides():
    content = "town,neighbour\nKöln,Bonn\nBonn,Ems\nEms,Trier\n"
    assert "graph.txt:1: warning: this row is read as a link" in str(
        import_graph(write("graph.txt", content)).warnings[0]
    )
    assert links_of(areas_of(content, header=True)) == ROADS
    assert "from" in areas_of("from,to\nto,fro\n", header=False)


@pytest.mark.parametrize(
    "graph", [nx.empty_graph(1), nx.empty_graph(3), nx.path_graph(2), nx.path_graph(3000)]
)
def test_any_graph_gives_a_scenario_that_plays(graph):
    imported = import_graph(write("graph.json", json.dumps(nx.node_link_data(graph, edges="edges"))))
    assert bool(imported.warnings) == (not nx.is_connected(graph))
    play_on(start(loaded(imported.text)), 20)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,b\nc,\nb,c\n", ":2: error: a link needs two ends"),
        ("West Europe North Africa\n", ":1: error: the line has more than two words"),
        ("from,to\nBonn,Ems, Bad\n", ":2: error: the line has more columns than the header"),
        ('a,b\n"b,c\n', ":2: error: a quote is never closed"),
        ("“a”,b\n", "curly quotes"),
        ("target,km\nBonn,1.5\n", ":1: error: the header names only one end"),
        ("source,target\n", "the file has no links"),
        ("a,b\n\nb,c\x07\n", ":3: error: a name holds the control character \\x07"),
        ('a,b\nb,"c\nd\x1b"\n', ":3: error: a name holds the control character \\x1b"),
        ('a,b\nb,"c\nc,"d\nd,e\n', ":2: error: a quote is never closed"),
        ('from,to,note\na,b,"x\ny"\nc,,\n', ":4: error: a link needs two ends"),
        ("<graphml>\n<graph>", ":2: error: this is not well-formed XML"),
        ("<svg/>", "this is not GraphML"),
        ('<!DOCTYPE g [<!ENTITY a "b">]><graphml/>', "defines XML entities"),
        (YED.replace('source="n0" ', ""), "an edge no `source`"),
        (
            "graph [\nnode [ id 1 ] edge [ source 1 target 2 ] ]",
            "not valid GML: edge #0 has undefined target",
        ),
        ("graph [\nnode [ id 1 ] ] ]", "not valid GML"),
        ("graph [ ]", "the graph has no nodes"),
        ('{"nodes": ["a", "b"], "links": [["a", "b"]]}', "a link must be an object with `source`"),
        ('{"nodes": [],\n"links": [}', ":2: error: this is not valid JSON"),
        ("[1, 2]", "needs a list `nodes`"),
        ('{"nodes": [1, 1], "links": []}', "two nodes have the same id"),
        ('{"nodes": [1], "links": [{"source": 1}]}', "'target' is missing"),
        ('{"nodes": [{"id": 1}], "links": [{"source": 1, "target": 9}]}', "a link ends at `9`"),
        ("digraph G {\na -> b\n} }", ":3: error: this is not valid DOT"),
        ("p edge 3 2\ne 1 2\ne 2 3\n", "this format cannot be imported"),
        ("0 1 0\n1 0 1\n0 1 0\n", "a table of areas against areas"),
        (",0,1,2\n0,0,2.5,0\n1,2.5,0,1\n2,0,1,0\n", "a table of areas against areas"),
        ('{"nodes": [{"id": null}], "links": []}', "a node's id must be text or a number"),
    ],
    ids=range(29),
)
def test_a_bad_graph_file_is_refused_with_its_cause(content, message):
    with pytest.raises(BadFile) as refusal:
        import_graph(write("graph.txt", content))
    assert str(refusal.value).startswith("graph.txt")
    assert message in str(refusal.value)
