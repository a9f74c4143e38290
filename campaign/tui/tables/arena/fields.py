"""The fields of the arena: tiles as large as their number allows, or a line for each where no tiles fit."""

from __future__ import annotations

from typing import Final

from textual.geometry import Region

from campaign.core.wording import counted
from campaign.duels.arena.present.view_types import CubeView, FieldView
from campaign.tui.style.text import clipped, width_of
from campaign.tui.tables.arena.context import AFFINITY_SIGNS, AFFINITY_STYLES, TableContext
from campaign.tui.widgets.canvas import Canvas

_TILE_WIDTH: Final = 20
_WIDEST_TILE: Final = 26
_TALL: Final = 7
_SHORT: Final = 4
_WIDEST_LINE: Final = 40


def draw_fields(canvas: Canvas, context: TableContext, spots: list[FieldView], area: Region) -> None:
    if not spots:
        return
    columns = max(1, area.width // _TILE_WIDTH)
    rows = -(-len(spots) // columns)
    if rows * _SHORT > area.height:
        _draw_lines(canvas, context, spots, area)
        return
    columns = -(-len(spots) // rows)
    width, height = min(_WIDEST_TILE, area.width // columns), min(_TALL + 2, area.height // rows)
    left, top = area.x + (area.width - width * columns) // 2, area.y + (area.height - height * rows) // 2
    for place, spot in enumerate(spots):
        row, column = divmod(place, columns)
        _draw_tile(canvas, context, spot, Region(left + column * width, top + row * height, width, height))


def _draw_tile(canvas: Canvas, context: TableContext, spot: FieldView, tile: Region) -> None:
    key, cubes = spot["key"], spot["cubes"]
    x, y, width, height = tile
    is_lit = key == context.spotlight.lit
    style = "$lit" if is_lit else context.colour(cubes[0]["seat"]) if cubes else "$line"
    border = "heavy" if is_lit else "double" if spot["flipped"] else "round"
    canvas.box(x, y, width, height, style, border=border, thing=key)
    title = clipped(f"{spot['number']} {context.field_title(spot)}", width - 3) + " "
    canvas.text(x + 1, y, title, context.emphasis(key, "bold" if spot["card"] else "$muted"))
    laid = f" laid by {context.sign(spot['owner'])} "
    canvas.text(x + width - 2 - width_of(laid), y + height - 1, laid, "$muted")

    inside = Region(x + 1, y + 1, width - 2, height - 2)
    if not spot["flipped"]:
        for row in inside.line_range:
            canvas.text(inside.x, row, "░" * inside.width, "$line")
    elif spot["card"] and (not cubes or height >= _TALL):
        room = inside.height - (4 if cubes else 0)
        canvas.paragraph(inside.x, inside.y, inside.width, room, context.card(spot["card"])["text"], "$muted")
    if len(cubes) == 1:
        _draw_cube(canvas, context, spot, inside)
    else:
        for row, cube in zip(reversed(inside.line_range), reversed(cubes), strict=False):
            _draw_cube_in_line(canvas, context, spot, cube, Region(inside.x, row, inside.width, 1))


def _draw_cube(canvas: Canvas, context: TableContext, spot: FieldView, inside: Region) -> None:
    cube = spot["cubes"][0]
    seat, thing = cube["seat"], context.thing_of(spot, cube)
    x, y, width = inside.x, inside.y + (inside.height - 2) // 2, inside.width
    if inside.height >= 4:
        margin = 1 if width > _TILE_WIDTH else 0
        top = inside.bottom - 4 if spot["flipped"] else y - 1
        canvas.box(x + margin, top, width - 2 * margin, 4, context.colour(seat), border="square", thing=thing)
        x, y, width = x + margin + 1, top + 1, width - 2 * margin - 2
    for row in (y, y + 1):
        canvas.text(x, row, "", width=width, thing=thing)
    canvas.text(x, y, context.sign(seat), context.colour(seat))
    name = clipped(context.card(cube["card"])["name"], width - 2)
    canvas.text(x + 2, y, name, context.emphasis(cube["key"], f"bold {context.colour(seat)}"))
    affinity, strength = cube["affinity"], str(spot["strength"][seat])
    under = f"+{counted(len(cube['actions']), 'action')}" if cube["actions"] else ""
    word = under or (affinity if len(affinity) + len(strength) + 3 <= width else affinity[:4])
    canvas.text(x, y + 1, f"{AFFINITY_SIGNS[affinity]} {word}", AFFINITY_STYLES[affinity])
    canvas.text(x + width - len(strength), y + 1, strength, "bold")


def _draw_cube_in_line(
    canvas: Canvas, context: TableContext, spot: FieldView, cube: CubeView, line: Region
) -> None:
    card, seat = context.card(cube["card"]), cube["seat"]
    strength = spot["strength"][seat] if len(spot["cubes"]) == 1 else card["strength"]
    canvas.text(line.x, line.y, "", width=line.width, thing=context.thing_of(spot, cube))
    sign = (AFFINITY_SIGNS[cube["affinity"]], AFFINITY_STYLES[cube["affinity"]])
    spans = [(context.sign(seat), context.colour(seat)), sign, (f"{strength} ", "bold")]
    x = canvas.spans(line.x, line.y, spans)
    style = context.emphasis(cube["key"], context.colour(seat))
    canvas.text(x, line.y, clipped(card["name"], line.right - x), style)


def _draw_lines(canvas: Canvas, context: TableContext, spots: list[FieldView], area: Region) -> None:
    """A line for each cube and each empty field, in as many columns as it takes."""
    lines = [(spot, cube) for spot in spots for cube in [*spot["cubes"]] or (None,)]
    columns = -(-len(lines) // max(1, area.height))
    rows = -(-len(lines) // columns)
    width = min(_WIDEST_LINE, area.width // columns)
    left, top = area.x + (area.width - width * columns) // 2, area.y + (area.height - rows) // 2
    for place, (spot, cube) in enumerate(lines):
        column, row = divmod(place, rows)
        x, y, key = left + column * width, top + row, spot["key"]
        canvas.text(x, y, "", width=width, thing=key)
        canvas.text(x, y, f"{spot['number']:>2}", context.emphasis(key, "bold"))
        end = canvas.text(x + 2, y, "║" if spot["flipped"] else "░", "$muted")
        room = width - 4
        named = room if cube is None else max(0, room - 20) if room >= 30 else 0
        canvas.text(end, y, clipped(context.field_title(spot), named - (cube is not None)), "$muted")
        if cube is not None:
            _draw_cube_in_line(canvas, context, spot, cube, Region(end + named, y, room - named, 1))
