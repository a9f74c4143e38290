"""Walking through definitions, to find every part of some kind and every id that they refer to."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, Final

from campaign.core.data import KeyPath
from campaign.core.spec import toml_name


@cache
def _keys(definition: type) -> tuple[tuple[str, str, str], ...]:
    """Each field's name, its TOML key, and the kind of thing that it names."""
    return tuple((field.name, toml_name(field), field.metadata["spec"].names) for field in fields(definition))


@cache
def _naming_keys(definition: type) -> tuple[tuple[str, str, str], ...]:
    return tuple(key for key in _keys(definition) if key[2])


_Parts = list[tuple[KeyPath, Any]]
# A dozen checks walk each scenario in turn. A definition is frozen, so the last long walk is kept.
_last_long_walk: list[_Parts] = []
_LONG: Final = 50


def walk(part: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    """A definition and all within it, each with its place.

    Areas are left out: they are many, and hold none.
    """
    for known in _last_long_walk:
        if known[0][1] is part and known[0][0] == path:
            return iter(known)
    found: _Parts = []
    _gather(part, path, found)
    if len(found) > _LONG and not path:
        _last_long_walk[:] = [found]
    return iter(found)


def _gather(part: Any, path: KeyPath, found: _Parts) -> None:
    found.append((path, part))
    for field, name, _ in _keys(part.__class__):
        value = getattr(part, field)
        if not value or isinstance(value, (str, int, float)):
            continue
        if isinstance(value, tuple):
            if is_dataclass(value[0]):
                for place, item in enumerate(value):
                    _gather(item, (*path, name, place), found)
        elif isinstance(value, dict):
            if name != "areas" and is_dataclass(next(iter(value.values()))):
                for item_id, item in value.items():
                    _gather(item, (*path, name, item_id), found)
        else:
            _gather(value, (*path, name), found)


def ids_in(part: Any, path: KeyPath = ()) -> Iterator[tuple[str, KeyPath, str]]:
    """The ids that one definition's own keys refer to: what each names, its place, and the id."""
    for field, name, kind in _naming_keys(part.__class__):
        if (value := getattr(part, field)) is None or value == ():
            continue
        if isinstance(value, tuple):
            yield from ((kind, (*path, name, place), each) for place, each in enumerate(value))
        elif isinstance(value, dict):
            yield from ((kind, (*path, name, each), each) for each in value)
        # In a key that takes a list, lone text is a word such as `all`.
        elif type(part).__dataclass_fields__[field].default != ():
            yield kind, (*path, name), value
