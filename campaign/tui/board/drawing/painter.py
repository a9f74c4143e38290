"""Draw the part of a map layout that lies in a window, with a position on it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from campaign.tui.board.drawing import legend
from campaign.tui.board.drawing.legend import Span
from campaign.tui.board.drawing.piece_rows import Emphasis, Token, row_width, tokens_in
from campaign.tui.board.layout.boxes import Box, Cell
from campaign.tui.board.layout.map_layout import (
    CHIP,
    ROOM,
    Link,
    MapLayout,
    Stroke,
    link_between,
    side_toward,
)
from campaign.tui.board.shown_map import ShownMap
from campaign.tui.style.text import clipped, width_of
from campaign.tui.widgets.canvas import Canvas

_NUMBER_STYLE = "bold reverse $hero"


@dataclass(frozen=True, slots=True)
class Overlay:
    """What the screen adds to a position.

    `numbers` are the keys of the choices, by area; `trail` is the way that the hero would go; `sprite` is a
    piece or a shot in flight.
    """

    pointed: str = ""
    emphasis: Emphasis = field(default_factory=Emphasis)
    numbers: Mapping[str, str] = field(default_factory=dict)
    trail: Sequence[str] = ()
    sprite: tuple[Cell, Span] | None = None


def short_name(name: str, width: int) -> str:
    """A name cut to `width`, giving up an article before any letter that tells it from others."""
    if width_of(name) > width and name.lower().startswith("the "):
        name = name[4:5].upper() + name[5:]
    return clipped(name, width)


class MapPainter:
    """`origin` is the cell of the map layout that lies in the canvas's top left corner."""

    def __init__(
        self, canvas: Canvas, map_layout: MapLayout, position: ShownMap, overlay: Overlay, origin: Cell
    ) -> None:
        self._canvas = canvas
        self._map_layout = map_layout
        self._position = position
        self._overlay = overlay
        self._window = Box(*origin, canvas.width, canvas.height)

    def paint(self) -> None:
        self.paint_ground()
        self.paint_over_ground()

    def paint_ground(self) -> None:
        """Every link and every area. Of a position without pieces, this is worth keeping from key to key."""
        window = self._window
        self._map_layout.reveal(window)
        for y in range(window.y, window.bottom):
            if strokes := self._map_layout.strokes.get(y):
                line = (
                    self._plain_line(strokes[x]) if x in strokes else " "
                    for x in range(window.x, window.right)
                )
                self._put((window.x, y), ("".join(line), "$line"))
        for link in self._position.shut:
            self._bar(link)
        for area in self._visible():
            self._paint_area(area)

    def paint_over_ground(self) -> None:
        """The lit links, the arrows, and the areas that have pieces or emphasis."""
        map_layout, position, overlay = self._map_layout, self._position, self._overlay
        visible = self._visible()
        around = map_layout.map_shape.neighbours.get(overlay.pointed, [])
        steps = self._steps(visible)
        styles = {link_between(overlay.pointed, other): "$lit" for other in around}
        styles |= {link_between(*step): style for step, style in steps.items()}
        for link in sorted(styles, key=lambda link: overlay.pointed in link):
            self._paint_link(link, styles[link])
        for (start, end), style in steps.items():
            if way := map_layout.way(start, end):
                self._put(way[-2], (legend.ARROWHEADS[side_toward(way[-2], way[-1])], style))
        marked = {
            overlay.pointed,
            *overlay.numbers,
            *position.arrivals,
            *(around if map_layout.scale.height == ROOM else ()),
        }
        marked.update(hero.area for hero in position.heroes.values())
        for area in visible:
            if area in marked or position.creatures_in(area):
                self._paint_area(area)
        if overlay.sprite:
            self._put(*overlay.sprite)

    def _visible(self) -> list[str]:
        map_layout, window = self._map_layout, self._window
        rows = range(window.y, window.bottom)
        areas = {area: None for y in rows for area in map_layout.areas_in_row.get(y, ())}
        return [
            area
            for area in areas
            if window.x - map_layout.boxes[area].width < map_layout.boxes[area].x < window.right
        ]

    def _put(self, cell: Cell, span: Span) -> None:
        self._canvas.text(cell[0] - self._window.x, cell[1] - self._window.y, *span)

    def _steps(self, visible: Sequence[str]) -> dict[tuple[str, str], str]:
        """The links that carry an arrow, each from where to where, with its style."""
        nearby = {
            *visible,
            *(other for area in visible for other in self._map_layout.map_shape.neighbours[area]),
        }
        steps = {
            (area, step): "$foe"
            for area in sorted(nearby)
            for creature in self._position.creatures_in(area)
            if creature.plan
            for step in creature.plan.steps
        }
        trail = self._overlay.trail
        return steps | dict.fromkeys(pairwise(trail), "bold $hero")

    def _plain_line(self, strokes: Sequence[Stroke]) -> str:
        """Where two links cross, the upright one passes over."""
        link, sides = strokes[-1] if strokes[-1].sides == "ns" else strokes[0]
        return (legend.SHUT_LINE if link in self._position.shut else legend.OPEN_LINE)[sides]

    def _paint_link(self, link: Link, style: str) -> None:
        """A lit link passes over all that it crosses."""
        is_lit, is_shut = self._overlay.pointed in link, link in self._position.shut
        lines = legend.SHUT_LINE if is_shut else legend.LIT_LINE if is_lit else legend.OPEN_LINE
        for x, y in self._map_layout.routes.get(link, [])[1:-1]:
            strokes = self._map_layout.strokes[y][x]
            sides = (strokes[0] if strokes[0].link == link else strokes[1]).sides
            if is_lit or sides != "ew" or len(strokes) == 1:
                self._put((x, y), (lines[sides], style))
        if is_shut:
            self._bar(link)

    def _bar(self, link: Link) -> None:
        route = self._map_layout.routes.get(link, [])[1:-1]
        if clear := [(x, y) for x, y in route if len(self._map_layout.strokes[y][x]) == 1]:
            self._put(clear[len(clear) // 2], (legend.SHUT, "bold $danger"))

    def _paint_area(self, area: str) -> None:
        x, y, width, height = self._map_layout.boxes[area]
        box = Box(x - self._window.x, y - self._window.y, width, height)
        self._canvas.mark(*box, f"area {area}")
        marks = [feature.sign for feature in self._position.features.get(area, ())]
        if area in self._map_layout.incomplete:
            marks.append((legend.UNDRAWN, "$muted"))
        if box.height == ROOM:
            self._paint_room(area, box, marks)
        elif box.height == CHIP:
            self._paint_chip(area, box, marks)
        else:
            self._paint_tile(area, box, marks)

    def _paint_room(self, area: str, box: Box, marks: Sequence[Span]) -> None:
        canvas, inner = self._canvas, box.width - 2
        is_pointed = area == self._overlay.pointed
        wall = "$lit" if is_pointed else "$foe 80%" if area in self._position.threatened else "$muted"
        canvas.box(*box, wall, border="heavy" if is_pointed else "round")
        self._paint_doors(area, wall)
        name = short_name(self._map_layout.map_shape.names[area], inner)
        name = f" {name} " if width_of(name) + 2 <= inner else name
        style = "bold $lit" if is_pointed else self._name_style(area, marks)
        canvas.text(box.x + 1 + (inner - width_of(name)) // 2, box.y, name, style)
        self._paint_floor(area, box.x + 1, box.y + 1, inner, [], walled=True)
        marks = marks[: inner // 2 - 1]
        canvas.spans(
            box.right - 1 - 2 * len(marks), box.y + 2, [(f"{sign} ", style) for sign, style in marks]
        )
        if marks:
            canvas.text(box.right - 2 - 2 * len(marks), box.y + 2, " ")
        if number := self._overlay.numbers.get(area):
            canvas.text(box.x + 1, box.y + 2, number, _NUMBER_STYLE)

    def _paint_doors(self, area: str, wall: str) -> None:
        pointed = self._overlay.pointed
        for other in self._map_layout.map_shape.neighbours[area]:
            way = self._map_layout.way(area, other)
            if way and link_between(area, other) not in self._position.shut:
                doors = (
                    legend.LIT_DOOR
                    if area == pointed
                    else legend.DOOR_TO_LIT
                    if other == pointed
                    else legend.DOOR
                )
                self._put(way[0], (doors[side_toward(way[0], way[1])], wall))

    def _paint_tile(self, area: str, box: Box, marks: Sequence[Span]) -> None:
        canvas, number = self._canvas, self._overlay.numbers.get(area, "")
        style = self._label_style(area, marks)
        name = short_name(self._map_layout.map_shape.names[area], box.width - len(number) - bool(marks))
        start = min((box.width - width_of(name)) // 2, box.width - width_of(name) - bool(marks))
        canvas.text(box.x, box.y, " " * box.width, style)
        canvas.text(box.x + max(start, len(number)), box.y, name, style)
        canvas.text(box.x, box.y, number, _NUMBER_STYLE)
        if marks:
            canvas.text(box.right - 1, box.y, marks[0][0], f"{marks[0][1]} on $panel")
        self._paint_floor(area, box.x, box.y + 1, box.width, marks[1:], walled=False)

    def _paint_chip(self, area: str, box: Box, marks: Sequence[Span]) -> None:
        canvas, inner = self._canvas, box.width - 2
        row = tokens_in(area, self._position, self._map_layout, self._overlay.emphasis, inner)
        room = inner - row_width(row) - bool(row)
        name = short_name(self._map_layout.map_shape.names[area], room) if room > 1 else ""
        style = self._label_style(area, marks)
        canvas.text(box.x + 1, box.y, name, style, width=inner, align="left" if row else "center")
        self._paint_tokens(box.right - 1 - min(inner, row_width(row)), box.y, row, inner, "$panel")
        left, right = ("[", "$muted"), ("]", "$muted")
        if area in self._position.threatened:
            left = right = (legend.THREAT, "bold $foe")
        for x, (sign, style) in ((box.x, left), (box.right - 1, marks[0] if marks else right)):
            canvas.text(x, box.y, sign, f"{style} on $panel")
        canvas.text(box.x, box.y, self._overlay.numbers.get(area, ""), _NUMBER_STYLE)

    def _name_style(self, area: str, marks: Sequence[Span]) -> str:
        if legend.GOAL in marks:
            return "bold $goal"
        return "bold $hero" if self._position.heroes_in(area) else ""

    def _label_style(self, area: str, marks: Sequence[Span]) -> str:
        if area == self._overlay.pointed:
            return "bold reverse $lit"
        return f"{self._name_style(area, marks)} on $panel"

    def _paint_floor(
        self, area: str, x: int, y: int, width: int, marks: Sequence[Span], *, walled: bool
    ) -> None:
        is_threatened = area in self._position.threatened
        floor = legend.THREAT if is_threatened else " " if walled else legend.FLOOR
        # Without walls, brackets tell the floor from the links that meet it.
        ground = floor * width if walled else f"[{floor * (width - 2)}]"
        self._canvas.text(x, y, ground, f"{'$foe 60%' if is_threatened else '$line'} on $surface")
        self._canvas.spans(
            x + width - len(marks), y, [(sign, f"{style} on $surface") for sign, style in marks]
        )
        row = tokens_in(area, self._position, self._map_layout, self._overlay.emphasis, width)
        if row and row_width(row) + (4 if walled else 6) <= width:
            row = [Token(" ", ""), *row, Token(" ", "")]
        self._paint_tokens(x + max(0, width - row_width(row)) // 2, y, row, width, "$surface")

    def _paint_tokens(self, x: int, y: int, row: Sequence[Token], width: int, ground: str) -> None:
        end = x + width
        for token in row:
            x = self._canvas.text(
                x, y, clipped(token.text, end - x), f"{token.style} on {ground}", thing=token.thing
            )
