"""The link between a run and its screens. `live.py` and `replaying.py` have the two kinds."""

from __future__ import annotations

import asyncio

from textual.widget import Widget
from textual.worker import Worker

from campaign.runs.frame import Frame
from campaign.tui.base_app import BaseApp
from campaign.tui.play.log import GameLog
from campaign.tui.widgets.menu import MenuItem


class Director:
    """It gives frames to the play screens, which pass the player's requests back to it."""

    takes_answers = False

    def __init__(self, app: BaseApp) -> None:
        self.app = app
        self.game_log = GameLog()
        # Set while pauses are skipped.
        self.hurry = asyncio.Event()
        # True while the screen shows the present, and nothing more will happen until somebody asks.
        self.at_rest = False
        self._job: Worker[None] | None = None

    def start(self) -> None:
        self._job = self.app.run_worker(self.direct)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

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
    def leaving_note(self) -> str:
        """What the player is told before leaving: what is kept, and what would be lost."""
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

    def open_party(self) -> None:
        """Put up the menu of the players and the companions."""
        raise NotImplementedError

    def menu_items(self) -> list[MenuItem]:
        """What this kind of director adds to the game's menu."""
        raise NotImplementedError
