"""Sending the rows that a key has changed straight to the terminal.

Textual would pass them through several queues and its compositor, which takes as long as all else that a
key does.
"""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Iterable
from typing import Any, Final

from textual.driver import Driver
from textual.errors import NoWidget
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

_HANDOVER_SECONDS: Final = 0.0002


class RowWidget(Widget):
    """A widget whose rows can be drawn without Textual."""

    def take_rows(self, rows: Iterable[int]) -> list[Strip]:
        """These rows of its content, which are about to be shown."""
        raise NotImplementedError


class ChangedRows:
    """Those that `draw` has not taken by the event loop's next turn are left to Textual."""

    def __init__(self) -> None:
        # None without a terminal.
        self.write: Callable[[str], None] | None = None
        # Whether more than rows has changed since Textual last drew: a widget may be about to move.
        self.awaits_textual = False
        self._rows: dict[RowWidget, set[int]] = {}

    def writing_through(self, driver_class: type[Driver]) -> type[Driver]:
        """That kind of driver, made to take these rows too, in order with all else that is written."""
        rows = self

        class Shared(driver_class):  # type: ignore[misc, valid-type]
            def start_application_mode(self) -> None:
                super().start_application_mode()
                rows.write = self.write_at_once

            def stop_application_mode(self) -> None:
                rows.write = None
                super().stop_application_mode()

            def write_at_once(self, text: str) -> None:
                self.write(text)
                self.flush()
                # The driver's thread would not get its turn while this one works on.
                time.sleep(_HANDOVER_SECONDS)

        return Shared

    def note(self, widget: RowWidget, rows: Iterable[int]) -> None:
        if not self._rows:
            asyncio.get_running_loop().call_soon(self._leave_to_textual)
        self._rows.setdefault(widget, set()).update(rows)

    def draw(self, screen: Screen[Any]) -> None:
        """Does nothing unless all the rows are in full view on this screen."""
        if not (self.write and self._rows) or self.awaits_textual or _is_covered(screen):
            return
        try:
            places = {widget: screen.find_widget(widget) for widget in self._rows}
        except NoWidget:
            return
        if not all(place.clip.contains_region(place.region) for place in places.values()):
            return
        pieces, console = [], screen.app.console
        for widget, place in places.items():
            (left, top), rows = (
                place.region.offset + widget.styles.gutter.top_left,
                sorted(self._rows[widget]),
            )
            for y, strip in zip(rows, widget.take_rows(rows), strict=True):
                pieces.append(f"\x1b[{top + y + 1};{left + 1}H{strip.render(console)}")
        self._rows.clear()
        self.write("".join(pieces))

    def _leave_to_textual(self) -> None:
        left, self._rows = self._rows, {}
        for widget, rows in left.items():
            widget.refresh(*(Region(0, y, widget.size.width, 1) for y in rows))


def _is_covered(screen: Screen[Any]) -> bool:
    """By a dialog, or by a layer such as that of the notifications. A field of text also has a cursor."""
    return (
        not screen.is_active
        or screen.focused is not None
        or any(child.styles.layer and child.display for child in screen.children)
    )
