"""Telling what kind of table some rows of cells are."""

from __future__ import annotations

import re

NUMBER = re.compile(r"[-+]?(?:\d[\d.,]*|\.\d+)(?:[eE][-+]?\d+)?")
_DIRECTION = re.compile(r"(?:north|south)(?:east|west)?|east|west|[ns][ew]?|[ewud]|up|down|in|out|left|right")
_EXITS = re.compile(r"(?:exit|door|neighbou?r|link|connection)(?:s|\d+)|adjacent|connectsto|leadsto")
_OWN_NAME = re.compile(r"(?:node|area|room|station|stop|place|city)?(?:id|name|label)?")
_PROPERTY = re.compile(r".*(?:name|label)|title|description|lat(?:itude)?|lon(?:gitude)?|lng|[xy]|type")
_NO_EXIT = {"", "-", "–", "—", "none", "n/a", "0", "-1"}


def filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell]


def parts_of(cell: str) -> list[str]:
    return filled([part.strip() for part in re.split("[,;|]", cell)])


def exits_in(cell: str, areas: set[str]) -> list[str]:
    parts = [cell] if cell in areas else parts_of(cell)
    return [part for part in filled(parts) if part in areas or part.lower() not in _NO_EXIT]


def exit_columns(rows: list[list[str]]) -> list[int]:
    """The columns of a table of areas that name exits, by direction or as a list."""
    headings = _headings(rows)
    if any(rows[0][0] in row for row in rows[1:]) or all(len(heading) < 2 for heading in headings):
        return []
    directions = [at for at, heading in enumerate(headings) if at and _DIRECTION.fullmatch(heading)]
    lists = [at for at, heading in enumerate(headings) if at and _EXITS.fullmatch(heading)]
    return sorted(lists + (directions if len(directions) > 1 else []))


def other_table(rows: list[list[str]]) -> str:
    """Why the rows hold no links, if they seem to be a table of another kind."""
    headings = _headings(rows)
    mend = "write one link a line, such as `gate,yard`, or add --no-header to read the first two columns"
    if len(rows) > 1 and len(headings) > 1 and headings[0] and _OWN_NAME.fullmatch(headings[0]):
        firsts = {row[0] for row in rows}
        is_linked = any(end in firsts and end != row[0] for row in rows for end in row[1:2])
        if not is_linked and any(map(_PROPERTY.fullmatch, headings[1:])):
            return f"this seems to be a table of nodes, with no links; {mend}"
    return f"this seems to be a grid of tiles, as Tiled exports it; {mend}" if _is_tiles(rows) else ""


def _is_tiles(rows: list[list[str]]) -> bool:
    """Whole numbers that cannot be links with weights: -1 is an empty tile, and tiles repeat."""
    grid = [filled(row) for row in rows]
    cells, width = [cell for row in grid for cell in row], len(grid[0])
    if width < 3 or any(len(row) != width for row in grid):
        return False
    if not all(re.fullmatch(r"-1|\d+", cell) for cell in cells):
        return False
    if any("-1" in row[:2] for row in grid):
        return True
    loops = sum(row[0] == row[1] for row in grid)
    return width > 3 and 2 * len(set(cells)) <= len(cells) and (3 * loops >= len(grid) or width > 7)


def is_ragged(rows: list[list[str]]) -> bool:
    """Whether rows of unequal length are areas and their neighbours, not links with a weight or none."""
    if len({len(filled(row)) for row in rows}) < 2:
        return False
    ends = {cell for row in rows for cell in filled(row[:2])}
    extras = [cell for row in rows for cell in filled(row[2:])]
    later = [cell for row in rows[1:] for cell in filled(row[2:])] or extras
    # A spreadsheet pads its rows to one length, so there the cells must show that they are areas.
    is_padded = len(set(map(len, rows))) == 1
    if later and all(map(NUMBER.fullmatch, later)):
        is_numbered = all(cell.isdigit() for cell in (*ends, *extras))
        return ends.issuperset(extras) or (is_numbered and not is_padded)
    return not (is_padded and ends.isdisjoint(extras))


def has_colons(lines: list[str]) -> bool:
    """Whether every line is such as `gate: yard, well`."""
    halves = [re.split(r":(?:\s|$)", line) for line in lines]
    if any(len(pair) != 2 or re.search(r"[\t;,|]", pair[0]) for pair in halves):
        return False
    return not {area.strip() for area, _ in halves}.isdisjoint(
        end for _, rest in halves for end in parts_of(rest)
    )


def _headings(rows: list[list[str]]) -> list[str]:
    return [re.sub(r"[\W_]", "", cell.lower()) for cell in rows[0]]
