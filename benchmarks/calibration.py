"""Whether a duel's win chance comes true. Fails if a well-filled tenth is out by more than 7 points.

    python -m benchmarks.calibration [--games N] [--jobs N] [--seed N] [DUEL...]

`normal` plays `normal`, and the ready decks take turns. Each decision with a choice is one position, judged
for the seat that decides. A draw counts as half a win.
"""

import sys
from collections import defaultdict
from functools import partial
from itertools import product
from statistics import fmean

import click

from campaign.ai.players import choose
from campaign.ai.simulation.jobs import play_games
from campaign.content.loading.loader import shipped_cards
from campaign.core.duel import DuelSetup, Entrant
from campaign.core.registry import DUELS, duel_named
from campaign.core.rng import stream

FEWEST_POSITIONS = 200
LARGEST_GAP = 0.07


def forecasts(name, seed, number):
    """The chance given and the result, for each position of one game."""
    duel, cards = duel_named(name), shipped_cards(name)
    pairings = list(product(duel.decks(cards).values(), repeat=2))
    entrants = tuple(
        Entrant(f"Seat {n}", deck.cards) for n, deck in enumerate(pairings[number % len(pairings)])
    )
    game = duel.start(cards, DuelSetup(entrants), stream(seed, "deal", number))
    rng, said = stream(seed, "choices", number), []
    while game.outcome is None:
        if len(game.actions()) > 1:
            said.append((game.decider, duel.tactics.evaluate(game, game.decider)))
        game.apply(choose(game, "normal", rng))
    winners = game.outcome.winners
    return [(chance, float(seat in winners) if winners else 0.5) for seat, chance in said]


def largest_gap(name, games, seed, jobs):
    tenths = defaultdict(list)
    for game in play_games(partial(forecasts, name, seed), games, jobs):
        for chance, result in game:
            tenths[min(int(10 * chance), 9)].append((chance, result))
    gaps = []
    for tenth, positions in sorted(tenths.items()):
        said, won = map(fmean, zip(*positions, strict=True))
        print(
            f"{name}, {10 * tenth}% to {10 * tenth + 10}%: said {said:.1%}, won {won:.1%} of {len(positions)}"
        )
        if len(positions) >= FEWEST_POSITIONS:
            gaps.append(abs(said - won))
    if not gaps:
        raise click.ClickException(f"no tenth holds {FEWEST_POSITIONS} positions; play more games")
    print(f"{name}: out by at most {100 * max(gaps):.1f} points")
    return max(gaps)


@click.command(help=__doc__)
@click.argument("duels", nargs=-1, type=click.Choice(list(DUELS)))
@click.option("--games", default=2000)
@click.option("--seed", default=7000)
@click.option("--jobs", default=1)
def main(duels, games, seed, jobs):
    gaps = [largest_gap(name, games, seed, jobs) for name in duels or DUELS]
    sys.exit(int(max(gaps) > LARGEST_GAP))


if __name__ == "__main__":
    main()
