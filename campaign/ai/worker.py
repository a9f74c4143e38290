"""Thinking in another process, so that the screen stays alive.

It is a plain child process on two pipes. Unlike a multiprocessing pool it can be started, and so replaced,
inside a running Textual app, and it notices the game's death as the end of its input.
"""

from __future__ import annotations

import asyncio
import os
import pickle
import subprocess
import sys
from contextlib import suppress
from typing import Protocol, TypeVar

Answer_co = TypeVar("Answer_co", covariant=True)

_ATTEMPTS = 2


class Solvable(Protocol[Answer_co]):
    """A `Question`, or a review's `Judging`."""

    @property
    def takes_thought(self) -> bool: ...

    def solve(self) -> Answer_co: ...


class Worker:
    """Starts at the first question that takes thought. Making one costs nothing."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._turn = asyncio.Lock()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    async def solve(self, question: Solvable[Answer_co]) -> Answer_co:
        """The same answer as `question.solve()`. Cancelling stops the thinking."""
        if not question.takes_thought:
            return question.solve()
        async with self._turn:
            for _ in range(_ATTEMPTS):
                try:
                    self._process = self._process or spawn()
                    return await asyncio.to_thread(_exchange, self._process, question)
                except (OSError, EOFError, pickle.UnpicklingError):
                    self.close()
                except asyncio.CancelledError:
                    self.close()
                    raise
        # Where no child will live, a short freeze beats a game that cannot go on. A fault in the search
        # surfaces here too, with its traceback.
        return question.solve()

    def close(self) -> None:
        process, self._process = self._process, None
        if process is None:
            return
        process.kill()
        process.wait()
        for pipe in filter(None, (process.stdin, process.stdout)):
            with suppress(OSError):
                pipe.close()


def spawn() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        # -P and the explicit path: the child imports what this process does, not what lies in the folder.
        [sys.executable, "-P", "-m", "campaign.ai.worker_main"],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )


def _exchange(process: subprocess.Popen[bytes], question: Solvable[Answer_co]) -> Answer_co:
    assert process.stdin
    assert process.stdout
    process.stdin.write(pickle.dumps(question))
    process.stdin.flush()
    answer: Answer_co = pickle.load(process.stdout)
    return answer
