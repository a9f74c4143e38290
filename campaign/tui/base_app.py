"""What any screen may ask of the app. It imports no screen, so that every screen can import it."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.app import App
from textual.filter import LineFilter, NoColor

from campaign.content.problems import BadFile
from campaign.tui.keymap import Keymap
from campaign.tui.settings import Settings, save_changes
from campaign.tui.style.glyphs import AsciiOnly, knows_unicode
from campaign.tui.style.text import drawable
from campaign.tui.style.themes import THEME_NAMES, theme_named
from campaign.tui.terminal.drawing import ChangedRows
from campaign.tui.terminal.key_presses import FreshClicks, FreshPresses

if TYPE_CHECKING:
    from campaign.runs.open_run import OpenRun
    from campaign.runs.replay import Replay


class BaseApp(App[None], inherit_bindings=False):
    """`CampaignApp` writes the three methods that lead to other screens. New runs start from `seed`."""

    def __init__(self, settings: Settings, seed: int | None) -> None:
        super().__init__()
        self.settings, self.seed = settings, seed
        self.presses, self.clicks = FreshPresses(), FreshClicks()
        self.inputs_heard = 0
        self.changed_rows = ChangedRows()
        self.driver_class = self.changed_rows.writing_through(self.driver_class)
        self.keymap = Keymap(settings.keys)
        self._knows_unicode = knows_unicode(sys.__stdout__)
        # Textual also takes an empty NO_COLOR as set, against the convention.
        self.no_color = bool(os.environ.get("NO_COLOR"))
        self._no_colour, self._ascii_only = NoColor(), AsciiOnly()
        self.animation_level = "none"
        for name in THEME_NAMES:
            self.register_theme(theme_named(name))
        self.theme = self.settings.theme

    def play(self, open_run: OpenRun) -> None:
        """Show a run to be played. The app closes it when the player leaves."""
        raise NotImplementedError

    def replay(self, replay: Replay) -> None:
        raise NotImplementedError

    def go_to_title(self) -> None:
        raise NotImplementedError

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
        self.notify(drawable(text), markup=False)

    def warn(self, text: str) -> None:
        self.notify(drawable(text), severity="warning", timeout=10, markup=False)

    @property
    def draws_ascii(self) -> bool:
        return self.settings.ascii or not self._knows_unicode

    @property
    def has_few_colours(self) -> bool:
        """Whether the terminal rounds every colour to a palette."""
        return not self.is_headless and self.console.color_system != "truecolor"

    def post_display_hook(self) -> None:
        self.changed_rows.awaits_textual = False

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Textual's own filters would answer NO_COLOR with greys, which are colours still.
        filters: list[LineFilter] = [self._no_colour] if self.no_color else []
        return [*filters, self._ascii_only] if self.draws_ascii else filters
