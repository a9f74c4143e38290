"""The search of `searches` over links that are packed together, for large maps in the compiled engine.

Compiled code that follows tuples waits on memory, since each tuple and each number is an object of its own.
The interpreter is the slower part otherwise, so plain Python gains nothing here. The numbers are kept as the
characters of a string, the only built-in array of wide numbers that compiled code reads without a call.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable
from itertools import accumulate, chain
from typing import cast

from campaign.board.paths.searches import HEROES, ONE_LINK, Neighbours
from campaign.compiled import i64


def _packed(numbers: Iterable[int]) -> str:
    return "".join(map(chr, numbers))


class PackedLinks:
    """`ends` holds each area's neighbours in turn, and `starts` says where each area's begin."""

    __slots__ = ("ends", "starts")

    def __init__(self, starts: str, ends: str) -> None:
        self.starts = starts
        self.ends = ends

    def changed(self, neighbours: Neighbours, areas: Iterable[int]) -> PackedLinks:
        """With these areas' neighbours as they are now. A shut link leads back to its own area."""
        parts, last = [], 0
        for area in sorted(areas):
            first = ord(self.starts[area])
            parts.append(self.ends[last:first])
            last = ord(self.starts[area + 1])
            parts.append(_packed(neighbours[area]).ljust(last - first, chr(area)))
        return PackedLinks(self.starts, "".join([*parts, self.ends[last:]]))

    def spread(self, marks: list[int], front: list[int]) -> None:
        """Search outwards from heroes who are already marked, as far as no other is nearer."""
        starts, ends = self.starts, self.ends
        # Each `int` that compiled code stores becomes a new object; one that is typed `object` is shared.
        cells = cast("list[object]", marks)
        shared: object = None
        mark: i64 = -1
        while front:
            ahead: list[int] = []
            for each in front:
                area: i64 = each
                inner: i64 = marks[area]
                if inner + ONE_LINK != mark:
                    shared = mark = inner + ONE_LINK
                first: i64 = ord(starts[area])
                last: i64 = ord(starts[area + 1])
                for place in range(first, last):
                    other: i64 = ord(ends[place])
                    known: i64 = marks[other]
                    if known > mark | HEROES:
                        cells[other] = shared
                        ahead.append(other)
                    elif known | HEROES == mark | HEROES and known | mark != known:
                        marks[other] = known | mark
                        ahead.append(other)
            front = ahead

    def steps_below(self, marks: list[int], area: i64, level: i64) -> tuple[int, ...]:
        """The area's neighbours whose marks are under `level`."""
        steps: tuple[int, ...] = ()
        starts, ends = self.starts, self.ends
        first: i64 = ord(starts[area])
        last: i64 = ord(starts[area + 1])
        for place in range(first, last):
            step: i64 = ord(ends[place])
            if marks[step] < level:
                steps += (step,)
        return steps


def pack(neighbours: Neighbours) -> PackedLinks | None:
    """None for a map with more links than there are characters."""
    starts = [0, *accumulate(map(len, neighbours))]
    if starts[-1] > sys.maxunicode:
        return None
    return PackedLinks(_packed(starts), _packed(chain.from_iterable(neighbours)))
