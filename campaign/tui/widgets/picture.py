"""A widget that draws itself on a canvas."""

from collections.abc import Iterable
from typing import Self, cast

from rich.style import Style
from textual import events
from textual.color import TRANSPARENT
from textual.geometry import Region, Size
from textual.strip import Strip

from campaign.tui.base_app import BaseApp
from campaign.tui.terminal.drawing import RowWidget
from campaign.tui.widgets.canvas import Canvas

RIGHT_BUTTON = 3


class Picture(RowWidget):
    """Subclasses write `draw`, and call `redraw` when what they show has changed."""

    ALLOW_SELECT = False
    # The outer size and the inner one.
    _sizes: tuple[Size, Size] | None = None
    # Whether rows have been shown of which Textual keeps older copies.
    _is_ahead = False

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
    def size(self) -> Size:
        """Textual would look the widget up in the layout each time."""
        if not self.display:
            return Size(0, 0)
        if self._sizes is None or self._sizes[0] != self.outer_size:
            self._sizes = self.outer_size, self.outer_size.region.shrink(self.styles.gutter).size
        return self._sizes[1]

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
            self.game_app.changed_rows.note(self, changed)

    def refresh(
        self, *regions: Region, repaint: bool = True, layout: bool = False, recompose: bool = False
    ) -> Self:
        if self.is_mounted and self.is_attached and (layout or self.display):
            self.game_app.changed_rows.awaits_textual = True
        return super().refresh(*regions, repaint=repaint, layout=layout, recompose=recompose)

    def take_rows(self, rows: Iterable[int]) -> list[Strip]:
        self._is_ahead = True
        return self._filtered(rows)

    def render_line(self, y: int) -> Strip:
        return self._strip(self.canvas, y)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Without a border or padding to add, Textual's way to the lines is only a delay."""
        if any(self.styles.gutter):
            if self._is_ahead:
                self._is_ahead = False
                super().refresh()
            return super().render_lines(crop)
        strips, width = self._filtered(crop.line_range), self.canvas.width
        return strips if crop.width == width else [strip.crop(*crop.column_span) for strip in strips]

    def _filtered(self, rows: Iterable[int]) -> list[Strip]:
        canvas = self.canvas
        strips = [self._strip(canvas, y) for y in rows]
        for each in self.get_line_filters():
            strips = [strip.apply_filter(each, TRANSPARENT) for strip in strips]
        return strips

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
        self._sizes = None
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
