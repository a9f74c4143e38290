"""The fields of the arena: tiles as large as their number allows, or a line for each where no tiles fit."""

from __future__ import annotations

from typing import Final

from textual.geometry import Region

from campaign.core.wording import counted, listed
from campaign.duels.arena.present.outlook import candidates
from campaign.duels.arena.present.view_types import CubeView, FieldView
from campaign.tui.style.text import clipped, width_of, wrapped
from campaign.tui.tables.arena.context import AFFINITY_SIGNS, AFFINITY_STYLES, TableContext
from campaign.tui.widgets.canvas import Canvas

_TILE_WIDTH: Final = 20
_WIDEST_TILE: Final = 34
_TALLEST_TILE: Final = 11
_MOST_NAMED: Final = 8
_TALL: Final = 7
_SHORT: Final = 4
_WIDEST_LINE: Final = 40
_CUBE_FACE: Final = 5
_CUBE_HEIGHT: Final = 4
_GROUNDS: Final = ("≈ ", '" ', "∿∿ ", "· ,", "▁▂", "' .")


def whole_tiles(width: int, height: int) -> int:
    """How many fields fit with room for a drawn cube."""
    return width // _TILE_WIDTH * (height // _TALL)


def draw_fields(canvas: Canvas, context: TableContext, spots: list[FieldView], area: Region) -> None:
    if not spots:
        return
    columns = max(1, area.width // _TILE_WIDTH)
    rows = -(-len(spots) // columns)
    if rows * _SHORT > area.height:
        _draw_lines(canvas, context, spots, area)
        return
    columns = -(-len(spots) // rows)
    width, height = min(_WIDEST_TILE, area.width // columns), min(_TALLEST_TILE, area.height // rows)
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
    _draw_ground(canvas, context, spot, inside)
    if len(cubes) == 1:
        _draw_cube(canvas, context, spot, inside)
    else:
        for row, cube in zip(reversed(inside.line_range), reversed(cubes), strict=False):
            _draw_cube_in_line(canvas, context, spot, cube, Region(inside.x, row, inside.width, 1))


def _draw_ground(canvas: Canvas, context: TableContext, spot: FieldView, inside: Region) -> None:
    """A card's back, or a ground that is always the same for one card; and above it what is known."""
    x, y, width, height = inside
    card = spot["card"]
    pattern = _GROUNDS[sum(card.encode()) % len(_GROUNDS)] if card and spot["flipped"] else "░"
    for row in inside.line_range:
        ground = (pattern * (width + 1))[row % 2 :][:width]
        canvas.text(x, row, ground, "$water" if spot["flipped"] else "$line")
    room = height - (_CUBE_HEIGHT if spot["cubes"] else 1)
    text = context.card(card)["text"] if card else _guess(context, spot, is_brief=bool(spot["cubes"]))
    if room > 0 and text:
        for row, line in enumerate(wrapped(text, width, room), y):
            canvas.text(x, row, line, "" if spot["flipped"] else "$muted", width=width)


def _guess(context: TableContext, spot: FieldView, *, is_brief: bool) -> str:
    fields = candidates(context.view, spot)
    likely = [field for field in fields if field["likely"]] or fields
    if not likely:
        return ""
    doubt = "Likely " * (len(likely) < len(fields))
    if len(likely) == 1:
        return f"{doubt}{likely[0]['name']}"
    traps = [field for field in likely if field["trap"]]
    if is_brief:
        return f"{doubt}1 of {len(likely)}, {counted(len(traps), 'trap')}"
    if len(likely) <= _MOST_NAMED:
        return f"{doubt}{listed([field['name'] for field in likely], 'or')}"
    danger = listed([field["name"] for field in traps])
    return f"{doubt}1 of {len(likely)}. " + (f"Traps among them: {danger}" if traps else "No trap")


def _draw_cube(canvas: Canvas, context: TableContext, spot: FieldView, inside: Region) -> None:
    """A block in its affinity's colour, which bears the strength that it would defend with."""
    cube = spot["cubes"][0]
    card, seat, affinity = context.card(cube["card"]), cube["seat"], cube["affinity"]
    height = min(inside.height, _CUBE_HEIGHT)
    x, top, colour = inside.x, inside.bottom - height, AFFINITY_STYLES[affinity]
    for row in range(top, inside.bottom):
        canvas.text(x, row, "", width=inside.width, thing=context.thing_of(spot, cube))
    strength = _defence(context, spot, cube)
    if height == _CUBE_HEIGHT:
        canvas.text(x + 1, top, "▁" * _CUBE_FACE, colour)
        canvas.text(x, top + 1, f"╱{'▁' * (_CUBE_FACE - 1)}╱▏", colour)
    faces = ((AFFINITY_SIGNS[affinity], " ▏"), (str(strength), "╱"))
    for row, (face, side) in enumerate(faces, inside.bottom - 2):
        canvas.spans(x, row, [(f"{face:^{_CUBE_FACE}}", f"bold reverse {colour}"), (side, colour)])

    x += _CUBE_FACE + 2
    width = inside.right - x
    notes = []
    if strength != card["strength"]:
        notes.append((f"{card['strength']} {strength - card['strength']:+}", "$muted"))
    if cube["actions"]:
        notes.append((counted(len(cube["actions"]), "action"), "$muted"))
    if clash := context.clashes.get(spot["number"]):
        notes.insert(0, (f"{context.sign(1 - seat)}{clash[0]} v {clash[1]}", "bold $lit"))
    style = context.emphasis(cube["key"], f"bold {context.colour(seat)}")
    name = wrapped(f"{context.sign(seat)} {card['name']}", width, height // 2)
    lines = [*((line, style) for line in name), *notes][:height]
    for row, (line, style) in enumerate(lines, inside.bottom - max(2, len(lines))):
        canvas.text(x, row, clipped(line, width), style)


def _defence(context: TableContext, spot: FieldView, cube: CubeView) -> int:
    """Against the cube in the spotlight, if that could attack here. Several cubes show what is printed."""
    if len(spot["cubes"]) > 1 or spot["defence"] is None:
        return context.card(cube["card"])["strength"]
    clash = context.clashes.get(spot["number"])
    return clash[1] if clash else spot["defence"]["total"]


def _draw_cube_in_line(
    canvas: Canvas, context: TableContext, spot: FieldView, cube: CubeView, line: Region
) -> None:
    card, seat = context.card(cube["card"]), cube["seat"]
    strength = _defence(context, spot, cube)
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
