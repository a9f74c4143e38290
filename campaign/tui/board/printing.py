"""A scenario's opening position as plain text."""

from __future__ import annotations

from collections.abc import Iterator

from campaign.board.game import MapGame
from campaign.board.goal_view import losses_text
from campaign.core.wording import counted
from campaign.tui.board import signs
from campaign.tui.board.boxes import Size
from campaign.tui.board.chart import Atlas, atlas_of, chart_for
from campaign.tui.board.overview import Overview
from campaign.tui.board.painter import Overlay, Painter
from campaign.tui.board.position import Position, position_of
from campaign.tui.board.readings import MOST_LISTED, by_urgency, intent_text
from campaign.tui.board.symbols import symbols_of
from campaign.tui.board.tokens import creature_sign
from campaign.tui.widgets.canvas import Canvas

_MOST_AREAS_IN_FULL = 1000


def map_window(screen: Size) -> Size:
    """The part of a screen that the style sheet leaves to the map while it is played."""
    width, height = screen
    return max(width, 80), max(height, 24) - (15 if height >= 32 else 10)


def printed(game: MapGame, screen: Size) -> Iterator[str]:
    """The map as a screen of that size would lay it out, but whole; then who stands where."""
    view, atlas = game.view(0), atlas_of(game.scenario)
    position = position_of(game, view, symbols_of(game.scenario))
    canvas, remark = _drawn(atlas, position, map_window(screen))
    yield f"{view['title']}: {counted(len(atlas.names), 'area')}, {counted(len(atlas.links), 'link')}{remark}"
    yield f"{signs.GOAL[0]} {view['goal']['text']}"
    yield losses_text(view["goal"])
    yield ""
    yield from (canvas.line(y).rstrip() for y in range(canvas.height))
    yield ""
    for hero in position.heroes.values():
        yield f"{signs.HERO}{hero.symbol} {hero.name}, in {atlas.names[hero.area]}"
    for each in by_urgency(position.creatures.values())[:MOST_LISTED]:
        intent = intent_text(each, position, atlas)
        yield f"{creature_sign(each):>2} {each.name}, in {atlas.names[each.area]}, {intent}"
    if len(position.creatures) > MOST_LISTED:
        yield f"   and {len(position.creatures) - MOST_LISTED} more"


def _drawn(atlas: Atlas, position: Position, window: Size) -> tuple[Canvas, str]:
    if len(atlas.names) > _MOST_AREAS_IN_FULL:
        canvas = Canvas(*window)
        Overview(atlas, window, position.shut).paint(canvas, position, Overlay())
        return canvas, "; this is the overview"
    chart = chart_for(atlas, window)
    bounds = chart.bounds
    canvas = Canvas(bounds.width, bounds.height)
    Painter(canvas, chart, position, Overlay(), (bounds.x, bounds.y)).paint()
    return canvas, "" if chart.fits(window) else "; players will pan to see all of it"
