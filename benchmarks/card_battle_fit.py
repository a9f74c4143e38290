"""Fit the card battle's `WEIGHTS` (in its `ai/win_chance.py`) to self-play, and check them on other games.

python -m benchmarks.card_battle_fit [GAMES]
"""

import sys

import numpy as np

from benchmarks.logistic import fit_and_check
from campaign.content.loading.loader import shipped_cards
from campaign.core.duel import DuelSetup, Entrant
from campaign.core.rng import stream
from campaign.duels.card_battle.ai.win_chance import WEIGHTS, features, urgency
from campaign.duels.card_battle.duel import DUEL

# Some moves are any candidate, so that the fit knows the positions that search wanders into.
STRAY_PERCENT = 4
PLAIN_DEAL = DuelSetup((Entrant("first", ()), Entrant("second", ())))


def positions(games, purpose):
    """The first seat's lead in each feature, mostly as turns begin, and whether it went on to win."""
    leads, wins, tactics = [], [], DUEL.tactics
    for seed in range(games):
        game, rng = (
            DUEL.start(shipped_cards(DUEL.name), PLAIN_DEAL, stream(seed, purpose)),
            stream(seed, "moves"),
        )
        while game.outcome is None:
            turn, strays = game.turn, rng.chance(STRAY_PERCENT)
            game.apply(rng.choice(tactics.candidates(game)) if strays else tactics.normal(game, rng))
            if game.turn and game.outcome is None and rng.chance(33 if game.turn > turn else 4):
                leads.append(urgency(game) * np.subtract(features(game, 0), features(game, 1)))
        wins += [game.outcome.winners == (0,)] * (len(leads) - len(wins))
    return np.array(leads), np.array(wins, float)


if __name__ == "__main__":
    fit_and_check(positions, WEIGHTS, int(sys.argv[1]) if sys.argv[1:] else 6000)
