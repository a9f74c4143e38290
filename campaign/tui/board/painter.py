"""Draw the part of a chart that lies in a window, with a position on it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from campaign.tui.board import signs
from campaign.tui.board.boxes import Box, Cell
from campaign.tui.board.chart import CHIP, ROOM, Chart, Link, Stroke, link_between, side_toward
from campaign.tui.board.position import Position
from campaign.tui.board.signs import Span
from campaign.tui.board.tokens import Emphasis, Token, row_width, tokens_in
from campaign.tui.text import clipped, width_of
from campaign.tui.widgets.canvas import Canvas

_NUMBER_STYLE = "bold reverse $hero"


@dataclass(frozen=True, slots=True)
class Overlay:
    """What the screen adds to a position. `numbers` are the keys of the choices, by area; `trail` is the way that
    the hero would go; `sprite` is a piece or a shot in flight."""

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


class Painter:
    """`origin` is the cell of the chart that lies in the canvas's top left corner."""

    def __init__(
        self, canvas: Canvas, chart: Chart, position: Position, overlay: Overlay, origin: Cell
    ) -> None:
        self._canvas = canvas
        self._chart = chart
        self._position = position
        self._overlay = overlay
        self._window = Box(*origin, canvas.width, canvas.height)

    def paint(self) -> None:
        chart, window = self._chart, self._window
        chart.reveal(window)
        rows = range(window.y, window.bottom)
        areas = {
            area: box
            for y in rows
            for area in chart.areas_in_row.get(y, ())
            if (box := chart.boxes[area]).right > window.x and box.x < window.right
        }
        steps = self._steps(list(areas))
        self._paint_links(rows, {link_between(*step): style for step, style in steps.items()})
        for (start, end), style in steps.items():
            if way := chart.way(start, end):
                self._put(way[-2], (signs.ARROWHEADS[side_toward(way[-2], way[-1])], style))
        for area, box in areas.items():
            self._paint_area(area, box._replace(x=box.x - window.x, y=box.y - window.y))
        if self._overlay.sprite:
            self._put(*self._overlay.sprite)

    def _put(self, cell: Cell, span: Span) -> None:
        self._canvas.text(cell[0] - self._window.x, cell[1] - self._window.y, *span)

    def _steps(self, visible: Sequence[str]) -> dict[tuple[str, str], str]:
        """The links that carry an arrow, each from where to where, with its style."""
        nearby = {*visible, *(other for area in visible for other in self._chart.atlas.neighbours[area])}
        steps = {
            (area, step): "$foe"
            for area in sorted(nearby)
            for creature in self._position.creatures_in(area)
            if creature.plan
            for step in creature.plan.steps
        }
        trail = self._overlay.trail
        return steps | dict.fromkeys(pairwise(trail), "bold $hero")

    def _paint_links(self, rows: range, styles: Mapping[Link, str]) -> None:
        window = self._window
        for y in rows:
            for x, strokes in self._chart.strokes.get(y, {}).items():
                if window.x <= x < window.right:
                    # Where two cross, the upright one passes over, unless the other is lit.
                    stroke = strokes[0] if len(strokes) == 1 else max(strokes, key=self._height_of)
                    self._canvas.text(x - window.x, y - window.y, *self._line(stroke, styles))
        for link in self._position.shut:
            route = self._chart.routes.get(link, [])[1:-1]
            if clear := [(x, y) for x, y in route if len(self._chart.strokes[y][x]) == 1]:
                self._put(clear[len(clear) // 2], (signs.SHUT, "bold $danger"))

    def _height_of(self, stroke: Stroke) -> tuple[bool, str]:
        return self._overlay.pointed in stroke.link, stroke.sides

    def _line(self, stroke: Stroke, styles: Mapping[Link, str]) -> Span:
        is_lit = self._overlay.pointed in stroke.link
        if stroke.link in self._position.shut:
            return signs.SHUT_LINE[stroke.sides], "$lit" if is_lit else "$line"
        if is_lit:
            return signs.LIT_LINE[stroke.sides], styles.get(stroke.link, "$lit")
        return signs.OPEN_LINE[stroke.sides], styles.get(stroke.link, "$line")

    def _paint_area(self, area: str, box: Box) -> None:
        self._canvas.mark(*box, f"area {area}")
        marks = [feature.sign for feature in self._position.features.get(area, ())]
        if area in self._chart.incomplete:
            marks.append((signs.UNDRAWN, "$muted"))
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
        name = short_name(self._chart.atlas.names[area], inner)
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
        for other in self._chart.atlas.neighbours[area]:
            way = self._chart.way(area, other)
            if way and link_between(area, other) not in self._position.shut:
                doors = (
                    signs.LIT_DOOR
                    if area == pointed
                    else signs.DOOR_TO_LIT
                    if other == pointed
                    else signs.DOOR
                )
                self._put(way[0], (doors[side_toward(way[0], way[1])], wall))

    def _paint_tile(self, area: str, box: Box, marks: Sequence[Span]) -> None:
        canvas, number = self._canvas, self._overlay.numbers.get(area, "")
        style = self._label_style(area, marks)
        name = short_name(self._chart.atlas.names[area], box.width - len(number) - bool(marks))
        start = min((box.width - width_of(name)) // 2, box.width - width_of(name) - bool(marks))
        canvas.text(box.x, box.y, " " * box.width, style)
        canvas.text(box.x + max(start, len(number)), box.y, name, style)
        canvas.text(box.x, box.y, number, _NUMBER_STYLE)
        if marks:
            canvas.text(box.right - 1, box.y, marks[0][0], f"{marks[0][1]} on $panel")
        self._paint_floor(area, box.x, box.y + 1, box.width, marks[1:], walled=False)

    def _paint_chip(self, area: str, box: Box, marks: Sequence[Span]) -> None:
        canvas, inner = self._canvas, box.width - 2
        row = tokens_in(area, self._position, self._chart, self._overlay.emphasis, inner)
        room = inner - row_width(row) - bool(row)
        name = short_name(self._chart.atlas.names[area], room) if room > 1 else ""
        style = self._label_style(area, marks)
        canvas.text(box.x + 1, box.y, name, style, width=inner, align="left" if row else "center")
        self._paint_tokens(box.right - 1 - min(inner, row_width(row)), box.y, row, inner, "$panel")
        is_threatened = area in self._position.threatened
        left, right = signs.THREAT * 2 if is_threatened else "[]"
        edge = "bold $foe on $panel" if is_threatened else "$muted on $panel"
        number = self._overlay.numbers.get(area)
        canvas.text(box.x, box.y, *((number, _NUMBER_STYLE) if number else (left, edge)))
        canvas.text(
            box.right - 1, box.y, *((marks[0][0], f"{marks[0][1]} on $panel") if marks else (right, edge))
        )

    def _name_style(self, area: str, marks: Sequence[Span]) -> str:
        if signs.GOAL in marks:
            return "bold $goal"
        return "bold $hero" if self._position.heroes_in(area) else ""

    def _label_style(self, area: str, marks: Sequence[Span]) -> str:
        return (
            "bold reverse $lit"
            if area == self._overlay.pointed
            else f"{self._name_style(area, marks)} on $panel"
        )

    def _paint_floor(
        self, area: str, x: int, y: int, width: int, marks: Sequence[Span], *, walled: bool
    ) -> None:
        is_threatened = area in self._position.threatened
        floor = signs.THREAT if is_threatened else " " if walled else signs.FLOOR
        # Without walls, brackets tell the floor from the links that meet it.
        ground = floor * width if walled else f"[{floor * (width - 2)}]"
        self._canvas.text(x, y, ground, f"{'$foe 60%' if is_threatened else '$line'} on $surface")
        self._canvas.spans(
            x + width - len(marks), y, [(sign, f"{style} on $surface") for sign, style in marks]
        )
        row = tokens_in(area, self._position, self._chart, self._overlay.emphasis, width)
        if row and row_width(row) + (4 if walled else 6) <= width:
            row = [Token(" ", ""), *row, Token(" ", "")]
        self._paint_tokens(x + max(0, width - row_width(row)) // 2, y, row, width, "$surface")

    def _paint_tokens(self, x: int, y: int, row: Sequence[Token], width: int, ground: str) -> None:
        end = x + width
        for token in row:
            x = self._canvas.text(
                x, y, clipped(token.text, end - x), f"{token.style} on {ground}", thing=token.thing
            )
