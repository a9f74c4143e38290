"""Time and memory of `check` and `intents` as files grow, and of refusals past the limits.

    python -m benchmarks.large_files [--quick]

Each figure is one run of the real command in a fresh process, under a cap on its address space. POSIX only.
"""

from __future__ import annotations

import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import isqrt
from pathlib import Path

from campaign.content.limits import MEGABYTE, MOST_BYTES

MEMORY_CAP = 1024 * MEGABYTE
_ALMOST_FULL = MOST_BYTES - 1000
_TEXT = f'text = "{"reeds " * 40}"\n'
_HEAD = 'format = 1\ntitle = "Large"\nheroes.scout.area = "a0"\ncreatures.wolf = {}\ngoal.reach = "a1"\n'


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    status: int
    first_line: str


def grid(areas: int, last_link: str = "a0") -> str:
    """A square grid with a creature on every fifth area, and 320 bytes for each area: 100,000 fill 30 MB."""
    side = isqrt(areas)
    parts = [_HEAD]
    for area in range(areas):
        links = [f"a{other}" for other in (area + 1, area + side) if other < areas] or [last_link]
        parts.append(f"[areas.a{area}]\nlinks = {links}\nat = [{area % side}, {area // side}]\n{_TEXT}")
    parts += [f'[[spawns]]\ncreature = "wolf"\narea = "a{area}"\n' for area in range(4, areas, 5)]
    return "".join(parts)


def _filled(start: str, piece: str, end: str = "") -> str:
    return start + piece * (_ALMOST_FULL // len(piece)) + end


REFUSED: dict[str, Callable[[], str]] = {
    "one misspelt link in 100,000 areas": lambda: grid(100_000, "a0x"),
    "one open quote in 100,000 areas": lambda: grid(100_000) + 'area = "',
    "64 MB": lambda: "#" * 2 * MOST_BYTES,
    "32 MB of open brackets": lambda: _filled("x = ", "["),
    "32 MB of one dotted key": lambda: _filled("", "a.", "a = 1"),
    "32 MB of empty tables": lambda: _filled("x = [", "{},", "]"),
    "32 MB of empty texts": lambda: _filled("x = [", '"",', "]"),
    "32 MB of one number": lambda: _filled("x = ", "1"),
    "32 MB of line ends": lambda: _filled("x = 1", "\n"),
    "32 MB of one title": lambda: _filled('format = 1\ntitle = "', "a", '"'),
    "a million mistakes of shape": lambda: _HEAD + "areas.a0.links = [" + "true," * 10**6 + "]",
    "1.9 million unknown keys": lambda: "".join(f"k{key}=1\n" for key in range(1_900_000)),
    "399,000 deep tables": lambda: "".join(f"[k{key}{'.a' * 10}]\n" for key in range(39_900)),
    "100,000 mistakes of sense": lambda: grid(100_000).replace("['a", "['b"),
}


def cost_of(command: str, file: Path) -> Cost:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))

    with tempfile.TemporaryFile("w+") as output:
        arguments = [sys.executable, "-m", "campaign", command, file.name]
        process = subprocess.Popen(arguments, cwd=file.parent, stdout=output, stderr=output, preexec_fn=cap)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        peak = usage.ru_maxrss / (MEGABYTE if sys.platform == "darwin" else 1024)
        return Cost(usage.ru_utime + usage.ru_stime, peak, process.returncode, output.readline().strip())


def report(file: Path, *, quick: bool) -> Iterator[str]:
    for command in ("check", "intents"):
        smallest = None
        for areas in (5_000, 10_000) if quick else (25_000, 50_000, 100_000):
            file.write_text(grid(areas))
            cost = cost_of(command, file)
            assert cost.status == 0, cost.first_line
            smallest = smallest or cost
            yield (
                f"{command:7} {areas:7,} areas {areas // 5:6,} creatures "
                f"{file.stat().st_size / MEGABYTE:4.1f} MB: "
                f"{cost.seconds:5.1f} s (x{cost.seconds / smallest.seconds:.1f}) "
                f"{cost.megabytes:4.0f} MB (x{cost.megabytes / smallest.megabytes:.1f})"
            )
    for name, text in () if quick else REFUSED.items():
        file.write_text(text())
        cost = cost_of("check", file)
        assert cost.status == 1, f"{name}: {cost.first_line}"
        yield f"{name:35} {cost.seconds:5.1f} s {cost.megabytes:4.0f} MB  {cost.first_line[:90]}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for line in report(Path(folder, "large.toml"), quick="--quick" in sys.argv):
            print(line, flush=True)
