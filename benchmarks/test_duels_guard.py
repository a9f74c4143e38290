"""Fails when random play of a duel has become much slower in plain Python.

Each duel is timed beside a fixed game of this file, in short turns, so a busy machine slows both. A floor is
about two thirds of the ratio that was measured, so a duel that takes twice as long falls below it.
"""

import random
import statistics
import time

import pytest

from benchmarks.duel_steps import OurDuel
from campaign.core.rng import stream

_FLOORS = {"card-battle": 0.125, "arena": 0.155, "monster-box": 0.35}
_ROUNDS = 31
_STEPS_A_ROUND = 1500


class Climbing:
    """Two seats take turns to beat the top card, or to pick up the pile. Changing it moves every ratio."""

    def __init__(self, pick):
        cards = list(range(40))
        self.hands = [sorted(cards.pop(pick(range(len(cards)))) for _ in range(12)) for _ in range(2)]
        self.pile = []
        self.seat = self.turn = 0

    def is_over(self):
        return self.turn == 100 or not all(self.hands)

    def beats_pile(self, card):
        return not self.pile or card % 10 >= self.pile[-1] % 10

    def actions(self):
        return [card for card in self.hands[self.seat] if self.beats_pile(card)] or [None]

    def apply(self, card):
        hand = self.hands[self.seat]
        if card is None:
            hand += self.pile
            self.pile = []
        else:
            hand.remove(card)
            self.pile.append(card)
        self.seat, self.turn = 1 - self.seat, self.turn + 1


def play_climbing(pick):
    game = Climbing(pick)
    while not game.is_over():
        game.apply(pick(game.actions()))
    return game.turn


def step_rate(play, seed):
    pick, steps, started = random.Random(seed).choice, 0, time.process_time()
    while steps < _STEPS_A_ROUND:
        steps += play(pick)
    return steps / (time.process_time() - started)


@pytest.mark.parametrize(("name", "floor"), _FLOORS.items())
def test_random_play_keeps_its_pace(name, floor):
    duel = OurDuel(name)
    ratios = []
    for seed in range(_ROUNDS):
        duel.rng = stream(seed, name)
        ratios.append(step_rate(lambda pick: duel.play(pick)[0], seed) / step_rate(play_climbing, seed))
    ratio = statistics.median(ratios)
    print(f"{name}: {ratio:.3f}")
    assert ratio >= floor, f"only {ratio:.3f} times the steps of the fixed game"
