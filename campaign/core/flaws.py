"""Mistakes in definitions, placed by key. The loader adds the file and the line."""

from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice

from campaign.core.data import KeyPath

# Comparing a name with every area of a huge map would make each mistake cost as much as the whole file.
_MOST_COMPARED = 2000
_MOST_LISTED = 8


@dataclass(frozen=True, slots=True)
class Flaw:
    """`message` gives the cause, then the likely mend."""

    path: KeyPath
    message: str
    warning: bool = False


def no_such(kind: str, name: str, known: Collection[str]) -> str:
    """The message for a name that refers to nothing: "no area `wod`; did you mean `wood`?"."""
    by_lower_case = {other.lower(): other for other in islice(known, _MOST_COMPARED)}
    if close := get_close_matches(name.lower(), by_lower_case, n=1):
        return f"no {kind} `{name}`; did you mean `{by_lower_case[close[0]]}`?"
    if 0 < len(known) <= _MOST_LISTED:
        return f"no {kind} `{name}`; use one of " + ", ".join(f"`{other}`" for other in known)
    return f"no {kind} `{name}`; check the spelling, or define it"
