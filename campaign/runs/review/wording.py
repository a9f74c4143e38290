"""A review in sentences, for the screen and for `--plain`."""

from __future__ import annotations

from typing import Final

from campaign.core.wording import counted, sentence
from campaign.runs.review.report import Judged, Review

NO_DUEL: Final = "Nobody has made a decision in a duel of this run, so there is nothing to review."
_MOST_LOG_LINES: Final = 8
# Less than this, over a whole duel, is within the error of the estimates.
_TELLING: Final = 0.1


def percent(chance: float) -> str:
    return f"{round(100 * chance)}%"


def points(chance: float) -> str:
    return counted(abs(round(100 * chance)), "point")


def verdict(review: Review) -> str:
    luck = f"luck {'cost' if review.luck < 0 else 'gave'} {points(review.luck)}"
    sums = f"From a win chance of {percent(review.chances[0])}, play cost {points(review.loss)} and {luck}."
    return f"{_cause(review)} {sums}".strip()


def _cause(review: Review) -> str:
    result, loss, bad_luck = review.duel.result, review.loss, -review.luck
    if result == 1:
        return "Won with sound play." if loss < _TELLING else "Won, despite some costly play."
    if result != 0:
        return ""
    if max(loss, bad_luck) < _TELLING:
        return "Lost against the odds of the deal."
    if loss >= 2 * bad_luck:
        return "Lost more by play than by luck."
    return "Lost more by luck than by play." if bad_luck >= 2 * loss else "Lost by both play and luck."


def place_of(move: Judged) -> str:
    turn = move.decision.turn
    return f"Turn {turn}" if turn else "Opening"


def heading(move: Judged) -> str:
    before = percent(move.judgement.win_chance)
    if not move.grade:
        return f"{place_of(move)}: win chance {before}."
    return f"{place_of(move)}: {move.grade}, {before} to {percent(move.chance_after)}."


def played(move: Judged) -> str:
    return f"Played: {sentence(move.judgement.played_label)}"


def advice(move: Judged) -> list[str]:
    judgement = move.judgement
    if not move.grade:
        return ["Nothing clearly better was found."]
    lead = "Hard would play" if judgement.close else "Better, at a glance"
    return [f"{lead}: {sentence(judgement.best_label)}", f"Why: {sentence(judgement.reason)}"]


def luck_heading(move: Judged) -> str:
    before, after = percent(move.chance_after), percent(move.chance_after + move.luck)
    return f"{'Bad' if move.luck < 0 else 'Good'} luck followed, {before} to {after}:"


def sequel(move: Judged) -> list[str]:
    lines = move.decision.sequel
    hidden = len(lines) - _MOST_LOG_LINES
    return [f"({counted(hidden, 'earlier line')})", *lines[hidden:]] if hidden > 1 else lines


def review_lines(review: Review) -> list[str]:
    by_turn: dict[str, str] = {}
    for move in review.moves:
        by_turn.setdefault(place_of(move).lower(), percent(move.judgement.win_chance))
    lines = [
        sentence(f"Duel {review.duel.number}. {review.duel.title}"),
        verdict(review),
        f"Win chance: {', '.join(f'{place} {chance}' for place, chance in by_turn.items())}.",
        "",
        "The decisions that cost most:" if review.costliest else "No decision cost much.",
    ]
    for move in review.costliest:
        lines += [f"Action {move.decision.action}. {heading(move)}", played(move), *advice(move), ""]
    if move_before := review.unluckiest:
        where = f"Action {move_before.decision.action}. {place_of(move_before)}."
        lines += [f"{where} {luck_heading(move_before)}", *sequel(move_before), ""]
    return lines
