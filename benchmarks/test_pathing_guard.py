"""Fails when pathing has lost its lead over networkx, or one of the savings behind that lead.

The two take turns, so a busy machine slows both. A single saving can be smaller than the noise of such a
machine, so those are counted and not timed.
"""

import time
from unittest.mock import patch

import pytest

from benchmarks.pathing import trial
from benchmarks.pathing.workloads import workload
from campaign.board.paths import routes

_MAP = "1000"
_ROUNDS = 9


@pytest.mark.benchmark(timer=time.process_time, disable_gc=True)
@pytest.mark.parametrize(("case", "floor"), [("cold", 2.0), ("warm", 6.0)])
def test_pathing_stays_well_ahead_of_networkx(benchmark, case, floor):
    work = workload(_MAP, case)
    ours, peer = (trial.CONTENDERS[name](_MAP) for name in ("campaign", "networkx-layers"))
    assert trial.fingerprints(ours, work) == trial.fingerprints(peer, work)
    peer_times = []

    def time_the_peer():
        trial.prepare(peer, work)
        started = time.process_time()
        trial.answer(peer, work)
        peer_times.append(time.process_time() - started)
        trial.prepare(ours, work)
        return (ours, work), {}

    benchmark.pedantic(trial.answer, setup=time_the_peer, rounds=_ROUNDS)
    benchmark.extra_info["ratio"] = ratio = min(peer_times) / benchmark.stats["min"]
    assert ratio >= floor, f"only {ratio:.2f} times as fast as networkx"


def searches_in_play():
    """The warm case's questions, with how many whole searches and how many from one hero they take."""
    work, ours = workload(_MAP, "warm"), trial.CONTENDERS["campaign"](_MAP)
    trial.prepare(ours, work)
    with (
        patch.object(routes, "marks_of", wraps=routes.marks_of) as whole,
        patch.object(routes, "add_hero", wraps=routes.add_hero) as from_one_hero,
    ):
        trial.answer(ours, work)
    return work.questions, whole.call_count, from_one_hero.call_count


def test_placing_of_the_heroes_that_was_seen_before_is_not_searched_again():
    questions, whole, from_one_hero = searches_in_play()
    placings = len({question.heroes for question in questions})
    assert placings < len(questions)
    assert from_one_hero <= placings
    assert whole <= placings


def test_plan_that_was_just_made_is_not_made_again():
    question, ours = workload(_MAP, "warm").questions[0], trial.CONTENDERS["campaign"](_MAP)
    plan = ours.plan(question.heroes, question.creatures)
    assert ours.plan(question.heroes, list(question.creatures)) is plan


def test_moves_of_one_hero_share_one_search_from_the_others():
    questions, whole, _ = searches_in_play()
    assert whole <= len(questions) / 5
