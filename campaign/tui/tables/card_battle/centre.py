"""What belongs to no seat: the lane between the guards, the turn's steps, the die and the piles."""

from textual.geometry import Region

from campaign.core.wording import counted
from campaign.duels.card_battle.present.view_types import BattleView, CardView
from campaign.tui.style.text import clipped, width_of, wrapped
from campaign.tui.tables.card_battle.painter import BattlePainter

_WORDS = {"double": "×2", "miss": "miss"}
_SHORT_WORDS = {"double": "×2", "miss": "✗"}
_STEPS_WIDTH = 72
"""What the row of steps takes without the name of their owner."""


def draw_lane(paint: BattlePainter, area: Region) -> None:
    view, caption = paint.view, paint.animation.caption
    turn = f"Turn {view['turn']} · {view['seats'][view['active']]['name']}" if view["turn"] else "The opening"
    aim = f"{turn} · defeat {counted(view['victories_to_win'], 'creature')} to win"
    turn = aim if width_of(aim) <= area.width - 2 else turn
    words = f" {clipped(caption or turn, area.width - 2)} "
    paint.canvas.text(area.x, area.y, ("≈ " * area.width)[: area.width], "$line")
    x = area.x + (area.width - width_of(words)) // 2
    waiting = [f"seen:{pending['card']['id']}" for pending in view["stack"] if pending["card"]]
    paint.canvas.text(x, area.y, words, "bold $lit" if caption else "$muted", thing="".join(waiting[-1:]))


def draw_steps(paint: BattlePainter, area: Region) -> None:
    """The steps of whoever has the turn. Once the attack has begun, the other five are over."""
    view = paint.view
    if not view["turn"]:
        return
    name = view["seats"][view["active"]]["name"]
    whose = f"{name}'s" if width_of(name) <= area.width - _STEPS_WIDTH else "Their"
    label = "Your steps" if view["active"] == view["seat"] else f"{whose} steps"
    paint.canvas.text(area.x, area.y, "─" * area.width, "$line")
    x = paint.canvas.text(area.x + 1, area.y, f" {label} ", "$muted")
    for step, left in view["steps"].items():
        is_open = left and (view["phase"] != "attack" or step == "attack")
        thing, style = f"step:{step}", paint.colour_of(view["active"]) if is_open else "$muted"
        sign = "✓" if not left else "×" if not is_open else "●" if left == 1 else str(left)
        words = paint.emphasis(thing, style).removeprefix("underline ") if is_open else f"strike {style}"
        x = paint.canvas.spans(x, area.y, [(f" {sign} ", style), (step, words), (" ", "")], thing=thing)


def draw_die_and_piles(paint: BattlePainter, area: Region) -> None:
    canvas, animation = paint.canvas, paint.animation
    x, y, width, _ = area
    style = "bold $lit" if animation.is_rolling else "$muted"
    canvas.box(
        x + 1, y, 9, 3, style if animation.is_rolling else "$line", title=" die ", title_style="$muted"
    )
    face = _WORDS.get(animation.face, animation.face) if animation.face else "·"
    canvas.text(x + 2, y + 1, face, style, width=7, align="center")
    if width >= 21:
        faces = " ".join(_SHORT_WORDS.get(each, each) for each in paint.view["die"])
        canvas.paragraph(x + 11, y + 1, min(10, width - 12), 2, faces, "$muted")
    _draw_piles(paint, Region(x + 1, y + 3, width - 1, area.height - 3))


def _draw_piles(paint: BattlePainter, area: Region) -> None:
    """As many as there is room for. The card reader has them all."""
    view, canvas, row = paint.view, paint.canvas, area.y + 2
    canvas.text(area.x, area.y, f"Deck {view['deck']}")
    top = "".join(f"seen:{card['id']}" for card in view["discards"][-1:])
    canvas.text(area.x, area.y + 1, f"Discards {len(view['discards'])}", thing=top)
    for verb, seat, cards in _named_piles(view):
        heading = wrapped(_heading(view, seat, verb, area.width), area.width)
        if entries := _pile_rows(cards, area.width - 1, area.bottom - row - len(heading)):
            for line in heading:
                canvas.text(area.x, row, line, paint.colour_of(seat))
                row += 1
            for line, thing in entries:
                canvas.text(area.x + 1, row, line, "$muted", width=area.width - 1, thing=thing)
                row += 1


def _heading(view: BattleView, seat: int, verb: str, width: int) -> str:
    """A name that would take a row of its own gives way to a pronoun, where that can mean only one seat."""
    name, is_own = view["seats"][seat]["name"], seat == view["seat"]
    has_pronoun = is_own or (len(view["seats"]) == 2 and view["seat"] is not None)
    if has_pronoun and width_of(f"{name} holds") > width:
        return f"{'You' if is_own else 'They'} {verb.removesuffix('s')}"
    return f"{name} {verb}"


def _pile_rows(cards: list[CardView], width: int, height: int) -> list[tuple[str, str]]:
    """Whole names, each row with its thing, and then a count of the cards that found no room."""
    for shown in range(len(cards), 0, -1):
        rows = [
            (line, f"seen:{card['id']}")
            for card in cards[:shown]
            for line in _name_lines(card["name"], width)
        ]
        rows += [(f"+{len(cards) - shown} more", "")] if shown < len(cards) else []
        if len(rows) <= height:
            return rows
    return [(counted(len(cards), "card"), "")] if cards and height > 0 else []


def _name_lines(name: str, width: int) -> list[str]:
    if width_of(name) <= width:
        return [name]
    first, *rest = wrapped(name, width - 1, 2)
    return [first, *(f" {line}" for line in rest)]


def _named_piles(view: BattleView) -> list[tuple[str, int, list[CardView]]]:
    seats = list(enumerate(view["seats"]))
    known = [("holds", n, seat["shown"]) for n, seat in seats if n != view["seat"]]
    return known + [("took", n, seat["victories"]) for n, seat in seats]
