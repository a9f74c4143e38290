"""The app beside a bare Textual app, on a real pseudo-terminal: start, key delay, exit and memory.

    python -m benchmarks.app [--runs 9] [keys] [start] [memory]

Needs the `test` and `peers` extras. Key delays are taken on the shipped campaign's first chapter, and on the
London board where it is present.
"""

import argparse
import gc
import os
import resource
import signal
import sys
import tempfile
import time
from functools import partial
from statistics import median

import psutil

from tests.outside_data import LONDON
from tests.program import PROGRAM
from tests.tui.terminal import Terminal

BARE = """
from textual.app import App
from textual.widgets import Static

class Bare(App):
    presses = 0
    def compose(self):
        yield Static("Quit")
    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(str(self.presses))

Bare().run()
"""
# The map's own questions are over in a moment, so the app's worker is kept at a duel's search instead.
THINKING = """
from dataclasses import replace

from campaign.cli.main import main
from campaign.content.loading.loader import load_duel
from campaign.runs.origin import Origin
from campaign.runs.run import Run
from campaign.story.quick_duel import DuelChoice, table_of
from campaign.tui.play.live import LiveDirector

duel = Run.begin(Origin(load_duel("card-battle"), DuelChoice("card-battle", table_of(2, 1, "normal")), 1))
while duel.match.game.turn < 4 or len(duel.match.game.actions()) < 8:
    duel.reply(duel.question("normal").solve())
question, start = replace(duel.question(), level="hard"), LiveDirector.start

async def think(director):
    while True:
        await director.thinker.solve(question)

LiveDirector.start = lambda self: (start(self), self.app.run_worker(think(self)))
main()
"""
ARROWS = ("\x1b[A", "\x1b[C", "\x1b[B", "\x1b[D")
# Five keys a second. What our app prepares after a key is over by then, and does not slow the bare one.
QUIET = 0.2
MIB = 2**20


def python(source, *arguments):
    return [sys.executable, "-c", source, *arguments]


def start_time(command):
    """Until the last word of the first screen is written."""
    began = time.perf_counter()
    with Terminal(command) as terminal:
        terminal.until(lambda: b"Quit" in terminal.output)
        return time.perf_counter() - began


def delay(terminal, key):
    """Until the last byte that a key brings about; None if it changes nothing."""
    began, ended = time.perf_counter(), None
    terminal.type(key)
    while terminal.read(QUIET):
        ended = time.perf_counter()
    return ended and ended - began


def rest(terminal):
    while terminal.read(0.5):
        pass


def open_map(terminal):
    terminal.until_shown("Esc ")
    rest(terminal)
    while "Esc back" in terminal.text:
        terminal.type("\r")
        rest(terminal)


def key_delays(ours, bare, keys, presses):
    """Pairs of our delay and the bare app's. The two take turns, so that both meet the same load."""
    return [(delay(ours, keys[n % len(keys)]), delay(bare, "x")) for n in range(presses)]


def compare(what, pairs, target):
    ours, bare = (median(filter(None, column)) for column in zip(*pairs, strict=True))
    print(f"{what:34} {ours * 1000:7.1f} ms, bare {bare * 1000:6.1f} ms: {ours / bare:.2f}x ({target})")


def measure_start(runs):
    pairs = [(start_time(PROGRAM), start_time(python(BARE))) for _ in range(runs)]
    compare("Title screen", pairs, "at most 1.3")


def measure_answers(bare, arguments, presses):
    with Terminal([*PROGRAM, *arguments]) as ours:
        open_map(ours)
        compare("  an arrow key", key_delays(ours, bare, ARROWS, presses), "at most 2")
        in_turn = key_delays(ours, bare, "bu", 2 * presses)
        compare("  an action", in_turn[::2], "at most 2")
        compare("  its undo", in_turn[1::2], "at most 2")
        # The second waits for the first to be drawn and flushed to disk, and nothing is prepared for it.
        compare("  both at once, until the second", key_delays(ours, bare, ["bu"], presses), "no target")


def measure_keys(runs):
    boards = {"the first chapter": []} | ({"London": [LONDON]} if LONDON.is_file() else {})
    presses = 3 * runs
    with Terminal(python(BARE)) as bare:
        bare.until_shown("Quit")
        for name, board in boards.items():
            print(f"On {name}:")
            measure_answers(bare, arguments := ["play", *board, "--seed", "1"], presses)
        with Terminal(python(THINKING, *arguments)) as ours:
            open_map(ours)
            compare("  an arrow, the computer thinking", key_delays(ours, bare, ARROWS, presses), "at most 2")
            processes = [game := psutil.Process(ours.process.pid), *game.children()]
            sizes = [f"{each.memory_info().rss / MIB:.0f} MiB" for each in processes]
            print(f"  memory of the app and its worker   {', '.join(sizes)} (each under 100)")
            began = time.perf_counter()
            game.send_signal(signal.SIGTERM)
            ours.until(lambda: not any(map(is_alive, processes)))
            print(f"  from SIGTERM until both are gone   {time.perf_counter() - began:.2f} s (under 2)")


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def measure_campaign(most_decisions=20_000):
    """A `normal` player takes the shipped campaign through the real screens, without a terminal."""
    from campaign.content.loading.loader import load_target
    from campaign.runs.starting import start_run
    from campaign.story.setup import AdventureSetup, difficulties_of
    from tests.tui.driving import drive

    bundle, sizes = load_target(), {}
    open_run = start_run(bundle, AdventureSetup(difficulty=next(iter(difficulties_of(bundle)))), seed=1)

    def note_memory():
        where = open_run.run.progress()
        if where.chapters_begun not in sizes:
            gc.collect()
            sizes[where.chapters_begun] = psutil.Process().memory_info().rss / MIB
            print(f"  {where.chapter:32} {sizes[where.chapters_begun]:6.1f} MiB", flush=True)

    print("Memory at the start of each chapter:")
    drive(lambda player: player.play_on(most=most_decisions, each=note_memory), open_run)
    end = "the ending" if open_run.run.ending else "the limit of decisions"
    decisions = len(open_run.run.record().history)
    print(f"  {end:32} {psutil.Process().memory_info().rss / MIB:6.1f} MiB, after {decisions} decisions")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (MIB if sys.platform == "darwin" else 1024)
    print(f"  {'the peak':32} {peak:6.1f} MiB (under 100)")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--runs", type=int, default=9, help="starts of each app; keys get three times as many"
    )
    parser.add_argument("parts", nargs="*", help="keys, start or memory; without any, all three")
    arguments = parser.parse_args()
    parts = {
        "keys": partial(measure_keys, arguments.runs),
        "start": partial(measure_start, arguments.runs),
        "memory": measure_campaign,
    }
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    with tempfile.TemporaryDirectory() as home:
        os.environ["CAMPAIGN_HOME"] = home
        for part in arguments.parts or parts:
            parts[part]()


if __name__ == "__main__":
    main()
