"""Give every area a slot of its own on a lattice, from the author's `at` where there is one.

The result depends on the ids, the links and the positions alone: never on their order in the file or on
hashing.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from campaign.tui.board.layout.lattice import Slot, snap_to_lattice
from campaign.tui.board.layout.stress import Point, spread_out

# Positions that need more slots than this for each area were measured, not drawn on squared paper.
_SPARSEST_GRID = 6


def lay_out(positions: Mapping[str, Point | None], links: Iterable[tuple[str, str]]) -> dict[str, Slot]:
    """The column and row of each area. Both count from 0, and no column or row is left empty."""
    ids = sorted(positions)
    given = [positions[area] for area in ids]
    slots = _authors_grid(given)
    if slots is None:
        neighbours = _neighbours(ids, links)
        pinned = [point is not None for point in given]
        slots = snap_to_lattice(spread_out(given, neighbours), neighbours, pinned)
    columns, rows = _ranks([x for x, _ in slots]), _ranks([y for _, y in slots])
    return dict(zip(ids, zip(columns, rows, strict=True), strict=True))


def _neighbours(ids: Sequence[str], links: Iterable[tuple[str, str]]) -> list[list[int]]:
    number = {area: index for index, area in enumerate(ids)}
    found: list[set[int]] = [set() for _ in ids]
    for one, other in links:
        if one != other:
            found[number[one]].add(number[other])
            found[number[other]].add(number[one])
    return [sorted(each) for each in found]


def _authors_grid(given: Sequence[Point | None]) -> list[Slot] | None:
    """The slots of a map whose areas already stand in rows and columns, give or take a shaky hand."""
    points = [point for point in given if point is not None]
    if len(points) < len(given):
        return None
    xs, ys = [x for x, _ in points], [y for _, y in points]
    for slack in (0.1, 0):
        columns, rows = _ranks(xs, slack), _ranks(ys, slack)
        slots = list(zip(columns, rows, strict=True))
        is_compact = len(set(columns)) * len(set(rows)) <= _SPARSEST_GRID * len(slots)
        if is_compact and len(set(slots)) == len(slots):
            return slots
    return None


def _ranks(values: Sequence[float], slack: float = 0) -> list[int]:
    """Each value's place among the distinct ones. A gap below `slack` times the widest makes no new place."""
    distinct = sorted(set(values))
    tolerance = max((slack * after - slack * before for before, after in pairwise(distinct)), default=0)
    rank = dict.fromkeys(distinct[:1], 0)
    for before, after in pairwise(distinct):
        rank[after] = rank[before] + (after - before > tolerance)
    return [rank[value] for value in values]
