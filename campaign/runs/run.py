"""The run being played: a mode with its history and undo. It touches no file."""

from __future__ import annotations

from collections import deque
from dataclasses import replace
from typing import Final

from campaign.ai.question import ComputerAnswer, Question
from campaign.core.game import Game
from campaign.core.options import Refused
from campaign.core.reader import Reader
from campaign.core.registry import DUELS
from campaign.core.rng import stream
from campaign.core.tactics import Level
from campaign.runs.frame import Frame, still_frame
from campaign.runs.origin import Origin
from campaign.runs.record import ChapterStart, Move, Record, Snapshot, UndoTrail, snapshot_of
from campaign.story.match import Match, are_partners, is_shared
from campaign.story.mode import Ending, Mode, RunProgress
from campaign.story.party.players import PLAYERS, is_party_line

CONCEDE: Final = ":concede"
ALLY: Final = ":ally"
_RECENT_LINES: Final = 12
# Why there is nothing to undo. A save does not hold the cause, so a resumed run can only state the rule.
_NOTHING_CHOSEN: Final = "nothing has been chosen yet"
_UNDO_RULE: Final = (
    "a choice stands once chance, a secret or a handover has followed it, or its game has ended"
)


class Run:
    """Every method that plays raises Refused, with a reason for the player, and then changes nothing."""

    def __init__(self, record: Record, mode: Mode | None = None) -> None:
        """Raises Inconsistent if the record's state cannot be played on."""
        self.origin = record.origin
        self.mode = mode or self._restored(record.now)
        self._now = record.now
        self._step = record.step
        self._history = list(record.history)
        self._undo = record.undo
        self._undo_barrier = _NOTHING_CHOSEN if record.step == 1 or not record.history else _UNDO_RULE
        self._chapter_starts = record.chapter_starts
        self._recent = deque(record.recent, maxlen=_RECENT_LINES)
        # Grows with every change, so that a stale answer or an out-of-date save can be recognised.
        self.revision = 0

    @classmethod
    def begin(cls, origin: Origin) -> Run:
        mode = origin.start()
        run = cls(Record(origin, snapshot_of(mode, 0)), mode)
        run._mark_chapter_start(chapters_before=0)
        return run

    def record(self) -> Record:
        return Record(
            self.origin,
            self._now,
            self._step,
            tuple(self._history),
            self._undo,
            self._chapter_starts,
            tuple(self._recent),
        )

    @property
    def match(self) -> Match:
        return self.mode.match

    @property
    def ending(self) -> Ending | None:
        return self.mode.ending

    @property
    def computer(self) -> Level | None:
        """The level that decides now; None when a person does, or the run is over."""
        return None if self.ending else self.match.computer

    @property
    def recent(self) -> tuple[str, ...]:
        """The last lines of the log, to remind a player who comes back."""
        return tuple(self._recent)

    @property
    def fingerprint(self) -> str:
        return self._now.fingerprint()

    def progress(self) -> RunProgress:
        return self.mode.progress()

    def frame(self) -> Frame:
        """The present moment, with the events since the last frame. Each event is handed out once."""
        progress = self.progress()
        *earlier, frame = (still_frame(batch, progress) for batch in self.mode.take_event_batches())
        frame = replace(frame, step=self._step, earlier=tuple(earlier), ending=self.ending)
        frame = replace(frame, roster=self.mode.roster, player=self.mode.deciding_player)
        self._recent.extend(event.text for event in frame.all_events())
        if frame.ending:
            return frame
        frame = replace(
            frame, computer=self.computer, can_undo=self._undo is not None, ally_offer=self.mode.ally_offer
        )
        if frame.computer:
            # The game's own prompt could give away what the computer holds.
            return replace(frame, prompt=f"Waiting for {frame.seats[frame.decider].name}.")
        game = self.match.game
        options, unavailable = tuple(game.options()), tuple(game.unavailable())
        return replace(frame, prompt=game.prompt(), options=options, unavailable=unavailable)

    def answer(self, option_id: str) -> None:
        """A person's choice."""
        self._require_person()
        self._play(option_id)

    def concede(self) -> None:
        """Give up the present duel or chapter."""
        self._require_unfinished()
        self._play(CONCEDE)

    def seat_ally(self, hero: str) -> None:
        """Answer `mode.ally_offer`. With no hero, the duellist stays alone."""
        self._require_unfinished()
        self._play(f"{ALLY} {hero}".strip())

    def command(self, line: str) -> None:
        """A line about the players or the companions, which may come whoever decides."""
        self._require_unfinished()
        self._play(line)

    def repeat(self, move: Move) -> None:
        """Play a move from a history, whoever made it."""
        self._require_unfinished()
        self._play(move.answer)

    def undo(self) -> None:
        """Take back the last choice of a person, and whatever the computer did after it."""
        self._require_unfinished()
        if self._undo is None:
            raise Refused(f"nothing can be taken back: {self._undo_barrier}")
        base, (*kept, last) = self._undo.base, self._undo.choices
        mode = self._restored(base)
        for move in self._history[base.moves : last]:
            _apply(mode, move.answer)
        mode.take_event_batches()
        before = snapshot_of(mode, last)
        self._forget_lines_since(before)
        self.mode, self._now = mode, before
        del self._history[last:]
        self._undo = UndoTrail(base, tuple(kept)) if kept else None
        self._step += 1
        self.revision += 1

    def _forget_lines_since(self, moment: Snapshot) -> None:
        """A save does not say which move made which line, so the moves are played again to count them."""
        mode = self._restored(moment)
        mode.take_event_batches()
        for move in self._history[moment.moves :]:
            _apply(mode, move.answer)
        told = _take_event_count(mode) - _take_event_count(self.mode)
        for _ in range(min(told, len(self._recent))):
            self._recent.pop()

    def question(self, stand_in: Level = "hard") -> Question:
        """What the computer must work out now. For a person's seat it plays as `stand_in`."""
        self._require_unfinished()
        return self._question(self.computer or stand_in, "ai", explained=False)

    def hint_question(self) -> Question:
        """A question whose answer carries a reason. Asking leaves no trace in the run."""
        self._require_person()
        return self._question("hard", "hint", explained=True)

    def reply(self, answer: ComputerAnswer) -> bool:
        """Play the computer's answer, unless the run has changed since it was asked. Says whether it did."""
        if answer.revision != self.revision:
            return False
        self._play(answer.option_id)
        return True

    def let_computer_play(self) -> None:
        """Answer for the computer, in this process, until a person decides or the run ends."""
        while self.computer:
            self.reply(self.question().solve())

    def _question(self, level: Level, purpose: str, *, explained: bool) -> Question:
        # The stream depends on the place in the history alone, so neither undo nor reloading rerolls it.
        rng = stream(self.origin.seed, purpose, len(self._history))
        game = self.match.game
        return Question(game.sample(game.decider, rng), level, rng, self.revision, explained)

    def _play(self, answer: str) -> None:
        match, before = self.match, self._now
        game = match.game
        by_person = (
            self.computer is None or answer == CONCEDE or _is_ally_line(answer) or is_party_line(answer)
        )
        disclosures, chapters = game.disclosures, self.progress().chapters_begun
        decider, game.shown_by = game.decider, 0
        _apply(self.mode, answer)
        self._now = snapshot_of(self.mode, before.moves + 1)
        self._history.append(Move(answer, self._now.fingerprint()))
        self._step += by_person
        self.revision += 1
        self._mark_chapter_start(chapters)
        same_game = self.match.game is game and not game.outcome
        if _is_ally_line(answer):
            self._undo, self._undo_barrier = None, "the cards have been dealt"
        elif answer.partition(" ")[0] == PLAYERS:
            self._undo = None
        elif not same_game or answer == CONCEDE:
            self._undo, self._undo_barrier = None, _why_left_game_stands(game, conceded=answer == CONCEDE)
        elif game.disclosures != disclosures or _showed_a_secret(match):
            # Blame the computer's move only if a person had something to undo before it.
            if by_person or self._undo:
                self._undo_barrier = _what_was_disclosed(game)
            self._undo = None
        elif _passes_to_a_rival(match, decider):
            self._undo, self._undo_barrier = None, "the keyboard has changed hands"
        elif by_person:
            trail = self._undo or UndoTrail(before, ())
            self._undo = UndoTrail(trail.base, (*trail.choices, before.moves))

    def _mark_chapter_start(self, chapters_before: int) -> None:
        progress = self.progress()
        if progress.chapters_begun != chapters_before:
            self._chapter_starts += (ChapterStart(progress.chapter, self._now),)

    def _restored(self, snapshot: Snapshot) -> Mode:
        return self.origin.restore(Reader(snapshot.state, ("state",)))

    def _require_unfinished(self) -> None:
        if self.ending:
            raise Refused("the run is over")

    def _require_person(self) -> None:
        self._require_unfinished()
        if self.computer:
            raise Refused("the computer is deciding")


def _why_left_game_stands(left: Game, *, conceded: bool) -> str:
    """Why undo does not lead back into a game that has been left."""
    if conceded:
        return "a concession stands"
    if left.kind == "camp":
        return "the party has left camp"
    if left.kind == "trail":
        return "going to a stop stands"
    if left.kind == "map":
        return "the chapter has ended" if left.outcome else f"{_NOTHING_CHOSEN} in this duel"
    return "the duel has ended"


def _what_was_disclosed(game: Game) -> str:
    if game.kind in DUELS and not DUELS[game.kind].has_dice:
        return "a card has been drawn or shown"
    return "a die has been rolled, or something hidden has been shown"


def _passes_to_a_rival(match: Match, decider: int) -> bool:
    """Undo would give a person their rival's choice, and with it the rival's cards."""
    seats = match.seats
    return is_shared(seats) and not match.computer and not are_partners(seats, decider, match.game.decider)


def _showed_a_secret(match: Match) -> bool:
    """Whether a person saw another seat's hidden card. The computer forgets what is undone."""
    own = 0 if match.has_several_people else sum(1 << seat for seat in match.people)
    return bool(match.game.shown_by & ~own)


def _take_event_count(mode: Mode) -> int:
    return sum(len(batch.events) for batch in mode.take_event_batches())


def _is_ally_line(answer: str) -> bool:
    return answer.partition(" ")[0] == ALLY


def _apply(mode: Mode, answer: str) -> None:
    if answer == CONCEDE:
        mode.concede()
    elif _is_ally_line(answer):
        mode.seat_ally(answer.partition(" ")[2] or None)
    elif is_party_line(answer):
        mode.obey(answer)
    else:
        mode.apply(mode.match.game.action_for(answer))
