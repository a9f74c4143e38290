"""`campaign simulate` on the compiled engine beside plain Python, start-up included.

    python -m benchmarks.builds [SUBJECT ...]

Needs a compiled engine (`python3 start.py --compile`). Times are processor seconds. It fails if the two
builds print different reports.
"""

import os
import subprocess
import sys

from campaign import compiled

# Enough games that start-up, which both builds pay, is a small part of the compiled time.
SUBJECTS = {
    "card-battle": "card-battle --players hard --games 3",
    "arena": "arena --players hard --games 3",
    "monster-box": "monster-box --players hard --games 5",
    "campaign": "last-dry-mile --games 4",
    "expedition": "expedition --games 8",
}


def timed(arguments: str, build: str) -> tuple[float, bytes]:
    command = [sys.executable, "-m", "campaign", "simulate", *arguments.split(), "--seed", "7000", "--json"]
    before = os.times()
    report = subprocess.check_output(command, env=os.environ | {"CAMPAIGN_COMPILE": build})
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system, report


def main() -> None:
    if not compiled.is_compiled():
        sys.exit(compiled.trouble() or "the engine is not compiled")
    for subject in sys.argv[1:] or SUBJECTS:
        (slow, expected), (fast, report) = (timed(SUBJECTS[subject], build) for build in "01")
        if report != expected:
            sys.exit(f"{subject}: the builds play different games")
        print(f"{subject}: {slow:.1f} s plain, {fast:.1f} s compiled: {slow / fast:.1f} times as fast")


if __name__ == "__main__":
    main()
