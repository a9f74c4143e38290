"""How often computer parties win each chapter of a campaign, at its default difficulty.

    python -m benchmarks.campaign_balance --runs 200 --seed 7000 --jobs 2

Each run plays one chapter with one life, starting with what a party would have earned by then. The runs go
through every possible party of the size in turn. `random` plays at random throughout. The other players
differ on the map, and play their duels as `normal`:

\b
easy, normal, hard  the computer's levels
runner              makes straight for the goal, and ignores all attacks
striker             strikes if it can; else works, challenges or picks up; else walks to the nearest job
no-abilities        `normal`, but no hero uses an ability
conceder            `normal`, but it concedes every duel
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import combinations

import click

from campaign.ai.players import choose
from campaign.ai.simulation.figures import wilson_interval
from campaign.ai.simulation.jobs import play_games
from campaign.board.ai.baselines import run_for_goal, strike_work_walk, without_abilities
from campaign.board.ai.tactics import TACTICS
from campaign.board.game import MapGame
from campaign.content.loading.loader import load_target
from campaign.core.rng import Rng, stream
from campaign.story.adventure import Adventure
from campaign.story.bundle import Bundle
from campaign.story.match import Match
from campaign.story.setup import AdventureSetup, Member, chapters_of, heroes_of

MAP_PLAYERS = {
    "easy": TACTICS.easy,
    "normal": TACTICS.normal,
    "hard": TACTICS.hard,
    "runner": run_for_goal,
    "striker": strike_work_walk,
    "no-abilities": without_abilities,
    "conceder": TACTICS.normal,
}
PLAYERS = (*MAP_PLAYERS, "random")


@dataclass(frozen=True)
class Trial:
    """One chapter, one size of party and one way to play. A `coin` wins that percentage of duels unplayed."""

    bundle: Bundle
    chapter: str
    size: int
    player: str
    seed: int
    coin: int | None = None

    def party(self, number: int) -> tuple[str, ...]:
        parties = list(combinations(heroes_of(self.bundle), self.size))
        return parties[number % len(parties)]

    def play(self, number: int) -> MapGame:
        """The finished map of run `number`."""
        party = tuple(Member(hero) for hero in self.party(number))
        setup = AdventureSetup(party, chapter=self.chapter, single_chapter=True, lessons=False)
        rng = stream(self.seed, self.chapter, self.size, number)
        adventure = Adventure.start(self.bundle, setup, rng.below(10**9))
        if self.coin is not None or self.player == "conceder":
            return self._play_map(adventure, rng)
        while adventure.ending is None:
            adventure.apply(self._move(adventure.match, rng))
        assert isinstance(adventure.match.game, MapGame)
        return adventure.match.game

    def _play_map(self, adventure: Adventure, rng: Rng) -> MapGame:
        while not isinstance(adventure.match.game, MapGame):
            adventure.apply(self._move(adventure.match, rng))
        game, coin = adventure.match.game.copy(), rng.split()
        while game.outcome is None:
            if game.duel is not None:
                concedes = self.player == "conceder"
                game.settle_duel(not concedes and coin.chance(self.coin or 0), clearly=concedes)
            else:
                game.apply(self._map_move(game, rng))
        return game

    def ending(self, number: int) -> str:
        outcome = self.play(number).outcome
        assert outcome
        return "won" if outcome.winners else outcome.ending

    def _move(self, match: Match, rng: Rng) -> int:
        game = match.game
        if isinstance(game, MapGame):
            return self._map_move(game, rng)
        return choose(game, match.computer or ("random" if self.player == "random" else "normal"), rng)

    def _map_move(self, game: MapGame, rng: Rng) -> int:
        if self.player == "random" or len(game.actions()) == 1:
            return choose(game, "random", rng)
        return MAP_PLAYERS[self.player](game.sample(game.decider, rng), rng)


def _cell(endings: Counter[str]) -> str:
    low, high = wilson_interval(endings["won"], endings.total())
    return f"{endings['won'] / endings.total():4.0%} ({low * 100:.0f}-{high * 100:.0f})".ljust(14)


@click.command(help=__doc__)
@click.argument("target", required=False)
@click.option("--runs", default=30, help="Runs for each chapter, size and player.")
@click.option("--seed", default=0)
@click.option("--jobs", default=1)
@click.option("--chapter", "chapters", multiple=True, help="Only these chapters.")
@click.option("--size", "sizes", multiple=True, type=click.IntRange(1, 4), default=(1, 3))
@click.option(
    "--player", "players", multiple=True, type=click.Choice(PLAYERS), default=("normal", "runner", "random")
)
@click.option(
    "--coin", type=click.IntRange(0, 100), help="Win this percentage of duels, without playing them."
)
def main(
    target: str | None,
    runs: int,
    seed: int,
    jobs: int,
    chapters: tuple[str, ...],
    sizes: tuple[int, ...],
    players: tuple[str, ...],
    coin: int | None,
) -> None:
    bundle = load_target(target)
    click.echo(f"Wins in {runs} runs, with 95% intervals; seed {seed}.")
    click.echo(
        f"{'chapter':14}{'party':7}{''.join(player.ljust(14) for player in players)}how {players[0]} lost"
    )
    for chapter in chapters or chapters_of(bundle):
        for size in sizes:
            trials = (Trial(bundle, chapter, size, player, seed, coin) for player in players)
            results = [Counter(play_games(trial.ending, runs, jobs)) for trial in trials]
            losses = ", ".join(
                f"{ending} {count}" for ending, count in results[0].most_common() if ending != "won"
            )
            click.echo(f"{chapter:14}{size:<7}{''.join(map(_cell, results))}{losses}")


if __name__ == "__main__":
    main()
