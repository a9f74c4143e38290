"""How the computer's levels fare against each other in each duel.

    python -m benchmarks.ladder --jobs 2
    python -m benchmarks.ladder --duel arena --rung hard:normal --games 20

Each deal is played twice with the seats swapped, and the ready decks take turns. A draw counts as a game not
won. The times are the first-named player's, in seconds of processor time, over the decisions with a real
choice: forced and equivalent moves are not searched.
"""

import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product

import click

from benchmarks.rivals import all_seeing, brief_race, brief_tree
from campaign.ai.players import choose, tactics_for
from campaign.ai.simulation.figures import wilson_interval
from campaign.content.loading.loader import shipped_cards
from campaign.core.duel import DuelSetup, Entrant
from campaign.core.registry import DUELS, duel_named
from campaign.core.rng import stream

RIVALS = {"all-seeing": all_seeing, "brief-race": brief_race, "brief-tree": brief_tree}
RUNGS = {
    "easy:random": 1000,
    "normal:random": 1000,
    "normal:easy": 1000,
    "hard:normal": 300,
    "all-seeing:normal": 300,
}
# Tuning uses seeds up to 1,000.
LADDER_SEED = 7000


def move_of(player, game, rng):
    return RIVALS[player](game, rng) if player in RIVALS else choose(game, player, rng)


def play(name, challenger, holder, seats, seed, number):
    """Whether the challenger won, and the seconds that it took for each decision and each turn."""
    duel, cards = duel_named(name), shipped_cards(name)
    deal, seat = divmod(number, seats)
    pairings = list(product(duel.decks(cards).values(), repeat=2))
    decks = pairings[deal % len(pairings)]
    entrants = tuple(Entrant(f"Seat {each}", decks[each % 2].cards) for each in range(seats))
    game = duel.start(cards, DuelSetup(entrants), stream(seed, "deal", deal))
    rngs = [stream(seed, "player", deal, each) for each in range(seats)]
    decisions, turns = [], Counter()
    while game.outcome is None:
        actions, mover = game.actions(), game.decider
        if len(actions) == 1:
            game.apply(actions[0])
            continue
        started = time.process_time()
        action = move_of(challenger if mover == seat else holder, game, rngs[mover])
        if mover == seat:
            seconds = time.process_time() - started
            turns[game.turn] += seconds
            if len(tactics_for(name).candidates(game)) > 1:
                decisions.append(seconds)
        game.apply(action)
    return seat in game.outcome.winners, decisions, list(turns.values())


def percentile(values, share):
    return sorted(values)[int(share * (len(values) - 1))]


def row(name, rung, results):
    wins = sum(won for won, _, _ in results)
    low, high = wilson_interval(wins, len(results))
    decisions = [seconds for _, each, _ in results for seconds in each]
    turns = [seconds for _, _, each in results for seconds in each]
    return (
        f"{name:12} {rung:19} {wins:4}/{len(results):<4} {wins / len(results):6.1%} ({low:.1%} to {high:.1%})"
        f"  decision mean {sum(decisions) / len(decisions):.2f} p95 {percentile(decisions, 0.95):.2f}"
        f"  turn p95 {percentile(turns, 0.95):.2f}"
    )


@click.command(help=__doc__)
@click.option("--duel", "duels", multiple=True, default=list(DUELS), type=click.Choice(list(DUELS)))
@click.option("--rung", "rungs", multiple=True, default=list(RUNGS), metavar="PLAYER:PLAYER")
@click.option("--games", type=int)
@click.option("--seats", default=2, help="One challenger against the rest.")
@click.option("--seed", default=LADDER_SEED)
@click.option("--jobs", default=1)
def main(duels, rungs, games, seats, seed, jobs):
    with ProcessPoolExecutor(jobs) as pool:
        for name, rung in product(duels, rungs):
            numbers = range(games or RUNGS.get(rung, 300))
            results = list(pool.map(partial(play, name, *rung.split(":"), seats, seed), numbers))
            print(row(name, rung, results), flush=True)


if __name__ == "__main__":
    main()
