"""Random play and copying in each duel, beside two games of OpenSpiel in the same run.

    python -m benchmarks.duel_steps

Needs the `openspiel` extra. `python_block_dominoes` is written in Python, and `hearts` in C++. A step asks
whether the game is over, lists the legal actions and applies one at random; starting the games is part of the
time. OpenSpiel's deals count as its steps, while a duel's dice and draws are inside its steps. Copies are of
positions halfway through a game. Times are CPU times: the contenders take turns, and each keeps its best
round. Fails if a duel misses a target. Only the compiled build has a target against `hearts`.
"""

import random
import sys
import time

from campaign.compiled import is_compiled
from campaign.content.loading.loader import shipped_cards
from campaign.core.duel import DuelSetup, Entrant
from campaign.core.registry import DUELS, duel_named
from campaign.core.rng import stream

DOMINOES = "python_block_dominoes"
HEARTS = "hearts"
LEAST_OVER_DOMINOES = 1.5
LEAST_OVER_HEARTS = 1.0
MOST_COPY_COST = 0.2
ROUNDS = 15
SECONDS_A_ROUND = 0.1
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

        self.game = pyspiel.load_game(DOMINOES)

    def play(self, pick, most_steps=None):
        state = self.game.new_initial_state()
        steps = 0
        while not state.is_terminal() and steps != most_steps:
            # Every tile is as likely to be dealt as any other.
            is_deal = state.is_chance_node()
            state.apply_action(pick(state.chance_outcomes())[0] if is_deal else pick(state.legal_actions()))
            steps += 1
        return steps, state.clone


class Hearts:
    def __init__(self):
        import pyspiel

        self.game = pyspiel.load_game(HEARTS)

    def play(self, pick, most_steps=None):
        state = self.game.new_initial_state()
        steps = 0
        while not state.is_terminal() and steps != most_steps:
            # Its deals are equally likely, and `legal_actions` lists them faster than `chance_outcomes`.
            state.apply_action(pick(state.legal_actions()))
            steps += 1
        return steps, state.clone


def rate(work):
    """How much `work` does in a second, by its own count."""
    done, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS_A_ROUND:
        done += work()
    return done / spent


def measure(contender, pick):
    """Steps a second, and copies a second. The clock is read once in ten games, since it is slow."""
    copiers = [contender.play(pick, contender.play(pick)[0] // 2)[1] for _ in range(POSITIONS)]
    steps = rate(lambda: sum(contender.play(pick)[0] for _ in range(10)))
    return steps, rate(lambda: len([copy() for copy in copiers * 10]))


def main():
    duels = {name: OurDuel(name) for name in DUELS}
    try:
        contenders = {**duels, DOMINOES: Dominoes(), HEARTS: Hearts()}
    except ImportError:
        return "OpenSpiel is not installed; run `pip install -e '.[openspiel]'`"
    pick = random.Random(1).choice
    rounds = [{name: measure(each, pick) for name, each in contenders.items()} for _ in range(ROUNDS)]
    steps, copies = (
        {name: max(each[name][figure] for each in rounds) for name in contenders} for figure in (0, 1)
    )
    print(f"{'':22}{'build':>9}{'steps/s':>11}{'x dominoes':>12}{'x hearts':>10}", end="")
    print(f"{'copy, us':>10}{'x dominoes':>12}")
    missed = []
    for name in contenders:
        over_dominoes, over_hearts = steps[name] / steps[DOMINOES], steps[name] / steps[HEARTS]
        cost = copies[DOMINOES] / copies[name]
        build = "" if name not in duels else "compiled" if is_compiled() else "pure"
        print(f"{name:22}{build:>9}{steps[name]:11,.0f}{over_dominoes:12.2f}{over_hearts:10.2f}", end="")
        print(f"{1e6 / copies[name]:10.1f}{cost:12.3f}")
        if build and over_dominoes < LEAST_OVER_DOMINOES:
            missed.append(f"{name}: below {LEAST_OVER_DOMINOES} x the steps of {DOMINOES}")
        if build and cost > MOST_COPY_COST:
            missed.append(f"{name}: above {MOST_COPY_COST} x the copy of {DOMINOES}")
        if build == "compiled" and over_hearts < LEAST_OVER_HEARTS:
            missed.append(f"{name}: below {LEAST_OVER_HEARTS} x the steps of {HEARTS}")
    return "\n".join(missed) or 0


if __name__ == "__main__":
    sys.exit(main())
