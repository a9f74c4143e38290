"""Where an arrow key or the mouse takes the pointer."""

from __future__ import annotations

from collections.abc import Iterable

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
