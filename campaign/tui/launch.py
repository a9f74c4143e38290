"""The ways into the app. Each returns when the player quits.

An unexpected exception is raised again here, once the terminal is restored.
"""

from __future__ import annotations

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Final

from campaign.tui.app import CampaignApp

if TYPE_CHECKING:
    from campaign.runs.open_run import OpenRun
    from campaign.runs.replay import Replay
    from campaign.tui.page import Page
    from campaign.tui.watching import Watcher

_GRACE_SECONDS: Final = 1.0
_WATCH_SECONDS: Final = 0.25
_HUNG_UP: Final = 129
_TERMINATED: Final = 143


def open_title(seed: int | None = None) -> None:
    _run(CampaignApp(seed=seed))


def play(open_run: OpenRun) -> None:
    _run(CampaignApp(lambda app: app.play(open_run)))


def watch(watcher: Watcher) -> None:
    _run(CampaignApp(watcher.open))


def replay(history: Replay) -> None:
    _run(CampaignApp(lambda app: app.replay(history)))


def show(make_page: Callable[[], Page]) -> None:
    """Run one screen of another kind. It leaves by the action `app.quit`."""
    _run(CampaignApp(lambda app: app.push_screen(make_page())))


def _run(app: CampaignApp) -> None:
    """Ending abruptly loses at most the answer in flight, and the worker ends with its input."""
    terminated = threading.Event()

    def terminate(*_: object) -> None:
        terminated.set()

    previous = signal.signal(signal.SIGTERM, terminate)
    threading.Thread(target=_watch, args=(app, terminated), daemon=True).start()
    try:
        with _drawing_on_standard_output():
            app.run()
    finally:
        signal.signal(signal.SIGTERM, previous)
    if terminated.is_set():
        sys.exit(_TERMINATED)
    if app.crash:
        raise app.crash


@contextmanager
def _drawing_on_standard_output() -> Iterator[None]:
    """Textual draws on the original standard error, which may be a log, or closed."""
    streams = vars(sys)
    original, streams["__stderr__"] = sys.__stderr__, sys.__stdout__
    try:
        yield
    finally:
        streams["__stderr__"] = original


def _watch(app: CampaignApp, terminated: threading.Event) -> None:
    """Textual outlives a closed terminal whose SIGHUP is ignored, and leaves it raw on SIGTERM."""
    had_terminal = os.isatty(0)
    while not terminated.wait(_WATCH_SECONDS):
        if had_terminal and not os.isatty(0):
            os._exit(_HUNG_UP)
    app.call_later(app.exit)
    time.sleep(_GRACE_SECONDS)
    os._exit(_TERMINATED)
