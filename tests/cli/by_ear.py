"""`--plain` in this process, with a script or a function for the player."""

import io
import sys
from contextlib import redirect_stdout
from types import SimpleNamespace
from unittest.mock import patch

from campaign.cli.main import program
from campaign.cli.plain.console import choose
from campaign.cli.plain.menu import Menu


class Screen(io.StringIO):
    is_terminal = False

    def isatty(self):
        return self.is_terminal


def heard(play, lines, *, terminal=False):
    """What is said before each line is typed, and after the last. `lines` is read as the game asks."""
    screen, lines, parts = Screen(), iter(lines), []
    screen.is_terminal = terminal

    def take():
        parts.append(screen.getvalue().removesuffix("> "))
        screen.seek(0)
        screen.truncate()

    def readline():
        take()
        line = next(lines, None)
        return b"" if line is None else f"{line}\n".encode()

    keyboard = SimpleNamespace(buffer=SimpleNamespace(readline=readline), isatty=lambda: terminal)
    with patch.object(sys, "stdin", keyboard), redirect_stdout(screen):
        play()
    take()
    return parts


def typed(command, *lines, terminal=False):
    arguments = ["--seed", "1", "--plain", *command.split()]
    return heard(lambda: program.main(arguments, standalone_mode=False), lines, terminal=terminal)


def by_numbers(run, level, monkeypatch, until=lambda: False):
    """A computer's choices, typed one number at a time. Asked who joins a duel, it changes nothing."""
    asked, lines, invitations = [], Menu.lines, []

    def invited(question, entries):
        invitations.append(question)
        return choose(question, entries)

    def noted(menu, prompt):
        asked[:] = [menu]
        return lines(menu, prompt)

    def numbers():
        while not until():
            if invitations:
                invitations.clear()
                yield "1"
                continue
            option_id = run.question(level).solve().option_id
            yield from asked[0].numbers_of(option_id).split()

    monkeypatch.setattr(Menu, "lines", noted)
    monkeypatch.setattr("campaign.cli.plain.play.choose", invited)
    return numbers()
