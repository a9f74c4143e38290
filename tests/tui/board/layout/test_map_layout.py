from collections import Counter
from itertools import combinations

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.board.spec.goal import Goal
from campaign.board.spec.pieces import Hero
from campaign.board.spec.scenario import Area, Scenario
from campaign.content.loading.loader import load_map
from campaign.content.targets import find_target
from campaign.tui.board.drawing import legend
from campaign.tui.board.drawing.painter import MapPainter, Overlay
from campaign.tui.board.layout.boxes import Box
from campaign.tui.board.layout.map_layout import CHIP, HEADINGS, ROOM, TILE, map_layout_for
from campaign.tui.board.navigation import area_toward
from campaign.tui.board.preview.plain_text import map_window
from campaign.tui.board.preview.watched_file import read_watched_file
from campaign.tui.board.shown_map import ShownMap
from campaign.tui.widgets.canvas import Canvas
from tests.tui.board.maps import shape_of
from tests.tui.driving import SIZES

BACK = dict(zip("nesw", "swne", strict=True))
SIDES = {
    line: sides
    for lines in (legend.OPEN_LINE, legend.SHUT_LINE, legend.BRIDGE_LINE)
    for sides, line in lines.items()
}
EMPTY = ShownMap(1, "hero", {}, {}, {}, {}, frozenset(), {}, {})


def map_shape_from(graph, name=str, at=lambda node: None):
    areas = {str(n): Area(name=name(n), links=tuple(map(str, graph[n])), at=at(n)) for n in graph}
    heroes = {"scout": Hero(area=next(iter(areas)))}
    return shape_of(Scenario(format=1, title="", areas=areas, heroes=heroes, goal=Goal(survive=9)))


def painted(map_layout, overlay=None):
    canvas = Canvas(*map_layout.size)
    MapPainter(canvas, map_layout, EMPTY, overlay or Overlay(), (0, 0)).paint()
    return canvas


def links_as_read(canvas, map_layout):
    """Follow each line from each box with a finger, going straight on under any line that crosses it."""
    rows = [canvas.line(y) for y in range(canvas.height)]
    owner = {
        (x, y): area
        for area, box in map_layout.boxes.items()
        for x in range(box.x, box.right)
        for y in range(box.y, box.bottom)
    }
    found = Counter()

    def is_stairs(x, y, door_x, door_y):
        return rows[y][x] == legend.STAIRS and any(
            (door_x, door_y) in (route[0], route[-1]) and (x, y) in route
            for route in map_layout.routes.values()
        )

    for (x0, y0), start in owner.items():
        for heading, (dx, dy) in HEADINGS.items():
            x, y = x0 + dx, y0 + dy
            if (x, y) in owner or (
                BACK[heading] not in SIDES.get(rows[y][x], "") and not is_stairs(x, y, x0, y0)
            ):
                continue
            while (x, y) not in owner:
                # The sign for stairs stands in the middle of its link.
                sides = heading + BACK[heading] if rows[y][x] == legend.STAIRS else SIDES[rows[y][x]]
                heading = sides.replace(BACK[heading], "") if BACK[heading] in sides else heading
                x, y = x + HEADINGS[heading][0], y + HEADINGS[heading][1]
            found[tuple(sorted((start, owner[x, y])))] += 1
    return found


def assert_legible(map_layout):
    for one, other in combinations(map_layout.boxes.values(), 2):
        assert one.right < other.x or other.right < one.x or one.bottom < other.y or other.bottom < one.y
    assert links_as_read(painted(map_layout), map_layout) == dict.fromkeys(
        set(map_layout.map_shape.links) - map_layout.undrawn, 2
    )


@settings(max_examples=40)
@given(
    st.integers(1, 16), st.integers(0, 999), st.sampled_from([None, ROOM, TILE, CHIP]), st.sampled_from(SIZES)
)
def test_no_labels_touch_and_every_link_can_be_followed_from_end_to_end(count, seed, zoom, size):
    graph = nx.gnm_random_graph(count, count * 4 // 3, seed=seed)
    map_shape = map_shape_from(graph, name=lambda node: "n" * (1 + node * seed % 23))
    map_layout = map_layout_for(map_shape, map_window(size, map_shape), zoom)
    assert not map_layout.undrawn
    assert_legible(map_layout)


@pytest.mark.parametrize("zoom", [None, ROOM, CHIP])
def test_every_link_of_london_can_be_followed(london, zoom):
    map_layout = map_layout_for(shape_of(load_map(london)), (80, 14), zoom)
    assert not map_layout.undrawn
    assert_legible(map_layout)


@pytest.mark.parametrize("size", SIZES)
def test_each_shipped_chapter_fits_the_screen_and_can_be_followed(size):
    for name, scenario in read_watched_file(find_target("last-dry-mile")).maps.items():
        map_shape = shape_of(scenario)
        window = map_window(size, map_shape)
        map_layout = map_layout_for(map_shape, window)
        assert (name, map_layout.fits(window), map_layout.undrawn) == (name, True, set())
        assert_legible(map_layout)


def test_forty_five_areas_fit_the_smallest_screen():
    map_shape = map_shape_from(nx.grid_2d_graph(9, 5), at=lambda node: node)
    assert map_layout_for(map_shape, (80, 14)).fits((80, 14))


def test_only_the_links_of_the_area_pointed_at_are_lit():
    map_layout = map_layout_for(map_shape_from(nx.petersen_graph()), (120, 26))
    canvas = painted(map_layout, Overlay("3"))
    lit = {
        (x, y)
        for y, row in map_layout.strokes.items()
        for x in row
        if canvas.line(y)[x] in legend.LIT_LINE.values()
    }
    assert lit == {cell for link, route in map_layout.routes.items() if "3" in link for cell in route[1:-1]}


def test_an_area_with_more_links_than_can_be_drawn_says_so():
    map_layout = map_layout_for(map_shape_from(nx.star_graph(70)), (80, 14))
    assert map_layout.undrawn
    assert legend.UNDRAWN in painted(map_layout).line(map_layout.boxes["0"].y)


def test_a_huge_map_routes_only_what_comes_into_view():
    map_layout = map_layout_for(map_shape_from(nx.grid_2d_graph(100, 100), at=lambda node: node), (80, 14))
    map_layout.reveal(Box(400, 200, 80, 14))
    seen = {area for area, box in map_layout.boxes.items() if Box(400, 200, 80, 14).holds(*box.centre)}
    assert {link for link in map_layout.map_shape.links if seen & set(link)} <= map_layout.routes.keys()
    assert 0 < len(map_layout.routes) < 300


def test_the_arrow_keys_reach_every_area_of_london(london):
    map_layout = map_layout_for(shape_of(load_map(london)), (80, 14))
    moves = nx.DiGraph(
        (area, area_toward(map_layout, area, step)) for area in map_layout.boxes for step in HEADINGS.values()
    )
    assert nx.is_strongly_connected(moves)
