"""What may differ between a recording and its replay: wording, new fields and new events."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

CONTENT = Path(__file__).with_name("content")
NOTHING = "(nothing)"
# These can hold spaces and capitals, but scripts and lessons depend on them letter by letter.
_EXACT = {"id", "options", "topic"}


class Difference(NamedTuple):
    path: tuple
    expected: Any
    got: Any


def first_difference(expected, got, known, path=()):
    """`known` has the places of all that the release wrote; only a field outside them counts as new."""
    if expected == got:
        return None
    if isinstance(expected, dict) and isinstance(got, dict):
        old = [name for name in got if name not in expected and place_of((*path, name)) in known]
        pairs = [(name, expected.get(name, NOTHING), got.get(name, NOTHING)) for name in (*expected, *old)]
    elif isinstance(expected, list) and isinstance(got, list):
        if expected and got and all(_is_wording(each, path) for each in expected):
            return None
        padded = ([*each, NOTHING] for each in (expected, got))
        pairs = [(number, *pair) for number, pair in enumerate(zip(*padded, strict=False))]
    elif isinstance(got, str) and got not in ("", NOTHING) and _is_wording(expected, path):
        return None
    else:
        return Difference(path, expected, got)
    found = (first_difference(old, new, known, (*path, step)) for step, old, new in pairs if old != new)
    return next(filter(None, found), None)


def place_of(path):
    """A path without its list positions."""
    return ".".join(step for step in path if isinstance(step, str))


def places_in(value, path=()):
    if isinstance(value, dict):
        for name, each in value.items():
            yield place_of((*path, name))
            yield from places_in(each, (*path, name))
    elif isinstance(value, list):
        for each in value:
            yield from places_in(each, path)


def _is_wording(value, path):
    """Ids are single lowercase words. What an author wrote is not the program's to reword."""
    if not isinstance(value, str) or place_of(path).rpartition(".")[2] in _EXACT:
        return False
    if path[0] == "state":
        return path[-2:] == ("outcome", "text")
    return (" " in value or value != value.lower()) and value.strip() not in _authored()


@cache
def _authored():
    def texts(value):
        if isinstance(value, str):
            yield value.strip()
        elif isinstance(value, dict | list):
            for each in value.values() if isinstance(value, dict) else value:
                yield from texts(each)

    files = CONTENT.rglob("*.toml")
    return {text for file in files for text in texts(tomllib.loads(file.read_text(encoding="utf-8")))}
