"""The real program, in a process of its own."""

import json
import os
import subprocess
import sys

PROGRAM = [sys.executable, "-m", "campaign"]


def campaign(*arguments, lines=(), **environment):
    return subprocess.run(
        [*PROGRAM, *map(str, arguments)],
        input="".join(f"{line}\n" for line in lines),
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, **environment},
        timeout=300,
    )


def messages_of(output):
    return [json.loads(line) for line in output.splitlines()]
