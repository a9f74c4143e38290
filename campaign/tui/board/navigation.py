"""Where an arrow key or the mouse takes the pointer, and the way from a hero to there."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Mapping, Sequence

from campaign.tui.board.layout.boxes import Cell
from campaign.tui.board.layout.map_layout import MapLayout
from campaign.tui.board.shown_map import ShownMap


def area_toward(map_layout: MapLayout, start: str, heading: Cell, favoured: Iterable[str] = ()) -> str:
    """The next area that way, or `start` at the edge of the map.

    One of `favoured` wins over a nearer area, so that a single key points at a move or at a side of a tie.
    """
    column, row = map_layout.map_shape.slots[start]

    def ahead(areas: Iterable[str]) -> list[tuple[int, int, str]]:
        found = []
        for area in areas:
            x, y = map_layout.map_shape.slots[area]
            along = (x - column) * heading[0] + (y - row) * heading[1]
            if along > 0:
                found.append((along, abs((x - column) * heading[1] + (y - row) * heading[0]), area))
        return found

    choices = [each for each in ahead(favoured) if each[1] <= 2 * each[0]] or ahead(
        map_layout.map_shape.slots
    )
    return min(choices, key=lambda each: (each[0] + 2.5 * each[1], each[2]), default=(0, 0, start))[2]


def area_under(thing: str, position: ShownMap) -> str:
    """The area of a thing that is marked on the map; empty if it is nothing, or gone."""
    kind, _, name = thing.partition(" ")
    if kind == "area":
        return name
    piece = position.heroes.get(name) if kind == "hero" else position.creatures.get(name)
    return piece.area if piece else ""


class ShortestPaths:
    """The shortest open ways from one area, found only as far out as they are asked for.

    `links` holds the areas that each area leads to. Only `first_steps` lead from the start.
    """

    def __init__(self, links: Mapping[str, Sequence[str]], start: str, first_steps: Sequence[str]) -> None:
        self._links = links
        self._came_from = dict.fromkeys((start, *first_steps), start)
        self._frontier = deque(first_steps)

    def to(self, end: str) -> list[str]:
        """The areas from the start to `end`, with both; none if there is no way."""
        while end not in self._came_from and self._frontier:
            area = self._frontier.popleft()
            for other in self._links.get(area, ()):
                if other not in self._came_from:
                    self._came_from[other] = area
                    self._frontier.append(other)
        way = [end] if end in self._came_from else []
        while way and self._came_from[way[-1]] != way[-1]:
            way.append(self._came_from[way[-1]])
        return way[::-1]
