"""Stopping for the shell, and coming back to a drawn screen. Windows has no such thing."""

from __future__ import annotations

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from textual.app import App, SuspendNotSupported

if sys.platform == "win32":

    def follow_signals(app: App[None]) -> None:
        return

    def suspend(app: App[None]) -> None:
        return

else:
    import termios

    def follow_signals(app: App[None]) -> None:
        """Replace Textual's handlers, which come back to a blank screen."""
        loop = asyncio.get_running_loop()

        def step_aside(stop: Callable[[], object], *_: object) -> None:
            if not loop.is_closed():
                loop.call_soon_threadsafe(app.call_later, _step_aside, app, stop)

        signal.signal(signal.SIGTSTP, partial(step_aside, partial(signal.raise_signal, signal.SIGTSTP)))
        # SIGSTOP comes without notice, and the shell has had the terminal since.
        signal.signal(signal.SIGCONT, partial(step_aside, lambda: None))

    def suspend(app: App[None]) -> None:
        """Stop the whole job, as a terminal does: the shell may be waiting for a launcher, not for us."""
        _step_aside(app, partial(os.killpg, os.getpgrp(), signal.SIGTSTP))

    def _step_aside(app: App[None], stop: Callable[[], object]) -> None:
        with suppress(SuspendNotSupported), app.suspend():
            # The terminal is restored and the run is saved, so each signal may do what it does by default.
            numbers = (signal.SIGTSTP, signal.SIGCONT, signal.SIGTERM)
            handlers = {number: signal.signal(number, signal.SIG_DFL) for number in numbers}
            stop()
            with suppress(termios.error):
                # After `bg`, this stops the job again until it is in the foreground.
                termios.tcdrain(0)
            for number, handler in handlers.items():
                signal.signal(number, handler)
