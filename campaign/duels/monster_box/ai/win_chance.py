"""The chance of winning a position: a logistic model, fitted by `python -m benchmarks.monster_box_fit`."""

from __future__ import annotations

from math import sqrt
from typing import Final

from campaign.core.arithmetic import logistic
from campaign.duels.monster_box.compile import CARD_DAMAGE
from campaign.duels.monster_box.rules.actions import FIELD_SIZE
from campaign.duels.monster_box.rules.conditions import (
    BLIGHT,
    CHARGE,
    ENDURING,
    HUSHED,
    SHIELD,
    SNARED,
    THORNS,
)
from campaign.duels.monster_box.rules.turns import POINTS
from campaign.duels.monster_box.state import BoxState, Side, total

# fmt: off
WEIGHTS: Final[list[float]] = [
    # Having the move.
    2.186,
    # The side that has it, in the order of `_side_features`; then the other side.
    0.701, 4.708, 1.405, 0.621, 0.328, 0.022, 1.575, 0.216, 0.2, 0.408, 3.059, 3.057, 6.268, -0.561,
    -0.721, -4.049, -1.725, -0.678, -0.527, 0.028, -1.412, -0.216, -1.021, -0.42, -1.891, -0.611, -0.558,
    0.194,
]
# fmt: on
_SUREST: Final = 12.0


def movers_chance(game: BoxState) -> float:
    """For a position in the middle of a turn."""
    score = 0.0
    values = features(game)
    for place in range(len(values)):
        score += WEIGHTS[place] * values[place]
    return logistic(max(-_SUREST, min(_SUREST, score)))


def features(game: BoxState) -> list[float]:
    """All in hundreds of health, or near that size. A lead counts for more as the end comes closer."""
    own, foe = game.sides[game.current], game.sides[1 - game.current]
    values = [1.0]
    values += _side_features(own, foe, game.points, game.retreated)
    values += _side_features(foe, own, POINTS + foe.extra_points, False)
    urgency = 1 / sqrt(own.standing() + foe.standing() + (total(own.health) + total(foe.health)) / 500)
    return [value * urgency for value in values]


def _side_features(own: Side, foe: Side, points: int, retreated: bool) -> list[float]:
    held = own.attack_cards()
    recoveries = total(own.field) - held
    cards = min(FIELD_SIZE - recoveries, held + points)
    right = 0 if own.conditions[HUSHED] else min(4, own.field[own.active])
    chart = own.monster().chart[foe.active]
    reach = CARD_DAMAGE * cards + 30 * right + own.conditions[CHARGE] - foe.conditions[SHIELD] + chart
    # How surely the next attack knocks out, from 0 to 1.
    threat = (
        0.0 if foe.conditions[ENDURING] else max(0.0, min(1.0, 0.5 + (reach - foe.health[foe.active]) / 400))
    )
    best_chart = chart
    if not (retreated or own.conditions[SNARED]):
        for slot in own.waiting():
            best_chart = max(best_chart, own.team[slot].chart[foe.active])
    return [
        total(own.health) / 100,
        float(own.standing()),
        float(own.standing() == 1),
        float(cards),
        float(held + points - cards),
        float(right),
        float(recoveries),
        chart / 100,
        best_chart / 100,
        (own.conditions[CHARGE] + own.conditions[SHIELD] + own.conditions[THORNS] - own.conditions[BLIGHT])
        / 100,
        int(not own.comeback_played) + own.conditions[ENDURING] - own.conditions[HUSHED] / 2,
        threat,
        threat * (foe.standing() == 1),
        max(0, min(reach - foe.health[foe.active], 800)) / 100,
    ]
