"""A parsed file, and finding the line of each problem in it."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Literal, TypeAlias

import tomli

from campaign.content import limits
from campaign.content.problems import BadFile, LocatedProblem, quoting, shortened
from campaign.content.text_files import read_text
from campaign.content.toml.size_limits import refuse_oversized
from campaign.core.data import Data, KeyPath
from campaign.core.problems import Problem

Kind: TypeAlias = Literal["scenario", "campaign", "card set"]

FORMAT = 1

_SIGNS: dict[Kind, set[str]] = {
    "scenario": {"areas", "area"},
    "campaign": {"chapters", "chapter", "endings", "party"},
    "card set": {"duel", "extends", "decks", "actions", "cubes", "monsters"},
}


@dataclass(frozen=True, slots=True, eq=False)
class Document:
    """`name` is the file as the user would write it. `parsed` is `text` with its syntax problems mended."""

    name: str
    path: Path
    data: Data
    text: str
    parsed: str
    syntax_problems: tuple[LocatedProblem, ...] = ()

    @property
    def kind(self) -> Kind:
        """What the file is, told from its top-level keys."""
        written = {name.lower() for name in islice(self.data, limits.MOST_PROBLEMS)}
        return next((kind for kind, signs in _SIGNS.items() if signs & written), "scenario")

    def problems(self, problems: list[Problem]) -> list[LocatedProblem]:
        """The problems with their lines, in the order of the file."""
        if not problems:
            return []
        from campaign.content.toml.positions import find_positions

        positions = find_positions(self.parsed, {problem.path for problem in problems})
        spans = []
        for problem in problems:
            position = positions[problem.path]
            span = position and (position.key if _is_about_key(problem) else position.value)
            spans.append(span or (position and (position.key or position.value)) or (0, 0))
        lines = self.text.split("\n")
        located_problems, row, counted_to = [], 0, 0
        for (start, end), problem in sorted(zip(spans, problems, strict=True), key=lambda pair: pair[0]):
            row += self.parsed.count("\n", counted_to, start)
            counted_to = start
            line_start = self.parsed.rfind("\n", 0, start) + 1
            is_as_written = not self.syntax_problems or self.parsed.startswith(lines[row], line_start)
            span = (start - line_start, end - line_start) if is_as_written else (0, 0)
            source = lines[row] if end else ""
            located = quoting(self.name, row + 1, problem.message, source, span, warning=problem.warning)
            located_problems.append(replace(located, key=dotted(problem.path)))
        return located_problems


def _is_about_key(problem: Problem) -> bool:
    return problem.code in ("bad-key", "unknown-name") and problem.path[-1:] == (problem.name,)


def dotted(path: KeyPath) -> str:
    """A path as TOML would write it, with list positions in brackets: `areas."West End".links[0]`."""
    parts = []
    for step in path:
        if isinstance(step, int):
            parts.append(f"[{step}]")
        else:
            is_bare = re.fullmatch(r"[A-Za-z0-9_-]+", step)
            name = shortened(step, limits.LONGEST_ID)
            parts.append("." + (name if is_bare else json.dumps(name, ensure_ascii=False)))
    return "".join(parts).removeprefix(".")


def open_document(path: Path | str, name: str) -> Document:
    """Raises BadFile if the file cannot be read far enough to check it, or is of a newer format."""
    text = read_text(path, name)
    refuse_oversized(text, name)
    try:
        document = Document(name, Path(path).resolve(), tomli.loads(text), text, text)
    except tomli.TOMLDecodeError:
        from campaign.content.toml.syntax import read_past_problems

        data, mended, problems = read_past_problems(text, name)
        document = Document(name, Path(path).resolve(), data, text, mended, problems)
    _refuse_other_formats(document)
    return document


def _refuse_other_formats(document: Document) -> None:
    version = document.data.get("format")
    if not document.data:
        problem = Problem((), "the file has nothing but comments; `campaign new FILE` writes a starter")
    elif "save_format" in document.data:
        problem = Problem(("save_format",), "this is a saved run; open it with `campaign resume FILE`")
    elif type(version) in (int, float) and version and FORMAT < version < 10**6 and version % 1 == 0:
        cause = f"the file has format {version:g}, which is newer than this game's format {FORMAT}"
        problem = Problem(("format",), f"{cause}; upgrade the game to open it")
    else:
        return
    raise BadFile(document.problems([problem]))
