"""Whether a campaign rewards good play: every figure that its balance is judged by, in one report.

    python -m benchmarks.campaign_targets --runs 18 --seed 7000 --jobs 2

The runs of a chapter take parties of one, two and three in turn, and every player meets the same parties and
seeds. `benchmarks.campaign_balance` describes the players. Chapters that teach are the lessons.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

import click

from benchmarks.campaign_balance import MAP_PLAYERS, Trial
from campaign.ai.simulation.figures import wilson_interval
from campaign.ai.simulation.jobs import play_games
from campaign.board.game import MapGame
from campaign.board.rules.actions import Verb, decode
from campaign.content.loading.loader import load_target
from campaign.core.rng import Rng, stream
from campaign.story.bundle import Bundle
from campaign.story.setup import chapters_of, heroes_of

SIZES = (1, 2, 3)


class Result(NamedTuple):
    """One run. `uses` counts abilities by hero and id."""

    chapter: str
    party: tuple[str, ...]
    won: bool
    uses: Counter[tuple[str, str]]


@dataclass(frozen=True)
class WatchedTrial(Trial):
    heroes: tuple[str, ...] = ()
    uses: Counter[tuple[str, str]] = field(default_factory=Counter)

    def party(self, number: int) -> tuple[str, ...]:
        return self.heroes

    def _map_move(self, game: MapGame, rng: Rng) -> int:
        action = super()._map_move(game, rng)
        verb, hero, target, _ = decode(action)
        if verb is Verb.ABILITY:
            self.uses[game.heroes[hero].id, game.board.ability_ids[target]] += 1
        return action


@dataclass(frozen=True)
class Series:
    """The runs of one chapter by one player."""

    bundle: Bundle
    chapter: str
    player: str
    seed: int
    coin: int | None

    def play(self, number: int) -> Result:
        turn, place = divmod(number, len(SIZES))
        parties = list(combinations(heroes_of(self.bundle), SIZES[place]))
        # Shuffled, so that a few runs do not all have the first hero.
        stream(self.seed, "parties", self.chapter).shuffle(parties)
        party = parties[turn % len(parties)]
        trial = WatchedTrial(self.bundle, self.chapter, len(party), self.player, self.seed, self.coin, party)
        return Result(self.chapter, party, trial.ending(turn) == "won", trial.uses)


def rate(results: Iterable[Result]) -> str:
    wins = [each.won for each in results]
    if not wins:
        return "-"
    low, high = wilson_interval(sum(wins), len(wins))
    return f"{sum(wins)}/{len(wins)} {sum(wins) / len(wins):.0%} ({low * 100:.0f}-{high * 100:.0f})"


def _row(label: str, cells: Iterable[str]) -> None:
    click.echo(f"{label:18}{''.join(cell.ljust(24) for cell in cells)}".rstrip())


def _report_heroes(bundle: Bundle, results: list[Result]) -> None:
    uses = sum((each.uses for each in results), Counter[tuple[str, str]]())
    for name, hero in heroes_of(bundle).items():
        own = Counter(dict.fromkeys(hero.abilities, 0))
        own.update({ability: count for (user, ability), count in uses.items() if user == name})
        shares = ", ".join(f"{ability} {count / max(1, own.total()):.0%}" for ability, count in own.items())
        _row(name, [rate(each for each in results if name in each.party), shares])


@click.command(help=__doc__)
@click.argument("target", required=False)
@click.option("--runs", default=18, help="Runs for each chapter and player.")
@click.option("--seed", default=0)
@click.option("--jobs", default=1)
@click.option("--chapter", "chapters", multiple=True, help="Only these chapters.")
@click.option(
    "--player",
    "players",
    multiple=True,
    type=click.Choice(list(MAP_PLAYERS)),
    default=("normal", "striker", "no-abilities", "conceder", "hard"),
)
@click.option("--coin", type=click.IntRange(0, 100), help="Win this percentage of duels, without playing.")
def main(
    target: str | None,
    runs: int,
    seed: int,
    jobs: int,
    chapters: tuple[str, ...],
    players: tuple[str, ...],
    coin: int | None,
) -> None:
    bundle = load_target(target)
    if bundle.campaign is None:
        raise click.UsageError("TARGET is not a campaign")
    later: dict[str, list[Result]] = {player: [] for player in players}
    click.echo(f"Wins, with 95% intervals; seed {seed}.")
    _row("chapter", players)
    for chapter in chapters or chapters_of(bundle):
        cells = []
        for player in players:
            results = list(play_games(Series(bundle, chapter, player, seed, coin).play, runs, jobs))
            cells.append(rate(results))
            if not bundle.campaign.chapters[chapter].teaches:
                later[player] += results
        _row(chapter, cells)
    _row("after the lessons", map(rate, later.values()))
    for size in SIZES:
        cells = [rate(each for each in results if len(each.party) == size) for results in later.values()]
        _row(f"  parties of {size}", cells)
    click.echo(f"\nAfter the lessons, {players[0]} parties with each hero, and the hero's uses of abilities:")
    _report_heroes(bundle, later[players[0]])


if __name__ == "__main__":
    main()
