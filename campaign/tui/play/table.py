"""The part of a play screen that shows the game itself."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from textual import events
from textual.content import Content

from campaign.core.data import Data
from campaign.runs.frame import Frame
from campaign.tui.play.picks import Spotlight
from campaign.tui.style.text import literal
from campaign.tui.widgets.picture import Picture
from campaign.tui.widgets.prose import card_paragraphs

if TYPE_CHECKING:
    from campaign.tui.play.screen import PlayScreen

_RIGHT_BUTTON = 3


class Table(Picture):
    """It is drawn again for each frame and each move of the spotlight.

    What it marks with a `Pick.thing` is picked by a click, and read by pointing or a right click.
    """

    @property
    def play(self) -> PlayScreen:
        return cast("PlayScreen", self.screen)

    @property
    def frame(self) -> Frame:
        return self.play.frame

    @property
    def view(self) -> Data:
        return self.play.frame.view

    @property
    def spotlight(self) -> Spotlight:
        return self.play.spotlight

    def emphasis(self, thing: str, otherwise: str = "") -> str:
        """The style for a thing's name, which tells its part in the play even without colour."""
        if thing and thing == self.spotlight.lit:
            return "bold reverse $lit"
        if thing in self.spotlight.chosen:
            return "bold underline $lit"
        return f"underline {otherwise}".strip() if thing in self.spotlight.pickable else otherwise

    def clicked(self, thing: str, event: events.Click) -> None:
        if thing and (event.button == _RIGHT_BUTTON or not self.play.pick_thing(thing)):
            self.play.read_card(thing)

    def pointed(self, thing: str) -> None:
        if self.play.point_at(thing):
            card = self.play.cards.get(thing)
            lines = (
                [literal(each.text, each.style) for each in card_paragraphs(card) if each.text]
                if card
                else []
            )
            self.tooltip = Content("\n").join(lines) if lines else None
