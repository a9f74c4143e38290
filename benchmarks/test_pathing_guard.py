"""Fails when pathing has lost its lead over networkx. The two take turns, so a busy machine slows both."""

import time

import pytest

from benchmarks.pathing import trial
from benchmarks.pathing.workloads import workload

_MAP = "1000"
_ROUNDS = 5


@pytest.mark.benchmark(timer=time.process_time, disable_gc=True)
@pytest.mark.parametrize(("case", "floor"), [("cold", 1.8), ("warm", 4.0)])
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
