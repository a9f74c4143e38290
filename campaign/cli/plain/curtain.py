"""Handing the keyboard to another person, who must not see the last one's cards."""

import sys
from time import monotonic
from typing import Final

from campaign.cli.line_play import read_line
from campaign.cli.plain.console import Quit, is_quit, say

_CLEAR_SCREEN_AND_SCROLLBACK: Final = "\x1b[H\x1b[2J\x1b[3J"
# Longer than the usual wait before a held key repeats.
_QUIET_SECONDS: Final = 0.75


def cover() -> None:
    if sys.stdout.isatty():
        print(_CLEAR_SCREEN_AND_SCROLLBACK, end="")


def wait_for(name: str) -> None:
    """Raises Quit."""
    say("", f"{name} decides next. Press Enter when only they can follow.")
    if not _is_fresh_press():
        say("Let go of Enter, then press it again, or type ready.")
        while not _is_fresh_press():
            pass


def _is_fresh_press() -> bool:
    """A terminal does not report that a key is held, but its repeats come with no pause between them."""
    since = monotonic()
    line = read_line()
    if line is None or is_quit(line):
        raise Quit
    return not sys.stdin.isatty() or line.lower() == "ready" or monotonic() - since >= _QUIET_SECONDS
