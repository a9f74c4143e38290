"""What each key of a definition accepts: the common source of the validator, the schema and the reference."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Iterator
from dataclasses import MISSING, dataclass
from functools import cache
from inspect import cleandoc
from itertools import islice, permutations
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, Union, get_args, get_origin, get_type_hints

from campaign.content.limits import LARGEST_NUMBER, LONGEST_ID, LONGEST_LINE_OF_TEXT, LONGEST_PROSE
from campaign.core.registry import DUELS, DuelName
from campaign.core.spec import KeySpec, toml_name

_VERB = "do"
_SEPARATORS = re.compile(r"[\s_-]+")


def plain_word(text: str) -> str:
    """A word of the vocabulary as the game spells it: `Card Battle` and `card_battle` are `card-battle`."""
    return _SEPARATORS.sub("-", text.strip().lower())


@dataclass(frozen=True, slots=True)
class Switch:
    """True or false."""


@dataclass(frozen=True, slots=True)
class Number:
    """`step` is 1 for whole numbers, 0.5 for halves and None for any number."""

    step: float | None
    low: float | None
    high: float | None

    @property
    def bounds(self) -> tuple[float, float]:
        low, high = self.low, self.high
        return -LARGEST_NUMBER if low is None else low, LARGEST_NUMBER if high is None else high


@dataclass(frozen=True, slots=True)
class Text:
    form: Literal["line", "prose", "id"]

    @property
    def longest(self) -> int:
        return {"id": LONGEST_ID, "line": LONGEST_LINE_OF_TEXT, "prose": LONGEST_PROSE}[self.form]


@dataclass(frozen=True, slots=True)
class Words:
    words: tuple[Any, ...]

    def match(self, value: object) -> Any:
        """The word that `value` spells, or None."""
        if isinstance(value, str):
            if value in self.words:
                return value
            spelled = plain_word(value[:LONGEST_ID])
            return next(
                (word for word in self.words if isinstance(word, str) and plain_word(word) == spelled), None
            )
        if type(value) in (int, float):
            return next((word for word in self.words if word == value), None)
        return None


@dataclass(frozen=True, slots=True)
class ListOf:
    item: Shape
    fewest: int | None
    most: int | None


@dataclass(frozen=True, slots=True)
class TableOf:
    """A table whose keys the author chooses."""

    name: Shape
    item: Shape
    fewest: int | None
    most: int | None


@dataclass(frozen=True, slots=True)
class RecordShape:
    """A definition. Its keys are found on demand, as a definition may contain itself."""

    definition: type

    @property
    def keys(self) -> dict[str, Key]:
        return _keys_of(self.definition)

    @property
    def doc(self) -> str:
        return cleandoc(self.definition.__doc__ or "")

    @property
    def title(self) -> str:
        """The class's name in plain words: `CardSet` is "card set"."""
        return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", self.definition.__name__).lower()

    @property
    def is_recursive(self) -> bool:
        """Whether it can hold another of its kind, at any depth."""
        return _is_recursive(self)


@dataclass(frozen=True, slots=True)
class Kinds:
    """A union of records, told apart by the word under one key, or else by which key they have."""

    options: tuple[RecordShape, ...]

    @property
    def tag(self) -> str | None:
        """The key whose word tells the records apart, if they all have it."""
        return _tag_of(self)

    @property
    def marks(self) -> dict[Any, int]:
        """The place of the record that each word of the tag chooses or, without a tag, each key.

        None stands for the record that a table without any of them is.
        """
        return _marks_of(self)

    @property
    def is_recursive(self) -> bool:
        return any(option.is_recursive for option in self.options)

    def choose(self, value: object) -> int | None:
        if not isinstance(value, dict):
            return None
        if (tag := self.tag) is not None:
            if tag not in value:
                return self.marks.get(None)
            word = self.words.match(value[tag])
            return None if word is None else self.marks[word]
        if found := self.marks_in(value):
            return self.marks[found[0]] if len(found) == 1 else None
        unmarked = self.marks.get(None)
        return None if unmarked is None or value.keys() - self.options[unmarked].keys else unmarked

    @property
    def words(self) -> Words:
        """All the marks."""
        return Words(tuple(mark for mark in self.marks if mark is not None))

    def marks_in(self, table: dict[str, Any]) -> list[str]:
        """The keys that each choose a record, but for those that another of these records takes too."""
        found = {mark: self.options[place] for mark, place in self.marks.items() if mark in table}
        return [
            mark for mark in found if not any(mark in found[other].keys for other in found if other != mark)
        ] or list(found)


@dataclass(frozen=True, slots=True)
class Either:
    """Shapes that differ in their type of value. The last is taken when none fits."""

    options: tuple[Shape, ...]

    def choose(self, value: object) -> int:
        """A list's lone entry comes after a plain match, and a misspelt word after both."""
        for test in (_is_type_of, fits, _may_misspell):
            for place, option in enumerate(self.options):
                if test(option, value):
                    return place
        return len(self.options) - 1


Shape: TypeAlias = Switch | Number | Text | Words | ListOf | TableOf | RecordShape | Kinds | Either


@dataclass(frozen=True, slots=True)
class Key:
    field: str
    doc: str
    shape: Shape
    default: Any

    @property
    def required(self) -> bool:
        return self.default is MISSING


def fits(shape: Shape, value: object) -> bool:
    """Whether `value` is of a type that `shape` takes. Its bounds and its contents may still be wrong."""
    match shape:
        case ListOf(item):
            return isinstance(value, list) or fits(item, value)
        case Either(options):
            return any(fits(option, value) for option in options)
        case Text("id"):
            return isinstance(value, str) or type(value) is int
        case _:
            return _is_type_of(shape, value)


def _may_misspell(shape: Shape, value: object) -> bool:
    if isinstance(shape, ListOf):
        return _may_misspell(shape.item, value)
    return isinstance(shape, Words) and isinstance(value, str)


def _is_type_of(shape: Shape, value: object) -> bool:
    match shape:
        case Words():
            return shape.match(value) is not None
        case Switch():
            return isinstance(value, bool)
        case Number():
            return type(value) in (int, float)
        case Text():
            return isinstance(value, str)
        case ListOf():
            return isinstance(value, list)
        case TableOf() | RecordShape() | Kinds() | Either():
            return isinstance(value, dict)


def records_in(shape: Shape) -> Iterator[RecordShape]:
    """The records that a value of this shape can be or list, without those inside them."""
    match shape:
        case RecordShape():
            yield shape
        case ListOf(item) | TableOf(_, item):
            yield from records_in(item)
        case Kinds(options) | Either(options):
            for option in options:
                yield from records_in(option)


@cache
def _is_recursive(record: RecordShape) -> bool:
    inside: set[RecordShape] = set()
    waiting = [record]
    while waiting:
        found = {inner for key in waiting.pop().keys.values() for inner in records_in(key.shape)}
        waiting += found - inside
        inside |= found
    return record in inside


@cache
def _tag_of(kinds: Kinds) -> str | None:
    for name in (_VERB, *islice(kinds.options[0].keys, 1)):
        keys = [option.keys.get(name) for option in kinds.options]
        shapes = [key.shape for key in keys if key and isinstance(key.shape, Words)]
        # A key that all have inherited tells nothing.
        if len(shapes) == len(keys) and (name == _VERB or len(set(shapes)) > 1):
            return name
    return None


@cache
def _marks_of(kinds: Kinds) -> dict[Any, int]:
    marks: dict[Any, int] = {}
    for place, option in enumerate(kinds.options):
        for mark in _own_marks(kinds, option):
            if marks.setdefault(mark, place) != place:
                raise _alike(kinds.options[marks[mark]], option)
    if kinds.tag is None:
        # What `dump` writes for one record must never choose another.
        for (one, first), (other, second) in permutations(marks.items(), 2):
            if other in kinds.options[first].keys and (one is None or one in kinds.options[second].keys):
                raise _alike(kinds.options[first], kinds.options[second])
    return marks


def _own_marks(kinds: Kinds, record: RecordShape) -> list[Any]:
    if kinds.tag is not None:
        key = record.keys[kinds.tag]
        assert isinstance(key.shape, Words)
        return [*key.shape.words] if key.required else [*key.shape.words, None]
    others = [option for option in kinds.options if option != record]
    shared = {name for other in others for name, key in other.keys.items() if key.required}
    return [next((name for name, key in record.keys.items() if key.required and name not in shared), None)]


def _alike(one: RecordShape, other: RecordShape) -> TypeError:
    names = f"{one.definition.__name__} and {other.definition.__name__}"
    return TypeError(f"{names} cannot be told apart; each needs a required word or key of its own")


@cache
def _keys_of(definition: type) -> dict[str, Key]:
    hints = get_type_hints(definition, include_extras=True)
    keys = {}
    for field in dataclasses.fields(definition):
        spec: KeySpec = field.metadata["spec"]
        default = field.default if field.default_factory is MISSING else field.default_factory()
        keys[toml_name(field)] = Key(field.name, spec.doc, _shape_of(hints[field.name], spec), default)
    # The verb leads, even where other keys are inherited.
    return dict(sorted(keys.items(), key=lambda item: item[0] != _VERB))


def _kinds_of(definition: type) -> tuple[type, ...]:
    """The map's verbs are written beside the rules, which its definitions cannot import.

    So they are found here.
    """
    if definition.__name__ != "EffectSpec":
        return (definition,)
    from campaign.board.words.effects import EFFECTS

    return EFFECTS


def _shape_of(hint: Any, spec: KeySpec) -> Shape:
    origin, parts = get_origin(hint), get_args(hint)
    inner = dataclasses.replace(spec, fewest=None, most=None)
    if hint == DuelName:
        return Words(tuple(DUELS))
    if origin is Annotated:
        return Number(0.5, spec.low, spec.high) if parts[1] == "halves" else Text(parts[1])
    if origin is Literal:
        return Words(parts)
    if origin is tuple:
        fewest, most = (spec.fewest, spec.most) if parts[-1] is ... else (len(parts), len(parts))
        return ListOf(_shape_of(parts[0], inner), fewest, most)
    if origin is dict:
        return TableOf(_shape_of(parts[0], inner), _shape_of(parts[1], inner), spec.fewest, spec.most)
    if origin in (Union, UnionType):
        return _union_of([_shape_of(part, spec) for part in parts if part is not NoneType])
    if hint in (int, float):
        return Number(1 if hint is int else None, spec.low, spec.high)
    if hint in (bool, str):
        return Switch() if hint is bool else Text("line")
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return _union_of([RecordShape(kind) for kind in _kinds_of(hint)])
    raise TypeError(f"a definition cannot have a field of type {hint}")


def _union_of(shapes: list[Shape]) -> Shape:
    words = tuple(word for shape in shapes if isinstance(shape, Words) for word in shape.words)
    records = tuple(shape for shape in shapes if isinstance(shape, RecordShape))
    options: list[Shape] = [Words(words)] if words else []
    others = [shape for shape in shapes if not isinstance(shape, Words | RecordShape)]
    options += [shape for shape in others if not isinstance(shape, ListOf | TableOf)]
    if records:
        options.append(records[0] if len(records) == 1 else Kinds(records))
    options += [shape for shape in others if isinstance(shape, ListOf | TableOf)]
    return options[0] if len(options) == 1 else Either(tuple(options))
