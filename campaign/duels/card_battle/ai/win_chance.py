"""A seat's chance to win: a softmax over strengths whose weights were fitted to self-play."""

from math import exp, log, sqrt
from typing import Final

from campaign.duels.card_battle.rules.targeting import best_enemy_pile
from campaign.duels.card_battle.spec.vocabulary import (
    ATTACK,
    FALLING,
    HITS,
    IS_HIT,
    LUCKY,
    REACH,
    ROLLED,
    STEADY,
    SWEEP,
    TAKES_GUARD,
    TURN_STARTS,
)
from campaign.duels.card_battle.state import BattleState

# In the order of `features`; `benchmarks/card_battle_fit.py` finds them. The number of creatures has a
# negative weight: each is a victory that an opponent can take, unless its health outweighs that.
WEIGHTS: Final[tuple[float, ...]] = (
    0.55, 1.478, 0.092, 0.005, 0.09, 0.004, -1.205, 0.115, 0.206, 0.083, 0.296, 0.33, 0.336, 0.459, 0.663,
    -0.42, 0.114,
)  # fmt: skip

_TYPICAL_HEALTH: Final = 8
_RECURRING: Final = TAKES_GUARD | TURN_STARTS | HITS | IS_HIT
_SHARP: Final = REACH | STEADY | LUCKY | SWEEP


def features(game: BattleState, seat: int) -> list[float]:
    """What speaks for a seat, scaled up as the end comes near."""
    health = guard_health = count = powers = upgrades = frail = lasting = 0
    best = second = 0.0
    for spot in range(3 * seat, 3 * seat + 3):
        creature = game.spots[spot]
        if creature is None or creature.health == 0:
            continue
        count += 1
        health += creature.health
        guard_health = guard_health or creature.health
        frail += creature.health <= 3
        lasting += creature.card.traits & _RECURRING != 0
        powers += not creature.spent
        upgrades += (creature.weapon is not None) + (creature.armour is not None)
        force = creature.attack - creature.boost + (1.0 if creature.traits & _SHARP else 0.0)
        if force > best:
            best, second = force, best
        elif force > second:
            second = force
    held = [0, 0, 0, 0]
    for card in game.seats[seat].hand:
        held[game.compiled.cards[card].kind] += 1
    to_lose = game.seating.victories - best_enemy_pile(game, seat)
    # The damage that it takes to defeat as many of its creatures as the leading opponent still needs.
    to_wear_down = health + (to_lose - count) * (_TYPICAL_HEALTH if to_lose > count else health / (2 * count))
    return [
        log(2.0 + to_wear_down), _victories(game, seat), health, min(guard_health, 10), best, second, count,
        frail, powers, upgrades, min(held[0], 3), held[1], held[2], held[3], _has_attack(game, seat),
        seat == game.active, lasting,
    ]  # fmt: skip


def _victories(game: BattleState, seat: int) -> int:
    count = len(game.seats[seat].pile)
    for pending in game.stack:
        count += pending.moment == FALLING and pending.seat == seat and pending.target // 3 != seat
    return count


def _has_attack(game: BattleState, seat: int) -> bool:
    return seat == game.active and (
        game.steps[ATTACK] > 0 or (bool(game.stack) and game.stack[0].moment <= ROLLED)
    )


def urgency(game: BattleState) -> float:
    """The same lead counts for more when few victories are still needed."""
    needed = 0
    for seat in game.seats:
        needed += game.seating.victories - len(seat.pile)
    return sqrt(len(game.seats) / needed)


def win_chance(game: BattleState, seat: int) -> float:
    scale, teams = urgency(game), game.seating.teams
    strengths: list[tuple[int, float]] = []
    for other in range(len(game.seats)):
        if not game.seats[other].out:
            strength = 0.0
            for place, feature in enumerate(features(game, other)):
                strength += WEIGHTS[place] * feature
            strengths.append((teams[other], scale * strength))
    top = max(strength for _, strength in strengths)
    ours = everyone = 0.0
    for team, strength in strengths:
        share = exp(strength - top)
        everyone += share
        if team == teams[seat]:
            ours += share
    return ours / everyone
