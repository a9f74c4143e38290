"""The app beside a bare Textual app, on a real pseudo-terminal: start, key delay, exit and memory.

    python -m benchmarks.app [--runs 9] [--skip-campaign]

Needs the `test` and `peers` extras. Key delays are taken on the London board where it is present, and else on
the shipped campaign's first chapter.
"""

import argparse
import gc
import os
import signal
import sys
import tempfile
import time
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
QUIET = 0.12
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
    """The two apps take turns, so that both meet the same load."""
    pairs = [(delay(ours, keys[n % len(keys)]), delay(bare, "x")) for n in range(presses)]
    return [median(filter(None, column)) for column in zip(*pairs, strict=True)]


def compare(what, ours, bare, target):
    print(f"{what:34} {ours * 1000:7.1f} ms, bare {bare * 1000:6.1f} ms: {ours / bare:.2f}x ({target})")


def measure_start(runs):
    pairs = [(start_time(PROGRAM), start_time(python(BARE))) for _ in range(runs)]
    compare("Title screen", *map(median, zip(*pairs, strict=True)), "at most 1.5")


def measure_keys(presses):
    arguments = ["play", *([LONDON] if LONDON.is_file() else []), "--seed", "1"]
    print(f"On {'London' if LONDON.is_file() else 'the first chapter'}:")
    with Terminal(python(BARE)) as bare:
        bare.until_shown("Quit")
        with Terminal([*PROGRAM, *arguments]) as ours:
            open_map(ours)
            compare("  an arrow key", *key_delays(ours, bare, ARROWS, presses), "at most 2")
            compare(
                "  an action and its undo, each saved", *key_delays(ours, bare, "bu", presses), "at most 2"
            )
        with Terminal(python(THINKING, *arguments)) as ours:
            open_map(ours)
            compare(
                "  an arrow, the computer thinking", *key_delays(ours, bare, ARROWS, presses), "at most 2"
            )
            processes = [game := psutil.Process(ours.process.pid), *game.children()]
            sizes = [f"{each.memory_info().rss / MIB:.0f} MiB" for each in processes]
            print(f"  memory of the app and its worker   {', '.join(sizes)} (each under 150)")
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


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--runs", type=int, default=9, help="starts of each app; keys get five times as many")
    parser.add_argument("--skip-campaign", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["CAMPAIGN_HOME"] = home
        measure_keys(5 * arguments.runs)
        measure_start(arguments.runs)
        if not arguments.skip_campaign:
            measure_campaign()


if __name__ == "__main__":
    main()
