"""The Textual app: it takes in the keys, and moves between the title screen, a run and a replay."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from rich.console import Console, RenderableType
from textual import events
from textual.binding import Binding
from textual.screen import Screen
from textual.widgets import Input

from campaign.tui.base_app import BaseApp
from campaign.tui.keys import KEYS
from campaign.tui.page import is_too_small
from campaign.tui.screens.title import TitleScreen
from campaign.tui.settings import Settings, load_settings
from campaign.tui.terminal import job_control
from campaign.tui.terminal.key_presses import REPEAT_GAP, Letters, is_bare_modifier, may_repeat

if TYPE_CHECKING:
    from campaign.runs.open_run import OpenRun
    from campaign.runs.replay import Replay
    from campaign.tui.play.director import Director

Opening = Callable[["CampaignApp"], object]


class CampaignApp(BaseApp, inherit_bindings=False):
    """It opens on the title screen, unless `opening` puts up another."""

    TITLE = "campaign"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [  # noqa: RUF012
        Binding(KEYS[name].keys, KEYS[name].action, show=False, priority=True)
        for name in ("interrupt", "suspend")
    ]

    def __init__(
        self, opening: Opening | None = None, *, seed: int | None = None, settings: Settings | None = None
    ) -> None:
        settings, self._settings_warning = (settings, "") if settings else load_settings()
        super().__init__(settings, seed)
        self.director: Director | None = None
        self._opening = opening
        # Textual's dump of a fault has locals, which would show hidden cards. The caller reports `crash`.
        self.error_console = Console(quiet=True)
        self._problem: BaseException | None = None
        self._letters = Letters()

    def get_default_screen(self) -> Screen[None]:
        return Screen() if self._opening else TitleScreen()

    def on_mount(self) -> None:
        if not self.is_headless:
            job_control.follow_signals(self)
        if self._opening:
            self._opening(self)
        if self._settings_warning:
            self.warn(self._settings_warning)

    def on_unmount(self) -> None:
        self._stop_director()

    def play(self, open_run: OpenRun) -> None:
        from campaign.tui.play.live import LiveDirector

        self._direct(LiveDirector(self, open_run))

    def replay(self, replay: Replay) -> None:
        from campaign.tui.play.replaying import ReplayDirector

        self._direct(ReplayDirector(self, replay))

    def go_to_title(self) -> None:
        self._clear_screens()
        if not isinstance(self.screen, TitleScreen):
            self.push_screen(TitleScreen())

    def _direct(self, director: Director) -> None:
        self._clear_screens()
        self.director = director
        director.start()

    def _clear_screens(self) -> None:
        self._stop_director()
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def _stop_director(self) -> None:
        director, self.director = self.director, None
        if director:
            director.stop()

    async def on_event(self, event: events.Event) -> None:
        self.inputs_heard += isinstance(event, events.InputEvent)
        if not isinstance(event, events.Key) or event.is_forwarded:
            await super().on_event(event)
        elif not is_bare_modifier(event) and (key := self._meant(event)):
            due = self.presses.hear(key, event.time, repeating=may_repeat(key, self.screen))
            if key not in due:
                # Through the queue, behind any repeat that has come while the app was busy.
                self.set_timer(REPEAT_GAP, partial(self.call_later, self._settle, key))
            await self._act_on(due)

    def _meant(self, event: events.Key) -> events.Key | None:
        if event.is_printable and isinstance(self.screen.focused, Input):
            return event
        if not self.keymap.has(event.key):
            event = self._letters.meant(event, self.screen)
        return self.keymap.translated(event, self.screen)

    def simulate_key(self, key: str) -> None:
        """A click on the footer is always a fresh press."""
        self.presses.is_double = False
        self.call_later(self._act_on, [events.Key(key, None)])

    async def _settle(self, key: events.Key) -> None:
        await self._act_on(self.presses.settle(key))

    async def _act_on(self, presses: list[events.Key]) -> None:
        for press in presses:
            # Nobody should make a move that they cannot see.
            if not is_too_small(self.size) or press.key == KEYS["suspend"].keys:
                await super().on_event(press)
            elif press.key in ("q", *KEYS["interrupt"].keys.split(",")):
                self.exit()

    def action_suspend(self) -> None:
        job_control.suspend(self)

    @property
    def crash(self) -> BaseException | None:
        """The unexpected exception that ended the app."""
        return (self._problem or RuntimeError("the screens stopped")) if self.return_code else None

    def bell(self) -> None:
        """Textual offers no hook for a fault, but calls this or `panic` while it handles one."""
        self._problem = self._problem or sys.exception()

    def panic(self, *renderables: RenderableType) -> None:
        self.bell()
        super().panic()
