"""What the viewer holds: two lines on a small table, and whole cards on a large one."""

from __future__ import annotations

from collections import Counter
from typing import Final

from textual.geometry import Region

from campaign.tui.style.text import clipped, wrapped
from campaign.tui.tables.arena.chips import Chip, draw_chips, width_needed, window
from campaign.tui.tables.arena.context import AFFINITY_SIGNS, AFFINITY_STYLES, TableContext
from campaign.tui.widgets.canvas import Canvas

_LABEL: Final = 9
_NARROWEST_CARD: Final = 16
_USUAL_CARD: Final = 30


def draw_hand(canvas: Canvas, context: TableContext, area: Region) -> None:
    own = context.seat(context.near)
    if own["hand"] is None or own["field_hand"] is None:
        return
    last, right = area.bottom - 1, area.right - 1
    if area.height > 2:
        cards = Region(1, area.y, right - 1, area.height - 2)
        _draw_cards(canvas, context, own["hand"] + own["field_hand"], cards)
        cubes = _cube_chips(context, named=True)
        half = len(cubes) if width_needed(cubes, 2) <= right - _LABEL else -(-len(cubes) // 2)
        _draw_row(canvas, context, "Cubes", cubes[:half], 1, last - 1, right)
        draw_chips(canvas, cubes[half:], _LABEL, last, right - _LABEL, lit=context.spotlight.lit)
        return
    _draw_row(canvas, context, "Actions", _card_chips(context, own["hand"]), 1, area.y, right)
    cubes, fields = _cube_chips(context, named=False), _card_chips(context, own["field_hand"])
    if context.view["step"] in ("field", "opening-field"):
        split = max(right - _LABEL - width_needed(fields, 2), _LABEL + 10)
    else:
        split = min(_LABEL + width_needed(cubes, 1) + 3, right - _LABEL - 3)
    _draw_row(canvas, context, "Cubes", cubes, 1, last, split - 1 if fields else right, gap=1)
    if fields:
        _draw_row(canvas, context, "Fields", fields, split, last, right)


def _draw_row(
    canvas: Canvas,
    context: TableContext,
    label: str,
    chips: list[Chip],
    x: int,
    y: int,
    right: int,
    gap: int = 2,
) -> None:
    start = canvas.text(x, y, label, "$muted", width=_LABEL - 1)
    if chips:
        draw_chips(canvas, chips, start, y, right - start, lit=context.spotlight.lit, gap=gap)
    else:
        canvas.text(start, y, "none", "$muted")


def _is_locked(context: TableContext, card_id: str) -> bool:
    return context.card(card_id).get("from_turn", 0) > max(1, context.view["turn"])


def _card_chips(context: TableContext, card_ids: list[str]) -> list[Chip]:
    chips = []
    for card_id in card_ids:
        is_locked = _is_locked(context, card_id)
        style = context.emphasis(card_id, "$muted" if is_locked else "")
        chips.append(Chip("×" * is_locked + context.card(card_id)["name"], style, card_id))
    return chips


def _cube_chips(context: TableContext, named: bool) -> list[Chip]:
    chips = []
    for card_id in context.seat(context.near)["reserve"] or ():
        card = context.card(card_id)
        label = f"{AFFINITY_SIGNS[card['affinity']]}{card['strength']}" + f" {card['name']}" * named
        chips.append(Chip(label, context.emphasis(card_id, AFFINITY_STYLES[card["affinity"]]), card_id))
    return chips


def _draw_cards(canvas: Canvas, context: TableContext, card_ids: list[str], area: Region) -> None:
    copies = Counter(card_ids)
    room = max(1, (area.width - 3) // _NARROWEST_CARD)
    shown = list(copies)[window(list(copies), room, context.spotlight.lit)]
    if not shown:
        canvas.text(
            area.x, area.y + area.height // 2, "No card in hand", "$muted", width=area.width, align="center"
        )
        return
    most = (area.width - 3 * (len(shown) < len(copies))) // len(shown)
    texts = [context.card(card_id)["text"] for card_id in shown]
    width = min(_USUAL_CARD, most)
    while width < most and any(len(wrapped(text, width - 2)) > area.height - 2 for text in texts):
        width += 1
    for place, card_id in enumerate(shown):
        region = Region(area.x + place * width, area.y, width, area.height)
        _draw_card(canvas, context, card_id, copies[card_id], region)
    if len(shown) < len(copies):
        canvas.text(area.right - 3, area.y + area.height // 2, f"+{len(copies) - len(shown)}", "$muted")


def _draw_card(canvas: Canvas, context: TableContext, card_id: str, copies: int, area: Region) -> None:
    card, is_locked = context.card(card_id), _is_locked(context, card_id)
    x, y, width, height = area
    is_field, is_lit = card["kind"] == "field", card_id == context.spotlight.lit
    border = "heavy" if is_lit else "dashed" if is_locked else "round" if is_field else "square"
    style = "$lit" if is_lit else "$water" if is_field else "$line"
    canvas.box(x, y, width, height, style, border=border, thing=card_id)
    name = clipped(card["name"], width - 3) + " "
    canvas.text(x + 1, y, name, context.emphasis(card_id, "$muted" if is_locked else "bold"))
    canvas.paragraph(x + 1, y + 1, width - 2, height - 2, card["text"], "$muted" if is_locked else "")
    kind = "field" if is_field else f"×turn {card['from_turn']}" if is_locked else card["stats"]
    if card_id == context.seat(context.near)["drawn_field"]:
        kind = "just drawn"
    canvas.text(
        x + 1, y + height - 1, clipped(kind + f", {copies} held" * (copies > 1), width - 3) + " ", "$muted"
    )
