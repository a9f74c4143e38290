"""The `hard` level: a Monte Carlo race between a seat's candidate actions.

Each lap deals one world that fits what the seat knows, and plays every candidate out in that same world with
the same dice, so luck cancels between them. A candidate leaves the race when it is plainly no better than the
leader, and the field is halved as the work runs out (sequential halving; Karnin, Koren and Somekh, 2013).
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
# A candidate is dropped unless its lead could, within this many standard errors, be worth having.
_DOUBT: Final = 2.5
_WORTH_HAVING: Final = 0.002
# The rules of thumb know things that a short playout misses: their choice falls only to a lead this sure.
_TRUST_IN_THUMB: Final = 0.7
# Of two ways to win the quicker is better, and of two ways to lose the slower.
_HASTE: Final = 0.0002
# No unfinished game counts as much as one that is won, however slowly, or as little as one that is lost.
_UNSURE: Final = 0.02


class _Runner:
    """A candidate, with its result in each lap so far."""

    def __init__(self, action: int) -> None:
        self.action = action
        self.results: list[float] = []
        self.total = 0.0

    def lead_over(self, other: _Runner, errors: float) -> float:
        """The mean lead, lap for lap, plus so many standard errors."""
        laps = len(self.results)
        mean = (self.total - other.total) / laps
        spread = 0.0
        for lap in range(laps):
            gap = self.results[lap] - other.results[lap] - mean
            spread += gap * gap
        return mean + errors * sqrt(spread / max(1, laps - 1) / laps)


def search(world: Game, tactics: DuelTactics[Any], rng: Rng) -> int:
    """The deciding seat's best action, from nothing but what it knows."""
    seat = world.decider
    return race(world, tactics, rng, lambda: world.sample(seat, rng), tactics.effort(world))


def race(world: Game, tactics: DuelTactics[Any], rng: Rng, deal: Callable[[], Game], effort: Effort) -> int:
    """`deal` gives the world of each lap."""
    field = [_Runner(action) for action in tactics.candidates(world)]
    favourite, entered = field[0], len(field)
    spent, next_cull = 0, _FIRST_CULL
    while len(field) > 1 and spent < effort.steps:
        spent += _run_lap(field, deal(), tactics, rng.split(), world.turn + effort.turns)
        room = _room(entered, spent / effort.steps)
        if len(field[0].results) >= next_cull:
            next_cull += next_cull // 3
            field = _culled(field, favourite)
        if len(field) > room:
            field = _best(field, room, favourite)
    return _leader(field, favourite).action


def _run_lap(field: list[_Runner], deal: Game, tactics: DuelTactics[Any], rng: Rng, last_turn: int) -> int:
    """Returns the steps that it took."""
    seat, spent = deal.decider, 0
    for runner in field:
        game, choices, steps = deal.copy(), rng.copy(), 1
        game.apply(runner.action)
        while game.outcome is None and game.turn < last_turn:
            game.apply(tactics.playout(game, choices))
            steps += 1
        if game.outcome:
            result = _result(game, seat, steps)
        else:
            result = _UNSURE + (1 - 2 * _UNSURE) * tactics.evaluate(game, seat)
        runner.results.append(result)
        runner.total += result
        spent += steps + _STEPS_AROUND_PLAYOUT
    return spent


def _result(ended: Game, seat: int, steps: int) -> float:
    assert ended.outcome
    winners = ended.outcome.winners
    if not winners:
        return 1 / ended.seat_count
    # An immediate end stands out by more than a lead that is not worth having.
    urgency = 2 * _WORTH_HAVING if steps == 1 else -min(_HASTE * steps, _UNSURE / 2)
    return 1 + urgency if seat in winners else -urgency


def _room(entered: int, progress: float) -> int:
    """How many may still run: each halving, down to two, gets an equal share of the work."""
    halvings = max(1, (entered - 1).bit_length())
    return max(2, -(-entered >> int(progress * halvings)))


def _leader(field: list[_Runner], favourite: _Runner) -> _Runner:
    best = field[0]
    for runner in field:
        if runner.total > best.total:
            best = runner
    if best is not favourite and favourite in field and best.lead_over(favourite, -_TRUST_IN_THUMB) <= 0:
        return favourite
    return best


def _culled(field: list[_Runner], favourite: _Runner) -> list[_Runner]:
    leader = _leader(field, favourite)
    return [
        runner for runner in field if runner is leader or runner.lead_over(leader, _DOUBT) > _WORTH_HAVING
    ]


def _best(field: list[_Runner], room: int, favourite: _Runner) -> list[_Runner]:
    return sorted(field, key=lambda runner: (runner is not favourite, -runner.total))[:room]
