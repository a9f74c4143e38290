"""The one source of every "did you mean". No guess is better than a wrong one."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from string import ascii_lowercase, digits
from unicodedata import normalize

# Comparing a name with every area of a huge map would make each problem cost as much as the whole file.
_MOST_COMPARED = 250
_LONGEST_COMPARED = 300
_SEPARATORS = re.compile(r"[\s_-]+")
_NUMBER = re.compile(r"\d+")


def closest(written: str, known: Collection[str]) -> str | None:
    """The known name that `written` misspells, or is one whole word of. None if several fit equally well."""
    if len(written) > _LONGEST_COMPARED:
        return None
    plain = _plain(written)
    spellings = {name: _plain(name) for name in _candidates(written, known)}
    for typos in range(3):
        if near := [name for name, other in spellings.items() if _is_misspelling(plain, other, typos)]:
            # A letter is more often left out than added or changed: `wod` is `wood` before it is `wed`.
            return _only(near) or _only([name for name in near if len(spellings[name]) > len(plain)])
    if len(plain) < 4 or len(known) > _MOST_COMPARED:
        return None
    return _only([name for name, other in spellings.items() if f"-{plain}-" in f"-{other}-"])


def _only(names: list[str]) -> str | None:
    return names[0] if len(names) == 1 else None


def _plain(name: str) -> str:
    return _SEPARATORS.sub("-", normalize("NFKC", name).strip().casefold())


def _is_misspelling(written: str, name: str, typos: int) -> bool:
    """Two typos turn one short word into another (`take`, `task`), and another number is another thing."""
    if max(len(written), len(name)) < (0, 3, 7)[typos] or not _is_within(written, name, typos):
        return False
    return written == name or _NUMBER.sub("0", written) != _NUMBER.sub("0", name)


def _is_within(one: str, other: str, typos: int) -> bool:
    """A typo is a character that is dropped, added, changed, or swapped with the next."""
    if one == other:
        return True
    if not typos or abs(len(one) - len(other)) > typos:
        return False
    same, shorter = 0, min(len(one), len(other))
    while same < shorter and one[same] == other[same]:
        same += 1
    one, other = one[same:], other[same:]
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    if one[:2] == other[:2][::-1]:
        rests.append((one[2:], other[2:]))
    return any(_is_within(left, right, typos - 1) for left, right in rests)


def _candidates(written: str, known: Collection[str]) -> Collection[str]:
    if len(known) <= _MOST_COMPARED:
        return known
    names = set(known) if isinstance(known, Sequence) else known
    tries = (normalize("NFKC", written).lower(), written.title(), *_one_typo_from(written))
    return [name for name in tries if name in names] or list(islice(known, _MOST_COMPARED))


def _one_typo_from(name: str) -> Iterator[str]:
    for place in range(len(name) + 1):
        head, tail = name[:place], name[place:]
        yield from (head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:])
        for sign in ascii_lowercase + digits + "-_ ":
            yield from (head + sign + tail[1:], head + sign + tail)
