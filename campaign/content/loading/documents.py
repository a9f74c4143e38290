"""A parsed file, and finding the line of each problem in it."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field, replace
from pathlib import Path

import tomli

from campaign.content import limits
from campaign.content.credits import Credits, take_credits
from campaign.content.file_kinds import FILE_KINDS, Kind, kind_by_signs
from campaign.content.format.expected import shown
from campaign.content.format.shapes import Words
from campaign.content.problems import BadFile, LocatedProblem, quoting, shortened
from campaign.content.text_files import read_text
from campaign.content.toml.size_limits import refuse_oversized
from campaign.core.data import Data, KeyPath
from campaign.core.problems import Problem, no_such, use_one_of

FORMAT = 1
_BEYOND_A_BESTIARY = {"title", "areas", "area", "heroes", "goal", "chapters", "duel"}


@dataclass(frozen=True, slots=True, eq=False)
class Document:
    """`name` is the file as the user would write it. `parsed` is `text` with its syntax problems mended."""

    name: str
    path: Path
    kind: Kind
    data: Data
    text: str
    parsed: str
    syntax_problems: tuple[LocatedProblem, ...]
    credits: Credits = field(default_factory=Credits)
    credit_problems: tuple[Problem, ...] = ()

    def problems(self, problems: list[Problem]) -> list[LocatedProblem]:
        """The problems with their lines, in the order of the file."""
        if not problems:
            return []
        from campaign.content.toml.positions import TextSpan, find_positions

        positions = find_positions(self.parsed, {problem.path for problem in problems})
        spans = []
        for problem in problems:
            at = positions[problem.path] or TextSpan(None)
            spans.append((at.key or at.value if _is_about_key(problem) else at.value or at.key) or (0, 0))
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
    problems: tuple[LocatedProblem, ...] = ()
    try:
        data, parsed = tomli.loads(text), text
    except tomli.TOMLDecodeError:
        from campaign.content.toml.syntax import read_past_problems

        data, parsed, problems = read_past_problems(text, name)
    stated = Words(tuple(FILE_KINDS)).match(data.get("kind"))
    document = Document(
        name, Path(path).resolve(), stated or kind_by_signs(data), data, text, parsed, problems
    )
    is_empty = not data
    stated_credits, credit_problems = take_credits(data)
    # Before all else: whatever else is wrong may be right for the newer game.
    if stated_credits.needs_newer_game:
        raise BadFile(document.problems(credit_problems))
    _refuse_other_formats(document, is_empty=is_empty, has_known_kind=bool(stated))
    # Every kind of file takes this key, so no definition lists it.
    data.pop("kind", None)
    return replace(document, credits=stated_credits, credit_problems=tuple(credit_problems))


def _refuse_other_formats(document: Document, *, is_empty: bool, has_known_kind: bool) -> None:
    version, kind = document.data.get("format"), document.data.get("kind")
    if is_empty:
        problem = Problem((), "the file has nothing but comments; `campaign new FILE` writes a starter")
    elif "save_format" in document.data:
        problem = Problem(("save_format",), "this is a saved run; open it with `campaign resume FILE`")
    elif type(version) in (int, float) and version and FORMAT < version < 10**6 and version % 1 == 0:
        cause = f"the file has format {version:g}, which is newer than this game's format {FORMAT}"
        problem = Problem(("format",), f"{cause}; upgrade the game to open it")
    elif kind is None and document.kind == "card set" and {"name", "cards"} <= document.data.keys():
        problem = Problem((), 'this looks like a deck; add `kind = "deck"` as its first line')
    elif kind is None and "creatures" in document.data and not document.data.keys() & _BEYOND_A_BESTIARY:
        problem = Problem((), 'this looks like a bestiary; add `kind = "bestiary"` as its first line')
    elif kind is not None and not has_known_kind:
        mend = f"{use_one_of(FILE_KINDS)}, or upgrade the game if the file was written for a newer one"
        written = shortened(kind) if isinstance(kind, str) else shown(kind)
        problem = Problem(("kind",), no_such("kind of file", written, FILE_KINDS, mend=mend))
    else:
        return
    raise BadFile(document.problems([problem]))
