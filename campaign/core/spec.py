"""The language of definitions: frozen dataclasses that are also the description of a TOML format.

`campaign.content` derives the validator, the JSON Schema and the reference from these classes, so a key is
declared once, beside the rules that use it, and the games need no validation library. A field's type may be:

- `bool`, `int`, `float`, `Halves`, `str` (one line of text), `Prose`, `Id`, `DuelName`, or a `Literal`;
- another definition, or a union of definitions (see below);
- `tuple[X, ...]` (an author may write a lone X), `dict[Id, X]`, or `X | None` with the default None;
- a union of these that differ in their type of value, as in `Literal["all"] | tuple[Id, ...]`,
  `Literal["self"] | Selector` or `int | Count`. The bounds given to `key` apply to the parts that they suit.

The definitions of a union are told apart in one of two ways, and a union that fits neither is a TypeError:

- By a word, if each has a `Literal` field called `do`, or a first `Literal` field of the same name. Only one
  of them may give that field a default.
- By a key: each one's first required key that no other requires, as in `{ not = ... }` and `{ any = [...] }`.
  One of them may have no such key, and takes the tables that have none of the others'.

A definition may inherit keys from others, and may have methods. It may also hold its own kind, directly or
through a union that is named further down its module. Such tables nest at most `content.limits.DEEPEST_RULE`
deep, all kinds counted together, so code may walk them by recursion.

A class's docstring and each key's `doc` are written for authors.
"""

from __future__ import annotations

import dataclasses
from dataclasses import MISSING, dataclass
from typing import Annotated, Any, TypeAlias, TypeVar, dataclass_transform

from campaign.core.data import Data

T = TypeVar("T")

Id: TypeAlias = Annotated[str, "id"]
"""Any TOML key. Where one is referred to, a whole number stands for its digits."""

Prose: TypeAlias = Annotated[str, "prose"]
"""Text that may run over several lines."""

Halves: TypeAlias = Annotated[float, "halves"]
"""A number that is exact in halves, such as health."""


@dataclass(frozen=True, slots=True)
class KeySpec:
    """What `key` was told. `low` and `high` bound numbers; `fewest` and `most` a list's or table's size.

    `names` says what kind of thing the key's ids refer to, so that `check` can look each of them up.
    """

    doc: str
    low: float | None
    high: float | None
    fewest: int | None
    most: int | None
    names: str = ""


def key(
    doc: str,
    *,
    default: Any = MISSING,
    default_factory: Any = MISSING,
    low: float | None = None,
    high: float | None = None,
    fewest: int | None = None,
    most: int | None = None,
    names: str = "",
) -> Any:
    """Declare a TOML key. Without a default it is required."""
    spec = KeySpec(doc, low, high, fewest, most, names)
    return dataclasses.field(default=default, default_factory=default_factory, metadata={"spec": spec})


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(key,))
def definition(cls: type[T]) -> type[T]:
    return dataclass(frozen=True, kw_only=True)(cls)


def toml_name(field: dataclasses.Field[Any]) -> str:
    """A field's key: a trailing underscore only keeps the name clear of Python's own words."""
    return field.name.removesuffix("_")


def dump(value: Any, *, defaults: bool = True) -> Any:
    """A definition as the data that loads back to it.

    Saves keep the defaults, so that a release which tunes one does not change a run under way. Files for
    people to edit leave them out.
    """
    if dataclasses.is_dataclass(value):
        table: Data = {}
        for field in dataclasses.fields(value):
            item = getattr(value, field.name)
            default = field.default if field.default_factory is MISSING else field.default_factory()
            is_blank = item is None or item in ("", (), {})
            # To Python, `true` equals 1.
            is_default = item == default and isinstance(item, bool) == isinstance(default, bool)
            if not is_default or (defaults and not is_blank):
                table[toml_name(field)] = dump(item, defaults=defaults)
        # The verb leads, even where other keys are inherited.
        return {"do": table["do"]} | table if "do" in table else table
    if isinstance(value, dict):
        return {name: dump(item, defaults=defaults) for name, item in value.items()}
    if isinstance(value, tuple):
        return [dump(item, defaults=defaults) for item in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value
