"""One side's duel with every decision judged: where its win chance went, to play or to luck."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Final

from campaign.ai.judging import Judgement, Judging
from campaign.core.data import Data
from campaign.runs.review.played import Decision, PlayedDuel

_MOST_COSTLY: Final = 3
_MOST_CLOSE_LOOKS: Final = 6
# The estimates of two neighbouring positions can differ by several points with nothing behind it.
_NOTABLE_LUCK: Final = 0.15
# The least loss of each, in whole points as they are shown.
_GRADES: Final = ((15, "blunder"), (8, "mistake"), (3, "inaccuracy"))


@dataclass(frozen=True, slots=True)
class Judged:
    """`luck` is what the win chance did between this move and the side's next decision, or the result."""

    index: int
    decision: Decision
    judgement: Judgement
    luck: float

    @property
    def grade(self) -> str | None:
        return next((name for least, name in _GRADES if round(100 * self.judgement.loss) >= least), None)

    @property
    def is_lucky_or_unlucky(self) -> bool:
        return abs(self.luck) >= _NOTABLE_LUCK

    @property
    def chance_after(self) -> float:
        return self.judgement.win_chance - self.judgement.loss


class Review:
    """`judgements` are those of the duel's decisions, or of its first ones while the work goes on."""

    def __init__(self, duel: PlayedDuel, judgements: Sequence[Judgement] = ()) -> None:
        self.duel = duel
        # The win chance at each decision, and then the result.
        self.chances = [each.win_chance for each in judgements]
        if duel.result is not None and len(judgements) == len(duel.decisions):
            self.chances.append(duel.result)
        self.moves: list[Judged] = []
        for index, each in enumerate(judgements):
            is_last = index + 1 == len(self.chances)
            luck = 0.0 if is_last else self.chances[index + 1] - each.win_chance + each.loss
            self.moves.append(Judged(index, duel.decisions[index], each, round(luck, 3) + 0.0))

    @property
    def loss(self) -> float:
        return _total([move.judgement.loss for move in self.moves])

    @property
    def luck(self) -> float:
        return _total([move.luck for move in self.moves])

    @property
    def costliest(self) -> list[Judged]:
        return [move for move in self._by_loss() if move.judgement.close][:_MOST_COSTLY]

    def _by_loss(self) -> list[Judged]:
        return sorted((move for move in self.moves if move.grade), key=lambda move: -move.judgement.loss)

    def next_judging(self) -> tuple[int, Judging] | None:
        """The work that is left, with its decision's index: a brief look at each, then close ones."""
        if (done := len(self.moves)) < len(self.duel.decisions):
            return done, self.duel.decisions[done].judging
        doubtful = [move for move in self._by_loss()[:_MOST_COSTLY] if not move.judgement.close]
        if not doubtful or self._close_looks == _MOST_CLOSE_LOOKS:
            return None
        return doubtful[0].index, replace(doubtful[0].decision.judging, close=True)

    def with_judgement(self, index: int, judgement: Judgement) -> Review:
        judgements = [move.judgement for move in self.moves]
        judgements[index : index + 1] = [judgement]
        return Review(self.duel, judgements)

    @property
    def progress(self) -> float:
        """The brief looks and the close ones take about half of the time each."""
        return (len(self.moves) / len(self.duel.decisions) + self._close_looks / _MOST_CLOSE_LOOKS) / 2

    @property
    def _close_looks(self) -> int:
        return sum(move.judgement.close for move in self.moves)

    @property
    def unluckiest(self) -> Judged | None:
        unlucky = [move for move in self.moves if move.is_lucky_or_unlucky and move.luck < 0]
        return min(unlucky, key=lambda move: move.luck, default=None)


def _total(chances: list[float]) -> float:
    """In whole thousandths, as `sum` rounds floats differently from one Python to the next."""
    return sum(round(1000 * chance) for chance in chances) / 1000


def review_of(duel: PlayedDuel, advanced: Callable[[], object] = lambda: None) -> Review:
    """Judge in this process. `advanced` is called once for each decision."""
    review = Review(duel)
    while work := review.next_judging():
        index, judging = work
        review = review.with_judgement(index, judging.solve())
        if not judging.close:
            advanced()
    return review


def reviews_data(reviews: Sequence[Review]) -> Data:
    """What `review --json` writes."""
    decisions = [_move_data(review, move) for review in reviews for move in review.moves]
    return {
        "decisions": sorted(decisions, key=lambda each: each["step"]),
        "duels": [
            {
                "duel": review.duel.number,
                "game": review.duel.kind,
                "seats": sorted({decision.seat for decision in review.duel.decisions}),
                "result": review.duel.result,
                "loss": review.loss,
                "luck": review.luck,
                "costliest": [move.decision.before.step for move in review.costliest],
            }
            for review in reviews
        ],
    }


def _move_data(review: Review, move: Judged) -> Data:
    decision, judgement = move.decision, move.judgement
    return {
        "step": decision.before.step,
        "action": decision.action,
        "duel": review.duel.number,
        "seat": decision.seat,
        "turn": decision.turn,
        "played": judgement.played,
        "played_label": judgement.played_label,
        "best": judgement.best,
        "best_label": judgement.best_label,
        "reason": judgement.reason,
        "win_chance": judgement.win_chance,
        "loss": judgement.loss,
        "luck": move.luck,
        "grade": move.grade,
        "close": judgement.close,
    }
