"""Each seat's two lines, and the line that says where the turn stands."""

from __future__ import annotations

from typing import Final, TypeAlias

from textual.geometry import Region

from campaign.core.wording import counted
from campaign.tui.style.glyphs import HEART, POINTER, bar
from campaign.tui.style.text import width_of
from campaign.tui.tables.arena.affinities import triangle_spans
from campaign.tui.tables.arena.chips import Chip, draw_chips
from campaign.tui.tables.arena.context import AFFINITY_SIGNS, AFFINITY_STYLES, TableContext
from campaign.tui.widgets.canvas import Canvas

_WIDE: Final = 110

# Each stage of a turn or a combat, with the steps that belong to it.
_Stages: TypeAlias = dict[str, tuple[str, ...]]
_OPENING: Final[_Stages] = {
    "field": ("opening-field",),
    "cube": ("opening-cube",),
    "who starts": ("who-starts",),
}
_TURN: Final[_Stages] = {"field": ("field",), "summon": ("summon", "second-cube"), "action": ("action",)}
_COMBAT: Final[_Stages] = {
    "1 defend": ("defence",),
    "2 attack": ("attack",),
    "3 flip": ("last-flip",),
    "4 exchange": ("exchange", "call"),
    "5 engage": ("engage",),
}


def draw_seat(canvas: Canvas, context: TableContext, seat: int, y: int) -> None:
    side, colour, is_wide = context.seat(seat), context.colour(seat), canvas.width >= _WIDE
    life = max(0, context.animation.life.get(seat, side["life"]))
    names = min(20 if is_wide else 14, max(width_of(each["name"]) for each in context.view["seats"]))
    x = canvas.text(1, y, f"{context.sign(seat)} {side['name']}", f"bold {colour}", width=names + 2)
    x = canvas.text(x + 1, y, f"{HEART}{life:>5}", "bold $lit" if seat in context.animation.life else "bold")
    held = [counted(side["reserve_count"], "cube"), counted(side["hand_count"], "action")]
    held.append(counted(side["field_hand_count"], "field"))
    if is_wide:
        held.append(
            f"to draw: {counted(side['action_stack'], 'action')}, {counted(side['field_stack'], 'field')}"
        )
    counts = 66 if is_wide else 33
    _draw_life(canvas, context, seat, life, Region(x + 1, y, max(5, canvas.width - x - counts - 3), 1))
    canvas.text(canvas.width - counts - 1, y, " · ".join(held), "$muted", width=counts, align="right")

    standing = _standing(context, seat, is_wide)
    right = canvas.width - 1 - sum(width_of(text) for text, _ in standing)
    canvas.spans(right, y + 1, standing)
    if not side["captured"]:
        canvas.text(3, y + 1, "no field captured", "$muted")
        return
    x = canvas.text(3, y + 1, f"⚑ {side['toll']} damage every combat:", f"bold {colour}")
    captured = [Chip(context.card(card_id)["name"], "", card_id) for card_id in side["captured"]]
    draw_chips(canvas, captured, x + 1, y + 1, right - x - 2)


def _draw_life(canvas: Canvas, context: TableContext, seat: int, life: int, line: Region) -> None:
    """What engaging would take is shaded: outside a combat, the share of the enemy's captured fields."""
    combat, full = context.view["combat"], context.seat(seat)["full_life"]
    harm = combat["harm"][seat]["total"] if combat else context.seat(1 - seat)["toll"]
    after = life if context.animation.life else max(0, life - harm)
    now, kept = (bar(value, full, line.width).count("█") for value in (life, after))
    parts = [("█" * kept, context.colour(seat)), ("▒" * (now - kept), "$danger")]
    canvas.spans(line.x, line.y, [*parts, ("░" * (line.width - now), "$line")])


def _standing(context: TableContext, seat: int, in_words: bool) -> list[tuple[str, str]]:
    """Its creatures in the arena by affinity, on their way to a boost."""
    side = context.seat(seat)
    parts = []
    for affinity, count in side["standing"].items():
        text = f"{AFFINITY_SIGNS[affinity]}{count}" + f" {affinity}" * in_words
        if affinity in side["boosts"]:
            parts += [("  ", ""), (f"{text} boost", f"bold reverse {AFFINITY_STYLES[affinity]}")]
        else:
            parts.append((f"  {text}", AFFINITY_STYLES[affinity] if count else "$muted"))
    return parts


def draw_progress(canvas: Canvas, context: TableContext, y: int, *, with_triangle: bool) -> None:
    view = context.view
    canvas.text(0, y, "─" * canvas.width, "$line")
    if view["active"] is None:
        x, stages = canvas.text(1, y, " Set-up ", "bold"), _OPENING
    else:
        heading = f" {context.sign(view['active'])} Turn {view['turn']} "
        x, stages = canvas.text(1, y, heading, f"bold {context.colour(view['active'])}"), _TURN
    step = "engage" if context.animation.dice or context.animation.result else view["step"]
    for name, steps in (_COMBAT if view["combat"] else stages).items():
        is_now = step in steps
        if view["combat"] and canvas.width < _WIDE:
            if not is_now:
                continue
            name = "step " + name.replace(" ", f" of {len(_COMBAT)}: ")
        x = canvas.text(x, y, f"{POINTER if is_now else ' '}{name} ", "bold $lit" if is_now else "$muted")
    locked = [tier for tier in view["tiers"] if not tier["open"]]
    is_wide = canvas.width >= _WIDE and not view["combat"]
    notes = [
        (f" ×{tier['tier']}{' actions' * is_wide} until turn {tier['from_turn']} ", "$muted")
        for tier in locked[: 2 if is_wide else 1]
    ]
    notes += triangle_spans() if with_triangle else []
    canvas.spans(max(x, canvas.width - 1 - sum(width_of(text) for text, _ in notes)), y, notes)
