"""Computer runs played twice: unbroken, and saved and reloaded at random decisions in several processes."""

import json
import os
import subprocess
import sys
from pathlib import Path

from campaign.core.rng import stream
from campaign.runs.starting import resume
from tests.runs.playing import KINDS, new_open_run, new_run

LEGS = 3
CHECKOUT = Path(__file__).resolve().parents[2]


def kind_of(number):
    """A whole campaign takes as long as dozens of the others."""
    return "campaign" if number % 50 == 49 else KINDS[number % len(KINDS)]


def play_to(run, moves):
    """Stops at any seat's decision, the computer's too."""
    while not run.ending and run.record().now.moves < moves:
        run.reply(run.question("normal").solve())
    return [run.record().now.moves, run.fingerprint]


def play_unbroken(number):
    return play_to(new_run(kind_of(number), number), moves=3000)


def play_leg(folder, number, leg, length):
    save = folder / f"run-{number}.toml"
    rng = stream(number, "breaks")
    stops = [*sorted(rng.below(length) for _ in range(LEGS - 1)), length]
    with resume(save) if leg else new_open_run(kind_of(number), save, number) as open_run:
        reached = play_to(open_run.run, stops[leg])
        open_run.frame()
    return reached


def in_fresh_process(hash_seed, *task):
    done = subprocess.run(
        [sys.executable, "-m", "tests.runs.twins"],
        input=json.dumps(task),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
        cwd=CHECKOUT,
        env={**os.environ, "PYTHONHASHSEED": str(hash_seed)},
    )
    return json.loads(done.stdout)


def differing_twins(folder, runs):
    """The numbers of the runs whose two endings differ."""
    unbroken = in_fresh_process(1, str(folder), None, [0] * runs)
    for leg in range(LEGS):
        broken = in_fresh_process(2 + leg, str(folder), leg, [moves for moves, _ in unbroken])
    return [number for number in range(runs) if broken[number] != unbroken[number]]


def main(folder, leg, lengths):
    if leg is None:
        return [play_unbroken(number) for number in range(len(lengths))]
    return [play_leg(Path(folder), number, leg, length) for number, length in enumerate(lengths)]


if __name__ == "__main__":
    print(json.dumps(main(*json.load(sys.stdin))))
