"""Carrying a run over to content that its author has changed."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from campaign.content.problems import BadFile
from campaign.core.options import Refused
from campaign.core.wording import counted
from campaign.runs.open_run import OpenRun
from campaign.runs.record import Move
from campaign.runs.run import Run
from campaign.story.bundle import Bundle


class Reloader:
    """Answers that stop applying are kept until another is given, so undoing an edit brings them back."""

    def __init__(self, open_run: OpenRun) -> None:
        self.open_run = open_run
        self._unplayed: tuple[Move, ...] = ()
        self._revision = open_run.run.revision

    def reload(self, bundle: Bundle) -> str:
        """Replace `open_run`, and say how far the answers went. Raises Refused, and then changes nothing."""
        old = self.open_run.run
        if problem := old.origin.setup.problem(bundle):
            raise Refused(problem)
        history = old.record().history
        moves = history + (self._unplayed if old.revision == self._revision else ())
        run, played, reason = Run.begin(replace(old.origin, bundle=bundle)), 0, ""
        for move in moves:
            try:
                run.repeat(move)
            except Refused as refusal:
                reason = f" The next, `{move.answer}`, does not apply: {refusal}."
                break
            played += 1
        if played:
            # The screen opens on the present, and does not act the past out again.
            run.frame()
        if played < len(history):
            with suppress(BadFile):
                self.open_run.save_named(f"{old.progress().title} before a reload")
        self.open_run = self.open_run.replaced_by(run)
        self._unplayed, self._revision = moves[played:], run.revision
        return f"Reloaded, and replayed {played} of {counted(len(moves), 'answer')}.{reason}"
