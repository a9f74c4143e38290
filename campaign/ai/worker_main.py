"""The worker process: questions in, answers out, until its input ends."""

from __future__ import annotations

import os
import pickle
import sys
from queue import SimpleQueue
from threading import Thread

from campaign.ai.question import Question

# The screen comes first when the two must share a core.
_NICENESS = 19


def _listen(questions: SimpleQueue[Question]) -> None:
    try:
        while True:
            questions.put(pickle.load(sys.stdin.buffer))
    finally:
        # The game has exited or died. Only `os._exit` can end a search that is under way.
        os._exit(0)


def serve() -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    questions: SimpleQueue[Question] = SimpleQueue()
    Thread(target=_listen, args=(questions,), daemon=True).start()
    try:
        while True:
            sys.stdout.buffer.write(pickle.dumps(questions.get().solve()))
            sys.stdout.buffer.flush()
    finally:
        # A normal exit would hang, as the listening thread holds the lock of standard input.
        os._exit(1)


if __name__ == "__main__":
    serve()
