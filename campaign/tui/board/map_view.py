"""The widget that shows the map: it zooms, pans, and says what the mouse is on."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from textual import events

from campaign.tui.board.drawing.edge_arrows import EdgeArrow, edge_arrows
from campaign.tui.board.drawing.ground import Ground
from campaign.tui.board.drawing.overview import Overview
from campaign.tui.board.drawing.painter import MapPainter, Memory, Overlay, looks_of
from campaign.tui.board.layout.boxes import Box, Cell, Size
from campaign.tui.board.layout.map_layout import CHIP, HEADINGS, ROOM, MapLayout, MapShape, map_layout_for
from campaign.tui.board.shown_map import ShownMap
from campaign.tui.widgets.canvas import Canvas
from campaign.tui.widgets.picture import RIGHT_BUTTON, Picture


class MapView(Picture):
    """`on_point` and `on_pick` hear of things such as `area mill`, `hero scout` and `creature archer-1`."""

    def __init__(self, on_point: Callable[[str], object], on_pick: Callable[[str], object]) -> None:
        super().__init__(id="map")
        self.map_shape: MapShape | None = None
        self.position: ShownMap | None = None
        self.overlay = Overlay()
        self.shows_overview = False
        self.origin: Cell = (0, 0)
        self._on_point = on_point
        self._on_pick = on_pick
        self._zoom: int | None = None
        self._map_layout: tuple[Size, MapLayout] | None = None
        self._overview: Overview | None = None
        self._ground: tuple[object, Canvas, Ground, Memory] | None = None
        self._edge_arrows: tuple[object, list[EdgeArrow]] = (None, [])
        self._followed: list[str] = []
        self._has_panned = False
        self._grip: Cell | None = None
        self._was_dragged = False

    def open(self, map_shape: MapShape) -> None:
        self.map_shape, self._map_layout, self._overview = map_shape, None, None
        self._followed = [area for area in self._followed if area in map_shape.names]

    def reshape(self, map_shape: MapShape) -> None:
        """The same map with other areas in sight, which is no reason to pan."""
        origin, was_drawn = self.origin, self._map_layout is not None
        self.open(map_shape)
        self.position = None
        if was_drawn:
            self._move_to(*origin)

    def show(self, position: ShownMap, overlay: Overlay) -> None:
        if self._has_panned or position is not self.position or overlay != self.overlay:
            self.position, self.overlay, self._has_panned = position, overlay, False
            self.redraw()

    @property
    def map_layout(self) -> MapLayout:
        assert self.map_shape is not None
        window = (max(self.size.width, 20), max(self.size.height, 5))
        if self._map_layout is None or self._map_layout[0] != window:
            self._map_layout = (window, map_layout_for(self.map_shape, window, self._zoom))
            self._bring_into_view(centred=True)
            self.refresh_bindings()
        return self._map_layout[1]

    @property
    def window(self) -> Box:
        return Box(*self.origin, *self.size)

    @property
    def has_more(self) -> bool:
        """Whether there is a use for the overview, or it is open."""
        return self.shows_overview or (
            self._map_layout is not None and not self._map_layout[1].fits(self._map_layout[0])
        )

    def sees(self, area: str) -> bool:
        box = self.map_layout.boxes[area]
        return self.window.holds(*box.centre)

    def follow(self, *areas: str) -> None:
        """Pan, if need be, so that these areas are in view; the first of them for certain.

        `show` draws it.
        """
        self._followed = list(areas)
        if self._map_layout is not None:
            before = self.origin
            self._bring_into_view(centred=False)
            self._has_panned |= self.origin != before

    def pan(self, across: int, down: int) -> None:
        self._move_to(self.origin[0] + across, self.origin[1] + down)
        self.redraw()

    def pan_far(self, across: int, down: int) -> None:
        self.pan(across * self.size.width // 3, down * self.size.height // 3)

    def zoom(self) -> None:
        """Draw the areas a size smaller, and after the smallest the largest."""
        height = self.map_layout.scale.zoom
        self._zoom, self._map_layout, self.shows_overview = (
            ROOM if height == CHIP else height - 1,
            None,
            False,
        )
        self.redraw()

    def toggle_overview(self) -> None:
        self.shows_overview = not self.shows_overview
        self.redraw()

    def _bring_into_view(self, *, centred: bool) -> None:
        boxes, (width, height) = self.map_layout.boxes, self.size
        x, y = self.origin
        for area in reversed(self._followed):
            box = boxes[area]
            if centred or not Box(x - width // 3, y - height // 3, width * 5 // 3, height * 5 // 3).holds(
                *box.centre
            ):
                x, y, centred = box.centre[0] - width // 2, box.centre[1] - height // 2, False
            x = max(min(x, box.x - 3), box.right + 3 - width)
            y = max(min(y, box.y - 1), box.bottom + 1 - height)
        self._move_to(x, y)

    def _move_to(self, x: int, y: int) -> None:
        bounds, (width, height) = self.map_layout.bounds, self.size
        self.origin = (
            bounds.x + _kept_on_sheet(x - bounds.x, bounds.width, width),
            bounds.y + _kept_on_sheet(y - bounds.y, bounds.height, height),
        )

    def draw(self, canvas: Canvas) -> None:
        if self.map_shape is None or self.position is None:
            return
        if self.shows_overview:
            size, shut = (canvas.width, canvas.height), self.position.shut
            if self._overview is None or (self._overview.size, self._overview.shut) != (size, shut):
                self._overview = Overview(self.map_shape, size, shut)
            self._overview.paint(canvas, self.position, self.overlay)
            return
        map_layout, position = self.map_layout, self.position
        ground, terrain, memory = self._ground_for(map_layout, position)
        canvas.copy_from(ground)
        MapPainter(
            canvas, map_layout, position, self.overlay, self.origin, terrain, memory
        ).paint_over_ground()
        for side, place, spans in self._edge_arrows_for(ground, map_layout, position):
            canvas.spans(*place, spans, thing=f"pan {side}")

    def _ground_for(self, map_layout: MapLayout, position: ShownMap) -> tuple[Canvas, Ground, Memory]:
        window = self.window
        looks = (map_layout, window, position.shut, position.terrain, position.terrains)
        if self._ground is None or self._ground[0] != looks:
            canvas = Canvas(window.width, window.height)
            ground = Ground(
                map_layout,
                window,
                looks_of(position, map_layout.map_shape),
                faint=self.app.no_color,
                grey_tints=self.game_app.has_few_colours,
            )
            bare = replace(position, heroes={}, creatures={})
            MapPainter(canvas, map_layout, bare, Overlay(), self.origin, ground).paint_ground()
            self._ground = (looks, canvas, ground, Memory())
        return self._ground[1:]

    def _edge_arrows_for(self, ground: Canvas, map_layout: MapLayout, position: ShownMap) -> list[EdgeArrow]:
        heroes = [(each.area, each.symbol) for each in position.heroes.values()]
        creatures = [(each.area, each.attitude) for each in position.creatures.values()]
        looks = (ground, heroes, creatures, position.features)
        if self._edge_arrows[0] != looks:
            self._edge_arrows = (looks, list(edge_arrows(ground, self.window, map_layout, position)))
        return self._edge_arrows[1]

    def clicked(self, thing: str, event: events.Click) -> None:
        kind, _, side = thing.partition(" ")
        if self._was_dragged:
            return
        if event.button == RIGHT_BUTTON:
            self._on_point(thing)
            self.screen.call_later(self.screen.run_action, "why")
        elif kind == "pan":
            self.pan_far(*HEADINGS[side])
        else:
            self._on_pick(thing)

    def pointed(self, thing: str) -> None:
        if self._grip is None and not thing.startswith("pan "):
            self._on_point(thing)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._grip, self._was_dragged = (event.x, event.y), False

    def on_mouse_up(self) -> None:
        self._grip = None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._grip is None or not event.button:
            self._grip = None
            return
        across, down = self._grip[0] - event.x, self._grip[1] - event.y
        # A click that slips by a cell is still a click.
        if self._was_dragged or abs(across) + abs(down) > 1:
            self._grip, self._was_dragged = (event.x, event.y), True
            self.pan(across, down)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.pan(*((6, 0) if event.shift or event.ctrl else (0, 2)))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.pan(*((-6, 0) if event.shift or event.ctrl else (0, -2)))

    def on_mouse_scroll_right(self) -> None:
        self.pan(6, 0)

    def on_mouse_scroll_left(self) -> None:
        self.pan(-6, 0)


def _kept_on_sheet(start: int, sheet: int, window: int) -> int:
    """A sheet that fits lies in the middle.

    A larger one pans a cell past its edge, clear of the edge arrows.
    """
    return (sheet - window + 1) // 2 if sheet <= window else min(max(start, -1), sheet - window + 1)
