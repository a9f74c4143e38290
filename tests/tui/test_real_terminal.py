"""What only a real terminal shows: signals, a hang-up, and the bytes that are written."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
import time

import pytest

from tests.program import PROGRAM, campaign
from tests.tui.open_runs import TO_CAMP, saga_open_run, saved

Terminal = pytest.importorskip("tests.tui.terminal", reason="this platform has no pseudo-terminals").Terminal

DOWN = "\x1b[B"


def program_with(preparation):
    return [sys.executable, "-c", f"{preparation}\nfrom campaign.cli.main import main\nmain()"]


def parents():
    """The parent of each living process."""
    rows = subprocess.run(["ps", "-A", "-o", "pid=,ppid=,stat="], capture_output=True, text=True).stdout
    return {
        int(row[0]): int(row[1]) for row in map(str.split, rows.splitlines()) if not row[2].startswith("Z")
    }


def test_plain_keys_the_mouse_and_a_resize_get_through_and_no_color_writes_no_colour():
    with Terminal(PROGRAM, NO_COLOR="1") as terminal:
        terminal.until_shown("New campaign")
        terminal.type(DOWN * 9 + "\r")
        terminal.until_shown("Reduced motion")
        terminal.type("\x1b[<0;10;5M\x1b[<0;10;5m")
        terminal.until_shown("◂ on ▸")
        terminal.resize(60, 20)
        terminal.until_shown("This window is 60x20")
        terminal.resize(100, 30)
        terminal.until_shown("Reduced motion")
        terminal.type("\x1b")
        terminal.until_shown("New campaign")
        terminal.type("q")
        assert terminal.until_exit() == 0
        assert terminal.is_restored
    codes = {
        int(code) for codes in re.findall(rb"\x1b\[([\d;]+)m", terminal.output) for code in codes.split(b";")
    }
    assert codes <= {0, 1, 3, 4, 7, 39, 49}


@pytest.mark.parametrize("way", ["hang-up", "hang-up without its signal", "SIGTERM"])
def test_nothing_outlives_a_game_that_is_ended_while_the_computer_thinks(way, tmp_path):
    save = tmp_path / "run.toml"
    deaf = "import signal; signal.signal(signal.SIGHUP, signal.SIG_IGN)" if "without" in way else ""
    with Terminal([*program_with(deaf), "duel", "card-battle", "--ai", "hard", "--save", save]) as terminal:
        pid = terminal.process.pid
        terminal.until_shown("Esc menu")
        terminal.type("\x1b")
        terminal.until_shown("Let the computer finish")
        terminal.type("3")
        terminal.until(lambda: pid in parents().values())
        workers = {child for child, parent in parents().items() if parent == pid}
        if way == "SIGTERM":
            terminal.process.send_signal(signal.SIGTERM)
            assert terminal.until_exit() == 143
            assert terminal.is_restored
        else:
            terminal.hang_up()
            terminal.process.wait(30)
    deadline = time.monotonic() + 30
    while workers & parents().keys():
        assert time.monotonic() < deadline, "the worker lives on"
        time.sleep(0.02)
    assert json.loads(campaign("resume", save, "--json").stdout)["type"] == "decision"


def test_a_problem_restores_the_terminal_and_names_the_save_and_a_report(home):
    save = saved(saga_open_run(*TO_CAMP))
    problem = "from campaign.runs.run import Run; Run.answer = lambda *_: 1 / 0"
    with Terminal([*program_with(problem), "resume"]) as terminal:
        terminal.until_shown("Take one reward")
        terminal.type("\r")
        assert terminal.until_exit() == 70
        assert terminal.is_restored
    said = terminal.output.rpartition(b"\x1b[?1049l")[2].decode()
    [report] = (home / "reports").iterdir()
    assert all(str(part) in said for part in (save, report, "ZeroDivisionError"))
    assert b"Traceback" not in terminal.output
    assert "<lambda>" in report.read_text()


@pytest.mark.parametrize("redirection", ["2>/dev/null", "2>&-"])
def test_the_game_shows_wherever_standard_error_goes(redirection):
    with Terminal(["/bin/sh", "-c", f"exec {shlex.join(PROGRAM)} {redirection}"]) as terminal:
        terminal.until_shown("New campaign")
        terminal.type("q")
        assert terminal.until_exit() == 0


def test_a_suspended_game_gives_the_terminal_back_and_is_drawn_again():
    with Terminal(["/bin/sh", "-i"], PS1="ready> ", ENV="") as terminal:
        terminal.type(shlex.join(PROGRAM) + "\n")
        terminal.until_shown("New campaign")
        [game] = [child for child, parent in parents().items() if parent == terminal.process.pid]
        for stop in (lambda: terminal.type("\x1a"), lambda: os.kill(game, signal.SIGTSTP)):
            start = len(terminal.output)
            stop()
            terminal.until(lambda start=start: b"ready> " in terminal.output[start:])
            assert terminal.is_restored
            terminal.type("fg\n")
            terminal.until(lambda: not terminal.is_restored)
            terminal.until(lambda: b"New campaign" in terminal.output.rpartition(b"\x1b[?1049h")[2])
        terminal.type("q")
        terminal.until(lambda: terminal.is_restored)
