"""Killing the real program at random instants while a script plays it."""

import json
import os
import pty
import signal
import subprocess
import threading
import tty
from collections import Counter
from contextlib import suppress
from itertools import cycle

from campaign.core.registry import DUELS
from campaign.core.rng import stream
from tests.program import PROGRAM, campaign
from tests.runs.playing import CROSSING

STARTS = [*(["duel", duel] for duel in DUELS), ["play", str(CROSSING)], ["play"]]
WAYS = ["SIGKILL", "SIGTERM", "closed terminal"]
_TAKE_TERMINAL = "import os, sys; os.login_tty(os.dup(0)); os.execv(sys.argv[1], sys.argv[1:])"


class Victim:
    """`campaign --json` on a terminal of its own."""

    def __init__(self, arguments):
        self._terminal, far_end = pty.openpty()
        tty.setraw(far_end)
        command = [PROGRAM[0], "-S", "-c", _TAKE_TERMINAL, *PROGRAM, *arguments, "--json"]
        self._process = subprocess.Popen(command, stdin=far_end)
        os.close(far_end)
        self._unread = b""
        self._doomed = threading.Event()

    def doom(self, way, delay):
        def strike():
            if way != "closed terminal":
                self._process.send_signal(getattr(signal, way))
            self._doomed.set()

        threading.Timer(delay, strike).start()

    def read(self):
        """The next whole message; None once the program is struck or gone."""
        while b"\n" not in self._unread:
            try:
                self._unread += os.read(self._terminal, 1 << 16)
            except OSError:
                return None
            if self._doomed.is_set():
                return None
        line, _, self._unread = self._unread.partition(b"\n")
        assert line.startswith(b"{"), line + self._unread
        return json.loads(line)

    def answer(self, line):
        with suppress(OSError):
            os.write(self._terminal, f"{line}\n".encode())

    def bury(self):
        os.close(self._terminal)
        self._process.wait(timeout=60)


def check_nothing_lost(last_seen, resumed):
    """The run is at the decision last shown, or at the one after."""
    if resumed["type"] == "decision" and resumed["step"] != last_seen["step"] + 1:
        assert {**resumed, "events": []} == {**last_seen, "events": []}


def one_life(arguments, way, last_seen, rng):
    """Play until struck. Returns the last message seen."""
    victim = Victim(arguments)
    during_start_up = last_seen is not None and rng.chance(10)
    if during_start_up:
        victim.doom(way, rng.below(800) / 1000)
    message = victim.read()
    assert message or during_start_up, "the run did not open"
    if message and last_seen:
        check_nothing_lost(last_seen, message)
    if not during_start_up:
        victim.doom(way, rng.below(80_000) / 1e6)
    while message:
        last_seen = message
        if message["type"] == "end":
            break
        victim.answer(rng.choice(message["options"])["id"])
        message = victim.read()
    victim.bury()
    return last_seen


def fault_run(folder, kills, seed, lives_per_run=8):
    """Returns how many kills fell on each game and in each way. Raises AssertionError for a lost answer."""
    rng, ways, tally, struck = stream(seed, "kills"), cycle(WAYS), Counter(), 0
    for number, start in enumerate(cycle(STARTS)):
        if struck == kills:
            break
        save, last_seen = folder / f"run-{number}.toml", None
        arguments = [*start, "--seed", str(seed + number), "--save", str(save)]
        for _ in range(min(lives_per_run, kills - struck)):
            last_seen = one_life(arguments, way := next(ways), last_seen, rng)
            if last_seen["type"] == "end":
                break
            tally.update([way, last_seen["game"]])
            struck, arguments = struck + 1, ["resume", str(save)]
        final = campaign("resume", save, "--json")
        assert (final.returncode, final.stderr) == (0, "")
        if last_seen["type"] == "decision":
            check_nothing_lost(last_seen, json.loads(final.stdout))
    return tally
