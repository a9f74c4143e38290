"""How often computer parties win each chapter of a campaign, at its default difficulty.

    python -m benchmarks.campaign_balance --runs 200 --seed 7000 --jobs 2

Each run plays one chapter with one life, starting with what a party would have earned by then. The runs go
through every possible party of the size in turn. `normal` and `random` play at that level throughout.
`runner` makes straight for the goal on the map, ignoring all attacks, and plays its duels as `normal`.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import combinations

import click

from campaign.ai.players import choose
from campaign.ai.simulation.figures import wilson_interval
from campaign.ai.simulation.jobs import play_games
from campaign.board.ai.tactics import run_for_goal
from campaign.board.game import MapGame
from campaign.content.loading.loader import load_target
from campaign.core.rng import Rng, stream
from campaign.story.adventure import Adventure
from campaign.story.bundle import Bundle
from campaign.story.match import Match
from campaign.story.setup import AdventureSetup, Member, chapters_of, heroes_of

PLAYERS = ("normal", "runner", "random")


@dataclass(frozen=True)
class Trial:
    """One chapter, one size of party and one way to play."""

    bundle: Bundle
    chapter: str
    size: int
    player: str
    seed: int

    def party(self, number: int) -> tuple[str, ...]:
        parties = list(combinations(heroes_of(self.bundle), self.size))
        return parties[number % len(parties)]

    def play(self, number: int) -> MapGame:
        """The finished map of run `number`."""
        party = tuple(Member(hero) for hero in self.party(number))
        setup = AdventureSetup(party, chapter=self.chapter, single_chapter=True, lessons=False)
        rng = stream(self.seed, self.chapter, self.size, number)
        adventure = Adventure.start(self.bundle, setup, rng.below(10**9))
        while adventure.ending is None:
            adventure.apply(self._move(adventure.match, rng))
        assert isinstance(adventure.match.game, MapGame)
        return adventure.match.game

    def ending(self, number: int) -> str:
        outcome = self.play(number).outcome
        assert outcome
        return "won" if outcome.winners else outcome.ending

    def _move(self, match: Match, rng: Rng) -> int:
        game = match.game
        if self.player == "runner" and isinstance(game, MapGame):
            return run_for_goal(game.sample(game.decider, rng), rng)
        return choose(game, match.computer or ("random" if self.player == "random" else "normal"), rng)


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
def main(
    target: str | None, runs: int, seed: int, jobs: int, chapters: tuple[str, ...], sizes: tuple[int, ...]
) -> None:
    bundle = load_target(target)
    click.echo(f"Wins in {runs} runs, with 95% intervals; seed {seed}.")
    click.echo(f"{'chapter':14}{'party':7}{''.join(player.ljust(14) for player in PLAYERS)}how normal lost")
    for chapter in chapters or chapters_of(bundle):
        for size in sizes:
            trials = (Trial(bundle, chapter, size, player, seed) for player in PLAYERS)
            results = [Counter(play_games(trial.ending, runs, jobs)) for trial in trials]
            losses = ", ".join(
                f"{ending} {count}" for ending, count in results[0].most_common() if ending != "won"
            )
            click.echo(f"{chapter:14}{size:<7}{''.join(map(_cell, results))}{losses}")


if __name__ == "__main__":
    main()
