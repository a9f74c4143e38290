"""Reading on past mistakes of shape, so that one run can report the mistakes of sense as well.

Each faulty value is replaced by what was surely meant, or else by a stand-in. A stand-in can cause flaws of
its own, which `Salvage.trusts` tells from the author's.
"""

from __future__ import annotations

import math
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from pydantic_core import ValidationError

from campaign.content import limits
from campaign.content.format.mistakes import NOTHING, Mistake, find_mistakes
from campaign.content.format.shapes import (
    Either,
    Kinds,
    ListOf,
    Number,
    Record,
    Shape,
    Switch,
    TableOf,
    Text,
    Words,
)
from campaign.content.toml.positions import composed
from campaign.content.validate import bounds, validator
from campaign.core.data import Data, KeyPath
from campaign.core.flaws import Flaw

T = TypeVar("T")

STAND_IN = "\ufffd"
_MOST_ROUNDS = 6


@dataclass(slots=True)
class Salvage(Generic[T]):
    """`value` is None if the data was past saving. `flaws` are its mistakes of shape, placed as written."""

    data: Data
    value: T | None = None
    flaws: list[Flaw] = field(default_factory=list)
    renamed: dict[KeyPath, str] = field(default_factory=dict)
    # The entries that a misspelt table has added to the real one, with that table's name.
    joined: dict[tuple[KeyPath, KeyPath], str] = field(default_factory=dict)
    guessed: set[KeyPath] = field(default_factory=set)
    lost: set[KeyPath] = field(default_factory=set)
    lost_names: set[str] = field(default_factory=set)
    lost_definitions: bool = False
    lost_references: bool = False

    def as_written(self, path: KeyPath) -> KeyPath:
        """A path in the mended data, with each key as the author spelt it."""
        return tuple(
            self.joined.get((path[: depth + 1], path[depth + 1 : depth + 2]))
            or self.renamed.get(path[: depth + 1], step)
            for depth, step in enumerate(path)
        )

    def has_lost(self, path: KeyPath) -> bool:
        return any(path[:depth] in self.lost for depth in range(len(path) + 1))

    def may_define(self, flaw: Flaw) -> bool:
        """Whether the flaw is an unknown name that the lost values may have defined."""
        return flaw.code == "unknown-name" and (self.lost_definitions or flaw.name in self.lost_names)

    def rests_on_a_guess(self, path: KeyPath) -> bool:
        """Whether the value at `path` is judged by a key that the author may not have meant."""
        return path in self.guessed or (path[:-1] in self.guessed and isinstance(path[-1], int))

    def trusts(self, flaw: Flaw) -> bool:
        """Whether a flaw of sense would stand however the author mends the shape."""
        if self.rests_on_a_guess(flaw.path) and not flaw.suggestion:
            return False
        if not self.lost:
            return True
        if STAND_IN in flaw.message or self.has_lost(flaw.path):
            return False
        if flaw.code == "unknown-name":
            return not self.may_define(flaw)
        if any(path[: len(flaw.path)] == flaw.path or _is_beside(path, flaw.path) for path in self.lost):
            return False
        # What is reachable, used or complete depends on every reference; a faulty number does not.
        return not self.lost_references or _is_numeric(_value_at(self.data, flaw.path))


def salvage(definition: type[T], data: Data) -> Salvage[T]:
    result: Salvage[T] = Salvage(data)
    for _ in range(_MOST_ROUNDS):
        try:
            result.value = validator(definition).validate_python(result.data)
            break
        except ValidationError:
            mistakes = find_mistakes(definition, result.data)
        result.flaws += [
            replace(each.flaw, path=result.as_written(each.path))
            for each in mistakes
            if composed(each.path) not in result.lost and not result.rests_on_a_guess(each.path)
        ]
        if len(result.flaws) > limits.MOST_PROBLEMS or not all(each.path for each in mistakes):
            break
        _mend_all(result, mistakes)
    return result


def _mend_all(result: Salvage[Any], mistakes: list[Mistake]) -> None:
    """The deepest come first and renamings last, so that each path still leads where it did."""
    result.data = dict(result.data)
    copied: set[KeyPath] = set()
    mistakes = [replace(each, path=each.path[:-1]) if each.spoils_table else each for each in mistakes]
    for mistake in sorted(mistakes, key=lambda each: (-len(each.path), each.meant_key is not None)):
        holder: Any = result.data
        for depth, step in enumerate(mistake.path[:-1], 1):
            if mistake.path[:depth] not in copied:
                holder[step] = copy(holder[step])
                copied.add(mistake.path[:depth])
            holder = holder[step]
        _mend(result, holder, mistake)


def _mend(result: Salvage[Any], holder: Any, mistake: Mistake) -> None:
    *parent, step = mistake.path
    written = _value_at(holder, (step,))
    if mistake.meant is not NOTHING:
        holder[step] = mistake.meant
        return
    if (meant := mistake.meant_key) is not None:
        is_joining = meant in holder
        if _rename(holder, str(step), meant):
            if mistake.is_guess and not is_joining:
                result.guessed.add((*parent, meant))
            if is_joining:
                result.joined |= {((*parent, meant), (entry,)): str(step) for entry in written}
            else:
                result.renamed[(*parent, meant)] = str(step)
            return
    shape = mistake.shape
    names = _names_in(written)
    result.lost.add(composed(mistake.path))
    result.lost_names |= names | {str(step)}
    result.lost_definitions |= isinstance(shape, TableOf)
    result.lost_references |= _may_refer(shape) if shape else bool(names) or isinstance(written, dict)
    if shape is None or (mistake.optional and not isinstance(shape, Number)):
        holder.pop(step, None)
    else:
        holder[step] = stand_in(shape, written)


def _rename(table: Data, old: str, new: str) -> bool:
    """`[area.mill]` beside `[areas.gate]` joins it."""
    value, present = table[old], table.get(new)
    if isinstance(value, dict) and isinstance(present, dict):
        return False if value.keys() & present.keys() else _replace(table, old, new, present | value)
    return present is None and _replace(table, old, new, value)


def _replace(table: Data, old: str, new: str, value: Any) -> bool:
    del table[old]
    table[new] = value
    return True


def stand_in(shape: Shape, written: Any = None) -> Any:
    match shape:
        case Switch():
            return False
        case Number():
            low, high = bounds(shape)
            near = written if type(written) in (int, float) and abs(written) < 2**64 else 1
            return min(max(round(near), low), high)
        case Text():
            return STAND_IN
        case Words(words):
            return words[0]
        case ListOf(item, fewest):
            return [stand_in(item) for _ in range(fewest or 0)]
        case TableOf(name, item, fewest):
            return {f"{stand_in(name)}{place or ''}": stand_in(item) for place in range(fewest or 0)}
        case Record():
            return {name: stand_in(key.shape) for name, key in shape.keys.items() if key.required}
        case Kinds(options) | Either(options):
            return stand_in(min(options, key=_least_depth))


def _least_depth(shape: Shape, around: frozenset[Shape] = frozenset()) -> float:
    """How deep the tables of a stand-in go. A condition's must not be a `not`, which would never end."""
    if shape in around:
        return math.inf
    match shape:
        case Record():
            required = (key.shape for key in shape.keys.values() if key.required)
            return 1 + max((_least_depth(inner, around) for inner in required), default=0)
        case ListOf(item, fewest) | TableOf(_, item, fewest) if fewest:
            return _least_depth(item, around)
        case Kinds(options) | Either(options):
            return min(_least_depth(option, around | {shape}) for option in options)
        case _:
            return 0


def _may_refer(shape: Shape) -> bool:
    if isinstance(shape, ListOf):
        return _may_refer(shape.item)
    return shape.form == "id" if isinstance(shape, Text) else not isinstance(shape, Number)


def _names_in(value: Any) -> set[str]:
    """Every key and text in a value, which may be huge or deeply nested."""
    names: set[str] = set()
    waiting = [[value]]
    while waiting:
        for each in waiting.pop():
            if isinstance(each, str):
                names.add(each)
            elif isinstance(each, dict):
                names.update(each)
                waiting.append(list(each.values()))
            elif isinstance(each, list):
                waiting.append(each)
    return names


def _value_at(data: Any, path: KeyPath) -> Any:
    for step in path:
        if isinstance(data, dict):
            data = data.get(step)
        elif isinstance(data, list):
            data = data[step] if isinstance(step, int) and step < len(data) else None
    return data


def _is_numeric(value: Any) -> bool:
    return all(
        type(each) in (int, float) for each in (value if value and isinstance(value, list) else [value])
    )


def _is_beside(lost: KeyPath, path: KeyPath) -> bool:
    """Whether both lie in one entry of the file, such as one creature or one spawn."""
    return len(lost) > 1 and path[: min(2, len(lost) - 1)] == lost[: min(2, len(lost) - 1)]
