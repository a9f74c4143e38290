"""Fit the weights of the arena's win chance on self-play, and check them on games kept apart.

    python -m benchmarks.arena_fit [GAMES]

Copy the weights to `campaign/duels/arena/ai/win_chance.py`.
"""

import sys

import numpy as np

from benchmarks.logistic import fit_and_check
from campaign.content.loading.loader import shipped_cards
from campaign.core.duel import DuelSetup, Entrant
from campaign.core.rng import stream
from campaign.duels.arena.ai.win_chance import WEIGHTS, features
from campaign.duels.arena.duel import DUEL

# Search stops where a turn begins, so those positions matter most.
MID_TURN_PERCENT = 3


def positions(games, purpose):
    cards, tactics, rows, results = shipped_cards(DUEL.name), DUEL.tactics, [], []
    entrants = [Entrant(deck.name, deck.cards) for deck in DUEL.decks(cards).values()]
    for number in range(games):
        rng, turn = stream(number, purpose), 0
        game = DUEL.start(cards, DuelSetup((rng.choice(entrants), rng.choice(entrants))), rng.split())
        while game.outcome is None:
            if game.turn > turn or rng.chance(MID_TURN_PERCENT):
                turn = game.turn
                rows.append(np.subtract(features(game, 0), features(game, 1)))
            game.apply(tactics.normal(game, rng))
        results += [0 in game.outcome.winners] * (len(rows) - len(results))
    return np.array(rows), np.array(results, dtype=float)


if __name__ == "__main__":
    fit_and_check(positions, WEIGHTS, int(sys.argv[1]) if sys.argv[1:] else 3000)
