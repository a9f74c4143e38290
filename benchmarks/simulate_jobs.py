"""How much faster `campaign simulate` is with two jobs than with one, start-up included.

    python -m benchmarks.simulate_jobs

It goes by the clock, so it needs two idle cores. Fails if a duel gains less than the target.
"""

import subprocess
import sys
import time

GAMES = {"card-battle": 2000, "arena": 2000, "monster-box": 6000}
LEAST_GAIN = 1.7


def timed(duel, jobs):
    command = ["simulate", duel, "--games", str(GAMES[duel]), "--jobs", str(jobs), "--seed", "1", "--json"]
    start = time.perf_counter()
    report = subprocess.run(
        [sys.executable, "-m", "campaign", *command], check=True, capture_output=True
    ).stdout
    return time.perf_counter() - start, report


def main():
    gains = []
    for duel, games in GAMES.items():
        (alone, report), (paired, paired_report) = timed(duel, 1), timed(duel, 2)
        assert report == paired_report, "the figures depend on the number of jobs"
        gains.append(alone / paired)
        print(
            f"{duel}, {games} games: {alone:.1f} s with one job, {paired:.1f} s with two: {gains[-1]:.2f} x"
        )
    return 0 if min(gains) >= LEAST_GAIN else f"a gain is below {LEAST_GAIN} x"


if __name__ == "__main__":
    sys.exit(main())
