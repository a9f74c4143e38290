"""Where a key stands in a TOML text. No parser tells, so this scanner runs when there is a problem."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import accumulate
from unicodedata import normalize

import tomli

from campaign.content.limits import LONGEST_ID
from campaign.content.toml.size_limits import COMMENT, STRING
from campaign.core.data import KeyPath

_SPACE = re.compile(rf"(?:[\s,]++|{COMMENT})*+")
_KEY_PART = re.compile(rf"[ \t]*+({STRING}|[\w-]++)[ \t]*+([.=]?)")
_SCALAR = re.compile(rf"{STRING}|[^\s,\]}}#]++(?: \d[^\s,\]}}#]*+)?")
_NESTING = re.compile(rf"{STRING}|{COMMENT}|[\[\]{{}}]")


@dataclass(frozen=True, slots=True)
class TextSpan:
    """Offsets into the text. A list entry has no `key`; a table or a list has no `value`."""

    key: tuple[int, int] | None
    value: tuple[int, int] | None = None


def composed(path: KeyPath) -> KeyPath:
    """A path with its accents composed, as in the definitions."""
    return tuple(normalize("NFC", step[: 4 * LONGEST_ID]) if isinstance(step, str) else step for step in path)


def find_positions(text: str, paths: Collection[KeyPath]) -> dict[KeyPath, TextSpan | None]:
    """Where each path is first written in valid TOML; for one that is absent, the nearest table around it."""
    ways = {path: _ways_to(composed(path)) for path in paths}
    found = _Scanner(text, {way[0] for way in ways.values() if way}, set().union(*ways.values())).scan()
    return {path: next((found[step] for step in way if step in found), None) for path, way in ways.items()}


def _ways_to(path: KeyPath) -> list[KeyPath]:
    """The path, then the tables and lists around it, each as `_inside` spells it."""
    top: KeyPath = ()
    return list(accumulate(path, _inside, initial=top))[:0:-1]


def _inside(path: KeyPath, step: str | int) -> KeyPath:
    """`path` and a step. A list of one table may be written as that table, so a 0 before a key is dropped."""
    return (*path[:-1], step) if isinstance(step, str) and path[-1:] == (0,) else (*path, step)


class _Scanner:
    def __init__(self, text: str, sought: set[KeyPath], wanted: set[KeyPath]) -> None:
        self.text = text
        self.sought = sought
        self.wanted = wanted
        self.at = 0
        self.found: dict[KeyPath, TextSpan] = {}
        # How many tables each `[[list]]` has so far.
        self.lengths: dict[KeyPath, int] = {}
        # Tables that were only mentioned on the way to another; their own header is the better place.
        self.implied: set[KeyPath] = set()

    def scan(self) -> dict[KeyPath, TextSpan]:
        table: KeyPath = ()
        while self.sought and (sign := self.next_sign()):
            if sign == "[":
                table = self.header()
            else:
                self.pair(table)
        return self.found

    def take(self, pattern: re.Pattern[str]) -> re.Match[str]:
        match = pattern.match(self.text, self.at)
        assert match, "the text has been parsed, so it is TOML"
        self.at = match.end()
        return match

    def next_sign(self) -> str:
        self.take(_SPACE)
        return self.text[self.at : self.at + 1]

    def note(self, path: KeyPath, position: TextSpan, *, implied: bool = False) -> None:
        if path in self.wanted and (path not in self.found or (path in self.implied and not implied)):
            self.found[path] = position
            if implied:
                self.implied.add(path)
            else:
                self.implied.discard(path)
                self.sought.discard(path)

    def key(self, path: KeyPath) -> tuple[KeyPath, tuple[int, int]]:
        """Read a dotted key, with its `=` if it has one."""
        while True:
            part = self.take(_KEY_PART)
            name = part[1]
            if name[0] in "\"'":
                name = tomli.loads(f"name = {name}")["name"] if "\\" in name else name[1:-1]
            path = _inside(path, name if name.isascii() and len(name) <= LONGEST_ID else composed((name,))[0])
            if part[2] != ".":
                return path, part.span(1)
            self.note(path, TextSpan(part.span(1)), implied=True)
            if path in self.lengths:
                path += (self.lengths[path] - 1,)

    def header(self) -> KeyPath:
        brackets = 2 if self.text.startswith("[[", self.at) else 1
        self.at += brackets
        path, span = self.key(())
        self.at += brackets
        self.note(path, TextSpan(span))
        if brackets == 2:
            self.lengths[path] = self.lengths.get(path, 0) + 1
            path += (self.lengths[path] - 1,)
            self.note(path, TextSpan(span))
        return path

    def pair(self, table: KeyPath) -> None:
        self.value(*self.key(table))

    def value(self, path: KeyPath, key: tuple[int, int] | None) -> None:
        sign = self.next_sign()
        if sign not in "[{":
            span = self.take(_SCALAR).span()
            if path in self.wanted:
                self.note(path, TextSpan(key, span))
        elif path in self.wanted:
            self.note(path, TextSpan(key or (self.at, self.at + 1)))
            self.enter(path, sign)
        else:
            self.skip_brackets()

    def enter(self, path: KeyPath, opening: str) -> None:
        self.at += 1
        place = 0
        while self.sought and self.next_sign() not in "]}":
            if opening == "{":
                self.pair(path)
            else:
                self.value((*path, place), None)
                place += 1
        self.at += 1

    def skip_brackets(self) -> None:
        depth = 0
        for token in _NESTING.finditer(self.text, self.at):
            depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
            if depth == 0:
                self.at = token.end()
                return
