"""Going through a run's history again, from its seed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final, Literal, NamedTuple, TypeAlias

from campaign.core.game import ONLOOKER, Game
from campaign.core.options import Refused
from campaign.core.registry import DUELS
from campaign.runs.fingerprints import fingerprint_of, worded_like
from campaign.runs.frame import Frame
from campaign.runs.open_run import OpenRun
from campaign.runs.record import Record
from campaign.runs.run import Run
from campaign.runs.starting import last_good_save, open_new
from campaign.story.match import is_shared

_MOVES_BETWEEN_MARKS: Final = 50


@dataclass(frozen=True, slots=True)
class Divergence:
    """The first action at which a replay differs from the saved run. `action` counts from 1."""

    action: int
    answer: str
    cause: str

    def __str__(self) -> str:
        return f"history and state part at action {self.action} (`{self.answer}`): {self.cause}"


Landmark: TypeAlias = Literal["round", "duel"]
"""Where a round of the map or a turn of a duel begins, or where a duel does."""


class _Step(NamedTuple):
    """What is kept of a position that has been passed."""

    lines: tuple[str, ...]
    turn: tuple[int, str, int]
    begins: frozenset[Landmark]


class Replay:
    """A cursor on a history. `position` is the number of actions played, from 0 to `length`."""

    def __init__(self, record: Record, notice: str | None = None) -> None:
        self.notice = notice
        self.position = 0
        self.length = len(record.history)
        # Found on the way. The replay then ends before that action.
        self.divergence: Divergence | None = None
        self.record = record
        self._run = Run.begin(record.origin)
        # Going back restarts from the nearest of these.
        self._marks: dict[int, Record] = {}
        self._steps: list[_Step] = []
        # Rivals who have not finished their duel must not learn each other's cards from its replay.
        self.covers_hands = is_shared(self._run.match.seats) and Run(record).ending is None

    @property
    def game(self) -> Game:
        """The one being played at `position`."""
        return self._run.match.game

    def seek(self, position: int) -> Frame:
        """The frame at `position`, or the nearest, with the events of the action that led to it."""
        position = max(0, min(position, self.length))
        if position <= self.position:
            self._rewind(before=position)
        while self.position < position:
            self._frame()
            if not self._advance():
                return self.seek(self.length)
        frame = self._frame()
        return self._covered(frame) if self.covers_hands else frame

    def log_before(self, position: int) -> list[str]:
        """Every line of the log up to the action that led to `position`, which has been reached."""
        return [line for step in self._steps[:position] for line in step.lines]

    def next_start(self, landmark: Landmark, after: int) -> int | None:
        """It may move the cursor, so `seek` has to follow."""
        position = after + 1
        while position <= self.length:
            if position >= len(self._steps):
                self.seek(position)
            if position <= self.length and landmark in self._steps[position].begins:
                return position
            position += 1
        return None

    def previous_start(self, landmark: Landmark, before: int) -> int | None:
        passed = reversed(range(min(before, len(self._steps))))
        return next((position for position in passed if landmark in self._steps[position].begins), None)

    def _frame(self) -> Frame:
        frame = self._run.frame()
        if self.position == len(self._steps):
            turn = frame.progress.chapters_begun, frame.kind, self.game.turn
            begins: set[Landmark] = set()
            if not self._steps or self._steps[-1].turn != turn:
                begins.add("round")
            if frame.kind in DUELS and (not self._steps or frame.earlier):
                begins.add("duel")
            lines = tuple(event.text for event in frame.all_events())
            self._steps.append(_Step(lines, turn, frozenset(begins)))
        return frame

    def _covered(self, frame: Frame) -> Frame:
        prompt = f"{frame.seats[frame.decider].name} decides. The hands are covered until the duel ends."
        view = self.game.view(ONLOOKER)
        return replace(
            frame, viewer=ONLOOKER, view=view, world=None, prompt=prompt, options=(), unavailable=()
        )

    def chapter_starts(self) -> list[tuple[str, int]]:
        """Each chapter's title, with the position at which it begins."""
        return [(start.chapter, start.snapshot.moves) for start in self.record.chapter_starts]

    def play_on(self) -> OpenRun:
        """A new run from the present position. The replayed one stays as it is."""
        return open_new(Run(self._run.record()))

    def walk(self) -> Iterator[tuple[Run, str]]:
        """The run at each position from here on, with its next answer: "" at the end. It draws no frames."""
        while self.position < self.length:
            yield self._run, self.record.history[self.position].answer
            if not self._advance():
                return
        yield self._run, ""

    def verify(self) -> Divergence | None:
        """Play the whole history, and compare its end with the saved state."""
        while self.position < self.length and self._advance():
            pass
        if self.divergence is None and self._fingerprint() != self.record.now.fingerprint():
            last = self.record.history[-1].answer if self.length else "the start"
            self.divergence = Divergence(
                self.length, last, "the history ends in another state than the saved one"
            )
        return self.divergence

    def _fingerprint(self) -> str:
        """A finished game saves its outcome's sentence, which may be reworded, so the saved one is used."""
        if self._run.ending is None:
            return self._run.fingerprint
        return fingerprint_of(worded_like(self._run.record().now.state, self.record.now.state))

    def _rewind(self, before: int) -> None:
        self.position = max((mark for mark in self._marks if mark < min(before, len(self._steps))), default=0)
        if self.position == 0:
            self._run = Run.begin(self.record.origin)
        else:
            self._run = Run(replace(self._marks[self.position], history=self.record.history[: self.position]))

    def _advance(self) -> bool:
        move = self.record.history[self.position]
        self.position += 1
        try:
            self._run.repeat(move)
        except Refused as refusal:
            return self._diverge(move.answer, f"it cannot be played, as {refusal}")
        if move.fingerprint and move.fingerprint != self._fingerprint():
            return self._diverge(move.answer, "it leads to another state than it did in the run")
        if self.position % _MOVES_BETWEEN_MARKS == 0:
            self._marks[self.position] = replace(self._run.record(), history=())
        return True

    def _diverge(self, answer: str, cause: str) -> bool:
        self.divergence = Divergence(self.position, answer, cause)
        self.length = self.position - 1
        return False


def open_replay(path: Path) -> Replay:
    """Raises BadFile."""
    good = last_good_save(path)
    return Replay(good.record, good.notice)
