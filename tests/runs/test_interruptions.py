"""Short versions of `benchmarks.interruptions`."""

import pytest

from tests.runs.twins import differing_twins


def test_killed_runs_resume_and_lose_at_most_the_answer_in_flight(tmp_path):
    kills = pytest.importorskip("tests.runs.kills", reason="needs a POSIX terminal", exc_type=ImportError)
    tally = kills.fault_run(tmp_path, kills=10, seed=1, lives_per_run=2)
    assert sum(tally[way] for way in kills.WAYS) == 10


def test_reloaded_runs_end_as_their_unbroken_twins(tmp_path):
    assert differing_twins(tmp_path, runs=12) == []
