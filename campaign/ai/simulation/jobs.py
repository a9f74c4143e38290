"""Playing numbered games over several processes.

A game depends only on its number, and records come back in order, so no figure depends on the number of jobs.
"""

from __future__ import annotations

import gc
import os
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import parent_process
from threading import Thread
from typing import Any, TypeVar

Record = TypeVar("Record")

# Batches are small enough that the jobs finish together, and large enough that passing them costs nothing.
_BATCHES_A_JOB = 50
_LARGEST_BATCH = 25
_BATCHES_AHEAD = 8
# Playouts make few cycles, and at Python's usual 700 the search for them takes a tenth of the time.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000

# Sent to each worker once, since it holds all the content.
_play_in_worker: Callable[[int], Any]


def play_games(play: Callable[[int], Record], games: int, jobs: int = 1) -> Iterator[Record]:
    """The records of games 0 up to `games`. With more than one job, `play` must pickle."""
    jobs = min(jobs, games)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    if jobs == 1:
        yield from map(play, range(games))
        return
    batch = max(1, min(_LARGEST_BATCH, games // (jobs * _BATCHES_A_JOB)))
    # Not `pool.map`: on Ctrl+C it cancels its batches, and Python 3.11's pool then dies with a traceback.
    with ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(play,)) as pool:
        waiting: deque[Future[list[Record]]] = deque()
        for first in range(0, games, batch):
            waiting.append(pool.submit(_play_batch, range(games)[first : first + batch]))
            if len(waiting) > jobs * _BATCHES_AHEAD:
                yield from waiting.popleft().result()
        for future in waiting:
            yield from future.result()


def _start_worker(play: Callable[[int], Any]) -> None:
    global _play_in_worker
    _play_in_worker = play
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Ctrl+C reaches the workers too. They should stop at once, and leave the talking to their parent.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _play_batch(numbers: range) -> list[Any]:
    return [_play_in_worker(number) for number in numbers]
