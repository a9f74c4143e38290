from collections import Counter
from itertools import combinations

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.board.definitions.goal import Goal
from campaign.board.scenario import Area, Scenario
from campaign.content.loader import load_map, load_target
from campaign.story.setup import chapters_of
from campaign.tui.board import signs
from campaign.tui.board.boxes import Box
from campaign.tui.board.chart import CHIP, HEADINGS, ROOM, TILE, atlas_of, chart_for
from campaign.tui.board.painter import Overlay, Painter
from campaign.tui.board.pointing import area_toward
from campaign.tui.board.position import Position
from campaign.tui.board.printing import map_window
from campaign.tui.widgets.canvas import Canvas
from tests.tui.driving import SIZES, SMALL

BACK = dict(zip("nesw", "swne", strict=True))
SIDES = {line: sides for sides, line in signs.OPEN_LINE.items()}
EMPTY = Position(1, "hero", {}, {}, {}, {}, frozenset(), {}, {})


def atlas_from(graph, name=str, at=lambda node: None):
    areas = {str(n): Area(name=name(n), links=tuple(map(str, graph[n])), at=at(n)) for n in graph}
    return atlas_of(Scenario(format=1, title="", areas=areas, goal=Goal()))


def painted(chart, overlay=None):
    canvas = Canvas(*chart.size)
    Painter(canvas, chart, EMPTY, overlay or Overlay(), (0, 0)).paint()
    return canvas


def links_as_read(canvas, chart):
    """Follow each line from each box with a finger, going straight on under any line that crosses it."""
    rows = [canvas.line(y) for y in range(canvas.height)]
    owner = {
        (x, y): area
        for area, box in chart.boxes.items()
        for x in range(box.x, box.right)
        for y in range(box.y, box.bottom)
    }
    found = Counter()
    for (x0, y0), start in owner.items():
        for heading, (dx, dy) in HEADINGS.items():
            x, y = x0 + dx, y0 + dy
            if (x, y) in owner or BACK[heading] not in SIDES.get(rows[y][x], ""):
                continue
            while (x, y) not in owner:
                sides = SIDES[rows[y][x]]
                heading = sides.replace(BACK[heading], "") if BACK[heading] in sides else heading
                x, y = x + HEADINGS[heading][0], y + HEADINGS[heading][1]
            found[tuple(sorted((start, owner[x, y])))] += 1
    return found


def assert_legible(chart):
    for one, other in combinations(chart.boxes.values(), 2):
        assert one.right < other.x or other.right < one.x or one.bottom < other.y or other.bottom < one.y
    assert links_as_read(painted(chart), chart) == dict.fromkeys(set(chart.atlas.links) - chart.undrawn, 2)


@settings(max_examples=40)
@given(
    st.integers(1, 16), st.integers(0, 999), st.sampled_from([None, ROOM, TILE, CHIP]), st.sampled_from(SIZES)
)
def test_no_labels_touch_and_every_link_can_be_followed_from_end_to_end(count, seed, zoom, size):
    graph = nx.gnm_random_graph(count, count * 4 // 3, seed=seed)
    atlas = atlas_from(graph, name=lambda node: "n" * (1 + node * seed % 23))
    chart = chart_for(atlas, map_window(size), zoom)
    assert not chart.undrawn
    assert_legible(chart)


@pytest.mark.parametrize("zoom", [None, ROOM, CHIP])
def test_every_link_of_london_can_be_followed(london, zoom):
    chart = chart_for(atlas_of(load_map(london)), map_window(SMALL), zoom)
    assert not chart.undrawn
    assert_legible(chart)


@pytest.mark.parametrize("size", SIZES)
def test_each_shipped_chapter_fits_the_screen_and_can_be_followed(size):
    for name, scenario in chapters_of(load_target()).items():
        chart = chart_for(atlas_of(scenario), map_window(size))
        assert (name, chart.fits(map_window(size)), chart.undrawn) == (name, True, set())
        assert_legible(chart)


def test_forty_five_areas_fit_the_smallest_screen():
    atlas = atlas_from(nx.grid_2d_graph(9, 5), at=lambda node: node)
    assert chart_for(atlas, map_window(SMALL)).fits(map_window(SMALL))


def test_only_the_links_of_the_area_pointed_at_are_lit():
    chart = chart_for(atlas_from(nx.petersen_graph()), (120, 26))
    canvas = painted(chart, Overlay("3"))
    lit = {
        (x, y)
        for y, row in chart.strokes.items()
        for x in row
        if canvas.line(y)[x] in signs.LIT_LINE.values()
    }
    assert lit == {cell for link, route in chart.routes.items() if "3" in link for cell in route[1:-1]}


def test_an_area_with_more_links_than_can_be_drawn_says_so():
    chart = chart_for(atlas_from(nx.star_graph(70)), (80, 14))
    assert chart.undrawn
    assert signs.UNDRAWN in painted(chart).line(chart.boxes["0"].y)


def test_a_huge_map_routes_only_what_comes_into_view():
    chart = chart_for(atlas_from(nx.grid_2d_graph(100, 100), at=lambda node: node), (80, 14))
    chart.reveal(Box(400, 200, 80, 14))
    seen = {area for area, box in chart.boxes.items() if Box(400, 200, 80, 14).holds(*box.centre)}
    assert {link for link in chart.atlas.links if seen & set(link)} <= chart.routes.keys()
    assert 0 < len(chart.routes) < 300


def test_the_arrow_keys_reach_every_area_of_london(london):
    chart = chart_for(atlas_of(load_map(london)), (80, 14))
    moves = nx.DiGraph(
        (area, area_toward(chart, area, step)) for area in chart.boxes for step in HEADINGS.values()
    )
    assert nx.is_strongly_connected(moves)
