"""The run being played: a mode with its history and undo. It touches no file."""

from __future__ import annotations

from collections import deque
from dataclasses import replace
from typing import Final, NamedTuple

from campaign.ai.question import ComputerAnswer, Question
from campaign.core.game import Game
from campaign.core.options import Refused
from campaign.core.reader import Inconsistent, Reader
from campaign.core.registry import DUELS
from campaign.core.rng import stream
from campaign.core.tactics import Level
from campaign.runs.frame import Frame, Prepared, still_frame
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


class _Earlier(NamedTuple):
    """The run before its last choice, and the count of the events that have followed."""

    mode: Mode
    snapshot: Snapshot
    events: int


class Run:
    """Every method that plays raises Refused, with a reason for the player, and then changes nothing."""

    def __init__(self, record: Record, mode: Mode | None = None) -> None:
        """Raises Inconsistent if the record's state cannot be played on."""
        self.origin = record.origin
        self.mode = mode or self._restored(record.now)
        self._snapshot = record.now
        # The last move, until somebody needs the snapshot and the fingerprint of what it led to.
        self._unrecorded: str | None = None
        self._earlier: _Earlier | None = None
        # By the revision and the answer, which is None for an undo; and that of the answer then given.
        self._prepared: dict[tuple[int, str | None], Prepared] = {}
        self._expected: Prepared | None = None
        self._step = record.step
        self._moves = list(record.history)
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
    def _now(self) -> Snapshot:
        self._record_move()
        return self._snapshot

    @property
    def _history(self) -> list[Move]:
        self._record_move()
        return self._moves

    def _record_move(self) -> None:
        if self._unrecorded is not None:
            self._snapshot = snapshot_of(self.mode, self._snapshot.moves + 1)
            self._moves.append(Move(self._unrecorded, self._snapshot.fingerprint()))
            self._unrecorded = None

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
        progress, (*left, batch) = self.progress(), self.mode.take_event_batches()
        ready = self._expected if self._expected and self._expected.fits(batch.match) else None
        self._expected = None
        frame = replace(
            still_frame(batch, progress, ready),
            step=self._step,
            earlier=tuple([still_frame(each, progress) for each in left]),
            ending=self.ending,
            roster=self.mode.roster,
            player=self.mode.deciding_player,
        )
        self._recent.extend(event.text for event in frame.all_events())
        if frame.ending:
            return frame
        game, can_undo, ally_offer = batch.match.game, self._undo is not None, self.mode.ally_offer
        if computer := self.computer:
            # The game's own prompt could give away what the computer holds.
            prompt = f"Waiting for {frame.seats[frame.decider].name}."
            return replace(frame, can_undo=can_undo, ally_offer=ally_offer, computer=computer, prompt=prompt)
        return replace(
            frame,
            can_undo=can_undo,
            ally_offer=ally_offer,
            prompt=game.prompt(),
            options=ready.options if ready else tuple(game.options()),
            unavailable=ready.unavailable if ready else tuple(game.unavailable()),
        )

    def prepare_answer(self, option_id: str) -> Prepared | None:
        """Work out the frame that would follow a person's choice, as while they think. Nothing changes."""
        game = self.match.game.copy()
        try:
            game.apply(game.action_for(option_id))
        except Refused:
            return None
        return self._prepare(option_id, game) if game.actions() else None

    def _prepare(self, answer: str | None, game: Game) -> Prepared:
        self._prepared = {key: each for key, each in self._prepared.items() if key[0] == self.revision}
        ready = self._prepared[self.revision, answer] = Prepared.of(game)
        return ready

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
        earlier, self._earlier = self._earlier or self._before_last_choice(self._undo), None
        for _ in range(min(earlier.events - _take_event_count(self.mode), len(self._recent))):
            self._recent.pop()
        del self._history[last:]
        self.mode, self._snapshot = earlier.mode, earlier.snapshot
        self._expected = self._prepared.get((self.revision, None))
        self._undo = UndoTrail(base, tuple(kept)) if kept else None
        self._step += 1
        self.revision += 1

    def prepare_undo(self) -> Prepared | None:
        """Do the slow parts of `undo` and of its frame beforehand. Nothing changes."""
        if self._undo is None:
            return None
        try:
            self._earlier = self._earlier or self._before_last_choice(self._undo)
        except (Refused, Inconsistent):
            # After a rule is mended, a save's last moves may no longer play. That matters only to `undo`.
            return None
        return self._prepare(None, self._earlier.mode.match.game)

    def _before_last_choice(self, trail: UndoTrail) -> _Earlier:
        last, mode = trail.choices[-1], self._restored(trail.base)
        for move in self._history[trail.base.moves : last]:
            _apply(mode, move.answer)
        mode.take_event_batches()
        snapshot = snapshot_of(mode, last)
        # A save does not say which move made which line of the log, so the later ones are played to count.
        for move in self._history[last:]:
            _apply(mode, move.answer)
        earlier = self._restored(snapshot)
        earlier.take_event_batches()
        return _Earlier(earlier, snapshot, _take_event_count(mode))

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
        self._unrecorded, self._earlier = answer, None
        self._step += by_person
        self.revision += 1
        self._mark_chapter_start(chapters)
        same_game = self.match.game is game and not game.outcome
        self._expected = self._prepared.get((self.revision - 1, answer)) if same_game else None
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
