import pickle
import sys
from itertools import combinations

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.board.paths import routes as map_routes
from campaign.board.paths.packed import pack
from campaign.board.paths.routes import MapIndex, ends
from campaign.board.paths.searches import NOWHERE, WIDE_MAP
from campaign.core.rng import stream
from tests.board.positions import scenario, seeded, shown_intents, turns
from tests.harness import option_ids, play


def by_the_book(graph, heroes, area, reach):
    """The action, distance, nearest heroes and closer steps of one creature, by plain networkx."""
    lengths = {
        name: nx.shortest_path_length(graph, area, at)
        for name, at in heroes.items()
        if nx.has_path(graph, area, at)
    }
    if not lengths:
        return "wait", None, (), ()
    distance = min(lengths.values())
    nearest = tuple(sorted(name for name in lengths if lengths[name] == distance))
    if distance <= reach:
        return "attack", distance, nearest, ()
    steps = {path[1] for name in nearest for path in nx.all_shortest_paths(graph, area, heroes[name])}
    return "move", distance, nearest, tuple(sorted(steps))


@st.composite
def boards(draw):
    names = list("ABCDEFGHIJ"[: draw(st.integers(2, 10))])
    somewhere = st.sampled_from(names)
    links = draw(
        st.dictionaries(st.sampled_from(list(combinations(names, 2))), st.integers(0, 4), max_size=16)
    )
    heroes = draw(st.lists(st.tuples(somewhere, st.booleans()), min_size=1, max_size=4))
    creatures = draw(st.lists(st.tuples(somewhere, st.integers(0, 2)), min_size=1, max_size=5))
    return draw(st.permutations(names)), {link: roll == 4 for link, roll in links.items()}, heroes, creatures


@settings(max_examples=150)
@given(boards())
def test_the_enemy_phase_offers_exactly_what_plain_networkx_finds(board):
    names, links, party, creatures = board
    areas = {name: {"links": [], "shut": []} for name in names}
    for (one, other), is_shut in links.items():
        areas[one]["shut" if is_shut else "links"].append(other)
    graph = nx.Graph([link for link, is_shut in links.items() if not is_shut])
    graph.add_nodes_from(names)
    heroes = {f"h{number}": {"area": area, "health": 99} for number, (area, _) in enumerate(party)}
    kinds = {f"c{number}": {"area": area, "range": reach} for number, (area, reach) in enumerate(creatures)}
    game = seeded(scenario(heroes, kinds, paths="", areas=areas))
    for hero, (_, is_down) in list(zip(game.heroes, party, strict=True))[1:]:
        hero.health *= not is_down
    standing = {hero.id: heroes[hero.id]["area"] for hero in game.standing()}
    expected = {
        f"{name}-1": by_the_book(graph, standing, kind["area"], kind["range"]) for name, kind in kinds.items()
    }
    assert {
        name: (each["action"], each["distance"], tuple(each["heroes"]), tuple(each["steps"]))
        for name, each in shown_intents(game).items()
    } == expected

    allowed = {name: set(steps or nearest or [None]) for name, (_, _, nearest, steps) in expected.items()}
    play(game, "end")
    while game.turn == 1:
        offers = [option.split(":") for option in option_ids(game) if ":" in option]
        for _, name, _ in offers:
            assert {target for _, other, target in offers if other == name} == allowed[name]
        play(game, ":".join(offers[-1]))
    assert sorted(name for name, _ in turns(game)) == sorted(expected)
    assert all(target in allowed[name] for name, target in turns(game))


@pytest.mark.parametrize(("areas", "is_packed"), [(40, False), (WIDE_MAP, False), (WIDE_MAP, True)])
def test_plans_stay_right_as_heroes_walk_fall_and_rise_and_links_shut(monkeypatch, areas, is_packed):
    """Each size has a search of its own. Compiled code ignores the patches, and packs a wide map."""
    if areas == WIDE_MAP:
        monkeypatch.setattr(map_routes, "_HUGE_MAP", 0)
        monkeypatch.setattr(map_routes, "is_compiled", lambda: is_packed)
    rng = stream(1)
    graph = nx.relabel_nodes(nx.gnm_random_graph(areas, areas * 13 // 10, seed=1), "{:03}".format)
    index = MapIndex(graph)
    names, links = index.areas, [ends(index.numbers[one], index.numbers[other]) for one, other in graph.edges]
    heroes, shut = [rng.below(areas) for _ in range(4)], frozenset()
    for _ in range(250 if areas < WIDE_MAP else 60):
        if rng.chance(5):
            shut ^= {rng.choice(links) for _ in range(areas // 40)}
        routes, mover = index.routes(shut), rng.below(4)
        ways = (NOWHERE, rng.below(areas)) if rng.chance(15) else routes.neighbours[heroes[mover]]
        heroes[mover] = rng.choice(ways or [NOWHERE])
        open_graph = nx.restricted_view(graph, [], [(names[one], names[other]) for one, other in shut])
        standing = {number: names[area] for number, area in enumerate(heroes) if area != NOWHERE}
        creatures = [(rng.below(areas), rng.below(3)) for _ in range(4)]
        for (area, reach), turn in zip(creatures, routes.plan(tuple(heroes), creatures), strict=True):
            action, distance, bits, steps = turn
            nearest, closer = (
                tuple(n for n in range(4) if bits >> n & 1),
                tuple(names[step] for step in steps),
            )
            found = (action, None if action == "wait" else distance, nearest, closer)
            assert found == by_the_book(open_graph, standing, names[area], reach)


def test_huge_map_is_numbered_alike_in_whatever_order_it_is_written(monkeypatch):
    monkeypatch.setattr(map_routes, "_HUGE_MAP", 0)
    links = [("a", "z"), ("a", "y"), ("y", "b"), ("c", "d")]
    backwards = [link[::-1] for link in reversed(links)]
    assert MapIndex(nx.Graph(links)).areas == MapIndex(nx.Graph(backwards)).areas == list("ayzbcd")


def test_caches_are_bounded(monkeypatch):
    monkeypatch.setattr(map_routes, "_CACHE_ENTRIES", 2000)
    index = MapIndex(nx.relabel_nodes(nx.path_graph(200), "{:03}".format))

    def size_after(areas):
        for area in areas:
            index.routes(frozenset({(area, area + 1)})).distances(area)
            routes = index.routes(frozenset())
            routes.plan((area, 199), [(100, 0)])
            routes.distances(area)
        return len(pickle.dumps(index))

    filled = size_after(range(30))
    assert size_after(range(30, 199)) < 1.3 * filled


def test_a_map_with_more_links_than_there_are_characters_is_not_packed():
    assert pack([(1,) * sys.maxunicode, ()]) is not None
    assert pack([(1,) * sys.maxunicode, (0,)]) is None
