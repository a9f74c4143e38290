"""Each one-trick player against `normal`. Fails unless every one of them clearly loses.

    python -m benchmarks.one_trick [--games N] [--jobs N] [--seed N] [DUEL...]

A duel's players are the `PLAYERS` of the module that has its name.
"""

import sys
from argparse import ArgumentParser
from importlib import import_module
from pkgutil import iter_modules

from benchmarks import one_trick
from campaign.ai.simulation.duels import DuelSeries, player_at
from campaign.ai.simulation.figures import wilson_interval
from campaign.ai.simulation.jobs import play_games
from campaign.content.loading.loader import shipped_cards


def main():
    modules = {
        module.name.replace("_", "-"): f"{one_trick.__name__}.{module.name}"
        for module in iter_modules(one_trick.__path__)
        if module.name != "__main__"
    }
    parser = ArgumentParser(prog="python -m benchmarks.one_trick", description=one_trick.__doc__)
    parser.add_argument("duels", nargs="*", metavar="DUEL", help=f"of {', '.join(modules)}; all without one")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    if unknown := set(asked.duels) - set(modules):
        parser.error(f"no one-trick player for {', '.join(sorted(unknown))}")
    all_lose = True
    for duel in asked.duels or modules:
        for player in import_module(modules[duel]).PLAYERS:
            series = DuelSeries(duel, shipped_cards(duel), (player, player_at("normal")), asked.seed)
            wins = sum(record.won[0] for record in play_games(series.play, asked.games, asked.jobs))
            low, high = wilson_interval(wins, asked.games)
            print(f"{duel}, {player.name}: wins {wins / asked.games:.1%} ({low:.1%} to {high:.1%})")
            all_lose &= high < 0.5
    return 0 if all_lose else 1


if __name__ == "__main__":
    sys.exit(main())
