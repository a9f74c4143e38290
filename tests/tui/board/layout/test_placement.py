import os
import subprocess
import sys

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.tui.board.layout.placement import lay_out

coordinates = st.one_of(st.integers(-3, 3), st.floats(allow_nan=False, allow_infinity=False))


@st.composite
def maps(draw):
    ids = [f"a{number}" for number in range(draw(st.integers(1, 14)))]
    places = draw(st.sampled_from([st.none(), st.tuples(coordinates, coordinates)]))
    positions = {area: draw(st.one_of(places, st.tuples(coordinates, coordinates), places)) for area in ids}
    return positions, draw(st.lists(st.tuples(st.sampled_from(ids), st.sampled_from(ids)), max_size=20))


def unplaced(graph):
    return {str(node): None for node in graph}, [(str(one), str(other)) for one, other in graph.edges]


def link_lengths(slots, links):
    return [abs(slots[a][0] - slots[b][0]) + abs(slots[a][1] - slots[b][1]) for a, b in links]


@settings(max_examples=80)
@given(maps())
def test_every_area_has_a_slot_of_its_own_whatever_the_order_of_the_file(drawn):
    positions, links = drawn
    slots = lay_out(positions, links)
    assert slots.keys() == positions.keys()
    assert len(set(slots.values())) == len(slots)
    assert lay_out(dict(reversed(positions.items())), [link[::-1] for link in reversed(links)]) == slots


@pytest.mark.parametrize("across, down", [(1, 1), (1e-9, 1e-9), (500, 0.01), (1e300, 1)])
def test_at_may_have_any_scale_and_y_grows_downward(across, down):
    wanted = {"a": (0, 0), "b": (1, 0), "c": (2, 1), "d": (0, 2)}
    positions = {area: ((x - 7) * across, (y + 2) * down) for area, (x, y) in wanted.items()}
    assert lay_out(positions, [("a", "b"), ("b", "c")]) == wanted


def test_a_row_drawn_with_a_shaky_hand_is_one_row():
    positions = {"a": (0, 1), "b": (101, -2), "c": (199, 0), "d": (2, 100), "e": (98, 103), "f": (200, 99)}
    assert list(lay_out(positions, []).values()) == [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1)]


def test_areas_without_at_fall_between_those_that_have_it():
    positions, links = unplaced(nx.path_graph(5))
    slots = lay_out(positions | {"0": (40, 0), "4": (0, 0)}, links)
    assert slots["4"][0] < slots["2"][0] < slots["0"][0]
    assert max(link_lengths(slots, links)) <= 2


@pytest.mark.parametrize("graph", [nx.grid_2d_graph(4, 6), nx.path_graph(5), nx.cycle_graph(4)], ids=str)
def test_a_map_that_can_lie_on_squared_paper_does(graph):
    positions, links = unplaced(graph)
    assert set(link_lengths(lay_out(positions, links), links)) == {1}


def test_ten_thousand_areas_without_at_keep_their_links_short():
    positions, links = unplaced(nx.grid_2d_graph(100, 100))
    slots = lay_out(positions, links)
    assert len(set(slots.values())) == 10_000
    assert sum(link_lengths(slots, links)) < 2 * len(links)


def test_the_layout_does_not_depend_on_the_hash_seed():
    program = (
        "from campaign.tui.board.layout.placement import lay_out;"
        "ids = {f'a{n}' for n in range(20)};"
        "print(sorted(lay_out(dict.fromkeys(ids), {(f'a{n}', f'a{n * 7 % 20}') for n in range(20)}).items()))"
    )
    outputs = {
        subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "123"
    }
    assert len(outputs) == 1
