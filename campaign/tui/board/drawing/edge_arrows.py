"""At each edge beyond which the map goes on: an arrow to click, and what lies that way."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from campaign.core.wording import counted
from campaign.tui.board.drawing import legend
from campaign.tui.board.drawing.legend import Span
from campaign.tui.board.layout.boxes import Box, Cell
from campaign.tui.board.layout.map_layout import HEADINGS, MapLayout
from campaign.tui.board.shown_map import ShownMap
from campaign.tui.style.text import width_of
from campaign.tui.widgets.canvas import Canvas


class EdgeArrow(NamedTuple):
    side: str
    place: Cell
    spans: list[Span]


def edge_arrows(
    ground: Canvas, window: Box, map_layout: MapLayout, position: ShownMap
) -> Iterator[EdgeArrow]:
    bounds = map_layout.bounds
    hidden = {
        "n": window.y - bounds.y,
        "w": window.x - bounds.x,
        "s": bounds.bottom - window.bottom,
        "e": bounds.right - window.right,
    }
    beyond = _what_lies_beyond(window, map_layout, position)
    for side in (side for side, cells in hidden.items() if cells > 0):
        spans = [(legend.ARROWS[side], "bold $lit"), *beyond[side], ("", "")]
        spans = [(f" {text}", f"{style} on $panel") for text, style in spans]
        yield EdgeArrow(side, _clear_place(ground, side, sum(width_of(text) for text, _ in spans)), spans)


def _clear_place(canvas: Canvas, side: str, width: int) -> Cell:
    """The place nearest the middle of an edge where an edge arrow hides no area, if there is one."""
    spare = max(canvas.width - width, 0)
    if side in "ns":
        places = [(x, 0 if side == "n" else canvas.height - 1) for x in _from_the_middle(spare + 1)]
    else:
        places = [(0 if side == "w" else spare, y) for y in _from_the_middle(canvas.height)]
    clear = (
        (x, y) for x, y in places if not any(canvas.thing_at(x + step, y) for step in range(-1, width + 1, 2))
    )
    return next(clear, places[0])


def _from_the_middle(count: int) -> list[int]:
    return sorted(range(count), key=lambda place: abs(place - count // 2))


def _what_lies_beyond(window: Box, map_layout: MapLayout, position: ShownMap) -> dict[str, list[Span]]:
    def side_of(area: str) -> str:
        x, y = map_layout.boxes[area].centre
        past = {
            "w": window.x - x,
            "e": x + 1 - window.right,
            "n": 2 * (window.y - y),
            "s": 2 * (y + 1 - window.bottom),
        }
        side = max(past, key=past.__getitem__)
        return side if past[side] > 0 else ""

    found: dict[str, list[Span]] = {side: [] for side in ("", *HEADINGS)}
    for hero in position.heroes.values():
        found[side_of(hero.area)].append((legend.HERO + hero.symbol, "bold $hero"))
    for side, count in Counter(
        side_of(creature.area) for creature in position.creatures.values() if creature.attitude == "enemy"
    ).items():
        found[side].append((counted(count, "foe"), "$foe"))
    for area, features in position.features.items():
        spans = found[side_of(area)]
        spans += [
            each.sign
            for each in features
            if each.sign in (legend.GOAL, legend.TASK, legend.WARNING) and each.sign not in spans
        ]
    return found
