"""Wrapped paragraphs that scroll: a story, a card, a log or a rule book."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual import events
from textual.content import Content
from textual.geometry import Size

from campaign.tui.style.text import literal, width_of, wrapped
from campaign.tui.widgets.canvas import Canvas
from campaign.tui.widgets.picture import Picture

if TYPE_CHECKING:
    from campaign.core.duel import CardFace


@dataclass(frozen=True, slots=True)
class Paragraph:
    """`lead` hangs before the first line, as a bullet does."""

    text: str
    style: str = ""
    lead: str = ""
    lead_style: str = "$muted"


GAP = Paragraph("")


def card_paragraphs(card: CardFace) -> list[Paragraph]:
    facts = " · ".join(part for part in (card.kind, card.stats) if part)
    flavour = [Paragraph(card.flavour, "italic $muted")] if card.flavour else []
    return [Paragraph(card.name, "bold $lit"), Paragraph(facts, "$hero"), Paragraph(card.text), *flavour]


def card_tooltip(card: CardFace | None) -> Content | None:
    if card is None:
        return None
    return Content("\n").join(literal(each.text, each.style) for each in card_paragraphs(card) if each.text)


class Prose(Picture):
    """The last column is kept for the scrollbar."""

    def __init__(self, paragraphs: Iterable[Paragraph] = (), *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.paragraphs = list(paragraphs)
        self._top = 0
        self._wanted: int | None = None
        self._lines: list[Paragraph] = []
        self._starts: list[int] = []
        self._wrapped_at = -1

    def tell(self, paragraphs: Iterable[Paragraph], start: int = 0) -> None:
        """Show other text, scrolled so that the paragraph numbered `start` is at the top if it can be."""
        self.paragraphs = list(paragraphs)
        self._wrapped_at, self._top, self._wanted = -1, 0, start
        if self.is_mounted and self.styles.is_auto_height:
            self.refresh(layout=True)
        self.redraw()

    def scroll_lines(self, step: int) -> None:
        self._top, self._wanted = self._top + step, None
        self.redraw()

    def turn_page(self, step: int) -> None:
        self.scroll_lines(step * max(1, self.size.height - 1))

    @property
    def overflows(self) -> bool:
        return len(self._wrap(self.size.width)) > self.size.height

    @property
    def has_more(self) -> bool:
        """Whether some text lies below what is shown."""
        return self._top + self.canvas.height < len(self._lines)

    def _wrap(self, width: int) -> list[Paragraph]:
        if width != self._wrapped_at:
            self._wrapped_at, self._lines, self._starts = width, [], []
            for each in self.paragraphs:
                self._starts.append(len(self._lines))
                indent = width_of(each.lead)
                for number, line in enumerate(wrapped(each.text, width - 2 - indent)):
                    lead = " " * indent if number else each.lead
                    self._lines.append(Paragraph(line, each.style, lead, each.lead_style))
        return self._lines

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._wrap(width))

    def draw(self, canvas: Canvas) -> None:
        lines = self._wrap(canvas.width)
        if self._wanted is not None and self._starts:
            self._top = self._starts[min(self._wanted, len(self._starts) - 1)]
        hidden = max(0, len(lines) - canvas.height)
        self._top = max(0, min(self._top, hidden))
        for y, line in enumerate(lines[self._top : self._top + canvas.height]):
            canvas.spans(0, y, [(line.lead, line.lead_style), (line.text, line.style)])
        if hidden:
            self._draw_scrollbar(canvas, hidden)
        # The footer offers a key for more only while there is more.
        self.screen.refresh_bindings()

    def _draw_scrollbar(self, canvas: Canvas, hidden: int) -> None:
        x, last = canvas.width - 1, canvas.height - 1
        thumb = round(last * self._top / hidden)
        for y in range(canvas.height):
            sign = "┃" if y == thumb else "│"
            if (y == 0 and self._top) or (y == last and self._top < hidden):
                sign = "▼" if y else "▲"
            step = "-1" if y < thumb or (y == 0 and self._top) else "1"
            canvas.text(x, y, sign, "$line" if sign == "│" else "$lit", thing=step)

    def clicked(self, thing: str, event: events.Click) -> None:
        if thing:
            self.turn_page(int(thing))

    def on_mouse_scroll_down(self) -> None:
        self.scroll_lines(2)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_lines(-2)
