"""Pathing beside its peers. `python -m benchmarks.pathing_table` runs this and sums it up."""

import gc
import time
import tracemalloc

import pytest

from benchmarks.pathing import trial
from benchmarks.pathing.contenders import Game
from benchmarks.pathing.workloads import CASES, MAPS, named_graph, workload
from campaign.board.paths.routes import MapIndex
from tests.outside_data import LONDON

_SMALL_MAPS = ("chapter", "london", "1000")
_SECONDS_EACH = 2.0
_MOST_ROUNDS = 1000
PRESENT = [name for name in MAPS if name != "london" or LONDON.is_file()]

_first_answers = {}


def takes_part(name, map_name, case):
    if name == "networkx-each":
        return map_name in _SMALL_MAPS[:2] or (map_name in _SMALL_MAPS and case == "cold")
    # A cache changes nothing where nothing can be kept, and without one a table for each hero is never best.
    return case == "warm" if name.endswith(trial.CACHED) else (name, case) != ("networkx-tables", "warm")


@pytest.mark.parametrize(
    ("map_name", "name", "case"),
    [
        (map_name, name, case)
        for map_name in PRESENT
        for name in trial.CONTENDERS
        for case in CASES
        if takes_part(name, map_name, case)
    ],
)
def test_plan(benchmark, map_name, name, case):
    player, work = trial.contender(name, map_name), workload(map_name, case)
    started = time.process_time()
    answers = trial.fingerprints(player, work)
    rounds = min(_MOST_ROUNDS, 1 + int(_SECONDS_EACH / max(1e-6, time.process_time() - started)))
    # The first contender's plans are those that all others have to match.
    assert answers == _first_answers.setdefault((map_name, case), answers)
    benchmark.group = f"{map_name} {case}"
    benchmark.extra_info.update(map=map_name, case=case, contender=name, plans=len(work.questions))
    benchmark.pedantic(
        trial.answer,
        setup=lambda: (trial.prepare(player, work) or (player, work), {}),
        rounds=max(rounds, 3),
    )


@pytest.mark.parametrize("map_name", PRESENT)
def test_building_the_index(benchmark, map_name):
    """Also notes the memory of the index with one plan, and with its caches as full as play leaves them."""
    graph, cold, warm = named_graph(map_name), workload(map_name, "cold"), workload(map_name, "warm")
    index = benchmark.pedantic(MapIndex, (graph,), rounds=3)
    assert len(index.areas) == len(graph)
    # Emptying the free lists keeps a small map from being built of memory that is never counted.
    gc.collect()
    tracemalloc.start()
    player = Game(map_name)
    trial.ask(player, cold, cold.questions[0])
    with_one_plan = tracemalloc.get_traced_memory()[0]
    for question in warm.questions[:16]:
        trial.ask(player, warm, question)
    in_play = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    benchmark.extra_info.update(map=map_name, areas=len(graph), with_one_plan=with_one_plan, in_play=in_play)
