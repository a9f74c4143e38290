"""The `hard` level: Monte Carlo search over worlds sampled from what the seat knows."""

from __future__ import annotations

from typing import Any

from campaign.core.game import Game
from campaign.core.rng import Rng
from campaign.core.tactics import DuelTactics


def search(world: Game, tactics: DuelTactics[Any], rng: Rng, budget: int = 20_000) -> int:
    seat = world.decider
    alive = tactics.candidates(world)
    scores = dict.fromkeys(alive, 0.0)
    share = budget // max(1, (len(alive) - 1).bit_length())
    while len(alive) > 1:
        spent = 0
        while spent < share:
            deal, dice = world.sample(seat, rng), rng.split()
            for action in alive:
                game, choices = deal.copy(), dice.copy()
                game.apply(action)
                spent += 3
                while game.outcome is None and game.turn < world.turn + 4:
                    game.apply(tactics.playout(game, choices))
                    spent += 1
                if game.outcome is None:
                    scores[action] += tactics.evaluate(game, seat)
                else:
                    scores[action] += (seat in game.outcome.winners) if game.outcome.winners else 0.5
        alive = sorted(alive, key=lambda action: -scores[action])[: (len(alive) + 1) // 2]
    return alive[0]
