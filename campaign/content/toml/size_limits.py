"""Refusing a TOML text that would take too much memory or stack, before it is parsed."""

import re
from itertools import islice

from campaign.content import limits
from campaign.content.problems import bad_file

# TOML's four kinds of string. Each also matches without its closing quote, which keeps searches linear.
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
_DOT_IN_KEY = re.compile(rf"\.(?={_KEY}(?:\.{_KEY})*+=)")


def refuse_oversized(text: str, name: str) -> None:
    """Raises BadFile if the text is past a limit on lines, nesting, tables, keys or values."""
    _refuse_many(name, "lines", text.count("\n"), limits.MOST_LINES)
    bare = _without_text(text)
    keys = bare.count("=")
    _refuse_many(name, "keys", keys, limits.MOST_KEYS)
    commas = bare.count(",")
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


def _refuse_many(name: str, things: str, count: int, most: int) -> None:
    if count > most:
        raise bad_file(name, f"the file has too many {things}: about {count:,}, and the limit is {most:,}")


def _without_text(text: str) -> str:
    """The text with a `-` for each string and no comments. It is done piece by piece to save memory."""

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
        # A text with more brackets is past the limit on tables or on lists.
        if count > 4 * limits.MOST_TABLES + 2 * limits.MOST_LISTS:
            break
    return None
