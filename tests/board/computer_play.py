"""The computer on the map alone: a weighted coin stands in for each duel."""

from campaign.core.rng import stream
from tests.board.positions import seeded


def play_out(scenario, move, seed, duel_percent=50):
    game, rng = seeded(scenario, seed), stream(seed, "party")
    game.log = None
    while not game.outcome:
        if game.duel:
            game.settle_duel(rng.chance(duel_percent))
        else:
            game.apply(move(game.sample(game.decider, rng), rng))
    return game
