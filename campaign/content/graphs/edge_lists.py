"""Edge lists as people and spreadsheets write them: a link a line, with or without a header."""

from __future__ import annotations

import csv
import re
from dataclasses import dataclass
from itertools import islice

from campaign.content.graphs.similar_names import near_twins
from campaign.content.problems import BadFile, LocatedProblem, bad_file, quoting, shortened

_SEPARATORS = ("\t", ";", ",", "|")
_COLUMNS = (
    ("source", "target"),
    ("source", "destination"),
    ("origin", "destination"),
    ("from", "to"),
    ("src", "dst"),
    ("src", "dest"),
    ("src", "tgt"),
    ("start", "end"),
    ("parent", "child"),
    ("tail", "head"),
)
_NOUN = r"(?:node|area|vertex|station|place|city|id|name)"
_NUMBERED = re.compile(rf"{_NOUN}(?:[12ab]|one|two)|[vx][12]")
_NUMBER = re.compile(r"[-+]?(?:\d[\d.,]*|\.\d+)(?:[eE][-+]?\d+)?")
_ARROW = re.compile(r"\s(?:<?-{1,2}>?|[–—→↔])\s|<?->|[→↔]")
# A comment, Excel's note of the separator, or the rule under a Markdown header. `"#1",b` is a link.
_NO_ROW = re.compile(r'\s*(?!"#[^\s"][^"]*"[\s,;|]+[^\s,;|])"?(#|%|//|sep=."?$)|[\s|:]*+---[\s|:-]*$')
# How networkx writes the node of a grid, and the attributes of a link.
_GRID_NODE = re.compile(r"\((-?\d++(?:, ?-?\d++)++)\)")
_ATTRIBUTES = re.compile(r"[,;\t|]\{(?:'.*|\}\s*$)")
_FIRST_ROWS = 20
_MOST_TWINS = 20


@dataclass(frozen=True, slots=True)
class _Row:
    line: int
    text: str
    cells: list[str]


def read_edge_list(
    text: str, name: str, header: bool | None
) -> tuple[list[tuple[str, str]], list[LocatedProblem]]:
    """The links, and a warning for each guess. `header` says whether the first row names the columns."""
    rows, separator = _rows(text, name)
    if _is_matrix(rows):
        message = "this is a table of areas against areas; write one link a line, such as `gate,yard`"
        raise BadFile([_problem(name, rows[0], message)])
    if header is not False and _has_row_numbers(rows):
        rows, header = [_Row(row.line, row.text, row.cells[1:]) for row in rows], True
    warnings: list[LocatedProblem] = []
    start, columns = (0, None) if header is False else _named_columns(rows)
    if columns is None and rows and header is not False:
        start = 1 if header else _guess_header(rows, name, warnings)
    elif start > 1:
        warnings.append(_problem(name, rows[0], "the lines above the header are left out", warning=True))
    width = len(rows[start - 1].cells) if start else 0
    links = [_link(row, columns or (0, 1), separator, width, name) for row in rows[start:]]
    if not links:
        raise bad_file(name, "the file has no links; write one a line, such as `gate,yard`")
    if not columns and (wide := next((row for row in rows[start:] if any(row.cells[2:])), None)):
        message = "only the first two columns are read, as the two ends of a link"
        warnings.append(_problem(name, wide, message, warning=True))
    if remark := _link_like_comment(text, rows[0].line, separator):
        message = "this line is left out as a comment; if it is a link, put its first name in quotes"
        warnings.append(_problem(name, remark, message, warning=True))
    links = _whole_numbers(links)
    for place, end, earlier in islice(near_twins(links), _MOST_TWINS):
        both = f"`{shortened(end)}` and `{shortened(earlier)}`"
        message = f"{both} become two areas; if they are one, spell them alike"
        warnings.append(_problem(name, rows[start + place], message, warning=True))
    return links, warnings


def _problem(name: str, row: _Row, message: str, *, warning: bool = False) -> LocatedProblem:
    return quoting(LocatedProblem(name, row.line, message, warning), row.text)


def _rows(text: str, name: str) -> tuple[list[_Row], str]:
    lines = [
        (number, line, _without_python(line))
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip() and not _NO_ROW.match(line)
    ]
    # What follows a brace is the table of attributes that networkx writes.
    sample = [re.sub(r'"[^"]*"|\{.*', "", line[:1000]) for *_, line in lines[:200]]
    separator = max(_SEPARATORS, key=lambda sign: sum(sign in line for line in sample))
    if 2 * sum(separator in line for line in sample) < len(sample) + (len(sample) > 2):
        separator = " "
    has_arrows = separator == " " and all(len(_ARROW.findall(line)) == 1 for line in sample)
    separator = "\t" if has_arrows else separator
    rows = []
    for number, line, plain in lines:
        try:
            cells = _cells(_ARROW.sub("\t", plain) if has_arrows else plain, separator)
        except csv.Error:
            raise BadFile(
                [
                    quoting(
                        LocatedProblem(name, number, "a quote is never closed, or a name is too long"), line
                    )
                ]
            ) from None
        if any(cells):
            rows.append(_Row(number, line, cells))
    return _without_margin(rows), separator


def _without_python(line: str) -> str:
    """The node (3, 4) becomes `3-4`, as it does from JSON."""
    if _GRID_NODE.match(line):
        line = _GRID_NODE.sub(lambda found: re.sub(", ?", "-", found[1]), line)
    return _ATTRIBUTES.sub("", line)


def _link_like_comment(text: str, first_line: int, separator: str) -> _Row | None:
    """A line among the links, such as `#1,#2`, whose `#` may be part of a name."""
    for number, line in islice(enumerate(text.split("\n"), 1), first_line, None):
        if re.match(r"#[^\s#]", line) and all((cells := [*line.split(separator), ""])[:2]):
            return _Row(number, line, cells)
    return None


def _is_matrix(rows: list[_Row]) -> bool:
    """Whether the rows are headed as the columns are, or are a square of noughts and ones."""
    if len(rows) < 3 or any(len(row.cells) != len(rows) for row in rows):
        return False
    if len(rows) > 3 and rows[0].cells[1:] == [row.cells[0] for row in rows[1:]]:
        return all(not cell or _NUMBER.fullmatch(cell) for row in rows[1:] for cell in row.cells[1:])
    return all(
        _NUMBER.fullmatch(cell) and re.match(r"[01](\.0|$)", cell) for row in rows for cell in row.cells
    )


def _has_row_numbers(rows: list[_Row]) -> bool:
    """pandas and R number the rows, in a first column that has no heading."""
    if len(rows) < 2 or rows[0].cells[0] or len(rows[0].cells) < 3:
        return False
    numbers = [row.cells[0] for row in rows[1:]]
    return any(numbers == [str(first + place) for place in range(len(numbers))] for first in (0, 1))


def _cells(line: str, separator: str) -> list[str]:
    if separator == " ":
        line = " ".join(re.sub(r"\s[{#].*", "", line).split())
    if '"' not in line:
        return [cell.strip() for cell in line.split(separator)]
    if line.count('"') % 2:
        raise csv.Error
    return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]


def _without_margin(rows: list[_Row]) -> list[_Row]:
    """A spreadsheet's empty columns to the left of the table."""
    margin = min((next(place for place, cell in enumerate(row.cells) if cell) for row in rows), default=0)
    return [_Row(row.line, row.text, row.cells[margin:]) for row in rows] if margin else rows


def _named_columns(rows: list[_Row]) -> tuple[int, tuple[int, int] | None]:
    """The row after a header of well-known names, and the two columns that it points out.

    Only titles can stand above it: `start,end` below other links is a link.
    """
    for number, row in enumerate(islice(rows, _FIRST_ROWS), 1):
        if number > 1 and all(rows[number - 2].cells[:2]) and _recurs(rows[number - 2], rows):
            break
        plain = [re.sub(r"[\W_]", "", cell.lower()) for cell in row.cells]
        names = [re.sub(_NOUN, "", cell) for cell in plain]
        for one, other in _COLUMNS:
            if one in names and other in names and not _is_link(row, rows, (one, other)):
                return number, (names.index(one), names.index(other))
        numbered = [place for place, cell in enumerate(plain) if _NUMBERED.fullmatch(cell)]
        if len(numbered) == 2 and not _recurs(row, rows):
            return number, (numbered[0], numbered[1])
    return 0, None


def _is_link(row: _Row, rows: list[_Row], names: tuple[str, str]) -> bool:
    return names not in (("source", "target"), ("from", "to")) and _recurs(row, rows)


def _recurs(row: _Row, rows: list[_Row]) -> bool:
    """Whether another link ends at one of this row's first two cells."""
    ends = set(row.cells[:2])
    return any(not ends.isdisjoint(other.cells[:2]) for other in rows if other.cells != row.cells)


def _guess_header(rows: list[_Row], name: str, warnings: list[LocatedProblem]) -> int:
    """1 if the first row is a header: it has words above a column of numbers, or is `u,v`."""
    first, rest = rows[0], rows[1:]
    if not rest or len(first.cells) < 2 or _recurs(first, rows):
        return 0
    if {"source", "target", "from", "to"} & {cell.lower() for cell in first.cells}:
        mend = "name both, as in `source,target`, or add --header to take the first two columns"
        raise BadFile([_problem(name, first, f"the header names only one end of the links; {mend}")])
    is_header = [cell.lower() for cell in first.cells[:2]] == ["u", "v"] or any(
        not _NUMBER.fullmatch(cell)
        and all(_NUMBER.fullmatch("".join(row.cells[at : at + 1])) for row in rest)
        for at, cell in enumerate(first.cells[:_FIRST_ROWS])
    )
    if not is_header and not any(map(_NUMBER.fullmatch, first.cells[:2])):
        message = (
            "this row is read as a link, though no other link touches it; if it is a header, add --header"
        )
        warnings.append(_problem(name, first, message, warning=True))
    return int(is_header)


def _link(row: _Row, columns: tuple[int, int], separator: str, width: int, name: str) -> tuple[str, str]:
    one, other = ("".join(row.cells[column : column + 1]) for column in columns)
    extra = [cell for cell in row.cells[max(width, 2) :] if cell]
    if not (one and other):
        problem = "a link needs two ends; add the other, or start the line with `#` if it is no link"
    elif separator == " " and not all(map(_NUMBER.fullmatch, extra)):
        problem = (
            "the line has more than two words; put a name with spaces in quotes, or part the ends by a comma"
        )
    elif width and extra:
        problem = "the line has more columns than the header; put a name with a separator in quotes"
    elif curly := next((end for end in (one, other) if end[0] in "“„" or end[-1] == "”"), None):
        problem = f'`{shortened(curly)}` has curly quotes; write straight ones (")'
    else:
        return one, other
    raise BadFile([_problem(name, row, problem)])


def _whole_numbers(links: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """A spreadsheet writes area 12 as `12.0` in some cells."""
    ends = {end for link in links for end in link}
    if not all(re.fullmatch(r"\d+([.,]0{1,2})?", end) for end in ends):
        return links
    whole = {end: re.split("[.,]", end)[0] for end in ends}
    return [(whole[one], whole[other]) for one, other in links]
