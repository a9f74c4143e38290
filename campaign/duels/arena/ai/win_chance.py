"""The chance of winning from a position: a logistic model, fitted by benchmarks/arena_fit.py."""

from __future__ import annotations

from typing import Final

from campaign.core.arithmetic import logistic
from campaign.duels.arena.ai.values import best_swings, chance
from campaign.duels.arena.rules.actions import ACTION_PHASE, BOOST_FROM, SUMMONING
from campaign.duels.arena.rules.strength import StrengthSum, arena_tally
from campaign.duels.arena.state import NOBODY, ArenaState, count_of, creatures_of

WEIGHTS: Final[tuple[float, ...]] = (4.98, 0.86, 1.76, 0.25, 0.29, -3.22, 0.05, 0.66, -0.09, 0.8)


def features(game: ArenaState, seat: int) -> list[float]:
    """The seat's assets, in the order of `WEIGHTS`. What counts is its lead in each."""
    side, other = game.sides[seat], game.sides[1 - seat]
    tally = arena_tally(game)
    toll = side.toll()
    best, second = best_swings(game, seat, True)
    kin = max(count_of(tally, seat, 0), max(count_of(tally, seat, 1), count_of(tally, seat, 2)))
    in_combat = game.contested != NOBODY
    moves_next = not in_combat and (game.active == seat) == (game.step < ACTION_PHASE)
    return [
        side.life / game.compiled.full_life,
        toll / 100,
        toll >= other.life,
        min(len(side.hand), 6),
        (best + second) / 200,
        not side.reserve and moves_next and game.step <= SUMMONING,
        creatures_of(tally, seat),
        kin >= BOOST_FROM,
        moves_next and other.life <= toll and creatures_of(tally, 1 - seat) > 0,
        chance(StrengthSum(game, game.spots[game.contested]).lead(seat)) if in_combat else 0,
    ]


def win_chance(game: ArenaState, seat: int) -> float:
    own, other = features(game, seat), features(game, 1 - seat)
    odds = 0.0
    for place, weight in enumerate(WEIGHTS):
        odds += weight * (own[place] - other[place])
    return logistic(max(-30.0, min(30.0, odds)))
