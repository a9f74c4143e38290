"""Refusing a TOML text that would take too much memory or stack, before it is parsed."""

import re
from itertools import islice

from campaign.content import limits
from campaign.content.problems import bad_file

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
_DOT_IN_KEY = re.compile(rf"\.(?={_KEY}(?:\.{_KEY})*+=)")


def refuse_bulk(text: str, name: str) -> None:
    """Raises BadFile if the text is past a limit on lines, nesting, tables, keys or values."""
    _refuse_many(name, "lines", text.count("\n"), limits.MOST_LINES)
    bare = _without_text(text)
    keys = bare.count("=")
    _refuse_many(name, "keys", keys, limits.MOST_KEYS)
    _refuse_many(name, "values", keys + bare.count(","), limits.MOST_VALUES)
    if (too_deep := _too_deep(bare)) is not None:
        cause = f"tables and lists are nested too deeply; the limit is {limits.DEEPEST} levels"
        raise bad_file(name, cause, bare.count("\n", 0, too_deep) + 1)
    if word := _LONG_WORD.search(bare):
        raise bad_file(name, "this number or key is far too long", bare.count("\n", 0, word.start()) + 1)
    # A dotted key opens a table with each dot, and the parser's memory follows the number of tables.
    headers = [
        max(1, header[0].count(".")) for header in islice(_HEADER.finditer(bare), limits.MOST_TABLES + 1)
    ]
    tables = bare.count("{") + sum(headers) + sum(1 for _ in _DOT_IN_KEY.finditer(bare))
    _refuse_many(name, "tables", tables, limits.MOST_TABLES)
    _refuse_many(name, "lists", bare.count("[") - len(headers), limits.MOST_LISTS)


def _refuse_many(name: str, things: str, count: int, most: int) -> None:
    if count > most:
        raise bad_file(name, f"the file has too many {things}: about {count:,}, and the limit is {most:,}")


def _without_text(text: str) -> str:
    """The text without strings and comments, but with all its line ends. Stretches keep the memory small."""

    def line_ends(found: re.Match[str]) -> str:
        return "\n" * found[0].count("\n")

    stretches = (stretch[0] for stretch in _STRETCH.finditer(text))
    return "".join(_TEXT.sub(line_ends if '"""' in each or "'''" in each else "", each) for each in stretches)


def _too_deep(bare: str) -> int | None:
    if found := _LONG_KEY.search(bare):
        return found.start()
    depth = 0
    for count, bracket in enumerate(_BRACKETS.finditer(bare)):
        depth = depth + 1 if bracket[0] in "[{" else max(depth - 1, 0)
        if depth > limits.DEEPEST:
            return bracket.start()
        if count > 4 * limits.MOST_TABLES + 2 * limits.MOST_LISTS:
            break
    return None
