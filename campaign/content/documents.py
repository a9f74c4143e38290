"""A parsed file, and the turning of flaws into problems with a file and a line."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Literal, TypeAlias

import tomli

from campaign.content import limits
from campaign.content.problems import BadFile, Problem, quoting, shortened
from campaign.content.text_files import read_text
from campaign.content.toml.bulk import refuse_bulk
from campaign.core.data import Data, KeyPath
from campaign.core.flaws import Flaw

Kind: TypeAlias = Literal["scenario", "campaign", "card set"]

FORMAT = 1

_SIGNS: dict[Kind, set[str]] = {
    "scenario": {"areas", "area"},
    "campaign": {"chapters", "chapter", "endings", "party"},
    "card set": {"duel", "extends", "decks", "actions", "cubes", "monsters"},
}


@dataclass(frozen=True, slots=True, eq=False)
class Document:
    """`name` is the file as the user would write it. `parsed` is `text` with its `slips` of syntax mended."""

    name: str
    path: Path
    data: Data
    text: str
    parsed: str
    slips: tuple[Problem, ...] = ()

    @property
    def kind(self) -> Kind:
        """What the file is, told from its top-level keys."""
        written = {name.lower() for name in islice(self.data, limits.MOST_PROBLEMS)}
        return next((kind for kind, signs in _SIGNS.items() if signs & written), "scenario")

    def problems(self, flaws: list[Flaw]) -> list[Problem]:
        """The flaws with their lines, in the order of the file."""
        if not flaws:
            return []
        from campaign.content.toml.positions import find_positions

        positions = find_positions(self.parsed, {flaw.path for flaw in flaws})
        spans = []
        for flaw in flaws:
            position = positions[flaw.path]
            span = position and (position.key if _is_about_key(flaw) else position.value)
            spans.append(span or (position and (position.key or position.value)) or (0, 0))
        lines = self.text.split("\n")
        problems, row, counted_to = [], 0, 0
        for (start, end), flaw in sorted(zip(spans, flaws, strict=True), key=lambda pair: pair[0]):
            row += self.parsed.count("\n", counted_to, start)
            counted_to = start
            problem = Problem(self.name, row + 1, flaw.message, flaw.warning, key=dotted(flaw.path))
            line_start = self.parsed.rfind("\n", 0, start) + 1
            is_as_written = not self.slips or self.parsed.startswith(lines[row], line_start)
            span = (start - line_start, end - line_start) if is_as_written else (0, 0)
            problems.append(quoting(problem, lines[row], *span) if end else problem)
        return problems


def _is_about_key(flaw: Flaw) -> bool:
    return flaw.code in ("bad-key", "unknown-name") and flaw.path[-1:] == (flaw.name,)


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
    refuse_bulk(text, name)
    try:
        document = Document(name, Path(path).resolve(), tomli.loads(text), text, text)
    except tomli.TOMLDecodeError:
        from campaign.content.toml.syntax import read_past_mistakes

        reading = read_past_mistakes(text, name)
        if reading.data is None:
            raise BadFile(reading.problems) from None
        document = Document(
            name, Path(path).resolve(), reading.data, text, reading.text, tuple(reading.problems)
        )
    _refuse_other_formats(document)
    return document


def _refuse_other_formats(document: Document) -> None:
    version = document.data.get("format")
    if not document.data:
        flaw = Flaw((), "the file has nothing but comments; `campaign new FILE` writes a starter")
    elif "save_format" in document.data:
        flaw = Flaw(("save_format",), "this is a saved run; open it with `campaign resume FILE`")
    elif type(version) in (int, float) and version and FORMAT < version < 10**6 and version % 1 == 0:
        cause = f"the file has format {version:g}, which is newer than this game's format {FORMAT}"
        flaw = Flaw(("format",), f"{cause}; upgrade the game to open it")
    else:
        return
    raise BadFile(document.problems([flaw]))
