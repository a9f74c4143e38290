"""Declared fields: a saved attribute is listed once, which gives its writing and its strict reading.

    FIELDS = (Field("points", number(high=100)), Field("dice", DICE, "rng"))
    data = write_fields(game, FIELDS)
    read_fields(game, FIELDS, Reader(data))

Where a limit or a list of ids depends on the content, build the fields in a function of that content.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from types import SimpleNamespace
from typing import Any, Final, NamedTuple

from campaign.core.data import Data
from campaign.core.reader import LARGEST, Reader
from campaign.core.rng import Rng


class Codec(NamedTuple):
    """How one kind of value becomes saved data, and how it is read back and checked."""

    write: Callable[[Any], Any]
    read: Callable[[Reader], Any]


_REQUIRED: Final = object()


class Field(NamedTuple):
    key: str
    codec: Codec
    attribute: str = ""
    """The attribute's name, if it differs from the key."""
    absent: object = _REQUIRED
    """Makes the key optional: this value is not written, and a missing key is read as this value."""


def write_fields(source: object, fields: Iterable[Field]) -> Data:
    data: Data = {}
    for key, codec, attribute, absent in fields:
        value = getattr(source, attribute or key)
        if value != absent:
            data[key] = codec.write(value)
    return data


def read_fields(target: object, fields: Iterable[Field], saved: Reader) -> None:
    for key, codec, attribute, absent in fields:
        is_absent = absent is not _REQUIRED and key not in saved
        setattr(target, attribute or key, absent if is_absent else codec.read(saved[key]))


FLAG: Final = Codec(bool, Reader.flag)
TEXT: Final = Codec(str, Reader.text)
DICE: Final = Codec(Rng.to_text, Reader.rng)


def number(low: int = 0, high: int = LARGEST) -> Codec:
    return Codec(int, lambda saved: saved.number(low, high))


def word(words: Sequence[str]) -> Codec:
    """A position in `words`, saved as the word at that position."""
    return Codec(lambda place: words[place], lambda saved: words.index(saved.word(words)))


def one_of(values: Mapping[str, Any]) -> Codec:
    """One of the mapping's values, saved as its key."""
    keys = {value: key for key, value in values.items()}
    return Codec(lambda value: keys[value], lambda saved: saved.lookup(values))


def list_of(item: Codec, fewest: int = 0, most: int = LARGEST, into: Callable[[Any], Any] = list) -> Codec:
    """A saved list. `into` makes the attribute from the items: `tuple` or `sorted`, say."""
    return Codec(
        lambda values: [item.write(value) for value in values],
        lambda saved: into([item.read(each) for each in saved.each(fewest, most)]),
    )


def table(make: Callable[[], object], fields: Sequence[Field]) -> Codec:
    """An object with fields of its own. `make` gives a blank one to fill."""

    def read(saved: Reader) -> object:
        made = make()
        read_fields(made, fields, saved)
        return made

    return Codec(lambda value: write_fields(value, fields), read)


def record(make: Callable[..., object], fields: Sequence[Field]) -> Codec:
    """As `table`, for a frozen object: `make` takes its attributes as keywords."""
    loose = table(SimpleNamespace, fields)
    return Codec(loose.write, lambda saved: make(**vars(loose.read(saved))))


def text_in(known: Collection[str]) -> Codec:
    return Codec(str, lambda saved: saved.word(known))
