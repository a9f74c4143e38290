"""What belongs to no seat: the lane between the guards, the turn's steps, the die and the piles."""

from collections.abc import Iterator

from textual.geometry import Region

from campaign.tui.tables.card_battle.painter import Painter
from campaign.tui.text import clipped, width_of

_WORDS = {"double": "×2", "miss": "miss"}
_SHORT_WORDS = {"double": "×2", "miss": "✗"}


def draw_lane(paint: Painter, area: Region) -> None:
    view, caption = paint.view, paint.stage.caption
    chain = [pending["card"]["name"] for pending in view["stack"] if pending["card"]]
    if len(chain) > 1 and caption == view["stack"][-1]["text"]:
        caption = f"Last resolves first: {' ‹ '.join(chain)}"
    turn = f"Turn {view['turn']} · {view['seats'][view['active']]['name']}" if view["turn"] else "The opening"
    words = f" {clipped(caption or turn, area.width - 2)} "
    paint.canvas.text(area.x, area.y, ("≈ " * area.width)[: area.width], "$line")
    x = area.x + (area.width - width_of(words)) // 2
    paint.canvas.text(x, area.y, words, "bold $lit" if caption else "$muted")


def draw_steps(paint: Painter, area: Region) -> None:
    """The steps of whoever has the turn. Once the attack has begun, the other five are over."""
    view = paint.view
    if not view["turn"]:
        return
    is_own = view["active"] == view["seat"]
    label = "Your steps" if is_own else f"{clipped(view['seats'][view['active']]['name'], 8)}'s steps"
    paint.canvas.text(area.x, area.y, "─" * area.width, "$line")
    x = paint.canvas.text(area.x + 1, area.y, f" {label} ", "$muted")
    for step, left in view["steps"].items():
        is_open = left and (view["phase"] != "attack" or step == "attack")
        thing, style = f"step:{step}", paint.colour_of(view["active"]) if is_open else "$muted"
        sign = "✓" if not is_open else "●" if left == 1 else str(left)
        words = paint.emphasis(thing, style).removeprefix("underline ") if is_open else f"strike {style}"
        x = paint.canvas.spans(x, area.y, [(f" {sign} ", style), (step, words), (" ", "")], thing=thing)


def draw_die_and_piles(paint: Painter, area: Region) -> None:
    canvas, stage = paint.canvas, paint.stage
    x, y, width, _ = area
    style = "bold $lit" if stage.is_rolling else "$muted"
    canvas.box(x + 1, y, 9, 3, style if stage.is_rolling else "$line", title=" die ", title_style="$muted")
    face = _WORDS.get(stage.face, stage.face) if stage.face else "·"
    canvas.text(x + 2, y + 1, face, style, width=7, align="center")
    if width >= 21:
        faces = " ".join(_SHORT_WORDS.get(each, each) for each in paint.view["die"])
        canvas.paragraph(x + 11, y + 1, min(10, width - 12), 2, faces, "$muted")
    lines = list(_pile_lines(paint, is_roomy=area.height > 12))
    for row, (text, style, thing) in zip(range(y + 3, area.bottom), lines, strict=False):
        canvas.text(x + 1, row, clipped(text, width - 1), style, thing=thing)


def _pile_lines(paint: Painter, *, is_roomy: bool) -> Iterator[tuple[str, str, str]]:
    view = paint.view
    yield f"Deck {view['deck']}", "", ""
    yield f"Discards {len(view['discards'])}", "", ""
    for card in view["discards"][-1:]:
        yield f" {card['name']}", "$muted", f"seen:{card['id']}"
    for number, seat in enumerate(view["seats"]):
        if number != view["seat"] and seat["shown"]:
            yield f"{seat['name']} holds", paint.colour_of(number), ""
            yield from ((f" {card['name']}", "$muted", f"seen:{card['id']}") for card in seat["shown"])
    for number, seat in enumerate(view["seats"]):
        if is_roomy and seat["victories"]:
            yield f"{seat['name']}'s pile", paint.colour_of(number), ""
            yield from ((f"● {card['name']}", "$muted", f"seen:{card['id']}") for card in seat["victories"])
