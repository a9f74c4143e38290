"""Stepping through a run's history, line by line."""

from contextlib import suppress
from typing import Final

from campaign.cli.plain.console import BACK, Quit, ask, choose, say
from campaign.cli.plain.map_guide import QUESTIONS, guide_to
from campaign.cli.plain.play import play_plain
from campaign.cli.plain.review import tell_review_at
from campaign.cli.plain.telling import tell_ending, tell_events
from campaign.content.problems import visible
from campaign.core.options import Refused
from campaign.core.registry import DUELS
from campaign.core.wording import counted, sentence
from campaign.runs.frame import Frame
from campaign.runs.replay import Replay

_HELP: Final = """Enter or next: the next action. back: the one before.
round: on to the next round or turn. duel: on to the next duel.
start, end, chapter, or the number of an action: go there.
look: the position. On a map also look NAME, map and route AREA.
review: what cost most in this duel, or in the last one before.
play: play on from here, as a new run.
quit: leave the replay."""


def replay_plain(replay: Replay) -> None:
    say(*filter(None, [replay.notice and visible(replay.notice)]))
    say(f"A replay of {counted(replay.length, 'action')}.", _HELP, "")
    cursor = _Cursor(replay)
    with suppress(Quit):
        while (line := ask()).lower() != "play":
            try:
                cursor.hear(line)
            except Refused as refusal:
                say(sentence(str(refusal)))
        with replay.play_on() as open_run:
            play_plain(open_run)


class _Cursor:
    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self._go(0)

    def hear(self, line: str) -> None:
        replay, (word, _, rest) = self._replay, line.partition(" ")
        word = word.lower()
        if word in ("", "next", "n"):
            self._go(replay.position + 1)
        elif word in BACK:
            self._go(replay.position - 1)
        elif word in ("start", "end"):
            self._go(0 if word == "start" else replay.length)
        elif word.isdecimal():
            self._go(int(word) if len(word) <= len(str(replay.length)) else replay.length)
        elif word in ("round", "duel"):
            self._run_on(word)
        elif word == "review":
            tell_review_at(replay.record, replay.position)
        elif word == "chapter":
            self._choose_chapter()
        elif word in ("look", *QUESTIONS):
            say(*self._answer(word, rest.strip()))
        else:
            say(_HELP)

    def _go(self, position: int) -> None:
        self._frame = self._replay.seek(position)
        tell_events(self._frame)
        self._tell_place()

    def _run_on(self, until: str) -> None:
        """A round is told as it passes; the way to a duel is not."""
        replay, start = self._replay, _turn_of(self._frame, self._replay)
        while replay.position < replay.length:
            self._frame = frame = replay.seek(replay.position + 1)
            is_there = (
                _turn_of(frame, replay) != start
                if until == "round"
                else bool(frame.earlier) and frame.kind in DUELS
            )
            if is_there or until == "round":
                tell_events(frame)
            if is_there:
                break
        self._tell_place()

    def _tell_place(self) -> None:
        replay = self._replay
        if self._frame.ending:
            tell_ending(self._frame.ending)
        if replay.divergence and replay.position == replay.length:
            say(visible(sentence(str(replay.divergence))))
        say(f"Action {replay.position} of {replay.length}.")

    def _choose_chapter(self) -> None:
        if not (starts := self._replay.chapter_starts()):
            raise Refused("this run has no chapters")
        position = choose("Which chapter?", [(visible(title), "", start) for title, start in starts])
        if position is not None:
            self._go(position)

    def _answer(self, word: str, name: str) -> list[str]:
        game = self._replay.game
        if (guide := guide_to(self._frame, game)) and (word != "look" or name):
            return guide.answer(word, name)
        if word != "look":
            raise Refused(f"`{word}` works while the party is on a map")
        return game.describe(self._frame.view)


def _turn_of(frame: Frame, replay: Replay) -> tuple[str, int]:
    return frame.kind, replay.game.turn
