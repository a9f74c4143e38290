"""The part of a play screen that shows the game itself."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Protocol, cast

from textual import events

from campaign.core.duel import CardFace
from campaign.runs.frame import Frame
from campaign.tui.play.choosing import Chooser
from campaign.tui.play.picks import Spotlight
from campaign.tui.widgets.picture import Picture
from campaign.tui.widgets.prose import card_tooltip


class TableScreen(Protocol):
    """What a table reads from the screen that holds it, and where it reports the mouse."""

    frame: Frame
    chooser: Chooser
    live: bool
    cards: Mapping[str, CardFace]

    def click_thing(self, thing: str, event: events.Click) -> None: ...

    def read_card(self, thing: str) -> None: ...


class Table(Picture):
    """It is drawn again for each frame and each move of the spotlight.

    What it marks with a `Pick.thing` is picked by a click, and read by pointing or a right click.
    """

    @property
    def play(self) -> TableScreen:
        return cast(TableScreen, self.screen)

    @property
    def frame(self) -> Frame:
        return self.play.frame

    @property
    def spotlight(self) -> Spotlight:
        return self.play.chooser.spotlight

    def emphasis(self, thing: str, otherwise: str = "") -> str:
        return self.spotlight.emphasis(thing, otherwise)

    def clicked(self, thing: str, event: events.Click) -> None:
        self.play.click_thing(thing, event)

    def pointed(self, thing: str) -> None:
        if self.play.chooser.point_at(thing):
            self.tooltip = card_tooltip(self.play.cards.get(thing))
