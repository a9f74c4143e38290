"""What the records add up to."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Final, NamedTuple

from campaign.core.data import Data
from campaign.runs.records.past_run import PastRun
from campaign.runs.records.reading import Records, highest_level_won
from campaign.story.facts import RunFacts

KINDS: Final = ("expedition", "campaign", "scenario", "duel")
_BEST_SCORES: Final = 10


class Tally(NamedTuple):
    played: int
    won: int
    lost: int
    drawn: int


def _in_its_duel(facts: RunFacts, name: str) -> list[str]:
    """Wins in one duel say nothing of another."""
    return [f"{facts.title}: {name}" if facts.kind == "duel" else name] if name else []


# The names under which a run is counted.
GROUPINGS: Final[dict[str, Callable[[RunFacts], Iterable[str]]]] = {
    "title": lambda facts: [facts.title],
    "level": lambda facts: [] if facts.level is None else [str(facts.level)],
    "difficulty": lambda facts: _in_its_duel(facts, facts.difficulty),
    "hero": lambda facts: set(facts.heroes),
    "deck": lambda facts: _in_its_duel(facts, facts.deck),
}


def tally(runs: Sequence[PastRun]) -> Tally:
    results = Counter(past.result for past in runs)
    return Tally(len(runs), results["won"], results["lost"], results["draw"])


def by_kind(runs: Sequence[PastRun]) -> dict[str, list[PastRun]]:
    """Every usual kind, played or not, then any that a later release has recorded."""
    kinds: dict[str, list[PastRun]] = {kind: [] for kind in KINDS}
    for past in runs:
        kinds.setdefault(past.facts.kind, []).append(past)
    return kinds


def wins_by(grouping: str, runs: Sequence[PastRun]) -> dict[str, Tally]:
    groups = defaultdict(list)
    for past in runs:
        for name in GROUPINGS[grouping](past.facts):
            groups[name].append(past)
    names = sorted(groups, key=int) if grouping == "level" else sorted(groups)
    return {name: tally(groups[name]) for name in names}


def best_scores(runs: Sequence[PastRun]) -> list[PastRun]:
    """Of equal scores, the one that was made first leads."""
    scored = [past for past in runs if past.facts.score is not None]
    return sorted(scored, key=lambda past: (-(past.facts.score or 0), past.ended_at))[:_BEST_SCORES]


def score_standing(runs: Sequence[PastRun], score: int, file: str) -> str:
    """How the score of one of `runs` compares with the others of its expedition file, if there are any."""
    scores = [past.facts.score for past in runs if past.facts.score is not None and past.facts.file == file]
    if score in scores:
        scores.remove(score)
    if not scores:
        return ""
    if score > max(scores):
        return f"A new best score: the last was {max(scores)}."
    return f"Your best score is {max(scores)}."


def causes_of_loss(runs: Sequence[PastRun]) -> dict[str, int]:
    """The commonest first."""
    return dict(Counter(past.facts.cause for past in runs if past.result == "lost").most_common())


def records_data(records: Records) -> Data:
    return {
        **tally(records.runs)._asdict(),
        "highest_level_won": highest_level_won(records),
        "kinds": {kind: _kind_data(runs) for kind, runs in by_kind(records.runs).items()},
        "best_scores": [past.to_data() for past in best_scores(records.runs)],
        "runs": [past.to_data() for past in records.runs],
        "problems": [{"file": each.file, "message": each.message} for each in records.problems],
    }


def _kind_data(runs: Sequence[PastRun]) -> Data:
    groups = {
        f"by_{grouping}": {name: count._asdict() for name, count in wins_by(grouping, runs).items()}
        for grouping in GROUPINGS
    }
    return {**tally(runs)._asdict(), **groups, "causes_of_loss": causes_of_loss(runs)}
