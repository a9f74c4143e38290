"""Fit the weights of the monster box's win chance on self-play, and check them on games kept apart.

    python -m benchmarks.monster_box_fit [GAMES]

Needs numpy, which comes with the `peers` extra. Copy the weights to
`campaign/duels/monster_box/ai/win_chance.py`.
"""

import sys

import numpy as np

from benchmarks.logistic import fit_and_check
from campaign.ai.players import choose
from campaign.content.loading.loader import shipped_cards
from campaign.core.duel import DuelSetup, Entrant
from campaign.core.rng import stream
from campaign.duels.monster_box.ai.win_chance import WEIGHTS, features
from campaign.duels.monster_box.duel import DUEL
from campaign.duels.monster_box.state import MAIN

# Search also meets positions that sensible play never reaches.
EXPERIMENTS_PERCENT = 12
MID_TURN_PERCENT = 8


def positions(games, purpose):
    """The features of positions, and whether the mover went on to win."""
    cards, rows, results = shipped_cards(DUEL.name), [], []
    teams = [deck.cards for deck in DUEL.decks(cards).values()]
    for number in range(games):
        rng = stream(number, purpose)
        game = DUEL.start(
            cards, DuelSetup(tuple(Entrant(name, rng.choice(teams)) for name in "AB")), rng.split()
        )
        movers, turn = [], 0
        while game.outcome is None:
            if game.phase == MAIN and (game.turn > turn or rng.chance(MID_TURN_PERCENT)):
                turn = game.turn
                rows.append(features(game))
                movers.append(game.current)
            experiments = rng.chance(EXPERIMENTS_PERCENT)
            game.apply(
                rng.choice(DUEL.tactics.candidates(game)) if experiments else choose(game, "normal", rng)
            )
        results += [mover in game.outcome.winners for mover in movers]
    return np.array(rows), np.array(results, dtype=float)


if __name__ == "__main__":
    fit_and_check(positions, WEIGHTS, int(sys.argv[1]) if sys.argv[1:] else 8000)
