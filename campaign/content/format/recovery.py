"""Reading on past problems of shape, so that one run can report the problems of sense as well.

Each faulty value is replaced by what was surely meant, or else by a stand-in. A stand-in can cause problems
of its own, which `Recovered.trusts` tells from the author's.
"""

from __future__ import annotations

import math
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from campaign.content import limits
from campaign.content.format import shapes
from campaign.content.format.shape_problems import NOTHING, ShapeProblem
from campaign.content.format.shapes import RecordShape, Shape
from campaign.content.format.validate import Invalid, build
from campaign.content.toml.positions import composed
from campaign.core.data import Data, KeyPath
from campaign.core.problems import Problem

T = TypeVar("T")

STAND_IN = "\ufffd"
_MOST_ROUNDS = 6


@dataclass(slots=True)
class Recovered(Generic[T]):
    """`value` is None if the data could not be mended. The paths of `problems` are as the author wrote."""

    data: Data
    value: T | None = None
    problems: list[Problem] = field(default_factory=list)
    # For each key that was corrected, what the author wrote.
    renamed: dict[KeyPath, str] = field(default_factory=dict)
    # The entries that a misspelt table has added to the real one, with that table's name.
    joined: dict[tuple[KeyPath, KeyPath], str] = field(default_factory=dict)
    # Keys whose correction is only likely.
    guessed: set[KeyPath] = field(default_factory=set)
    # Values that were dropped or replaced by a stand-in; then what those values may have held.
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

    def may_define(self, problem: Problem) -> bool:
        """Whether the problem is an unknown name that the lost values may have defined."""
        return problem.code == "unknown-name" and (self.lost_definitions or problem.name in self.lost_names)

    def rests_on_a_guess(self, path: KeyPath) -> bool:
        """Whether the value at `path` is judged by a key that the author may not have meant."""
        return path in self.guessed or (path[:-1] in self.guessed and isinstance(path[-1], int))

    def trusts(self, problem: Problem) -> bool:
        """Whether a problem of sense would stand however the author mends the shape."""
        if self.rests_on_a_guess(problem.path) and not problem.suggestion:
            return False
        if not self.lost:
            return True
        if STAND_IN in problem.message or self.has_lost(problem.path):
            return False
        if problem.code == "unknown-name":
            return not self.may_define(problem)
        if any(
            path[: len(problem.path)] == problem.path or _is_beside(path, problem.path) for path in self.lost
        ):
            return False
        # What is reachable, used or complete depends on every reference; a faulty number does not.
        return not self.lost_references or _is_numeric(_value_at(self.data, problem.path))


def recover(definition: type[T], data: Data) -> Recovered[T]:
    result: Recovered[T] = Recovered(data)
    for _ in range(_MOST_ROUNDS):
        try:
            result.value = build(definition, result.data)
            break
        except Invalid as invalid:
            problems = invalid.problems
        result.problems += [
            replace(each, path=result.as_written(each.path))
            for each in problems
            if composed(each.path) not in result.lost and not result.rests_on_a_guess(each.path)
        ]
        if len(result.problems) > limits.MOST_PROBLEMS or not all(each.path for each in problems):
            break
        _mend_all(result, problems)
    return result


def _mend_all(result: Recovered[Any], problems: list[ShapeProblem]) -> None:
    """The deepest values are mended first and keys are renamed last, so that the other paths stay valid."""
    result.data = dict(result.data)
    copied: set[KeyPath] = set()
    problems = [replace(each, path=each.path[:-1]) if each.spoils_table else each for each in problems]
    for problem in sorted(problems, key=lambda each: (-len(each.path), each.meant_key is not None)):
        holder: Any = result.data
        for depth, step in enumerate(problem.path[:-1], 1):
            if problem.path[:depth] not in copied:
                holder[step] = copy(holder[step])
                copied.add(problem.path[:depth])
            holder = holder[step]
        _mend(result, holder, problem)


def _mend(result: Recovered[Any], holder: Any, problem: ShapeProblem) -> None:
    *parent, step = problem.path
    written = _value_at(holder, (step,))
    if problem.meant is not NOTHING:
        holder[step] = problem.meant
        return
    if (meant := problem.meant_key) is not None:
        is_joining = meant in holder
        if _rename(holder, str(step), meant):
            if problem.is_guess and not is_joining:
                result.guessed.add((*parent, meant))
            if is_joining:
                result.joined |= {((*parent, meant), (entry,)): str(step) for entry in written}
            else:
                result.renamed[(*parent, meant)] = str(step)
            return
    shape = problem.shape
    names = _names_in(written)
    result.lost.add(composed(problem.path))
    result.lost_names |= names | {str(step)}
    result.lost_definitions |= isinstance(shape, shapes.TableOf)
    result.lost_references |= _may_refer(shape) if shape else bool(names) or isinstance(written, dict)
    if shape is None or (problem.optional and not isinstance(shape, shapes.Number)):
        holder.pop(step, None)
    else:
        holder[step] = stand_in(shape, written)


def _rename(table: Data, old: str, new: str) -> bool:
    """False if `new` is taken. Tables without a common key join, as `[area.mill]` joins `[areas.gate]`."""
    value, present = table[old], table.get(new)
    if isinstance(value, dict) and isinstance(present, dict) and not value.keys() & present.keys():
        value = present | value
    elif present is not None:
        return False
    del table[old]
    table[new] = value
    return True


def stand_in(shape: Shape, written: Any = None) -> Any:
    """The smallest valid value of a shape; for a number, the nearest to what was written."""
    match shape:
        case shapes.Switch():
            return False
        case shapes.Number():
            low, high = shape.bounds
            near = written if type(written) in (int, float) and abs(written) < 2**64 else 1
            return min(max(round(near), low), high)
        case shapes.Text():
            return STAND_IN
        case shapes.Words(words):
            return words[0]
        case shapes.ListOf(item, fewest):
            return [stand_in(item) for _ in range(fewest or 0)]
        case shapes.TableOf(name, item, fewest):
            return {f"{stand_in(name)}{place or ''}": stand_in(item) for place in range(fewest or 0)}
        case RecordShape():
            return {name: stand_in(key.shape) for name, key in shape.keys.items() if key.required}
        case shapes.Kinds(options) | shapes.Either(options):
            return stand_in(min(options, key=_least_depth))


def _least_depth(shape: Shape, around: frozenset[Shape] = frozenset()) -> float:
    """How deep a stand-in's tables nest; infinite for an option that must hold itself, such as `not`."""
    if shape in around:
        return math.inf
    match shape:
        case RecordShape():
            required = (key.shape for key in shape.keys.values() if key.required)
            return 1 + max((_least_depth(inner, around) for inner in required), default=0)
        case shapes.ListOf(item, fewest) | shapes.TableOf(_, item, fewest) if fewest:
            return _least_depth(item, around)
        case shapes.Kinds(options) | shapes.Either(options):
            return min(_least_depth(option, around | {shape}) for option in options)
        case _:
            return 0


def _may_refer(shape: Shape) -> bool:
    if isinstance(shape, shapes.ListOf):
        return _may_refer(shape.item)
    return shape.form == "id" if isinstance(shape, shapes.Text) else not isinstance(shape, shapes.Number)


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
