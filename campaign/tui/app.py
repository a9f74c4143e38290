"""The Textual app: settings, the stack of screens, and whoever directs the present run."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from rich.console import RenderableType
from textual import events
from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter, NoColor
from textual.screen import Screen
from textual.worker import WorkerFailed

from campaign.content.problems import BadFile
from campaign.tui.glyphs import AsciiOnly
from campaign.tui.keys import KEYS
from campaign.tui.page import is_too_small
from campaign.tui.screens.title import TitleScreen
from campaign.tui.settings import Settings, load_settings, save_changes
from campaign.tui.text import printable
from campaign.tui.themes import THEME_NAMES, theme_named

if TYPE_CHECKING:
    from campaign.runs.replay import Replay
    from campaign.runs.sitting import Sitting
    from campaign.tui.play.director import Director

Opening = Callable[["CampaignApp"], object]


class CampaignApp(App[None], inherit_bindings=False):
    """It opens on the title screen, unless `opening` puts up another. New runs start from `seed`."""

    TITLE = "campaign"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [Binding(KEYS["interrupt"].keys, "quit", show=False, priority=True)]  # noqa: RUF012

    def __init__(
        self, opening: Opening | None = None, *, seed: int | None = None, settings: Settings | None = None
    ) -> None:
        super().__init__()
        self.seed = seed
        self.director: Director | None = None
        self.settings, self._settings_warning = (settings, "") if settings else load_settings()
        self._opening = opening
        self._knows_unicode = (getattr(sys.__stdout__, "encoding", "") or "utf").lower().startswith("utf")
        self._no_colour, self._ascii_only = NoColor(), AsciiOnly()
        self.animation_level = "none"
        for name in THEME_NAMES:
            self.register_theme(theme_named(name))
        self.theme = self.settings.theme

    def get_default_screen(self) -> Screen[None]:
        return Screen() if self._opening else TitleScreen()

    def on_mount(self) -> None:
        if self._opening:
            self._opening(self)
        if self._settings_warning:
            self.warn(self._settings_warning)

    def on_unmount(self) -> None:
        self._dismiss_director()

    def play(self, sitting: Sitting) -> None:
        """Go to the table. The app closes the sitting when the player leaves it."""
        from campaign.tui.play.live import LiveDirector

        self._direct(LiveDirector(self, sitting))

    def replay(self, replay: Replay) -> None:
        from campaign.tui.play.replaying import ReplayDirector

        self._direct(ReplayDirector(self, replay))

    def go_to_title(self) -> None:
        self._clear_stage()
        if not isinstance(self.screen, TitleScreen):
            self.push_screen(TitleScreen())

    def _direct(self, director: Director) -> None:
        self._clear_stage()
        self.director = director
        director.start()

    def _clear_stage(self) -> None:
        self._dismiss_director()
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def _dismiss_director(self) -> None:
        director, self.director = self.director, None
        if director:
            director.stop()

    def change_settings(self, settings: Settings) -> None:
        before, self.settings = self.settings, settings
        self.theme = settings.theme
        for screen in self.screen_stack:
            for widget in screen.walk_children(with_self=True):
                widget.refresh()
        try:
            save_changes(before, settings)
        except BadFile as error:
            self.warn(f"The settings apply, but cannot be kept for next time: {error}")

    def inform(self, text: str) -> None:
        self.notify(printable(text), markup=False)

    def warn(self, text: str) -> None:
        self.notify(printable(text), severity="warning", timeout=10, markup=False)

    @property
    def draws_ascii(self) -> bool:
        return self.settings.ascii or not self._knows_unicode

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Textual's own filters would answer NO_COLOR with greys, which are colours still.
        filters: list[LineFilter] = [self._no_colour] if self.no_color else []
        return [*filters, self._ascii_only] if self.draws_ascii else filters

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and is_too_small(self.size):
            # Nobody should make a move that they cannot see.
            if event.key in ("q", *KEYS["interrupt"].keys.split(",")):
                self.exit()
            return
        await super().on_event(event)

    @property
    def crash(self) -> BaseException | None:
        """The unexpected exception that ended the app."""
        error = self._exception
        return error.error if isinstance(error, WorkerFailed) else error

    def panic(self, *renderables: RenderableType) -> None:
        """Close without Textual's dump, whose locals would show hidden cards. The caller reports `crash`."""
        super().panic()

    def _fatal_error(self) -> None:
        self.panic()
