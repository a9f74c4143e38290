"""What an autosave costs in the first chapter of the shipped campaign, and in the last.

    python -m benchmarks.autosave

The two chapters of one finished run are played again in turn, so that both meet the same load. The time
covers the move, its snapshot, encoding and writing, but not the flush to disk, which the disk decides.
"""

import os
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest import mock

from campaign.runs.run import Run
from campaign.runs.starting import open_new
from tests.runs.playing import new_run, play_on

ROUNDS = 9


def costs_of_chapter(record, start):
    """The milliseconds of each save of the chapter and its camp, and the size of the last."""
    run, costs = Run(record.back_at(start)), []
    chapter = run.progress().chapters_begun
    with TemporaryDirectory() as folder, open_new(run, Path(folder, "run.toml")) as open_run:
        open_run.frame()
        for move in record.history[start.snapshot.moves :]:
            if run.progress().chapters_begun != chapter:
                break
            started = time.perf_counter()
            run.repeat(move)
            open_run.save()
            costs.append((time.perf_counter() - started) * 1000)
            run.frame()
        return costs, open_run.path.stat().st_size


def main():
    record = play_on(new_run("campaign")).record()
    starts = record.chapter_starts[0], record.chapter_starts[-1]
    with mock.patch.object(os, "fsync", lambda _: None):
        rounds = [[costs_of_chapter(record, start) for start in starts] for _ in range(ROUNDS)]
    medians = []
    for start, results in zip(starts, zip(*rounds, strict=True), strict=True):
        costs = sorted(cost for each, _ in results for cost in each)
        medians.append(median(costs))
        print(
            f"{start.chapter:20} from move {start.snapshot.moves:5}: median {medians[-1]:.2f} ms,"
            f" p99 {costs[len(costs) * 99 // 100]:.2f} ms, {results[0][1] // 1024} KiB"
        )
    print(f"last chapter over first: {medians[1] / medians[0]:.2f}")


if __name__ == "__main__":
    main()
