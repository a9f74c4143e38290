"""Names in an edge list that are probably one area, written in two ways."""

import re
from collections.abc import Iterable, Iterator
from unicodedata import normalize


def near_twins(links: Iterable[tuple[str, str]]) -> Iterator[tuple[int, str, str]]:
    """The place of a link, an end that is new there, and the earlier name that it looks like."""
    seen: set[str] = set()
    first_spellings: dict[str, str] = {}
    for place, link in enumerate(links):
        for end in link:
            # Spacing and composition make no other area in the first place.
            name = normalize("NFC", " ".join(end.split()))
            if name not in seen:
                seen.add(name)
                if (earlier := first_spellings.setdefault(_gist(name), name)) != name:
                    yield place, name, earlier


def _gist(name: str) -> str:
    """Without capitals, wide letters, a closing mark, or a remark after `#`."""
    return re.sub(r" # .*", "", normalize("NFKC", name).casefold()).rstrip(".,;:")
