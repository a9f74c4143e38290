"""Random play and copying in each duel, beside OpenSpiel's `python_block_dominoes` in the same run.

    python -m benchmarks.duel_steps

Needs the `openspiel` extra. A step lists the legal actions and applies one at random; starting the games is
part of the time. OpenSpiel's deals count as its steps, while a duel's dice and draws are inside its steps.
Copies are of positions halfway through a game. Times are CPU times: the contenders take turns, and each keeps
its best round. Fails if a duel misses a target.
"""

import random
import sys
import time

from campaign.content.loading.loader import shipped_cards
from campaign.core.duel import DuelSetup, Entrant
from campaign.core.registry import DUELS, duel_named
from campaign.core.rng import stream

PEER = "python_block_dominoes"
LEAST_SPEED = 1.5
MOST_COPY_COST = 0.2
ROUNDS = 7
SECONDS_A_ROUND = 0.4
POSITIONS = 20


class OurDuel:
    def __init__(self, name):
        self.duel, self.cards = duel_named(name), shipped_cards(name)
        decks = [Entrant(deck.name, deck.cards) for deck in self.duel.decks(self.cards).values()]
        self.setups = [DuelSetup((one, other)) for one in decks for other in decks]
        self.rng = stream(1, name)

    def play(self, pick, most_steps=None):
        game = self.duel.start(self.cards, pick(self.setups), self.rng.split())
        steps = 0
        while game.outcome is None and steps != most_steps:
            game.apply(pick(game.actions()))
            steps += 1
        return steps, game.copy


class Dominoes:
    def __init__(self):
        import pyspiel
        from open_spiel.python.games import block_dominoes  # noqa: F401  Importing registers the game.

        self.game = pyspiel.load_game(PEER)

    def play(self, pick, most_steps=None):
        state = self.game.new_initial_state()
        steps = 0
        while not state.is_terminal() and steps != most_steps:
            # Every tile is as likely to be dealt as any other.
            is_deal = state.is_chance_node()
            state.apply_action(pick(state.chance_outcomes())[0] if is_deal else pick(state.legal_actions()))
            steps += 1
        return steps, state.clone


def rate(work):
    """How much `work` does in a second, by its own count."""
    done, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS_A_ROUND:
        done += work()
    return done / spent


def measure(contender, pick):
    """Steps a second, and copies a second."""
    copiers = [contender.play(pick, contender.play(pick)[0] // 2)[1] for _ in range(POSITIONS)]
    return rate(lambda: contender.play(pick)[0]), rate(lambda: len([copy() for copy in copiers * 10]))


def main():
    contenders = {name: OurDuel(name) for name in DUELS}
    try:
        contenders[PEER] = Dominoes()
    except ImportError:
        return "OpenSpiel is not installed; run `pip install -e '.[openspiel]'`"
    pick = random.Random(1).choice
    rounds = [{name: measure(each, pick) for name, each in contenders.items()} for _ in range(ROUNDS)]
    best = {name: [max(each[name][figure] for each in rounds) for figure in (0, 1)] for name in contenders}
    print(f"{'':22}{'steps/s':>10}{'x peer':>8}{'copy, us':>10}{'x peer':>8}")
    missed = []
    for name, (steps, copies) in best.items():
        speed, cost = steps / best[PEER][0], best[PEER][1] / copies
        print(f"{name:22}{steps:10,.0f}{speed:8.2f}{1e6 / copies:10.1f}{cost:8.3f}")
        if name != PEER and (speed < LEAST_SPEED or cost > MOST_COPY_COST):
            missed.append(name)
    return f"below {LEAST_SPEED} x the steps, or above {MOST_COPY_COST} x the copy: {missed}" if missed else 0


if __name__ == "__main__":
    sys.exit(main())
