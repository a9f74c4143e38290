"""Finding, in a run's history, the duels that people played and what they decided there."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from campaign.ai.judging import Judging, share_of_win
from campaign.core.options import Refused
from campaign.core.registry import DUELS
from campaign.core.wording import listed
from campaign.runs.open_run import OpenRun
from campaign.runs.record import Record
from campaign.runs.replay import Replay
from campaign.runs.run import ALLY, CONCEDE, Run
from campaign.runs.starting import open_new
from campaign.story.match import Match, are_partners


@dataclass(slots=True)
class Decision:
    """`before` is the run as it waited for the answer. `sequel` is the log until the side's next decision."""

    before: Record
    seat: int
    turn: int
    judging: Judging
    sequel: list[str] = field(default_factory=list)

    @property
    def action(self) -> int:
        """The position of a replay at which it is asked."""
        return len(self.before.history)

    def play_on(self) -> OpenRun:
        """A new run that waits for this decision. Raises BadFile."""
        return open_new(Run(self.before))


@dataclass(slots=True)
class PlayedDuel:
    """One side's part in a duel. Partners share one, and rivals at one keyboard have one each.

    `number` counts the run's duels from 1, and `start` is the position of a replay at which this one begins.
    `result` is the side's share of the win: None if the duel is unfinished, or a concession ended it.
    """

    number: int
    start: int
    kind: str
    title: str
    decisions: list[Decision] = field(default_factory=list)
    result: float | None = None


class DuelFinder:
    """Raises Refused where a review would show people each other's cards."""

    def __init__(self, record: Record) -> None:
        self._replay = Replay(record)
        if self._replay.covers_hands:
            raise Refused("a review would show the rivals each other's cards; finish the duel first")
        self.duels: list[PlayedDuel] = []
        self._match: Match | None = None
        self._number = self._start = 0
        self._sides: list[PlayedDuel] = []

    @property
    def notice(self) -> str | None:
        """Why the duels stop short of the run's end, if they do."""
        divergence = self._replay.divergence
        return f"The review ends early: {divergence}." if divergence else None

    def find(self) -> list[PlayedDuel]:
        for _ in self.search():
            pass
        return self.duels

    def search(self) -> Iterator[float]:
        """Fills `duels`. After each action it gives the share that is done, as a campaign takes a while."""
        answer, decision = "", None
        for run, following in self._replay.walk():
            # Only a move that has replayed truly is reviewed.
            if decision:
                self._side_of(run, decision.seat).decisions.append(decision)
            self._follow(run, answer)
            answer, decision = following, self._decision(run, following)
            yield self._replay.position / max(1, self._replay.length)

    def _follow(self, run: Run, answer: str) -> None:
        """Take in what `answer` led to."""
        left, match = self._match, run.match
        if left is None and match.game.kind not in DUELS:
            return
        frame = run.frame()
        lines = [event.text for event in (*frame.earlier, frame)[0].events]
        for side in self._sides:
            side.decisions[-1].sequel += lines
            if left and left.game.outcome and answer != CONCEDE:
                side.result = share_of_win(left.game, side.decisions[0].seat)
        if left is None or left.game is not match.game:
            self._match = match if match.game.kind in DUELS else None
            self._sides, self._start = [], self._replay.position
            # Seating an ally deals the same duel again.
            self._number += self._match is not None and not answer.startswith(ALLY)

    def _decision(self, run: Run, answer: str) -> Decision | None:
        if not (self._match and answer) or run.ending or run.computer:
            return None
        # A concession, or a line about the players, is no option of the game.
        if answer.startswith(":"):
            return None
        game = self._match.game
        return Decision(run.record(), game.decider, game.turn, Judging(run.hint_question(), answer))

    def _side_of(self, run: Run, seat: int) -> PlayedDuel:
        assert self._match
        seats, kind = self._match.seats, self._match.game.kind
        for side in self._sides:
            if are_partners(seats, seat, side.decisions[0].seat):
                return side
        own = [each.name for other, each in enumerate(seats) if are_partners(seats, seat, other)]
        rivals = [each.name for other, each in enumerate(seats) if not are_partners(seats, seat, other)]
        title = f"{DUELS[kind].title}: {listed(own)} against {listed(rivals)}"
        side = PlayedDuel(self._number, self._start, kind, title)
        self._sides.append(side)
        self.duels.append(side)
        return side


def duels_at(duels: list[PlayedDuel], position: int) -> list[PlayedDuel]:
    """The sides of the last duel that had begun at a replay's position, or else of the first."""
    begun = [duel for duel in duels if duel.start <= position] or duels[:1]
    return [duel for duel in duels if duel.number == begun[-1].number]
