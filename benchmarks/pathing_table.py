"""Run the pathing benchmark and print its figures as Markdown.

    python -m benchmarks.pathing_table [PYTEST ARGUMENTS, such as: -k "not 100000"]

A plan is each creature's action, all its nearest heroes and all its closer steps, for four heroes. `cold`:
the heroes stand somewhere new and nothing is cached. `warm`: rounds of play, in which each hero twice looks
at every move and makes one. `link`: a link opens or shuts before each plan. Every contender's plans are
checked to be the same. A `+cache` peer keeps all its searches and plans, without limit. Times are the best
of several rounds. The compiled peers need the `peers` extra.
"""

import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

from benchmarks.pathing.trial import CONTENDERS
from benchmarks.pathing.workloads import CASES

_GRIDS = ("1000", "10000", "100000")


def measure(arguments: list[str]) -> list[dict]:
    with tempfile.TemporaryDirectory() as folder:
        results = Path(folder) / "results.json"
        tests = Path(__file__).with_name("test_pathing.py")
        options = ["-q", "--benchmark-quiet", "--benchmark-disable-gc", f"--benchmark-json={results}"]
        run = subprocess.run([sys.executable, "-m", "pytest", tests, *options, *arguments], stdout=sys.stderr)
        if run.returncode:
            sys.exit(run.returncode)
        entries = json.loads(results.read_text())["benchmarks"]
    return [entry["extra_info"] | {"ms": entry["stats"]["min"] * 1000} for entry in entries]


def print_table(title: str, header: list[str], rows: list[list[str]]) -> None:
    print(f"\n{title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(row)} |")


def plan_row(times: dict[str, float], names: list[str]) -> list[str]:
    ours = times["campaign"]
    return [f"{ours:.3g}", *(f"{times[name] / ours:.2f}" if name in times else "" for name in names)]


def main() -> None:
    entries = measure(sys.argv[1:])
    times: dict[str, dict[str, dict[str, float]]] = defaultdict(lambda: defaultdict(dict))
    for entry in entries:
        if "case" in entry:
            times[entry["case"]][entry["map"]][entry["contender"]] = entry["ms"] / entry["plans"]
    for case in CASES:
        names = [
            name
            for name in CONTENDERS
            if name != "campaign" and any(name in row for row in times[case].values())
        ]
        rows = [[map_name, *plan_row(row, names)] for map_name, row in times[case].items()]
        print_table(
            f"{case}: our milliseconds a plan, and each peer's time over ours", ["map", "ms", *names], rows
        )
    built = {entry["map"]: entry for entry in entries if "areas" in entry}
    rows = [
        [
            name,
            str(entry["areas"]),
            f"{entry['ms']:.3g}",
            *(f"{entry[key] / 2**20:.2f}" for key in ("with_one_plan", "in_play")),
        ]
        for name, entry in built.items()
    ]
    print_table("The index", ["map", "areas", "ms to build", "MiB with one plan", "MiB in play"], rows)
    rows = [
        [
            f"{small} to {large}",
            *(f"{times[case][large]['campaign'] / times[case][small]['campaign']:.1f}" for case in CASES),
            *(f"{built[large][key] / built[small][key]:.1f}" for key in ("ms", "with_one_plan", "in_play")),
        ]
        for small, large in pairwise(name for name in _GRIDS if name in built)
    ]
    print_table("Ten times the map", ["areas", *CASES, "building", "memory", "memory in play"], rows)


if __name__ == "__main__":
    main()
