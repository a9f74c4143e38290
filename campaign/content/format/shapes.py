"""What each key of a definition accepts: the common source of the validator, the schema and the reference."""

from __future__ import annotations

import dataclasses
import re
from dataclasses import MISSING, dataclass
from functools import cache
from inspect import cleandoc
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, Union, get_args, get_origin, get_type_hints

from campaign.content.limits import LONGEST_ID
from campaign.core.spec import KeySpec, toml_name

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


@dataclass(frozen=True, slots=True)
class Text:
    form: Literal["line", "prose", "id"]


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
class Record:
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
    def tag(self) -> tuple[str, Words]:
        """The key that tells this record from the others of a `Kinds`, and the words that choose it."""
        name, first = next(iter(self.keys.items()))
        if not isinstance(first.shape, Words):
            raise TypeError(f"the first field of {self.definition.__name__} must be a Literal")
        return name, first.shape


@dataclass(frozen=True, slots=True)
class Kinds:
    """Records that differ in the word under their first key."""

    options: tuple[Record, ...]

    def choose(self, value: object) -> int | None:
        if not isinstance(value, dict):
            return None
        for place, option in enumerate(self.options):
            name, words = option.tag
            if words.match(value[name]) is not None if name in value else not option.keys[name].required:
                return place
        return None


@dataclass(frozen=True, slots=True)
class Either:
    """Shapes that differ in their type of value. The last is taken when none fits."""

    options: tuple[Shape, ...]

    def choose(self, value: object) -> int:
        fitting = (place for place, option in enumerate(self.options) if _is_type_of(option, value))
        return next(fitting, len(self.options) - 1)


Shape: TypeAlias = Switch | Number | Text | Words | ListOf | TableOf | Record | Kinds | Either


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
        case _:
            return isinstance(value, dict)


@cache
def _keys_of(definition: type) -> dict[str, Key]:
    hints = get_type_hints(definition, include_extras=True)
    keys = {}
    for field in dataclasses.fields(definition):
        spec: KeySpec = field.metadata["spec"]
        default = field.default if field.default_factory is MISSING else field.default_factory()
        keys[toml_name(field)] = Key(field.name, spec.doc, _shape_of(hints[field.name], spec), default)
    return keys


def _shape_of(hint: Any, spec: KeySpec) -> Shape:
    origin, parts = get_origin(hint), get_args(hint)
    inner = dataclasses.replace(spec, fewest=None, most=None)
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
        return Record(hint)
    raise TypeError(f"a definition cannot have a field of type {hint}")


def _union_of(shapes: list[Shape]) -> Shape:
    words = tuple(word for shape in shapes if isinstance(shape, Words) for word in shape.words)
    records = tuple(shape for shape in shapes if isinstance(shape, Record))
    options: list[Shape] = [Words(words)] if words else []
    if records:
        options.append(records[0] if len(records) == 1 else Kinds(records))
    options += [shape for shape in shapes if not isinstance(shape, Words | Record)]
    return options[0] if len(options) == 1 else Either(tuple(options))
