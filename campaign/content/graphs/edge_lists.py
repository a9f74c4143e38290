"""Edge lists as people and spreadsheets write them: a link, or an area and its exits, on each line."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from unicodedata import normalize

import networkx as nx

from campaign.content import limits
from campaign.content.graphs import tables
from campaign.content.graphs.source import Graph, Source, listed
from campaign.content.problems import CONTROL, BadFile, LocatedProblem, bad_file, quoting, shortened
from campaign.core.wording import counted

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
_NUMBER = tables.NUMBER
_ARROW = re.compile(r"\s(?:<?-{1,2}>?|[–—→↔])\s|<?->|[→↔]")
# A comment, Excel's note of the separator, or the rule under a Markdown header. `"#1",b` is a link.
_NO_ROW = re.compile(r'\s*(?!"#[^\s"][^"]*"[\s,;|]+[^\s,;|])"?(#|%|//|sep=."?$)|[\s|:]*+---[\s|:-]*$')
# How networkx writes the node of a grid, and the attributes of a link.
_GRID_NODE = re.compile(r"\((-?\d++(?:, ?-?\d++)++)\)")
_ATTRIBUTES = re.compile(r"[,;\t|]\{(?:'.*|\}\s*$)")
# In place of a separator: lines such as `gate -> yard`, and such as `gate: yard, well`.
_ARROWS, _COLON = "->", ":"
_FIRST_ROWS = 20
_MOST_SIMILAR = 20


@dataclass(frozen=True, slots=True)
class _Row:
    """`text` starts on `line`, and has several lines if a quoted cell does."""

    line: int
    text: str
    cells: list[str]


_Links = list[tuple[_Row, tuple[str, str]]]


def read_edge_list(source: Source, header: bool | None) -> Graph:
    """`header` says whether the first row names the columns."""
    name = source.name
    rows, comments, separator = _rows(source.text, name)
    if _is_matrix(rows):
        message = "this is a table of areas against areas; write one link a line, such as `gate,yard`"
        raise BadFile([_problem(name, rows[0], message)])
    if header is not False and _has_row_numbers(rows):
        rows, header = [_Row(row.line, row.text, row.cells[1:]) for row in rows], True
    graph: Graph = nx.Graph()
    found = _links(rows, separator, header, graph, source)
    if not found:
        raise bad_file(name, "the file has no links; write one a line, such as `gate,yard`")
    if remark := _link_like_comment(comments, rows[0].line):
        _warn(
            source,
            remark,
            "this line is left out as a comment; if it is a link, put its first name in quotes",
        )
    links = _whole_numbers([link for _, link in found])
    for place, end, earlier in islice(_similar_names(links), _MOST_SIMILAR):
        both = f"`{shortened(end)}` and `{shortened(earlier)}`"
        _warn(source, found[place][0], f"{both} become two areas; if they are one, spell them alike")
    graph.add_edges_from(links)
    if repeats := len(links) - len(set(links)):
        source.notes.append(f"Left out {counted(repeats, 'repeated link')}.")
    return graph


def _links(rows: list[_Row], separator: str, header: bool | None, graph: Graph, source: Source) -> _Links:
    """Each link with its row. What else the rows say of an area goes into `graph`."""
    start, columns = (0, None) if header is False else _named_columns(rows)
    cells = [row.cells for row in rows]
    if start > 1:
        _warn(source, rows[0], "the lines above the header are left out")
    if separator == _ARROWS and any(len(row) != 2 or "," in row[1] for row in cells):
        return _chains(rows[start or bool(header) :], graph, source)
    if rows and not columns:
        if header is not False and (exits := tables.exit_columns(cells)):
            return _exit_table(rows, exits, graph, source)
        if header is not False and (seems := tables.other_table(cells)):
            raise BadFile([_problem(source.name, rows[0], seems)])
        if (
            separator == _COLON
            or source.name.endswith(".adjlist")
            or (not header and tables.is_ragged(cells))
        ):
            return _neighbours(rows[bool(header) :], graph, source)
        if header is not False:
            start = 1 if header else _guess_header(rows, source.name, source.warnings)
    width = len(rows[start - 1].cells) if start else 0
    links = [(row, _link(row, columns or (0, 1), separator, width, source.name)) for row in rows[start:]]
    if columns:
        unread = (cell for at, cell in enumerate(cells[start - 1]) if cell and at not in columns)
        source.leave_out("columns", unread)
    elif wide := next((row for row in rows[start:] if any(row.cells[2:])), None):
        _warn(source, wide, "only the first two columns are read, as the two ends of a link")
    return _with_lists_parted(links, source)


def _exits(row: _Row, area: str, exits: Iterable[str], graph: Graph, source: Source) -> _Links:
    """An area with no exits is kept too."""
    pairs = [_Row(row.line, row.text, [area, end]) for end in exits]
    if not area:
        raise BadFile([_problem(source.name, row, "the row names no area for its exits to lead from")])
    if not pairs:
        graph.add_node(area)
    return [(row, _link(pair, (0, 1), ",", 0, source.name)) for pair in pairs]


def _neighbours(rows: list[_Row], graph: Graph, source: Source) -> _Links:
    if wide := next((row for row in rows if len(tables.filled(row.cells)) != 2), None):
        mend = "if only the first two cells are a link, put a header such as `from,to,note` above them"
        _warn(source, wide, f"each row is read as an area and its neighbours; {mend}")
    each_row = (_exits(row, row.cells[0], tables.filled(row.cells[1:]), graph, source) for row in rows)
    return _with_lists_parted([link for links in each_row for link in links], source)


def _chains(rows: list[_Row], graph: Graph, source: Source) -> _Links:
    """`a -> b -> c` is two links, and so is `a -> b, c`."""
    links = []
    for row in rows:
        if len(row.cells) == 1:
            graph.add_node(row.cells[0])
        for one, other in pairwise(row.cells):
            links += _exits(row, one, [other], graph, source)
    return _with_lists_parted(links, source)


def _exit_table(rows: list[_Row], columns: list[int], graph: Graph, source: Source) -> _Links:
    """A row for each area, with a column for each direction or one that lists its exits."""
    headings, links = rows[0].cells, []
    own, *others = (at for at in range(len(headings)) if at not in columns)
    areas = {"".join(row.cells[own : own + 1]) for row in rows[1:]}
    for row in rows[1:]:
        if any(row.cells[len(headings) :]) and columns[-1] != len(headings) - 1:
            problem = "the line has more columns than the header; put a name with a separator in quotes"
            raise BadFile([_problem(source.name, row, problem)])
        cells = row.cells + [""] * (len(headings) - len(row.cells))
        named = [cells[at] for at in columns] + cells[len(headings) :]
        exits = [end for cell in named for end in tables.exits_in(cell, areas)]
        links += _exits(row, cells[own], exits, graph, source)
        graph.add_nodes_from([(cells[own], {headings[at]: cells[at] for at in others})])
    if unlisted := listed(end for _, (_, end) in links if end not in areas):
        source.notes.append(f"Made areas of exits that have no row of their own: {unlisted}.")
    return links


def _with_lists_parted(links: _Links, source: Source) -> _Links:
    """`Crypt, Well` is two exits if both are areas, and one name, like `Paris, Texas`, if not."""
    starts = {one for _, (one, _) in links}
    areas = starts | {other for _, (_, other) in links}
    parted: _Links = []
    for row, (one, other) in links:
        parts = [] if other in starts else tables.parts_of(other)
        known = [part in areas for part in parts]
        is_list = len(parts) > 1 and all(known)
        if len(parts) > 1 and any(known) and len(source.warnings) < _MOST_SIMILAR:
            reading = "a list of exits" if is_list else "one area; for a list, head the columns `area,exits`"
            _warn(source, row, f"`{shortened(other)}` is read as {reading}")
        parted += [(row, (one, end)) for end in (parts if is_list else [other])]
    return parted


def _warn(source: Source, row: _Row, message: str) -> None:
    source.warnings.append(_problem(source.name, row, message, warning=True))


def _problem(name: str, row: _Row, message: str, *, warning: bool = False) -> LocatedProblem:
    return quoting(name, row.line, message, row.text.partition("\n")[0], warning=warning)


def _rows(text: str, name: str) -> tuple[list[_Row], list[_Row], str]:
    """The rows that hold anything, the comment lines, and the separator."""
    lines = text.split("\n")
    style = _separator(lines)
    separator = {_ARROWS: "\t", _COLON: ","}.get(style, style)
    rows: list[_Row] = []
    comments: list[_Row] = []
    # What the reader has taken of the row that it is in: each line's number, and the line made plain.
    taken: dict[int, str] = {}

    def plain_lines() -> Iterator[str]:
        for number, line in enumerate(lines, 1):
            if not taken and _NO_ROW.match(line):
                comments.append(_Row(number, line, line.split(separator)))
                continue
            plain = _ARROW.sub("\t", _without_python(line)) if style == _ARROWS else _without_python(line)
            plain = re.sub(r":(\s|$)", ",", plain, count=1) if style == _COLON else plain
            taken[number] = " ".join(re.sub(r"\s[{#].*", "", plain).split()) if separator == " " else plain
            yield taken[number] + "\n"

    # A column that is not read, such as a road's geometry, may be of any length.
    csv.field_size_limit(2 * limits.MOST_BYTES)
    for cells in csv.reader(plain_lines(), delimiter=separator, skipinitialspace=True):
        first = min(taken)
        row = _Row(first, "\n".join(lines[first - 1 : max(taken)]), [cell.strip() for cell in cells])
        if _has_open_quote(list(taken.values()), separator):
            raise BadFile([_problem(name, row, "a quote is never closed")])
        if any(row.cells):
            rows.append(row)
        taken.clear()
    return _without_margin(rows), comments, style


def _separator(lines: list[str]) -> str:
    """The sign that parts the cells."""
    start = islice((line for line in lines if line.strip() and not _NO_ROW.match(line)), 200)
    # What follows a brace is the table of attributes that networkx writes.
    unquoted = re.sub(r'"[^"]*"|\{.*', "", "\n".join(map(_without_python, start)))
    sample = [line[:1000] for line in unquoted.split("\n")]
    firsts = [re.split(r"[\t;,|]", line)[0] for line in sample]
    if 2 * sum("->" in first or "→" in first for first in firsts) > len(sample):
        return _ARROWS
    if tables.has_colons(sample):
        return _COLON
    separator = max(_SEPARATORS, key=lambda sign: sum(sign in line for line in sample))
    if 2 * sum(separator in line for line in sample) >= len(sample) + (len(sample) > 2):
        return separator
    return _ARROWS if all(map(_ARROW.search, sample)) else " "


def _has_open_quote(lines: list[str], separator: str) -> bool:
    """A row of several lines is read strictly, or one missing quote could swallow the links below it."""
    if len(lines) > 1:
        try:
            next(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
        except csv.Error:
            return True
    return sum(line.count('"') for line in lines) % 2 == 1


def _without_python(line: str) -> str:
    """The node (3, 4) becomes `3-4`, as it does from JSON."""
    if _GRID_NODE.match(line):
        line = _GRID_NODE.sub(lambda found: re.sub(", ?", "-", found[1]), line)
    return _ATTRIBUTES.sub("", line)


def _link_like_comment(comments: list[_Row], first_line: int) -> _Row | None:
    """A line among the links, such as `#1,#2`, whose `#` may be part of a name."""
    for row in comments:
        if row.line > first_line and re.match(r"#[^\s#]", row.text) and all([*row.cells, ""][:2]):
            return row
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


def _without_margin(rows: list[_Row]) -> list[_Row]:
    """A spreadsheet's empty columns to the left of the table."""
    margin = min((next(place for place, cell in enumerate(row.cells) if cell) for row in rows), default=0)
    return [_Row(row.line, row.text, row.cells[margin:]) for row in rows] if margin else rows


def _named_columns(rows: list[_Row]) -> tuple[int, tuple[int, int] | None]:
    """The row after a header of well-known names, and the two columns that it points out.

    Only a title may stand above the header, so `start,end` below other links is a link.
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
    elif control := CONTROL.search(" ".join(f"{one} {other}".split())):
        below, line = next(each for each in enumerate(row.text.split("\n")) if control[0] in each[1])
        row = _Row(row.line + below, line, row.cells)
        problem = f"a name holds the control character {control[0]}; remove it"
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


def _similar_names(links: Iterable[tuple[str, str]]) -> Iterator[tuple[int, str, str]]:
    """The place of a link, an end that is new there, and the earlier name that it looks like."""
    seen: set[str] = set()
    first_spellings: dict[str, str] = {}
    for place, link in enumerate(links):
        for end in link:
            # Names that differ only in spacing or in how accents are composed become one area anyway.
            name = normalize("NFC", " ".join(end.split()))
            if name not in seen:
                seen.add(name)
                if (earlier := first_spellings.setdefault(_gist(name), name)) != name:
                    yield place, name, earlier


def _gist(name: str) -> str:
    """Without capitals, wide letters, a closing mark, or a remark after `#`."""
    return re.sub(r" # .*", "", normalize("NFKC", name).casefold()).rstrip(".,;:")
