"""A few lines that change often, and never move what is around them."""

from collections.abc import Sequence

from campaign.tui.style.text import width_of, wrapped
from campaign.tui.widgets.canvas import Align, Canvas
from campaign.tui.widgets.picture import Picture
from campaign.tui.widgets.prose import Paragraph


class Caption(Picture):
    """What does not fit ends in an ellipsis."""

    def __init__(self, *, id: str | None = None, align: Align = "left") -> None:
        super().__init__(id=id)
        self.paragraphs: Sequence[Paragraph] = ()
        self._align = align

    def say(self, *paragraphs: Paragraph) -> None:
        if paragraphs != self.paragraphs:
            was_cut_short, self.paragraphs = self.is_cut_short, paragraphs
            self.redraw()
            if self.is_cut_short != was_cut_short:
                self.screen.refresh_bindings()

    @property
    def is_cut_short(self) -> bool:
        width, height = self.size
        return (
            0 < height < sum(len(wrapped(each.text, width - width_of(each.lead))) for each in self.paragraphs)
        )

    def draw(self, canvas: Canvas) -> None:
        y = 0
        for each in self.paragraphs:
            x = canvas.text(0, y, each.lead, each.lead_style)
            rows = canvas.height - y
            for line in wrapped(each.text, canvas.width - x, rows) if rows > 0 else ():
                canvas.text(x, y, line, each.style, width=canvas.width - x, align=self._align)
                y += 1
