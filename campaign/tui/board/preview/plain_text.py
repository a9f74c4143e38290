"""A scenario's opening position as plain text."""

from __future__ import annotations

from collections.abc import Iterator

from campaign.board.game import MapGame
from campaign.board.present.goal import losses_text
from campaign.core.wording import counted
from campaign.tui.board.descriptions import MOST_LISTED, by_urgency, intent_text
from campaign.tui.board.drawing import legend
from campaign.tui.board.drawing.overview import Overview
from campaign.tui.board.drawing.painter import MapPainter, Overlay
from campaign.tui.board.drawing.piece_rows import creature_sign
from campaign.tui.board.layout.boxes import Size
from campaign.tui.board.layout.map_layout import MapShape, map_layout_for
from campaign.tui.board.preview.opening import authors_view
from campaign.tui.board.shown_map import ShownMap
from campaign.tui.widgets.canvas import Canvas

_MOST_AREAS_IN_FULL = 1000


def map_window(screen: Size, map_shape: MapShape) -> Size:
    """The part of a screen that the style sheet leaves to the map while it is played."""
    width, height = screen
    return max(width, 80), max(height, 24) - (15 if height >= 32 else 10 if map_shape.is_high else 11)


def printed(game: MapGame, screen: Size) -> Iterator[str]:
    """The map as a screen of that size would lay it out, but whole; then who stands where."""
    _, view, map_shape, position = authors_view(game)
    canvas, remark = drawn(map_shape, position, map_window(screen, map_shape))
    yield (
        f"{view['title']}: {counted(len(map_shape.names), 'area')}, "
        f"{counted(len(map_shape.links), 'link')}{remark}"
    )
    yield f"{legend.GOAL[0]} {view['goal']['text']}"
    yield losses_text(view["goal"])
    yield ""
    yield from (canvas.line(y).rstrip() for y in range(canvas.height))
    yield ""
    for area, features in position.features.items():
        if features[0].sign == legend.HIDDEN:
            yield f"{legend.HIDDEN[0]:>2} {map_shape.names[area]}. {features[0].text}"
    for hero in position.heroes.values():
        yield f"{legend.HERO}{hero.symbol} {hero.name}, in {map_shape.names[hero.area]}"
    for each in by_urgency(position.creatures.values())[:MOST_LISTED]:
        intent = intent_text(each, position, map_shape)
        yield f"{creature_sign(each):>2} {each.name}, in {map_shape.names[each.area]}, {intent}"
    if len(position.creatures) > MOST_LISTED:
        yield f"   and {len(position.creatures) - MOST_LISTED} more"


def drawn(map_shape: MapShape, position: ShownMap, window: Size) -> tuple[Canvas, str]:
    if len(map_shape.names) > _MOST_AREAS_IN_FULL:
        canvas = Canvas(*window)
        Overview(map_shape, window, position.shut).paint(canvas, position, Overlay())
        return canvas, "; this is the overview"
    map_layout = map_layout_for(map_shape, window)
    bounds = map_layout.bounds
    canvas = Canvas(bounds.width, bounds.height)
    MapPainter(canvas, map_layout, position, Overlay(), (bounds.x, bounds.y)).paint()
    return canvas, "" if map_layout.fits(window) else "; players will pan to see all of it"
