"""Refusing a TOML text that would take too much memory or stack, before it is parsed."""

import re
from itertools import islice

from campaign.content import limits
from campaign.content.problems import BadFile, LocatedProblem, bad_file, quoting

# Each also matches when left open, so that no search starts again inside one: the time stays linear.
STRING = (
    r'"""(?:[^"\\]++|\\[\s\S]?|"(?!""))*+(?:"{3,5}|\Z)'
    r"|'''(?:[^']++|'(?!''))*+(?:'{3,5}|\Z)"
    r'|"(?:[^"\\\n]++|\\.?)*+"?'
    r"|'[^'\n]*+'?"
)
COMMENT = r"#[^\n]*+"

_TEXT = re.compile(f"{STRING}|{COMMENT}")
_STRETCH = re.compile(rf"(?:{STRING}|{COMMENT}|[^\"'#]++){{1,20000}}+")
_LONG_WORD = re.compile(r"(?<!\w)\w{500}")
_BRACKETS = re.compile(r"[\[\]{}]")
_KEY = r"[\w \t-]*+"
_HEADER = re.compile(r"^[ \t]*+\[[^\n,]*+", re.MULTILINE)
_LONG_KEY = re.compile(rf"\.(?:{_KEY}\.){{{limits.DEEPEST - 1}}}")
# A comma that starts no entry of a list: one after the last entry, or between the keys of a table.
_IDLE_COMMA = re.compile(r",(?=\s*+(?:[\]}]|[\w \t.-]*+=))")
_LIST_END = re.compile(r",\s*+\]")
_DOT_IN_KEY = re.compile(rf"\.(?={_KEY}(?:\.{_KEY})*+=)")


def refuse_oversized(text: str, name: str) -> None:
    """Raises BadFile if the text is past a limit on lines, nesting, tables, keys or values."""
    _refuse_many(name, "lines", text.count("\n") + (not text.endswith("\n")), limits.MOST_LINES)
    bare = _without_text(text)
    keys = bare.count("=")
    _refuse_many(name, "keys", keys, limits.MOST_KEYS)
    commas = bare.count(",")
    if commas >= limits.LONGEST_LIST:
        _refuse_long_list(text, bare, name)
    if keys + commas > limits.MOST_VALUES:
        idle = sum(1 for _ in _IDLE_COMMA.finditer(bare))
        _refuse_many(name, "values", keys + commas - idle, limits.MOST_VALUES)
    if (too_deep := _too_deep(bare)) is not None:
        cause = f"tables and lists are nested too deeply; the limit is {limits.DEEPEST} levels"
        raise bad_file(name, cause, bare.count("\n", 0, too_deep) + 1)
    if word := _LONG_WORD.search(bare):
        raise bad_file(name, "this number or key is far too long", bare.count("\n", 0, word.start()) + 1)
    # A dotted key opens a table with each dot, and the parser's memory follows the number of tables.
    headers = [header[0] for header in islice(_HEADER.finditer(bare), limits.MOST_TABLES + 1)]
    tables = bare.count("{") + sum(max(1, header.count(".")) for header in headers)
    tables += sum(1 for _ in _DOT_IN_KEY.finditer(bare))
    _refuse_many(name, "tables", tables, limits.MOST_TABLES)
    lists = bare.count("[") - sum(header.count("[", 0, header.index("[") + 2) for header in headers)
    _refuse_many(name, "lists", lists, limits.MOST_LISTS)


def _refuse_long_list(text: str, bare: str, name: str) -> None:
    """The parser takes seconds over millions of entries, which no key has a use for."""
    starts: list[int] = []
    commas: list[int] = []
    at = 0
    for bracket in islice(_BRACKETS.finditer(bare), _most_brackets()):
        if commas:
            commas[-1] += bare.count(",", at, bracket.start())
        at = bracket.start()
        if bracket[0] in "[{":
            starts.append(at)
            commas.append(0)
            if len(starts) > limits.DEEPEST:
                return
        elif starts:
            start, entries = starts.pop(), commas.pop() + 1
            if entries > limits.LONGEST_LIST and bare[start] == "[":
                entries -= bool(_LIST_END.fullmatch(bare, bare.rfind(",", start, at), at + 1))
                if entries > limits.LONGEST_LIST:
                    raise _long_list(text, name, bare.count("\n", 0, start), entries)


def _long_list(text: str, name: str, row: int, entries: int) -> BadFile:
    start = 0
    for _ in range(row):
        start = text.index("\n", start) + 1
    source = text[start : start + 200].partition("\n")[0]
    cause = f"a list on this line has {entries:,} entries; the limit for any list is {limits.LONGEST_LIST:,}"
    return BadFile([quoting(LocatedProblem(name, row + 1, f"{cause}, and most keys take far fewer"), source)])


def _most_brackets() -> int:
    """A text with more is past the limit on tables or on lists."""
    return 4 * limits.MOST_TABLES + 2 * limits.MOST_LISTS


def _refuse_many(name: str, things: str, count: int, most: int) -> None:
    if count > most:
        raise bad_file(name, f"the file has too many {things}: about {count:,}, and the limit is {most:,}")


def _without_text(text: str) -> str:
    """The text with a `-` for each string, no comments, and all its line ends.

    Stretches keep the memory small.
    """

    def stub(found: re.Match[str]) -> str:
        return "" if found[0][0] == "#" else "-" + "\n" * found[0].count("\n")

    def bare(stretch: str) -> str:
        is_plain = not any(sign in stretch for sign in ("#", '"""', "'''"))
        return _TEXT.sub("-" if is_plain else stub, stretch)

    return "".join(bare(stretch[0]) for stretch in _STRETCH.finditer(text))


def _too_deep(bare: str) -> int | None:
    if found := _LONG_KEY.search(bare):
        return found.start()
    depth = 0
    for count, bracket in enumerate(_BRACKETS.finditer(bare)):
        depth = depth + 1 if bracket[0] in "[{" else max(depth - 1, 0)
        if depth > limits.DEEPEST:
            return bracket.start()
        if count > _most_brackets():
            break
    return None
