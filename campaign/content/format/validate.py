"""Plain data to frozen definitions, through a pydantic validator that is derived from the definitions.

It is strict about meaning (`true` is never 1, nor `"2"` 2) and lenient about spelling (`2.0`, `Card Battle`,
a numeric id, a lone value for a list, accents composed or not). `pydantic_core` is used directly, as the rest
of pydantic would only add to the time that starting takes.
"""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar
from unicodedata import normalize

from pydantic_core import CoreSchema, ErrorDetails, SchemaValidator, ValidationError
from pydantic_core import core_schema as core

from campaign.content import limits
from campaign.content.format import shapes
from campaign.content.format.shape_problems import ShapeProblem, explain_errors
from campaign.content.format.shapes import RecordShape, Shape
from campaign.content.problems import CONTROL

T = TypeVar("T")


class Invalid(Exception):
    """Data that does not have the shape of its definition."""

    def __init__(self, problems: list[ShapeProblem]) -> None:
        super().__init__(problems)
        self.problems = problems


def build(definition: type[T], data: object) -> T:
    """An instance of `definition`. Raises Invalid with every problem of shape; sense is not checked."""
    try:
        built: T = _compiled(RecordShape(definition), thorough=False).validate_python(data)
    except ValidationError:
        raise Invalid(explain_errors(definition, data, every_error(definition, data))) from None
    return built


def every_error(definition: type, data: object) -> list[ErrorDetails]:
    """All that is wrong with `data`, up to one more than is ever reported."""
    try:
        _compiled(RecordShape(definition), thorough=True).validate_python(data, context=_Tally())
    except ValidationError as error:
        return error.errors(include_url=False, include_input=False)[: limits.MOST_PROBLEMS + 1]
    return []


@dataclass(slots=True)
class _Tally:
    errors: int = 0


def _unless_flooded(value: Any, read: Callable[[Any], Any], info: core.ValidationInfo[_Tally]) -> Any:
    """pydantic would keep a million errors if a file had them, at a kilobyte each."""
    before = info.context.errors
    if before > limits.MOST_PROBLEMS:
        return value
    try:
        return read(value)
    except ValidationError as error:
        info.context.errors = before + error.error_count()
        raise


@cache
def _compiled(record: RecordShape, *, thorough: bool) -> SchemaValidator:
    """Unless it is `thorough`, the validator leaves each list and table at its first error."""
    compiler = _Compiler(fail_fast=not thorough)
    root = compiler.schema(record)
    return SchemaValidator(core.definitions_schema(root, list(compiler.records.values())))


class _Compiler:
    def __init__(self, *, fail_fast: bool) -> None:
        self.fail_fast = fail_fast
        self.records: dict[str, CoreSchema] = {}

    def schema(self, shape: Shape) -> CoreSchema:
        match shape:
            case shapes.Switch():
                return core.bool_schema(strict=True)
            case shapes.Number():
                return _number(shape)
            case shapes.Text():
                return core.no_info_plain_validator_function(_text_reader(shape))
            case shapes.Words():
                return core.no_info_plain_validator_function(_word_reader(shape))
            case shapes.ListOf(item, fewest, most):
                items = core.list_schema(
                    self.entry(item), min_length=fewest, max_length=most, fail_fast=self.fail_fast
                )
                return core.no_info_after_validator_function(tuple, _after(_as_list, items))
            case shapes.TableOf(name, item, fewest, most):
                entries = core.dict_schema(self.entry(name), self.entry(item), fail_fast=self.fail_fast)
                return core.no_info_wrap_validator_function(_table_reader(fewest, most), entries)
            case RecordShape():
                return _bounded(shape, self.record(shape))
            case shapes.Kinds():
                choices = {place: self.record(option) for place, option in enumerate(shape.options)}
                return _bounded(shape, core.tagged_union_schema(choices, shape.choose))
            case shapes.Either():
                choices = {place: self.schema(option) for place, option in enumerate(shape.options)}
                return core.tagged_union_schema(choices, shape.choose)

    def entry(self, shape: Shape) -> CoreSchema:
        schema = self.schema(shape)
        return schema if self.fail_fast else core.with_info_wrap_validator_function(_unless_flooded, schema)

    def record(self, record: RecordShape) -> CoreSchema:
        definition = record.definition
        name = f"{definition.__module__}.{definition.__qualname__}"
        reference = core.definition_reference_schema(name)
        if name not in self.records:
            self.records[name] = reference
            fields = {
                key.field: core.typed_dict_field(
                    self.schema(key.shape), required=key.required, validation_alias=written
                )
                for written, key in record.keys.items()
            }
            table = _after(_few_keys, core.typed_dict_schema(fields, extra_behavior="forbid", strict=True))
            self.records[name] = core.no_info_after_validator_function(
                lambda values: definition(**values), table, ref=name
            )
        return reference


_depth = ContextVar("depth", default=0)


def _bounded(shape: RecordShape | shapes.Kinds, schema: CoreSchema) -> CoreSchema:
    """Limit how deep recursive definitions nest. All of them share one count of levels."""
    return core.no_info_wrap_validator_function(_read_deeper, schema) if shape.is_recursive else schema


def _read_deeper(value: Any, read: Callable[[Any], Any]) -> Any:
    if _depth.get() >= limits.DEEPEST_RULE and isinstance(value, dict):
        raise ValueError("deep")
    token = _depth.set(_depth.get() + 1)
    try:
        return read(value)
    finally:
        _depth.reset(token)


def _after(prepare: Callable[[Any], Any], schema: CoreSchema) -> CoreSchema:
    return core.no_info_before_validator_function(prepare, schema)


def _as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _few_keys(value: object) -> object:
    if isinstance(value, dict) and len(value) > limits.MOST_PROBLEMS:
        raise ValueError("crowded")
    return value


def _whole(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _number(shape: shapes.Number) -> CoreSchema:
    low, high = shape.bounds
    if shape.step == 1:
        return _after(_whole, core.int_schema(ge=int(low), le=int(high), strict=True))
    number = core.float_schema(ge=low, le=high, allow_inf_nan=False, strict=True)
    return number if shape.step is None else core.no_info_after_validator_function(_exact_halves, number)


def _exact_halves(value: float) -> float:
    # pydantic's `multiple_of` allows for rounding, and so would take 1.5000000001.
    if not (value * 2).is_integer():
        raise ValueError("halves")
    return value


def _text_reader(shape: shapes.Text) -> Callable[[Any], str]:
    is_id, is_prose, longest = shape.form == "id", shape.form == "prose", shape.longest

    def read(value: Any) -> str:
        if not isinstance(value, str):
            value = _whole(value)
            if not (is_id and type(value) is int and abs(value) < 2**64):
                raise ValueError("type")
            return str(value)
        # The cheap test comes first, as composing a long run of accents takes quadratic time.
        if len(value) > 3 * longest or len(text := normalize("NFC", value)) > longest:
            raise ValueError("long")
        if not text.isprintable() and CONTROL.search(text.replace("\n", "") if is_prose else text):
            raise ValueError("control")
        if is_id and (not text or text != text.strip()):
            raise ValueError("blank")
        return text

    return read


def _word_reader(shape: shapes.Words) -> Callable[[Any], Any]:
    def read(value: Any) -> Any:
        if (word := shape.match(value)) is None:
            raise ValueError("word")
        return word

    return read


def _table_reader(fewest: int | None, most: int | None) -> Callable[[Any, Callable[[Any], Any]], Any]:
    def read(value: Any, read_entries: Callable[[Any], Any]) -> Any:
        if isinstance(value, dict) and not (fewest or 0) <= len(value) <= (most or len(value)):
            raise ValueError("size")
        entries = read_entries(value)
        if len(entries) < len(value):
            raise ValueError("twins")
        return entries

    return read
