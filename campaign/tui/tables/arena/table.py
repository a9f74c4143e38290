"""Where the parts of the arena's table lie."""

from __future__ import annotations

from typing import Final, cast

from textual.geometry import Region

from campaign.duels.arena.present.view_types import ArenaView
from campaign.tui.play.table import Table
from campaign.tui.style.text import wrapped
from campaign.tui.tables.arena.combat import draw_combat
from campaign.tui.tables.arena.context import ArenaAnimation, TableContext
from campaign.tui.tables.arena.fields import draw_fields
from campaign.tui.tables.arena.hand import draw_hand
from campaign.tui.tables.arena.seats import draw_progress, draw_seat
from campaign.tui.widgets.canvas import Canvas

_WHOLE_CARDS_FROM: Final = 24
_SHOWN_CARD_WIDTH: Final = 52


class ArenaTable(Table):
    def __init__(self) -> None:
        super().__init__()
        self.animation = ArenaAnimation()

    def draw(self, canvas: Canvas) -> None:
        context = TableContext(
            cast(ArenaView, self.frame.view), self.spotlight, self.emphasis, self.animation
        )
        hand_rows = 8 if canvas.height >= _WHOLE_CARDS_FROM else 2
        hand = Region(0, canvas.height - hand_rows, canvas.width, hand_rows)
        arena = Region(0, 3, canvas.width, max(1, hand.y - 5))
        draw_seat(canvas, context, 1 - context.near, 0)
        draw_progress(canvas, context, 2)
        _draw_arena(canvas, context, arena)
        draw_seat(canvas, context, context.near, arena.bottom)
        draw_hand(canvas, context, hand)
        _draw_shown_card(canvas, context, arena)


def _draw_arena(canvas: Canvas, context: TableContext, area: Region) -> None:
    spots, combat = context.view["fields"], context.view["combat"]
    if not spots:
        middle = area.y + area.height // 2
        canvas.text(0, middle, "No field lies in the arena.", "$muted", width=area.width, align="center")
    elif combat is None:
        draw_fields(canvas, context, spots, area)
    else:
        others = [spot for spot in spots if spot["number"] != combat["field"]]
        contested = next(spot for spot in spots if spot["number"] == combat["field"])
        width = max(56, area.width // 2)
        left = 0 if others else (area.width - width) // 2
        draw_combat(canvas, context, combat, contested, Region(left, area.y, width, area.height))
        draw_fields(canvas, context, others, Region(width, area.y, max(1, area.width - width), area.height))


def _draw_shown_card(canvas: Canvas, context: TableContext, arena: Region) -> None:
    if context.animation.shown is None:
        return
    heading, card = context.animation.shown
    width = _SHOWN_CARD_WIDTH
    lines = wrapped(card["text"], width - 4, 4)
    height = len(lines) + 3
    x, y = arena.x + (arena.width - width) // 2, arena.y + max(0, arena.height - height) // 2
    canvas.box(x, y, width, height, "$lit", border="double", title=f" {heading} ", title_style="bold $lit")
    canvas.spans(x + 2, y + 1, [(card["name"][: width - 24], "bold"), (f"  {card['stats']}", "$muted")])
    canvas.paragraph(x + 2, y + 2, width - 4, len(lines), card["text"])
