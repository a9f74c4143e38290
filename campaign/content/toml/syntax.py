"""Naming the cause of text that is not TOML, and reading on past it.

Each mend is a guess at what the author meant. A guess counts when the parser gets further with it, and then
the rest of the file can be checked in the same run.
"""

from __future__ import annotations

import re
from itertools import chain

import tomli

from campaign.content.problems import BadFile, LocatedProblem, bad_file, quoting
from campaign.content.toml.syntax_problems import (
    Guess,
    ParserStop,
    left_open,
    plain_account,
    problems_on_line,
)
from campaign.core.data import Data

_MOST_SYNTAX_PROBLEMS = 40
# Each guess parses the text again, so a large file gets fewer.
_MOST_REPARSED = 4_000_000


def read_past_problems(text: str, name: str) -> tuple[Data, str, tuple[LocatedProblem, ...]]:
    """The data, the mended text (with the same line numbers) and the problems of a text that is not TOML.

    Raises BadFile if a problem has no sure mend.
    """
    if foreign := _foreign_format(text):
        raise bad_file(
            name, f"this is {foreign}, not TOML; `campaign import` makes a scenario from a graph file"
        )
    original = text.split("\n")
    lines = list(original)
    problems: dict[LocatedProblem, None] = {}
    result = _parse(lines)
    for _ in range(max(1, min(_MOST_SYNTAX_PROBLEMS, _MOST_REPARSED // len(text)))):
        if not isinstance(result, ParserStop):
            break
        guess, further = _best_guess(lines, result)
        span = guess.span if lines[guess.row] == original[guess.row] else (0, 0)
        problems[quoting(name, guess.row + 1, guess.message, original[guess.row], span)] = None
        if further is None:
            break
        lines, result = _mended(lines, guess), further
    if isinstance(result, ParserStop):
        raise BadFile(problems)
    return result, "\n".join(lines), tuple(problems)


def _foreign_format(text: str) -> str | None:
    if re.match(r'\s*(\{|\[\s*\{)\s*"', text):
        return "JSON"
    return "XML or HTML" if re.match(r"\s*<", text) else None


def _parse(lines: list[str]) -> Data | ParserStop:
    text = "\n".join(lines)
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        return ParserStop(error.msg, error.lineno - 1, error.colno - 1, len(text) - error.pos)
    except (ValueError, RecursionError):
        # A guess moved text out of a string, and the size limits were not checked inside strings.
        return ParserStop("The value is past a limit", 0, 0, len(text))


def _mended(lines: list[str], guess: Guess) -> list[str]:
    return [*lines[: guess.row], guess.mended, *guess.below, *lines[guess.row + 1 + len(guess.below) :]]


def _best_guess(lines: list[str], stop: ParserStop) -> tuple[Guess, Data | ParserStop | None]:
    """The guess with which the parser gets furthest, and how far; failing that, the parser's own words."""
    partial = None
    for guess in chain(problems_on_line(lines, stop), left_open(lines, stop)):
        mended = _mended(lines, guess)
        further = _parse(mended)
        if not isinstance(further, ParserStop) or (further.left < stop.left and further.row > stop.row):
            return guess, further
        # A line may hold several syntax problems, such as two words without quotes.
        if (
            not partial
            and further.left < stop.left - 1
            and guess.row == stop.row
            and any(problems_on_line(mended, further))
        ):
            partial = guess, further
    return partial or (plain_account(lines, stop), None)
