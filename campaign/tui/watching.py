"""`play --watch`: a run that follows its file."""

from __future__ import annotations

import asyncio
from pathlib import Path
from typing import Final

from campaign.content.loading.loader import load_target
from campaign.content.problems import BadFile
from campaign.core.options import Refused
from campaign.core.wording import sentence
from campaign.runs.open_run import OpenRun
from campaign.runs.reloading import Reloader
from campaign.tui.app import CampaignApp
from campaign.tui.board.preview.watched_file import WatchedFile, read_watched_file
from campaign.tui.play.director import Director
from campaign.tui.style.text import drawable
from campaign.tui.widgets.dialog import Dialog
from campaign.tui.widgets.prose import Paragraph

_WATCH_SECONDS: Final = 0.25


class Watcher:
    def __init__(self, open_run: OpenRun, file: Path | str, watched_file: WatchedFile) -> None:
        self._reloader = Reloader(open_run)
        self._file, self._watched_file = file, watched_file
        self._director: Director | None = None
        self._errors: Dialog | None = None

    def open(self, app: CampaignApp) -> None:
        app.play(self._reloader.open_run)
        self._director = app.director
        app.run_worker(self._watch(app))

    async def _watch(self, app: CampaignApp) -> None:
        """Until the player leaves the run."""
        while app.director is self._director:
            if self._watched_file.is_stale:
                self.reload(app)
            await asyncio.sleep(_WATCH_SECONDS)

    def reload(self, app: CampaignApp) -> None:
        self._watched_file = read_watched_file(self._file, self._watched_file)
        if self._errors and self._errors.is_active:
            self._errors.close()
        try:
            news = self._reloader.reload(load_target(self._file))
        except BadFile as error:
            self._show_errors(app, str(error).splitlines())
        except Refused as refusal:
            self._show_errors(app, [sentence(str(refusal))])
        else:
            app.play(self._reloader.open_run)
            self._director = app.director
            app.clear_notifications()
            app.notify(drawable(news), markup=False)

    def _show_errors(self, app: CampaignApp, errors: list[str]) -> None:
        lines = ["The run goes on with the last good version, until the file is mended.", *errors]
        self._errors = Dialog("The file cannot be played", map(Paragraph, lines), look="bad")
        app.push_screen(self._errors)
