"""Values, and what a key takes, in an author's words."""

import json
import math
import re
from typing import Any

from campaign.content.format import shapes
from campaign.content.format.shapes import RecordShape, Shape
from campaign.content.problems import shortened
from campaign.core.wording import listed

_MOST_NAMED = 24
_KINDS_OF_NUMBER = {1: "a whole number", 0.5: "a whole or half number", None: "a number"}


def one_of(words: list[str]) -> str:
    named = [f"`{word}`" for word in words[:_MOST_NAMED]]
    return listed([*named, f"{len(words) - _MOST_NAMED} more"] if len(words) > _MOST_NAMED else named, "or")


def shown(value: Any) -> str:
    """A value as a message quotes it."""
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and abs(value) >= 2**64:
        return "so large a number"
    if isinstance(value, str | bool):
        return json.dumps(shortened(value, 40) if isinstance(value, str) else value, ensure_ascii=False)
    return str(value)


def expected(shape: Shape) -> str:
    """What a key takes, as in "a whole number from 1 to 6"."""
    match shape:
        case shapes.Switch():
            return "true or false"
        case shapes.Number(step, None, None):
            return _KINDS_OF_NUMBER[step]
        case shapes.Number():
            return with_bounds(shape)
        case shapes.Text(form):
            return "an id" if form == "id" else "text"
        case shapes.Words(words):
            return one_of([str(word) for word in words])
        case shapes.ListOf(item, fewest, most):
            size = f"{most} " if most and fewest == most else ""
            return f"a list of {size}{several(item)}"
        case shapes.Either(options):
            return ", or ".join(expected(option) for option in options)
        case RecordShape() | shapes.Kinds() | shapes.TableOf():
            return "a table"


def how_to_write(table: RecordShape | shapes.Kinds | shapes.TableOf) -> str:
    """The mend for a plain value that stands where a table belongs."""
    if isinstance(table, shapes.TableOf):
        name = table.name.words[0] if isinstance(table.name, shapes.Words) else "NAME"
        return f"write it as {{ {name} = ... }}"
    if isinstance(table, shapes.Kinds):
        if table.tag is None:
            return f"write it as {{ KEY = ... }}, with {expected(table.words)}"
        return f"write it as {{ {table.tag} = ... }}"
    if required := [f"{name} = ..." for name, key in table.keys.items() if key.required]:
        return f"write it as {{ {', '.join(required)} }}"
    return f"write it as {{ KEY = ... }}, with {one_of(list(table.keys))}"


def several(item: Shape) -> str:
    if isinstance(item, shapes.Words | shapes.Either | shapes.Switch):
        return f"entries, each {expected(item)}"
    return re.sub(r"^(?:an? )?(.*?(?:number|id|text|list|table))", r"\1s", expected(item))


def with_bounds(shape: shapes.Number) -> str:
    low, high = (f"{math.trunc(end):,}" if end % 1 == 0 else str(end) for end in shape.bounds)
    return f"{_KINDS_OF_NUMBER[shape.step]} from {low} to {high}"
