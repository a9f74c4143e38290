"""Putting a run's frames on the right screens."""

from __future__ import annotations

import asyncio
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Final

from textual.widget import Widget
from textual.worker import Worker

from campaign.core.registry import DUELS
from campaign.runs.frame import Frame
from campaign.tui.play.key_list import key_list
from campaign.tui.play.log import GameLog
from campaign.tui.play.screen import PlayScreen
from campaign.tui.screens.settings import SettingsScreen
from campaign.tui.widgets.dialog import Dialog
from campaign.tui.widgets.menu import MenuItem

if TYPE_CHECKING:
    from campaign.tui.app import CampaignApp

_OTHER_SCREENS: Final = {
    "map": "campaign.tui.board.screen:MapScreen",
    "camp": "campaign.tui.camp.screen:CampScreen",
}


def screen_for(kind: str) -> type[PlayScreen]:
    """A game's screen is imported only when the game is played."""
    screen: type[PlayScreen] = resolve_name(_OTHER_SCREENS.get(kind) or DUELS[kind].screen)
    return screen


class Director:
    """What a play screen asks of whoever shows it frames. As it stands, nobody may answer them."""

    takes_answers = False

    def __init__(self, app: CampaignApp) -> None:
        self.app = app
        self.game_log = GameLog()
        # Set while pauses are skipped.
        self.hurry = asyncio.Event()
        # True while the screen shows the present, and nothing more will happen until somebody asks.
        self.at_rest = False
        self._game_screens: list[PlayScreen] = []
        self._job: Worker[None] | None = None

    def start(self) -> None:
        self._job = self.app.run_worker(self.direct)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._game_screens.clear()

    async def direct(self) -> None:
        raise NotImplementedError

    def status(self, frame: Frame) -> str:
        """What stands in the prompt's place while nothing is asked."""
        raise NotImplementedError

    @property
    def tells_stories(self) -> bool:
        """Whether a story or a lesson waits until it is read. Either way it goes into the log."""
        return False

    @property
    def alert(self) -> str:
        """A few words that must stay in sight."""
        return ""

    @property
    def divergence_words(self) -> str:
        """What leaving would mean."""
        raise NotImplementedError

    def controls(self) -> Widget | None:
        """What a new screen shows instead of the menu."""
        return None

    def answer(self, option_id: str) -> None:
        raise NotImplementedError

    def undo(self) -> None:
        raise NotImplementedError

    def hint(self) -> None:
        raise NotImplementedError

    def menu_items(self) -> list[MenuItem]:
        """What this kind of director adds to the game's menu."""
        raise NotImplementedError

    @property
    def game_screen(self) -> PlayScreen:
        return self._game_screens[-1]

    async def dialogs_closed(self) -> None:
        if self._game_screens:
            await self.game_screen.uncovered()

    def is_showing(self, frame: Frame) -> bool:
        """Whether the frame goes on with the game that the screen shows."""
        return (
            bool(self._game_screens)
            and self.game_screen.frame.kind == frame.kind
            and not self.game_screen.frame.outcome
        )

    async def game_screen_for(self, frame: Frame, *, afresh: bool = False) -> PlayScreen:
        """The screen for a frame, on top. A map waits under its duel; any other screen that is left goes."""
        await self.dialogs_closed()
        while self._game_screens:
            if not afresh and self.is_showing(frame):
                return self.game_screen
            last = self.game_screen.frame
            if not (afresh or last.outcome) and last.kind == "map" and frame.kind in DUELS:
                break
            self._game_screens.pop().close()
        self._game_screens.append(screen_for(frame.kind)(self, frame))
        self.app.push_screen(self.game_screen)
        await self.game_screen.ready.wait()
        return self.game_screen

    def open_menu(self) -> None:
        game_screen, push = self.game_screen, self.app.push_screen
        items = [
            MenuItem("Back to the game"),
            *self.menu_items(),
            MenuItem("Keys", lambda: push(key_list(game_screen))),
            MenuItem("Settings", lambda: push(SettingsScreen())),
            *self._ways_out(),
        ]
        where = game_screen.frame.progress
        push(Dialog(" · ".join(dict.fromkeys(filter(None, (where.title, where.chapter)))), (), items))

    def offer_to_leave(self) -> None:
        self.app.push_screen(
            Dialog("Leave?", self.divergence_words, [*self._ways_out()[::-1], MenuItem("Stay")])
        )

    def _ways_out(self) -> list[MenuItem]:
        return [MenuItem("Leave for the title screen", self.app.go_to_title), MenuItem("Quit", self.app.exit)]
