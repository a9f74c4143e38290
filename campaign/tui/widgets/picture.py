"""A widget that draws itself on a canvas."""

from typing import cast

from rich.style import Style
from textual import events
from textual.color import TRANSPARENT
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from campaign.tui.base_app import BaseApp
from campaign.tui.widgets.canvas import Canvas

RIGHT_BUTTON = 3


class Picture(Widget):
    """Subclasses write `draw`, and call `redraw` when what they show has changed."""

    ALLOW_SELECT = False

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._canvas: Canvas | None = None
        self._strips: dict[int, Strip] = {}
        self._resolved: dict[str, Style] = {}

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def clicked(self, thing: str, event: events.Click) -> None:
        """The mouse was clicked on `thing`, which is empty where nothing is marked."""

    def pointed(self, thing: str) -> None:
        """The mouse moved over `thing`, which is empty where nothing is marked."""

    @property
    def game_app(self) -> BaseApp:
        return cast(BaseApp, self.app)

    @property
    def canvas(self) -> Canvas:
        width, height = self.size
        if self._canvas is None or (self._canvas.width, self._canvas.height) != (width, height):
            self._canvas, self._strips = Canvas(width, height), {}
            if width and height:
                self.draw(self._canvas)
        return self._canvas

    def redraw(self) -> None:
        """Draw again, and send the terminal only the rows that changed."""
        before, strips, self._canvas = self._canvas, self._strips, None
        if before is None or (before.width, before.height) != self.size:
            self.refresh()
            return
        after = self.canvas
        changed = [y for y in range(after.height) if after.differs(before, y)]
        self._strips = {y: strip for y, strip in strips.items() if y not in changed}
        if changed:
            self.refresh(*(Region(0, y, after.width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        return self._strip(self.canvas, y)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Without a border or padding to add, Textual's way to the lines is only a delay."""
        if any(self.styles.gutter):
            return super().render_lines(crop)
        canvas = self.canvas
        strips = [self._strip(canvas, y) for y in crop.line_range]
        for each in self.get_line_filters():
            strips = [strip.apply_filter(each, TRANSPARENT) for strip in strips]
        return strips if crop.width == canvas.width else [strip.crop(*crop.column_span) for strip in strips]

    def _strip(self, canvas: Canvas, y: int) -> Strip:
        if y >= canvas.height:
            return Strip.blank(canvas.width, self._resolve(""))
        if y not in self._strips:
            self._strips[y] = canvas.strip(y, self._resolve)
        return self._strips[y]

    def _resolve(self, style: str) -> Style:
        if style not in self._resolved:
            own = self.visual_style
            self._resolved[style] = (
                own + self.app.stylesheet.parse_style(style) if style else own
            ).rich_style
        return self._resolved[style]

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._resolved.clear()
        self._strips.clear()

    def _thing_under(self, event: events.MouseEvent) -> str:
        offset = event.get_content_offset(self)
        return "" if offset is None else self.canvas.thing_at(*offset)

    def on_click(self, event: events.Click) -> None:
        # A click may wait in the queue while the one before it leads to another screen.
        if self.screen.is_active and self.game_app.clicks.counts(event, self.screen):
            self.clicked(self._thing_under(event), event)
        else:
            event.stop()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.pointed(self._thing_under(event))

    def on_leave(self) -> None:
        self.pointed("")
