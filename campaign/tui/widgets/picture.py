"""A widget that draws itself on a canvas."""

from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from campaign.tui.widgets.canvas import Canvas


class Picture(Widget):
    """Subclasses write `draw`, and call `redraw` when what they show has changed."""

    ALLOW_SELECT = False

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._canvas: Canvas | None = None
        self._resolved: dict[str, Style] = {}

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def clicked(self, thing: str, event: events.Click) -> None:
        """The mouse was clicked on `thing`, which is empty where nothing is marked."""

    def pointed(self, thing: str) -> None:
        """The mouse moved over `thing`, which is empty where nothing is marked."""

    @property
    def canvas(self) -> Canvas:
        width, height = self.size
        if self._canvas is None or (self._canvas.width, self._canvas.height) != (width, height):
            self._canvas = Canvas(width, height)
            if width and height:
                self.draw(self._canvas)
        return self._canvas

    def redraw(self) -> None:
        """Draw again, and send the terminal only the rows that changed."""
        before, self._canvas = self._canvas, None
        if before is None or (before.width, before.height) != self.size:
            self.refresh()
            return
        after = self.canvas
        if rows := [Region(0, y, after.width, 1) for y in range(after.height) if after.differs(before, y)]:
            self.refresh(*rows)

    def render_line(self, y: int) -> Strip:
        canvas = self.canvas
        if y >= canvas.height:
            return Strip.blank(canvas.width, self._resolve(""))
        return canvas.strip(y, self._resolve)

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

    def _thing_under(self, event: events.MouseEvent) -> str:
        offset = event.get_content_offset(self)
        return "" if offset is None else self.canvas.thing_at(*offset)

    def on_click(self, event: events.Click) -> None:
        self.clicked(self._thing_under(event), event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.pointed(self._thing_under(event))

    def on_leave(self) -> None:
        self.pointed("")
