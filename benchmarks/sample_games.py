"""Play some seeded games, and print a digest of how they end and the processor seconds that they took.

    python -m benchmarks.sample_games map

`map` plays the last chapters with duels settled by a coin, and the cookbook. `duels` plays each duel.
"""

import hashlib
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from benchmarks.campaign_balance import Trial
from campaign.ai.players import choose
from campaign.board.game import MapGame, start_map
from campaign.board.spec.setup import MapSetup
from campaign.content.loading.loader import load_map, load_target, shipped_cards
from campaign.core.duel import DuelSetup, Entrant
from campaign.core.game import Game
from campaign.core.registry import DUELS, duel_named
from campaign.core.rng import stream
from campaign.core.tactics import Level
from campaign.story.setup import chapters_of

COOKBOOK = Path(__file__).resolve().parent.parent / "scenarios" / "cookbook"
HARD_DECISIONS = 2


def played_out(game: Game) -> Game:
    """`hard` takes the first decisions, so that its search is compared too."""
    rng, decisions = stream(1), 0
    while game.outcome is None:
        if isinstance(game, MapGame) and game.duel is not None:
            game.settle_duel(True)
            continue
        level: Level = "hard" if decisions < HARD_DECISIONS else "normal"
        decisions += len(game.actions()) > 1
        game.apply(choose(game, level, rng))
    return game


def map_games() -> list[Callable[[], Game]]:
    bundle = load_target(None)
    trials = [Trial(bundle, chapter, 2, "normal", 0, 65) for chapter in list(chapters_of(bundle))[-4:]]
    maps = [start_map(load_map(str(path)), MapSetup(), stream(0)) for path in sorted(COOKBOOK.glob("*.toml"))]
    return [partial(trial.play, 0) for trial in trials] + [partial(played_out, game) for game in maps]


def duel_games() -> list[Callable[[], Game]]:
    games: list[Callable[[], Game]] = []
    for listing in DUELS:
        duel, cards = duel_named(listing), shipped_cards(listing)
        decks = list(duel.decks(cards).values())
        entrants = (Entrant("First", decks[0].cards), Entrant("Second", decks[-1].cards))
        games.append(partial(played_out, duel.start(cards, DuelSetup(entrants), stream(0))))
    return games


@click.command(help=__doc__)
@click.argument("part", type=click.Choice(["map", "duels"]))
def main(part: str) -> None:
    games = map_games() if part == "map" else duel_games()
    started = time.process_time()
    endings = [play().to_data() for play in games]
    seconds = time.process_time() - started
    click.echo(f"{hashlib.sha256(repr(endings).encode()).hexdigest()} {seconds:.3f}")


if __name__ == "__main__":
    main()
