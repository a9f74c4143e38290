"""Where the parts of the arena's table lie."""

from __future__ import annotations

from typing import Final, cast

from textual.geometry import Region

from campaign.duels.arena.game import ArenaGame
from campaign.duels.arena.present.forecast import clash
from campaign.duels.arena.present.view_types import ArenaView
from campaign.duels.arena.rules.actions import MOVE_MASK, PLACE, place_of
from campaign.tui.play.table import Table
from campaign.tui.style.text import wrapped
from campaign.tui.tables.arena.affinities import TRIANGLE_HEIGHT, TRIANGLE_WIDTH, draw_triangle
from campaign.tui.tables.arena.combat import draw_combat
from campaign.tui.tables.arena.context import ArenaAnimation, TableContext
from campaign.tui.tables.arena.fields import draw_fields, whole_tiles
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
        view = cast(ArenaView, self.frame.view)
        context = TableContext(view, self.spotlight, self.emphasis, self.animation, self._clashes())
        hand_rows = 8 if canvas.height >= _WHOLE_CARDS_FROM else 2
        hand = Region(0, canvas.height - hand_rows, canvas.width, hand_rows)
        arena = Region(0, 3, canvas.width, max(1, hand.y - 5))
        draw_seat(canvas, context, 1 - context.near, 0)
        has_triangle = _has_room_for_triangle(view, arena)
        draw_progress(canvas, context, 2, with_triangle=not has_triangle)
        if has_triangle:
            arena = Region(0, arena.y, arena.width - TRIANGLE_WIDTH, arena.height)
            draw_triangle(canvas, arena.right, arena.y + (arena.height - TRIANGLE_HEIGHT) // 2)
        _draw_arena(canvas, context, arena)
        draw_seat(canvas, context, context.near, arena.bottom)
        draw_hand(canvas, context, hand)
        _draw_shown_card(canvas, context, arena)

    def _clashes(self) -> dict[int, tuple[int, int]]:
        world, spotlight = self.frame.world, self.spotlight
        if not isinstance(world, ArenaGame) or not self.frame.options or world.invited or not world.turn:
            return {}
        cubes = (spotlight.lit, *spotlight.chosen)
        return {
            world.spots[place_of(action)].number: strengths
            for action in world.actions()
            if action & MOVE_MASK == PLACE
            and world.compiled.card_in(action).id in cubes
            and (strengths := clash(world, action))
        }


def _has_room_for_triangle(view: ArenaView, arena: Region) -> bool:
    """It gives way to the fields."""
    width, count = arena.width - TRIANGLE_WIDTH, len(view["fields"])
    if view["combat"]:
        width, count = width - _combat_width(width), count - 1
    return arena.height >= TRIANGLE_HEIGHT and width >= 0 and count <= whole_tiles(width, arena.height)


def _combat_width(width: int) -> int:
    return max(56, width // 2)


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
        width = _combat_width(area.width)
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
