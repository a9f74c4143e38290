import asyncio
import pickle
import subprocess
import sys
import time
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import pytest

from campaign.ai import worker as worker_module
from campaign.ai.worker import Worker
from tests.runs.playing import new_run, play_on


@pytest.fixture(scope="module")
def question():
    run = play_on(new_run("monster-box"), 3, until=lambda run: len(run.match.game.actions()) > 5)
    return run.hint_question()


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


@pytest.fixture
def children(monkeypatch):
    """Every process that a worker starts."""
    started, spawn = [], worker_module.spawn
    monkeypatch.setattr(worker_module, "spawn", lambda: started.append(spawn()) or started[-1])
    return started


def test_worker_answers_as_the_game_would_and_is_replaced_when_dead(worker, question, children):
    async def ask_twice():
        first = await worker.solve(question)
        children[0].kill()
        return first, await worker.solve(question)

    assert asyncio.run(ask_twice()) == (question.solve(),) * 2
    assert [child.poll() is None for child in children] == [False, True]


def test_quick_question_starts_no_process(worker, question, children):
    quick = replace(question, level="normal")
    assert (asyncio.run(worker.solve(quick)), children) == (quick.solve(), [])


def test_cancelling_stops_the_thinking(worker, question, children):
    async def cancel():
        thinking = asyncio.create_task(worker.solve(question))
        await asyncio.sleep(0)
        thinking.cancel()
        await asyncio.wait([thinking])

    asyncio.run(cancel())
    assert [child.poll() is None for child in children] == [False]


def test_game_goes_on_where_no_worker_will_start(worker, question, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/no/such/python")
    assert asyncio.run(worker.solve(question)) == question.solve()


def test_worker_leaves_in_mid_thought_when_the_game_is_gone():
    endless = SimpleNamespace(solve=partial(time.sleep, 3600))
    child = subprocess.run(
        [sys.executable, "-m", "campaign.ai.worker_main"],
        input=pickle.dumps(endless),
        capture_output=True,
        timeout=120,
    )
    assert (child.returncode, child.stdout, child.stderr) == (0, b"", b"")
