"""Naming the cause of text that is not TOML, and reading on past it.

Each mend is a guess at what the author meant. A guess counts when the parser gets further with it, and then
the rest of the file can be checked in the same run.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import chain

import tomli

from campaign.content.problems import LocatedProblem, quoting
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


@dataclass(frozen=True, slots=True)
class ParsedToml:
    """`text` is the mended text, with the same line numbers; `data` is None if a problem had no sure mend."""

    problems: list[LocatedProblem]
    text: str
    data: Data | None


def read_past_problems(text: str, name: str) -> ParsedToml:
    """For a text that the parser has refused."""
    if foreign := _foreign_format(text):
        return ParsedToml([LocatedProblem(name, 1, foreign)], text, None)
    original = text.split("\n")
    lines = list(original)
    problems = []
    result = _parse(lines)
    for _ in range(max(1, min(_MOST_SYNTAX_PROBLEMS, _MOST_REPARSED // len(text)))):
        if not isinstance(result, ParserStop):
            break
        guess, further = _best_guess(lines, result)
        span = guess.span if lines[guess.row] == original[guess.row] else (0, 0)
        problems.append(
            quoting(LocatedProblem(name, guess.row + 1, guess.message), original[guess.row], *span)
        )
        if further is None:
            break
        lines, result = _mended(lines, guess), further
    return ParsedToml(
        list(dict.fromkeys(problems)), "\n".join(lines), None if isinstance(result, ParserStop) else result
    )


def _foreign_format(text: str) -> str | None:
    if re.match(r'\s*(\{|\[\s*\{)\s*"', text):
        return "this is JSON, not TOML; `campaign import` makes a scenario from a graph file"
    if re.match(r"\s*<", text):
        return "this is XML or HTML, not TOML; `campaign import` makes a scenario from a graph file"
    return None


def _parse(lines: list[str]) -> Data | ParserStop:
    text = "\n".join(lines)
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        return ParserStop(error.msg, error.lineno - 1, error.colno - 1, len(text) - error.pos)
    except (ValueError, RecursionError):
        # A guess has laid bare what was inside a string, where no limit had applied to it.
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
