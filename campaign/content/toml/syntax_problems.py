"""The usual syntax problems of TOML, each with its message and a guess at what was meant."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from campaign.content.problems import shortened
from campaign.content.toml.size_limits import COMMENT, STRING

_LONGEST_MENDED_LINE = 2_000
_MOST_LINES_BACK_OR_ON = 50

_CURLY = "“”„‟«»‘’‚‛″´`"
_CURLY_STRING = re.compile(rf"{STRING}|[{_CURLY}](.*?)[{_CURLY}\"'](?=\s*(?:[,\]}}=.#]|$))")
_ODD_SPACES = "\u00a0\u2000-\u200d\u202f\u2060\u3000\ufeff"
# After these keys, `2,4` is two numbers that lack their brackets.
_BEFORE_A_LIST = re.compile(r"\s*(?:at|attack|die|links|shut)\s*=\s*")
_NAME = r"[^\s=.\[\]{},#\"']"


@dataclass(frozen=True, slots=True)
class ParserStop:
    """Where and why the parser gave up. `row` and `column` count from 0, and `left` is what is unread."""

    cause: str
    row: int
    column: int
    left: int


@dataclass(frozen=True, slots=True)
class Guess:
    message: str
    row: int
    mended: str
    span: tuple[int, int]
    # For a syntax problem that runs over several lines: those after `row`, mended.
    below: tuple[str, ...] = ()


def problems_on_line(lines: list[str], stop: ParserStop) -> Iterator[Guess]:
    line = lines[stop.row]
    if len(line) > _LONGEST_MENDED_LINE:
        return
    yield from _text_over_lines(lines, stop)
    for syntax_problem in _SYNTAX_PROBLEMS:
        if found := syntax_problem(line, stop):
            message, start, end, replacement = found
            yield Guess(
                message, stop.row, line[:start] + replacement + line[end:], (start, max(end, start + 1))
            )


def _text_over_lines(lines: list[str], stop: ParserStop) -> Iterator[Guess]:
    """The lines are joined, since the key may be one that takes no line break."""
    if not (opening := re.fullmatch(r'[^="#]*=\s*("[^"]*)', lines[stop.row])):
        return
    for count, line in enumerate(lines[stop.row + 1 : stop.row + _MOST_LINES_BACK_OR_ON], 1):
        if re.fullmatch(r'[^"=\[]*"\s*(#.*)?', line):
            message = 'text between plain quotes is one line; join the lines, or put them between """ and """'
            yield Guess(message, stop.row, lines[stop.row].rstrip() + '"', opening.span(1), ("",) * count)
        if '"' in line or "=" in line:
            return


# A syntax problem gives its message, the part of the line to replace, and the replacement.
_Found = tuple[str, int, int, str] | None


def _covering(pattern: str, line: str, column: int) -> re.Match[str] | None:
    return next(
        (found for found in re.finditer(pattern, line) if found.start() <= column <= found.end()), None
    )


def _curly_quotes(line: str, stop: ParserStop) -> _Found:
    message = 'curly quotes are not TOML; write straight ones ("), and turn off smart quotes in your editor'
    if (first := re.search(f"[{_CURLY}]", line)) is None or line.startswith("```"):
        return None
    mended = _CURLY_STRING.sub(lambda found: found[0] if found[1] is None else f'"{found[1]}"', line)
    if mended == line and "\\n" in stop.cause:
        mended = re.sub(rf"[{_CURLY}](?=[\s,\]}}]*$)", '"', line)
    start = next((at for at, pair in enumerate(zip(line, mended, strict=True)) if pair[0] != pair[1]), None)
    end = max((found.end() for found in re.finditer(f"[{_CURLY}]", line)), default=first.end())
    return None if start is None else (message, start, end, mended[start:end])


def _odd_character(line: str, stop: ParserStop) -> _Found:
    character = line[stop.column : stop.column + 1]
    if not character or (character.isascii() and character.isprintable()):
        return None
    called = f"U+{ord(character):04X} ({unicodedata.name(character, 'a control character').lower()})"
    if re.match(f"[{_ODD_SPACES}]", character):
        end = max(found.end() for found in re.finditer(f"[{_ODD_SPACES}]", line))
        mended = re.sub(f"[{_ODD_SPACES}]", " ", line[stop.column : end])
        return f"{called} looks like a space but is none; type a plain space", stop.column, end, mended
    if unicodedata.category(character) == "Cc":
        return f"the line holds {called}; remove it", stop.column, stop.column + 1, ""
    plain = "-" if character in "−–—‑" else unicodedata.normalize("NFKC", character)
    if len(plain) == 1 and plain.isascii():
        return f"{called} is not TOML; type a plain `{plain}`", stop.column, stop.column + 1, plain
    return None


def _odd_number(line: str, stop: ParserStop) -> _Found:
    if not (found := _covering(r"(?<![\w.])[-+]?(?:\d[\d,.' ]*\d|\d\.|[.,]\d+)(?![\w.])", line, stop.column)):
        return None
    written = found[0]
    if re.fullmatch(r"\d+,\d+", written) and _BEFORE_A_LIST.fullmatch(line[: found.start()]):
        return None
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}([,' ]\d{3})+", written):
        meant = re.sub("[,' ]", "", written)
        fraction = f", or {written.replace(',', '.')} for a fraction" if written.count(",") == 1 else ""
        return f"`{written}` is not a TOML number; write {meant}{fraction}", *found.span(), meant
    if re.fullmatch(r"[-+]?\d*,\d+", written):
        meant = str(float(written.replace(",", ".")))
        return f"`{written}` has a decimal comma; write {meant}, with a point", *found.span(), meant
    if re.fullmatch(r"[-+]?(0\d+|\d+\.|\.\d+)", written):
        meant = f"{float(written):g}"
        return (
            f'`{written}` is not a TOML number; write {meant}, or "{written}" for an id',
            *found.span(),
            meant,
        )
    return None


def _bare_list(line: str, stop: ParserStop) -> _Found:
    found = re.match(rf"[^=]*=\s*((?:{STRING}|[\d.]++)(?:\s*+,\s*+(?:{STRING}|[\d.]++))++)", line)
    if not found:
        return None
    return f"a list needs square brackets; write [{shortened(found[1])}]", *found.span(1), f"[{found[1]}]"


def _odd_list(line: str, stop: ParserStop) -> _Found:
    if found := re.match(r"[^=]*=\s*(([1-9])\s*(?:-|–|\.\.)\s*([1-9]))\s*(#|$)", line):
        meant = str(list(range(int(found[2]), int(found[3]) + 1)))
        return f"TOML has no ranges; list the numbers, as in {meant}", *found.span(1), meant
    entry = rf"(?:{STRING}|-?[\d.]++)"
    found = re.match(rf"[^=]*=\s*([({{]\s*+{entry}(?:\s*+,\s*+{entry})*+\s*+[)}}])", line)
    if not found:
        return None
    meant = f"[{found[1][1:-1].strip()}]"
    return f"a list needs square brackets; write {shortened(meant)}", *found.span(1), meant


def _unquoted_word(line: str, stop: ParserStop) -> _Found:
    whole_value = re.match(r"[^=]*=\s*([^\s\"'\[{#=][^\"#]*?)\s*(#|$)", line)
    found = whole_value or _covering(
        r"([^\s\"'\[\]{},=#](?:[^\"'\[\]{},=#]*[^\s\"'\[\]{},=#])?)", line, stop.column
    )
    if not found or not (whole_value or stop.cause in ("Invalid value", "Unclosed array")):
        return None
    word, (start, end) = found[1], found.span(1)
    is_header = not whole_value and re.fullmatch(r"\s*\[+[^,]*\]\s*", line)
    if stop.column < start or is_header or not re.search(r"[^\W\d]", word) or line[end:].lstrip()[:1] == "=":
        return None
    if re.match(r"[\d.]+\s*(;|//)", word) or line[end : end + 1] == '"':
        return None
    if word.lower() in ("true", "false"):
        return f"`{word}` must be in small letters; write {word.lower()}", start, end, word.lower()
    return f'`{shortened(word)}` is text without quotes; write "{shortened(word)}"', start, end, f'"{word}"'


def _unquoted_key(line: str, stop: ParserStop) -> _Found:
    found = _covering(rf"{_NAME}++(?: ++{_NAME}++)*+(?=\s*+[.=\]])", line, stop.column)
    if not found or re.fullmatch(r"[A-Za-z0-9_-]+", found[0]) or line[: found.start()].rstrip().endswith("="):
        return None
    if "=" in line[: found.start()] and line[found.end() :].lstrip().startswith("]"):
        return None
    name = shortened(found[0])
    cause = "a key needs quotes unless it has only A to Z, digits, `-` and `_`"
    return f'{cause}; write "{name}"', *found.span(), f'"{found[0]}"'


def _wrong_sign(line: str, stop: ParserStop) -> _Found:
    rest = line[stop.column :]
    if line.startswith(("```", "~~~")):
        return "this is the fence of a Markdown code block; remove the line", 0, len(line), ""
    if rest.startswith(("//", ";", "--")):
        cause = "a line needs no `;` at its end" if rest.strip() == ";" else "a comment starts with `#`"
        return cause, stop.column, len(line), ""
    if rest.startswith(":"):
        return "a key is followed by `=`, not `:`", stop.column, stop.column + 1, "="
    if rest.startswith(",") and stop.cause.startswith(("Expected newline", "Invalid value")):
        return "this comma is one too many; remove it", stop.column, stop.column + 1, ""
    if rest.strip() and stop.cause.startswith("Expected '='"):
        return "`=` is missing between the key and its value", stop.column, stop.column, "= "
    if line[: stop.column].strip() and re.match(r"[\w\"'{]", rest) and stop.cause.startswith("Unclosed"):
        return "a comma is missing before this entry", stop.column, stop.column, ","
    return None


def _backslash(line: str, stop: ParserStop) -> _Found:
    if not stop.cause.startswith(("Unescaped", "Invalid hex")) or (start := line.find("\\")) < 0:
        return None
    message = "a backslash in text starts an escape; write `\\\\` for a backslash, or `/` in a file name"
    return message, start, len(line), line[start:].replace("\\", "/")


def _open_quote(line: str, stop: ParserStop) -> _Found:
    if found := re.fullmatch(r'[^="]*=\s*"([^#]*"[^#]*"[^#]*)"\s*(#.*)?', line):
        message = 'a quote inside text ends it early; write \\" for each, or put the text between """ and """'
        return message, *found.span(1), found[1].replace('"', "'")
    if line.count('"') % 2 and (found := re.search(r'"[^"]*?(?=[\s,\]}]*$)', line)):
        if found[0] == '"' and (word := re.search(r'[^\s=\[{,"][^=\[{,"]*"(?=[\s,\]}]*$)', line)):
            return 'the opening quote is missing; add " before the text', *word.span(), '"' + word[0]
        message = 'the closing quote is missing; add ", or put text of several lines between """ and """'
        return message, *found.span(), found[0] + '"'
    return None


def _open_header(line: str, stop: ParserStop) -> _Found:
    if not (found := re.fullmatch(r"\s*((\[\[?)([^\[\]=#]+?)\]*)\s*(#.*)?", line)):
        return None
    header = found[2] + found[3] + "]" * len(found[2])
    return (
        None if header == found[1] else (f"the brackets do not match; write {header}", *found.span(1), header)
    )


def _repeated_key(line: str, stop: ParserStop) -> _Found:
    if stop.cause != "Cannot overwrite a value" or not (found := re.match(r"\s*([^=\[]+?)\s*=", line)):
        return None
    message = f"`{shortened(found[1])}` is given twice in this table; remove one, or add the missing [header]"
    return message, found.start(1), len(line), ""


_SYNTAX_PROBLEMS: tuple[Callable[[str, ParserStop], _Found], ...] = (
    _repeated_key,
    _curly_quotes,
    _odd_character,
    _odd_number,
    _bare_list,
    _odd_list,
    _unquoted_key,
    _unquoted_word,
    _backslash,
    _open_quote,
    _open_header,
    _wrong_sign,
)


def left_open(lines: list[str], stop: ParserStop) -> Iterator[Guess]:
    """A missing bracket or comma stops the parser only on a later line."""
    if not stop.cause.startswith(("Unclosed", "Invalid value", "Invalid initial", "Duplicate inline")):
        return
    is_at_line_end = stop.column > 0 and not lines[stop.row][stop.column :].strip()
    rows = range(stop.row if is_at_line_end else stop.row - 1, max(stop.row - _MOST_LINES_BACK_OR_ON, -1), -1)
    for row in rows:
        if code := re.sub(f"({STRING})|{COMMENT}", r"\1", lines[row]).rstrip():
            span = (len(code) - 1, len(code))
            yield Guess("this list is never closed; add `]`", row, code + "]", span)
            yield Guess("this table is never closed; add `}`", row, code + "}", span)
            yield Guess("a comma is missing at the end of this line", row, code + ",", span)
            return


def plain_account(lines: list[str], stop: ParserStop) -> Guess:
    line, cause = lines[stop.row], stop.cause
    if stop.left == 0 and cause.startswith(("Unterminated", "Expected \"'''")):
        openings = [row for row, each in enumerate(lines) if '"""' in each or "'''" in each]
        row = openings[-1] if openings else stop.row
        return Guess("this text is never closed; end it with the quotes that it starts with", row, "", (0, 0))
    if cause.startswith(("Cannot declare", "Cannot overwrite", "Cannot redefine", "Cannot mutate")):
        name = shortened(line.partition("=")[0].strip())
        mend = "join the two, rename one, or write [[double brackets]] for each entry of a list"
        return Guess(f"{name} is already defined above; {mend}", stop.row, "", (0, len(line.rstrip())))
    if cause == "Invalid value" and not line[stop.column :].partition("#")[0].strip():
        cause = "a value is missing after `=`; write one on the same line"
    elif cause.startswith(("Invalid statement", "Expected '='")):
        cause = "this line is neither `key = value` nor a [header]; start it with `#` if it is a comment"
    else:
        cause = f"this is not valid TOML: {shortened(cause[0].lower() + cause[1:], 100)}"
    return Guess(cause, stop.row, "", (stop.column, stop.column + 1))
