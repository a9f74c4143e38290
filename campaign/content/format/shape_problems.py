"""The validator's errors in an author's words: where each is, its cause, and the likely mend."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any
from unicodedata import normalize

from pydantic_core import ErrorDetails

from campaign.content import limits
from campaign.content.format import shapes
from campaign.content.format.expected import expected, how_to_write, one_of, shown, with_bounds
from campaign.content.format.guesses import key_called, where_instead
from campaign.content.format.shapes import RecordShape, Shape
from campaign.content.problems import CONTROL, shortened, visible
from campaign.core.data import KeyPath
from campaign.core.problems import Problem
from campaign.core.spelling import closest

NOTHING: Any = object()

# A suggested key that is shorter than this is only a guess: many short words differ by one letter.
_SHORTEST_SURE = 5

_NUMBER = r"-?\d++(?:\.\d++)?"
_NUMBERS = re.compile(rf"[\[( ]*+{_NUMBER}(?:[, ]++{_NUMBER})++[\]) ]*+")


@dataclass(frozen=True, slots=True)
class ShapeProblem(Problem):
    """A problem with what `recover` needs to read on past it.

    `shape` is what belongs at `path` (None for an unknown key), and `meant` the value that was surely
    intended. `is_guess` says that the suggested key is only likely.
    """

    shape: Shape | None = field(default=None, compare=False)
    optional: bool = False
    meant: Any = field(default=NOTHING, compare=False)
    is_missing: bool = False
    is_guess: bool = False
    # Its table is no known record, so nothing in that table can be read.
    spoils_table: bool = False

    @property
    def meant_key(self) -> str | None:
        return self.suggestion if self.code == "bad-key" else None


def _bad_key(path: KeyPath, message: str, meant: str | None = None, is_guess: bool = False) -> ShapeProblem:
    name = str(path[-1])
    return ShapeProblem(path, message, code="bad-key", name=name, suggestion=meant, is_guess=is_guess)


def _misspelt_key(path: KeyPath, meant: str, *, is_guess: bool) -> ShapeProblem:
    message = f"unknown key `{shortened(str(path[-1]))}`; did you mean `{meant}`?"
    return _bad_key(path, message, meant, is_guess)


def _bad_value(place: _Place, message: str, meant: Any = NOTHING) -> ShapeProblem:
    word = meant if isinstance(meant, str) else None
    return ShapeProblem(
        place.path, message, suggestion=word, shape=place.shape, optional=place.optional, meant=meant
    )


@dataclass(frozen=True, slots=True)
class _Place:
    """Where an error is. `owner` is the nearest record around it, and `either` the union that it is in."""

    path: KeyPath
    shape: Shape | None
    value: Any
    owner: RecordShape
    owner_table: Any = None
    optional: bool = False
    is_name: bool = False
    either: shapes.Either | None = None


def explain_errors(definition: type, data: object, errors: list[ErrorDetails]) -> list[ShapeProblem]:
    """Each problem once. A key that is missing only because it is misspelt is left out."""
    explained = (_explain(RecordShape(definition), data, error) for error in errors)
    problems = {(each.path, each.message): each for each in explained}.values()
    misspelt = {(*each.path[:-1], each.meant_key) for each in problems if each.meant_key}
    return [each for each in problems if not (each.path in misspelt and each.is_missing)]


def _follow(root: RecordShape, data: Any, steps: tuple[int | str, ...]) -> _Place:
    """Turn pydantic's location of an error, which also names union branches, into a path of keys."""
    place = _Place((), root, data, root)
    for number, step in enumerate(steps):
        path, shape, value = place.path, place.shape, place.value
        around = place.owner, place.owner_table
        match shape:
            case RecordShape():
                key = shape.keys.get(str(step))
                optional = not (key and key.required)
                inner = key.shape if key else None
                place = _Place((*path, step), inner, value.get(step, NOTHING), shape, value, optional)
            case shapes.TableOf() if steps[number + 1 :] == ("[key]",):
                return _Place((*path, step), shape.name, step, *around, is_name=True)
            case shapes.TableOf():
                place = _Place((*path, step), shape.item, value[step], *around)
            case shapes.ListOf() if isinstance(value, list):
                place = _Place((*path, step), shape.item, value[int(step)], *around)
            case shapes.ListOf(RecordShape() | shapes.Kinds() as entry) if _are_named_entries(value, entry):
                return place
            case shapes.ListOf(item, fewest) if (fewest or 0) > 1 or _quoted_numbers(item, value):
                return place
            case shapes.ListOf():
                place = _Place(path, shape.item, value, *around, place.optional, either=place.either)
            case shapes.Kinds() | shapes.Either():
                either = shape if isinstance(shape, shapes.Either) else None
                place = _Place(path, shape.options[int(step)], value, *around, place.optional, either=either)
    return place


def _are_named_entries(value: object, entry: RecordShape | shapes.Kinds) -> bool:
    """Whether a list of tables was written as `[spawns.archer]`."""
    if not (isinstance(value, dict) and value):
        return False
    keys = _keys_in(entry)
    return all(isinstance(each, dict) and name not in keys for name, each in value.items())


def _keys_in(shape: RecordShape | shapes.Kinds) -> dict[str, None]:
    return {name: None for record in shapes.records_in(shape) for name in record.keys}


def _quoted_numbers(item: Shape, value: object) -> list[float]:
    """The numbers of a list that was written as `"2, 4"`."""
    if not (isinstance(item, shapes.Number) and isinstance(value, str) and _NUMBERS.fullmatch(value[:200])):
        return []
    return [float(number) for number in re.findall(_NUMBER, value[:200])]


def _explain(root: RecordShape, data: object, error: ErrorDetails) -> ShapeProblem:
    place = _follow(root, data, error["loc"])
    path, shape, value = place.path, place.shape, place.value
    if shape is None:
        return _unknown_key(place, root)
    if value is NOTHING:
        return ShapeProblem(path, _missing(path, shape), shape=shape, is_missing=True)
    cause = str(error.get("ctx", {}).get("error", error["type"]))
    if cause == "deep":
        too_deep = f"is nested too deeply; the limit is {limits.DEEPEST_RULE} levels"
        return _bad_value(place, f"{_one(_subject(place))} {too_deep}")
    if isinstance(shape, shapes.Kinds) and isinstance(value, dict):
        return _unknown_word(place, shape, shape.tag) if shape.tag else _unmarked(place, shape)
    message, meant = _problem(place, shape, cause)
    if place.is_name:
        return _bad_key(path, message, None if meant is NOTHING else meant)
    return _bad_value(place, message, meant)


def _missing(path: KeyPath, shape: Shape) -> str:
    name = path[-1]
    if isinstance(shape, RecordShape | shapes.TableOf) and len(path) == 1:
        return f"`{name}` is missing; add a table {_header(name, shape)}"
    if isinstance(shape, shapes.Words) and len(shape.words) == 1:
        return f"`{name}` is missing; add `{name} = {shown(shape.words[0])}`"
    return f"`{name}` is missing; add it, as {expected(shape)}"


def _header(name: object, shape: RecordShape | shapes.TableOf) -> str:
    return f"[{name}.NAME]" if isinstance(shape, shapes.TableOf) else f"[{name}]"


def _problem(place: _Place, shape: Shape, cause: str) -> tuple[str, Any]:
    """The message, and the value that was meant."""
    value, subject = place.value, _subject(place)
    if isinstance(shape, shapes.Text) and cause != "type":
        return _text_problem(shape, subject, value, cause)
    if isinstance(shape, shapes.ListOf | shapes.TableOf) and cause in ("too_short", "too_long", "size"):
        return _size_problem(shape, subject, value), NOTHING
    if cause == "twins":
        return f"{subject} has `{_twin(value)}` twice, in two spellings; remove or rename one", NOTHING
    if cause == "crowded":
        return f"{subject} has {len(value):,} keys, which no {place.owner.title} takes", NOTHING
    if isinstance(shape, shapes.Words) and isinstance(value, str):
        if numeral := next((word for word in shape.words if str(word) == value), None):
            return f"{subject} must be a number; write {numeral} without quotes", numeral
        if not place.either or closest(value, [str(word) for word in shape.words]):
            return _word_problem(subject, value, shape)
    mend, meant = _mend(shape, value, place.path)
    if place.either and meant is NOTHING:
        # `amount = "2"` wants its quotes off, whichever option was tried. `amount = true` wants no table.
        mends = (_mend(option, value, place.path) for option in place.either.options)
        mend, meant = next((each for each in mends if each[1] is not NOTHING), ("", NOTHING))
    is_huge = type(value) in (int, float) and abs(value) > limits.LARGEST_NUMBER
    takes = (
        with_bounds(shape)
        if is_huge and isinstance(shape, shapes.Number)
        else expected(place.either or shape)
    )
    return f"{subject} must be {takes}, not {shown(value)}{mend}", meant


def _subject(place: _Place) -> str:
    if place.is_name:
        return f"the name `{shortened(str(place.path[-1]), 30)}`"
    names = [step for step in place.path if isinstance(step, str)]
    if not names:
        return "the file"
    return f"each entry of `{names[-1]}`" if isinstance(place.path[-1], int) else f"`{names[-1]}`"


def _one(subject: str) -> str:
    return subject.replace("each entry", "an entry")


def _unknown_key(place: _Place, root: RecordShape) -> ShapeProblem:
    name, keys = str(place.path[-1]), place.owner.keys
    start = f"unknown key `{shortened(name)}`"
    if mend := where_instead(place.owner.title, name):
        return _bad_key(place.path, f"{start}; {mend}")
    unused = [other for other in keys if other not in place.owner_table]
    is_astray = len(place.path) > 1 and name in root.keys and shapes.fits(root.keys[name].shape, place.value)
    synonym = key_called(name, [other for other in unused if keys[other].required]) or key_called(
        name, keys if isinstance(place.value, dict) else unused
    )
    if meant := synonym or closest(name, unused) or closest(name, keys):
        return _misspelt_key(place.path, meant, is_guess=bool(synonym) or len(meant) < _SHORTEST_SURE)
    if len(place.path) == 3 and isinstance(place.path[1], str) and isinstance(place.value, dict):
        header = f"[{place.path[0]}.{shown(f'{place.path[1]}.{name}')}]"
        start += f"; an id with a dot needs quotes, as in {header}"
    move = "move it above the first [header] if it is the whole file's; " * is_astray
    required_first = sorted(keys, key=lambda other: not keys[other].required)
    return _bad_key(place.path, f"{start}; {move}here you can use {one_of(required_first)}")


def _unknown_word(place: _Place, kinds: shapes.Kinds, tag: str) -> ShapeProblem:
    """For a table whose tag is missing, or is no word of any record."""
    table, words, path = place.value, kinds.words, (*place.path, tag)
    if tag not in table:
        known = _keys_in(kinds)
        for written, value in islice(table.items(), limits.MOST_PROBLEMS):
            if written not in known and words.match(value) is not None:
                return _misspelt_key((*place.path, written), tag, is_guess=False)
        return _bad_value(place, _missing(path, words))
    if isinstance(table[tag], str):
        message, meant = _word_problem(f"`{tag}`", table[tag], words)
    else:
        message, meant = f"`{tag}` must be {expected(words)}, not {shown(table[tag])}", NOTHING
    return replace(_bad_value(place, message, meant), path=path, spoils_table=meant is NOTHING)


def _unmarked(place: _Place, kinds: shapes.Kinds) -> ShapeProblem:
    """For a table that has none of the keys that tell the records apart, or several."""
    table, subject = place.value, _one(_subject(place))
    if len(found := kinds.marks_in(table)) > 1:
        message = f"{subject} cannot have both `{found[0]}` and `{found[1]}`; give each a table of its own"
        return _bad_value(place, message)
    known = _keys_in(kinds)
    unknown = [name for name in islice(table, limits.MOST_PROBLEMS) if name not in known]
    for name in unknown:
        if meant := closest(name, known):
            return _misspelt_key((*place.path, name), meant, is_guess=len(meant) < _SHORTEST_SURE)
    message = f"{subject} needs one of the keys {expected(kinds.words)}"
    if not unknown:
        return _bad_value(place, message)
    mend = f"here you can use {one_of(list(known))}" if None in kinds.marks else message
    problem = _bad_key((*place.path, unknown[0]), f"unknown key `{shortened(unknown[0])}`; {mend}")
    return replace(problem, shape=kinds, optional=place.optional, spoils_table=True)


def _word_problem(subject: str, value: str, shape: shapes.Words) -> tuple[str, Any]:
    words = [str(word) for word in shape.words]
    start = f"{_one(subject)} cannot be `{shortened(value)}`"
    if meant := closest(value, words):
        return f"{start}; did you mean `{meant}`?", meant
    return f"{start}; use {one_of(words)}", NOTHING


def _text_problem(shape: shapes.Text, subject: str, value: str, cause: str) -> tuple[str, Any]:
    subject = _one(subject)
    if cause == "long":
        longest = shape.longest
        return f"{subject} has {len(value):,} characters; the limit is {longest:,}", value[:longest].strip()
    if cause == "blank":
        if not value.strip():
            return f"{subject} is empty; an id needs at least one character", NOTHING
        return f"{subject} starts or ends with a space; write `{value.strip()}`", value.strip()
    cleaned = CONTROL.sub("", value)
    found = CONTROL.findall(value.replace("\n", "") if shape.form == "prose" else value)[0]
    if found in _ESCAPES and value.endswith(".toml"):
        # As in "cards\new.toml", where TOML has read `\n` as a line break.
        meant = value.translate({ord(sign): f"/{letter}" for sign, letter in _ESCAPES.items()})
        if not CONTROL.search(meant):
            return f"a backslash in text starts an escape; write {shown(meant)}, with `/`", meant
    if found == "\n":
        return f"{subject} must be one line of text; remove the line break", cleaned
    return f"{subject} holds the control character {visible(found)}; remove it", cleaned


def _size_problem(shape: shapes.ListOf | shapes.TableOf, subject: str, value: Any) -> str:
    size = len(value) if isinstance(value, list) or isinstance(shape, shapes.TableOf) else 1
    has = f"{_one(subject)} has {size:,} {'entry' if size == 1 else 'entries'}"
    if shape.fewest == shape.most:
        is_split = (
            isinstance(value, list) and size > (shape.most or 0) and all(type(each) is int for each in value)
        )
        return (
            f"{has}; it needs exactly {shape.most}" + is_split * ", and a decimal comma parts a number in two"
        )
    if shape.most is not None and size > shape.most:
        return f"{has}; the limit is {shape.most:,}"
    return f"{has}; it needs at least {shape.fewest}"


def _twin(table: dict[str, Any]) -> str:
    for fold in (lambda name: normalize("NFC", name), shapes.plain_word):
        seen = set()
        for name in map(fold, table):
            if name in seen:
                return name
            seen.add(name)
    raise AssertionError("the validator found two keys that are one")


def _mend(shape: Shape, value: Any, path: KeyPath) -> tuple[str, Any]:
    """The end of the message about a value of the wrong type, and the value that was meant."""
    if isinstance(shape, shapes.Number) and isinstance(value, str):
        try:
            number = float(value.replace(",", "."))
        except ValueError:
            return "", NOTHING
        low, high = shape.bounds
        if low <= number <= high:
            return f"; write {number:g} without quotes", number
    if isinstance(shape, shapes.ListOf) and (numbers := _quoted_numbers(shape.item, value)):
        return f"; write [{', '.join(f'{number:g}' for number in numbers)}] without quotes", numbers
    switch = _SWITCHES.get(shown(value).strip('"').lower())
    if isinstance(shape, shapes.Switch) and switch is not None:
        return f"; write {shown(switch)}" + (" without quotes" if isinstance(value, str) else ""), switch
    if isinstance(shape, shapes.Text) and not isinstance(value, dict | list | bool):
        return "; put it in quotes", NOTHING
    if isinstance(shape, RecordShape | shapes.TableOf) and isinstance(value, list) and len(path) == 1:
        lone = isinstance(shape, RecordShape) and len(value) == 1
        return f"; start it with {_header(path[0], shape)}, in single brackets", value[0] if lone else NOTHING
    if isinstance(shape, shapes.ListOf) and isinstance(value, dict) and len(path) == 1:
        return f"; start each with [[{path[0]}]], and no name", NOTHING
    if isinstance(shape, RecordShape | shapes.Kinds | shapes.TableOf):
        return f"; {how_to_write(shape)}", NOTHING
    return "", NOTHING


_ESCAPES = dict(zip("\b\t\n\f\r\x1b", "btnfre", strict=True))
_SWITCHES = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)
