"""`--plain`: sentences and numbered choices, with no cursor movement. Meant for screen readers."""

from __future__ import annotations

from typing import Final

from campaign.cli.line_play import HINT, SAVE, UNDO, next_frame, obey, read_line
from campaign.content.rule_books import rules_on
from campaign.core.options import Option, Refused
from campaign.core.registry import DUELS
from campaign.core.wording import sentence
from campaign.runs.frame import Frame
from campaign.runs.open_run import OpenRun
from campaign.runs.run import CONCEDE
from campaign.story.match import is_shared
from campaign.story.mode import Ending

_HELP: Final = """Type the number of a choice, or one of these words:
look: the whole position. Between looks, only what has changed is read.
choices: the choices again.
why: what cannot be done now, and why.
rules: the rules for this step.
hint: a good move, and the reason for it.
undo: take back the last choice.
finish: let the computer finish this duel.
concede: give up this duel or chapter.
save FILE: from now on save to that file.
quit: stop. The run is saved at every decision."""
_WORDS: Final = {"hint": HINT, "undo": UNDO, "concede": CONCEDE, "save": SAVE}


def play_plain(open_run: OpenRun) -> None:
    _PlainPlay(open_run).play()


class _PlainPlay:
    def __init__(self, open_run: OpenRun) -> None:
        self._open_run = open_run
        self._run = open_run.run
        self._last_read: list[str] = []
        self._last_decider: int | None = None

    def play(self) -> None:
        _say(f"{self._run.progress().title}. Type a number to choose, or help.", *self._run.recent)
        while True:
            frame = next_frame(self._open_run)
            _tell_events(frame)
            if frame.ending:
                _tell_ending(frame.ending)
                return
            if not (self._hand_over(frame) and self._ask(frame)):
                saved = self._open_run.warning or f"The run is saved in {self._open_run.path}."
                _say("", saved)
                return

    def _hand_over(self, frame: Frame) -> bool:
        """Wait for the next person before their cards are read. False at the end of input."""
        changed, self._last_decider = self._last_decider != frame.decider, frame.decider
        if not changed or not is_shared(self._run.match.seats):
            return True
        _say("", f"{frame.seats[frame.decider].name} decides next. Press Enter when only they can follow.")
        return read_line() is not None

    def _ask(self, frame: Frame) -> bool:
        """Put the decision until the run has changed. False when the player leaves."""
        position = self._run.match.game.describe(frame.view)
        heard, self._last_read = set(self._last_read), position
        _say("", *(line for line in position if line not in heard))
        _tell_choices(frame)
        revision = self._run.revision
        while self._run.revision == revision:
            print("> ", end="", flush=True)
            line = read_line()
            if line is None or line.lower().lstrip(":") in ("quit", "q", "exit"):
                return False
            try:
                self._hear(line, frame)
            except Refused as refusal:
                _say(sentence(str(refusal)))
        return True

    def _hear(self, line: str, frame: Frame) -> None:
        word, _, rest = line.lstrip(":").partition(" ")
        word = word.lower()
        if any(option.id == line for option in frame.options) and not line.isdecimal():
            obey(self._open_run, line)
        elif line.rstrip(".").isdecimal():
            obey(self._open_run, _numbered(frame, line.rstrip(".")).id)
        elif word == "hint":
            self._hint(frame)
        elif word == "finish":
            self._finish_duel(frame)
        elif word in _WORDS:
            obey(self._open_run, f"{_WORDS[word]} {rest}".strip())
            _say("Done.")
        else:
            self._explain(word, line, frame)

    def _explain(self, word: str, line: str, frame: Frame) -> None:
        if word == "look":
            _say(*self._last_read)
        elif word in ("choices", ""):
            _tell_choices(frame)
        elif word == "why":
            barred = [
                (", ".join(pick.label for pick in each.picks), each.reason) for each in frame.unavailable
            ]
            _say(*[sentence(f"{play}: {reason}") for play, reason in barred] or ["Nothing is barred now."])
        elif word == "rules":
            _say(rules_on(frame.kind, frame.topic))
        elif word in ("help", "?"):
            _say(_HELP)
        else:
            obey(self._open_run, line)

    def _hint(self, frame: Frame) -> None:
        hint = self._run.hint_question().solve()
        number = [option.id for option in frame.options].index(hint.option_id) + 1
        _say(f"Try {number}: {sentence(hint.label)} {sentence(hint.reason)}")

    def _finish_duel(self, frame: Frame) -> None:
        if frame.kind not in DUELS:
            raise Refused("there is no duel to finish")
        duel = self._run.match.game
        while not duel.outcome:
            self._run.reply(self._run.question().solve())
            _tell_events(self._open_run.frame())


def _numbered(frame: Frame, digits: str) -> Option:
    count = len(frame.options)
    if len(digits) > len(str(count)) or not 1 <= int(digits) <= count:
        raise Refused(f"choose a number from 1 to {count}")
    return frame.options[int(digits) - 1]


def _tell_events(frame: Frame) -> None:
    for event in frame.all_events():
        if title := event.facts.get("title"):
            _say("", sentence(title), event.text, "")
        else:
            _say(event.text)


def _tell_choices(frame: Frame) -> None:
    _say(frame.prompt)
    for number, option in enumerate(frame.options, 1):
        _say(f"{number}. {sentence(option.label)} {sentence(option.note) if option.note else ''}".rstrip())


def _tell_ending(ending: Ending) -> None:
    _say("", sentence(ending.title), ending.text, *ending.summary, f"Result: {ending.result}.")


def _say(*lines: str) -> None:
    for line in lines:
        print(line, flush=True)
