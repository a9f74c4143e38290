"""What every screen has: a menu, a footer, and a notice for a window that is too small."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable
from typing import ClassVar, Final, cast

from textual.app import ComposeResult
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget

from campaign.tui.base_app import BaseApp
from campaign.tui.keys import KEYS, MENU_KEYS, bindings
from campaign.tui.settings import Settings
from campaign.tui.style.text import wrapped
from campaign.tui.widgets.canvas import Canvas
from campaign.tui.widgets.key_bar import KeyBar
from campaign.tui.widgets.menu import Menu
from campaign.tui.widgets.picture import Picture
from campaign.tui.widgets.prose import Paragraph, Prose

SMALLEST: Final = Size(80, 24)
_ROOMY: Final = Size(110, 32)


def is_too_small(size: Size) -> bool:
    return size.width < SMALLEST.width or size.height < SMALLEST.height


class SizeNotice(Picture):
    """The style sheet lays it over the page while the window is too small."""

    def draw(self, canvas: Canvas) -> None:
        text = (
            f"This window is {canvas.width}x{canvas.height}. "
            f"The game needs {SMALLEST.width}x{SMALLEST.height}.\n"
            "Make it larger to go on, or press q to quit."
        )
        lines = wrapped(text, canvas.width)
        for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
            canvas.text(0, y, line, "bold $lit", width=canvas.width, align="center")


class Page(Screen[None], inherit_bindings=False):
    """Subclasses write `compose_page`, which places `menu`; the arrows, digits, Enter and Space work it.

    A page has the style class `-wide` from 110 columns, and `-tall` from 32 rows.
    """

    inherits_bindings: ClassVar[bool]
    AUTO_FOCUS = ""
    BINDINGS = bindings(KEYS, *MENU_KEYS)

    def __init_subclass__(cls, inherit_bindings: bool = True) -> None:
        super().__init_subclass__(inherit_bindings=inherit_bindings)
        cls.inherits_bindings = inherit_bindings

    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu(self.highlight_moved)
        self._key_bar = KeyBar()
        self._resumed = asyncio.Event()
        self._widgets: list[Widget] = []

    @property
    def game_app(self) -> BaseApp:
        return cast(BaseApp, self.app)

    @property
    def settings(self) -> Settings:
        return self.game_app.settings

    def compose(self) -> ComposeResult:
        # Before the first layout, unlike Textual's breakpoints, so that nothing is drawn twice.
        self.fit_window()
        yield from self.compose_page()
        yield self._key_bar
        yield SizeNotice()

    def compose_page(self) -> ComposeResult:
        raise NotImplementedError

    def on_resize(self) -> None:
        self.fit_window()

    def fit_window(self) -> None:
        size = self.app.size
        self.set_class(is_too_small(size), "-too-small")
        self.set_class(size.width >= _ROOMY.width, "-wide")
        self.set_class(size.height >= _ROOMY.height, "-tall")

    async def uncovered(self) -> None:
        """Wait until no dialog lies over this page."""
        while not self.is_active:
            self._resumed.clear()
            await self._resumed.wait()

    def on_screen_resume(self) -> None:
        self._resumed.set()

    def on_mount(self) -> None:
        self._widgets = self.walk_children(Widget, with_self=True)

    def on_unmount(self) -> None:
        # Textual's caches would keep the rendered lines of a thousand dead widgets. A refresh drops them.
        while self._widgets:
            self._widgets.pop().refresh()

    def draw_now(self) -> None:
        """Show what has changed before any other work is done, where that can be done simply."""
        self._key_bar.catch_up()
        self.game_app.changed_rows.draw(self)

    def close(self) -> None:
        if self.is_active:
            self.app.pop_screen()

    def action_back(self) -> None:
        self.close()

    def highlight_moved(self) -> None:
        """The menu highlights another item, or has new ones."""

    def action_cursor(self, across: int, down: int) -> None:
        self.menu.move(across, down)

    def action_page(self, step: int) -> None:
        self.menu.turn_page(step)

    def action_accept(self) -> None:
        self.menu.take()

    def action_digit(self, number: int) -> None:
        self.menu.take(number - 1)


class ReadingPage(Page):
    """A menu beside some text. Left and right turn the text's pages where the menu has no use for them."""

    BINDINGS = bindings(KEYS, "more", "change", "right", "back")

    def __init__(self, paragraphs: Iterable[Paragraph] = ()) -> None:
        super().__init__()
        self.prose = Prose(paragraphs)

    @property
    def _arrows_read(self) -> bool:
        item = self.menu.highlighted
        return self.prose.overflows and not (item and item.turn)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "change":
            return bool(self.menu.highlighted and self.menu.highlighted.turn)
        return self._arrows_read and self.prose.has_more if action == "more" else True

    def action_change(self) -> None:
        self.menu.move(1, 0)

    def action_more(self) -> None:
        self.prose.turn_page(1)

    def action_page(self, step: int) -> None:
        (self.prose if self.prose.overflows else self.menu).turn_page(step)

    def action_cursor(self, across: int, down: int) -> None:
        if across and self._arrows_read:
            self.prose.turn_page(across)
        else:
            self.menu.move(across, down)
