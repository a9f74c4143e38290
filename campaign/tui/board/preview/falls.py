"""A map in plain text, marked with how many heroes fell in each area."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from campaign.board.game import MapGame
from campaign.tui.board.drawing import legend
from campaign.tui.board.layout.boxes import Size
from campaign.tui.board.preview.opening import authors_view
from campaign.tui.board.preview.plain_text import drawn, map_window
from campaign.tui.board.shown_map import Feature

_MOST_NAMED = 10


def fall_lines(game: MapGame, falls: Mapping[str, int], screen: Size) -> Iterator[str]:
    """`falls` is by the area's id, with the most first."""
    _, view, map_shape, position = authors_view(game)
    marks = {area: [Feature((legend.DOWNED, ""), "Falls", (str(count),))] for area, count in falls.items()}
    bare = replace(position, heroes={}, creatures={}, features=marks, arrivals={}, threatened={}, dangers={})
    canvas, _ = drawn(map_shape, bare, map_window(screen, map_shape))
    named = [f"{map_shape.names[area]} {count}" for area, count in falls.items()]
    rest = f", and {len(named) - _MOST_NAMED} more" if named[_MOST_NAMED:] else ""
    yield f"Where heroes fell ({legend.DOWNED}) in {view['title']}: {', '.join(named[:_MOST_NAMED])}{rest}"
    yield ""
    yield from "\n".join(canvas.line(y).rstrip() for y in range(canvas.height)).strip("\n").split("\n")
