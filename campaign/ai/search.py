"""The `hard` level: a Monte Carlo race between a seat's candidate actions.

Each trial deals one world that fits what the seat knows, and plays every candidate out in that world with the
same dice, so luck cancels between them. A candidate leaves the race when it is plainly no better than the
leader, and their number is halved as the work runs out (sequential halving; Karnin, Koren and Somekh, 2013).
Playouts follow the rules of thumb, which read no secret, so no line of play counts on knowing the deal.
"""

from __future__ import annotations

from collections.abc import Callable
from math import sqrt
from typing import Any, Final

from campaign.core.game import Game
from campaign.core.rng import Rng
from campaign.core.tactics import DuelTactics, Effort

# Copying a world and judging where a playout ends cost about as much as this many steps.
_STEPS_AROUND_PLAYOUT: Final = 2
_FIRST_CULL: Final = 48
# A candidate is dropped unless its lead plus this many standard errors exceeds the smallest lead that counts.
_ERRORS_ALLOWED: Final = 2.5
_SMALLEST_LEAD: Final = 0.002
# The rules of thumb know things that a short playout misses: their choice is the default, and another
# must lead it by this many standard errors.
_ERRORS_TO_OVERRULE: Final = 0.7
# Of two ways to win the quicker is better, and of two ways to lose the slower.
_COST_OF_A_STEP: Final = 0.0002
# No unfinished game counts as much as one that is won, however slowly, or as little as one that is lost.
_UNFINISHED_MARGIN: Final = 0.02


class _Candidate:
    """A candidate, with its result in each trial so far."""

    def __init__(self, action: int) -> None:
        self.action = action
        self.results: list[float] = []
        self.total = 0.0

    def lead_over(self, other: _Candidate, errors: float) -> float:
        """The mean lead, trial by trial, plus so many standard errors."""
        trials = len(self.results)
        mean = (self.total - other.total) / trials
        spread = 0.0
        for trial in range(trials):
            gap = self.results[trial] - other.results[trial] - mean
            spread += gap * gap
        return mean + errors * sqrt(spread / max(1, trials - 1) / trials)


def search(world: Game, tactics: DuelTactics[Any], rng: Rng) -> int:
    """The deciding seat's best action, from nothing but what it knows."""
    seat = world.decider
    return race(world, tactics, rng, lambda: world.sample(seat, rng), tactics.effort(world))


def race(world: Game, tactics: DuelTactics[Any], rng: Rng, deal: Callable[[], Game], effort: Effort) -> int:
    """`deal` gives the world of each trial."""
    racing = [_Candidate(action) for action in tactics.candidates(world)]
    default, entered = racing[0], len(racing)
    spent, next_cull = 0, _FIRST_CULL
    while len(racing) > 1 and spent < effort.steps:
        spent += _run_trial(racing, deal(), tactics, rng.split(), world.turn + effort.turns)
        room = _room(entered, spent / effort.steps)
        if len(racing[0].results) >= next_cull:
            next_cull += next_cull // 3
            racing = _culled(racing, default)
        if len(racing) > room:
            racing = _best(racing, room, default)
    return _leader(racing, default).action


def _run_trial(
    racing: list[_Candidate], deal: Game, tactics: DuelTactics[Any], rng: Rng, last_turn: int
) -> int:
    """Returns the steps that it took."""
    seat, spent = deal.decider, 0
    for candidate in racing:
        game, choices, steps = deal.copy(), rng.copy(), 1
        game.apply(candidate.action)
        while game.outcome is None and game.turn < last_turn:
            game.apply(tactics.playout(game, choices))
            steps += 1
        if game.outcome:
            result = _result(game, seat, steps)
        else:
            result = _UNFINISHED_MARGIN + (1 - 2 * _UNFINISHED_MARGIN) * tactics.evaluate(game, seat)
        candidate.results.append(result)
        candidate.total += result
        spent += steps + _STEPS_AROUND_PLAYOUT
    return spent


def _result(ended: Game, seat: int, steps: int) -> float:
    assert ended.outcome
    winners = ended.outcome.winners
    if not winners:
        return 1 / ended.seat_count
    # An immediate end stands out by more than the smallest lead that counts.
    urgency = 2 * _SMALLEST_LEAD if steps == 1 else -min(_COST_OF_A_STEP * steps, _UNFINISHED_MARGIN / 2)
    return 1 + urgency if seat in winners else -urgency


def _room(entered: int, progress: float) -> int:
    """How many may still run: each halving, down to two, gets an equal share of the work."""
    halvings = max(1, (entered - 1).bit_length())
    return max(2, -(-entered >> int(progress * halvings)))


def _leader(racing: list[_Candidate], default: _Candidate) -> _Candidate:
    best = racing[0]
    for candidate in racing:
        if candidate.total > best.total:
            best = candidate
    if best is not default and default in racing and best.lead_over(default, -_ERRORS_TO_OVERRULE) <= 0:
        return default
    return best


def _culled(racing: list[_Candidate], default: _Candidate) -> list[_Candidate]:
    leader = _leader(racing, default)
    return [
        candidate
        for candidate in racing
        if candidate is leader or candidate.lead_over(leader, _ERRORS_ALLOWED) > _SMALLEST_LEAD
    ]


def _best(racing: list[_Candidate], room: int, default: _Candidate) -> list[_Candidate]:
    return sorted(racing, key=lambda candidate: (candidate is not default, -candidate.total))[:room]
