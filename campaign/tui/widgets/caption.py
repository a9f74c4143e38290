"""A few lines that change often, and never move what is around them."""

from collections.abc import Sequence

from campaign.tui.widgets.canvas import Canvas
from campaign.tui.widgets.picture import Picture
from campaign.tui.widgets.prose import Paragraph


class Caption(Picture):
    """What does not fit ends in an ellipsis."""

    paragraphs: Sequence[Paragraph] = ()

    def say(self, *paragraphs: Paragraph) -> None:
        if paragraphs != self.paragraphs:
            self.paragraphs = paragraphs
            self.redraw()

    def draw(self, canvas: Canvas) -> None:
        y = 0
        for each in self.paragraphs:
            x = canvas.text(0, y, each.lead, each.lead_style)
            y = canvas.paragraph(x, y, canvas.width - x, canvas.height - y, each.text or " ", each.style)
