"""Finding what a player means by a name: in any case, whole or begun, with or without accents."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final, Generic, TypeVar

from campaign.board.present.speech.phrases import some
from campaign.content.problems import shortened, visible
from campaign.core.options import Refused

T = TypeVar("T")

# From the closest fit to the loosest: the whole name, its start, the start of a later word.
_FITS: Final[tuple[Callable[[str, str], bool], ...]] = (
    str.__eq__,
    str.startswith,
    lambda name, typed: f" {typed}" in name,
)


@dataclass(frozen=True, slots=True)
class Named(Generic[T]):
    label: str
    names: tuple[str, ...]
    value: T


def matches(typed: str, candidates: Sequence[Named[T]]) -> list[Named[T]]:
    """Those that fit best."""
    if exact := [each for each in candidates if typed in each.names]:
        return exact
    if wanted := _folded(typed):
        for fits in _FITS:
            if found := [
                each for each in candidates if any(fits(_folded(name), wanted) for name in each.names)
            ]:
                return found
    return []


def find(typed: str, candidates: Sequence[Named[T]], noun: str) -> T:
    """Raises Refused unless one fits best."""
    found = matches(typed, candidates)
    if len(found) > 1:
        raise ambiguity(typed, found)
    if not found:
        raise Refused(visible(f"no {noun} is known as `{shortened(typed)}`"))
    return found[0].value


def ambiguity(typed: str, found: Sequence[Named[T]]) -> Refused:
    return Refused(visible(f"`{shortened(typed)}` could be {some([each.label for each in found], 'or')}"))


def _folded(name: str) -> str:
    letters = (
        each for each in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(each)
    )
    return " ".join(
        re.findall(r"[^\W_]+", re.sub("['\N{RIGHT SINGLE QUOTATION MARK}]", "", "".join(letters)))
    )
