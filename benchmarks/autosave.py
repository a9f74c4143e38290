"""What an autosave costs in the first chapter of the shipped campaign, and in the last.

    python -m benchmarks.autosave

The time covers taking the snapshot, encoding and writing, but not the flush to disk, which the disk decides.
"""

import os
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest import mock

from tests.runs.playing import new_sitting


def costs_by_chapter(sitting):
    costs, sizes, run = defaultdict(list), {}, sitting.run
    while not run.ending:
        answer = run.question("normal").solve()
        chapter, kind = run.whereabouts().chapter, run.match.game.kind
        started = time.perf_counter()
        run.reply(answer)
        sitting.save()
        costs[chapter].append((kind, time.perf_counter() - started))
        sizes[chapter] = sitting.path.stat().st_size
        run.frame()
    return costs, sizes


def main():
    with (
        TemporaryDirectory() as folder,
        mock.patch.object(os, "fsync", lambda _: None),
        new_sitting("campaign", Path(folder, "run.toml")) as sitting,
    ):
        costs, sizes = costs_by_chapter(sitting)
    on_map = {}
    for chapter, timed in costs.items():
        every = sorted(seconds * 1000 for _, seconds in timed)
        on_map[chapter] = median([seconds * 1000 for kind, seconds in timed if kind == "map"] or every)
        print(
            f"{chapter:32} on the map {on_map[chapter]:5.2f} ms  all {median(every):5.2f} ms"
            f"  p99 {every[len(every) * 99 // 100]:5.2f} ms  {sizes[chapter] // 1024} KiB"
        )
    first, *_, last = on_map.values()
    print(f"last chapter over first, on the map: {last / first:.2f}")


if __name__ == "__main__":
    main()
