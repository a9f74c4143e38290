"""Mistakes in definitions, placed by key. The loader adds the file and the line."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from string import ascii_lowercase, digits
from unicodedata import normalize

from campaign.core.data import KeyPath

# Comparing a name with every area of a huge map would make each mistake cost as much as the whole file.
_MOST_COMPARED = 250
_MOST_LISTED = 8


@dataclass(frozen=True, slots=True)
class Flaw:
    """`message` gives the cause, then the likely mend."""

    path: KeyPath
    message: str
    warning: bool = False


def no_such(kind: str, name: str, known: Collection[str]) -> str:
    """The message for a name that refers to nothing: "no area `wod`; did you mean `wood`?"."""
    if (meant := _likeliest(name, known)) is not None:
        return f"no {kind} `{name}`; did you mean `{meant}`?"
    if 0 < len(known) <= _MOST_LISTED:
        return f"no {kind} `{name}`; use one of " + ", ".join(f"`{other}`" for other in known)
    return f"no {kind} `{name}`; check the spelling, or define it"


def _likeliest(name: str, known: Collection[str]) -> str | None:
    plain = normalize("NFKC", name).lower()
    compared = list(islice(known, _MOST_COMPARED))
    if len(known) > _MOST_COMPARED:
        names = set(known) if isinstance(known, Sequence) else known
        compared = [
            other for other in (plain, name.title(), *_one_slip_from(name)) if other in names
        ] or compared
    by_lower_case = {other.lower(): other for other in compared}
    close = get_close_matches(plain, by_lower_case, n=1)
    return by_lower_case[close[0]] if close else None


def _one_slip_from(name: str) -> Iterator[str]:
    """With one character dropped, swapped with the next, changed or added."""
    for place in range(len(name) + 1):
        head, tail = name[:place], name[place:]
        yield from (head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:])
        for sign in ascii_lowercase + digits + "-_ ":
            yield from (head + sign + tail[1:], head + sign + tail)
