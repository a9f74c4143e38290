"""The contested field, with both sides' strength added up term by term."""

from __future__ import annotations

from dataclasses import dataclass

from textual.geometry import Region

from campaign.duels.arena.present import outlook
from campaign.duels.arena.present.view_types import CombatView, FieldView, StrengthView, TermView
from campaign.tui.style.glyphs import die, large_die
from campaign.tui.style.text import clipped, width_of, wrapped
from campaign.tui.tables.arena.context import AFFINITY_SIGNS, AFFINITY_STYLES, TableContext
from campaign.tui.widgets.canvas import Canvas


@dataclass(frozen=True, slots=True)
class _Row:
    source: str
    amount: str
    thing: str = ""
    affinity: str = ""


def draw_combat(
    canvas: Canvas, context: TableContext, combat: CombatView, spot: FieldView, area: Region
) -> None:
    x, y, width, height = area
    canvas.box(x, y, width, height, "$danger", border="heavy", thing=spot["key"])
    title = clipped(f" Field {spot['number']}: {context.field_title(spot)} ", width - 4)
    canvas.text(x + 2, y, title, "bold")
    footing = clipped(f" {_footing(context, combat)} ", width - 4)
    canvas.text(x + 2, y + height - 1, footing, "bold $lit" if context.animation.dice else "$muted")

    inside = Region(x + 2, y + 1, width - 4, height - 2)
    if inside.height >= 10:
        unknown = outlook.candidates_text(context.view, outlook.candidates(context.view, spot))
        text = context.card(spot["card"])["text"] if spot["card"] else unknown
        lines = len(wrapped(text, inside.width, 3))
        canvas.paragraph(inside.x, inside.y, inside.width, lines, text, "" if spot["flipped"] else "$muted")
        inside = Region(inside.x, inside.y + lines + 1, inside.width, inside.height - lines - 1)
    half = (inside.width - 3) // 2
    for row in inside.line_range:
        canvas.text(inside.x + half + 1, row, "│", "$line")
    for seat, left in ((context.near, inside.x), (1 - context.near, inside.right - half)):
        _draw_side(canvas, context, combat, spot, seat, Region(left, inside.y, half, inside.height))


def _footing(context: TableContext, combat: CombatView) -> str:
    dice, result = context.animation.dice, context.animation.result
    if dice is None and result is None:
        parts = [f"{context.view['actions_played']} of 6 actions played"]
        if combat["weaker"] is not None:
            parts.append(f"{context.sign(combat['weaker'])} began weaker")
        return " · ".join(parts + ["lower wins"] * combat["lower_wins"])
    parts = []
    if dice:
        seats = (context.near, 1 - context.near)
        parts.append(" ".join(context.sign(seat) + die(dice["rolls"][seat]) for seat in seats))
        if dice["second_roll"]:
            parts.append(f"then {die(dice['second_roll'])}" + " critical hit!" * dice["critical"])
    if result:
        winner = result["winner"]
        parts.append("a tie" if winner is None else f"{context.sign(winner)} wins")
    return " · ".join(parts)


def _draw_side(
    canvas: Canvas, context: TableContext, combat: CombatView, spot: FieldView, seat: int, area: Region
) -> None:
    strength: StrengthView = (context.animation.result or combat)["strength"][seat]
    total = str(strength["total"])
    role = "attack" if seat == combat["attacker"] else "defence"
    name = clipped(context.seat(seat)["name"], area.width - len(role) - len(total) - 6)
    colour = context.colour(seat)
    canvas.spans(area.x, area.y, [(f"{context.sign(seat)} {name} ", f"bold {colour}"), (role, "$muted")])
    canvas.text(area.right - len(total) - 2, area.y, f" {total} ", f"bold reverse {colour}")

    rows, room = _rows(context, spot, seat, strength["terms"]), area.height - 1
    if not (context.animation.dice or context.animation.result):
        harm = combat["harm"][seat]
        toll = f" ({harm['toll']} by ⚑)" * (harm["toll"] > 0)
        style = "bold $danger" if harm["total"] else "$muted"
        canvas.text(area.x, area.bottom - 1, clipped(f"takes {harm['total']}{toll}", area.width), style)
        room -= 1
    if context.animation.dice and room - len(rows) >= 5:
        for y, line in enumerate(large_die(context.animation.dice["rolls"][seat]), area.bottom - 5):
            canvas.text(area.x, y, line, colour, width=area.width, align="center")
    if len(rows) > room > 0:
        rest = " ".join(row.amount for row in rows[room - 1 :] if row.amount)
        rows[room - 1 :] = [_Row(f"and {rest}", "")]
    for y, row in enumerate(rows, area.y + 1):
        canvas.text(area.x, y, "", width=area.width, thing=row.thing)
        if row.affinity:
            canvas.text(area.x, y, AFFINITY_SIGNS[row.affinity], AFFINITY_STYLES[row.affinity])
        source = clipped(row.source, area.width - width_of(row.amount) - 4)
        canvas.text(area.x + 2, y, source, context.emphasis(row.thing, "bold") if row.affinity else "")
        style = {"+": "$good", "-": "$danger"}.get(row.amount[:1], "bold")
        canvas.text(area.right - 1 - len(row.amount), y, row.amount, style)


def _rows(context: TableContext, spot: FieldView, seat: int, terms: list[TermView]) -> list[_Row]:
    """The cubes first, so that they can always be picked; then each term, then the other actions."""
    cubes = [cube for cube in spot["cubes"] if cube["seat"] == seat]
    marks = {context.card(card_id)["name"]: card_id for cube in cubes for card_id in cube["actions"]}
    rest = [(term["source"], term["amount"]) for term in terms]
    rows = []
    for cube in cubes:
        card = context.card(cube["card"])
        if (card["name"], card["strength"]) in rest:
            rest.remove((card["name"], card["strength"]))
        rows.append(_Row(card["name"], str(card["strength"]), cube["key"], cube["affinity"]))
    rows += [_Row(source, f"{amount:+}", marks.get(source, "")) for source, amount in rest]
    if (shortfall := -sum(term["amount"] for term in terms)) > 0:
        rows.append(_Row("Stops at 0", f"{shortfall:+}"))
    return rows + [_Row(name, "", card_id) for name, card_id in marks.items() if name not in dict(rest)]
