"""The balance of the shipped expedition, each figure beside its target.

    python -m benchmarks.expedition_ladder --log FOLDER
    python -m benchmarks.expedition_ladder normal:1:50 hard:10:8 --seed 100 --maps

Each argument is a player, a level and a number of runs. Duels are played as `normal` throughout.
"""

from __future__ import annotations

import json
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from itertools import combinations
from pathlib import Path
from statistics import mean

import click

from campaign.ai.simulation.expeditions import ExpeditionRecord, ExpeditionSeries, PlayedMap
from campaign.ai.simulation.figures import win_rate
from campaign.ai.simulation.jobs import play_games
from campaign.board.ai.baselines import strike_work_walk
from campaign.board.game import MapGame
from campaign.content.loading.loader import load_expedition
from campaign.core.rng import Rng
from campaign.story.bundle import Bundle
from campaign.story.expedition.mode import Expedition
from campaign.story.expedition.score import ExpeditionResult
from campaign.story.expedition.setup import ExpeditionSetup, rules_of
from campaign.story.expedition.trail.state import Offer

SERIES = ("normal:1:200", "normal:5:200", "normal:10:200", "hard:1:40", "hard:10:40", "striker:1:200")
PLAYERS = ("easy", "normal", "hard", "striker")
TARGETS = {
    ("normal", 1): "30% to 55%",
    ("normal", 5): "less than at level 1",
    ("normal", 10): "less than at level 5",
    ("hard", 1): "20 points above normal",
    ("hard", 10): "some wins",
    ("striker", 1): "under 3%",
}
# Fewer runs than this say nothing about one relic.
ENOUGH_RUNS = 10
SURE_WIN = 0.9


@dataclass(frozen=True)
class GiftedSeries(ExpeditionSeries):
    """Runs that begin with the offer of one relic, which the computer takes."""

    relic: str = ""

    def start(self, number: int) -> Expedition:
        trail = replace(super().start(number).trail, step="spoils", offers=(Offer(self.relic, "relics"),))
        return Expedition(self.bundle, self.setup, trail)


def striker(game: MapGame, rng: Rng) -> int:
    return strike_work_walk(game.sample(game.decider, rng), rng)


def show_wins(player: str, level: int, records: Sequence[ExpeditionRecord]) -> None:
    rate = win_rate(sum(record.result.won for record in records), len(records))
    low, high = rate["interval"]
    lost = Counter(record.maps[-1].kind for record in records if not record.result.won)
    figures = f"{rate['wins']}/{rate['games']} ({low:.0%} to {high:.0%}), lost at {dict(lost.most_common())}"
    click.echo(f"{player}, level {level}: {figures}. Target: {TARGETS.get((player, level), 'none')}.")


def shared(sets: Sequence[set[str]]) -> float:
    """The mean share of the smaller set that two runs have in common."""
    pairs = [(one, other) for one, other in combinations(sets, 2) if one and other]
    return mean(len(one & other) / min(len(one), len(other)) for one, other in pairs) if pairs else 0


def show_variety(relics: set[str], records: Sequence[ExpeditionRecord]) -> None:
    held = shared([relics.intersection(record.result.rewards) for record in records])
    bands = shared([{band for each in record.maps for band in each.bands} for record in records])
    click.echo(
        f"  Two runs share {held:.0%} of their relics and {bands:.0%} of their bands. Target: under 50%."
    )


def show_relics(relics: set[str], records: Sequence[ExpeditionRecord]) -> list[str]:
    """Gives those that too few runs held to judge them.

    A run that lasts gathers more relics, so every relic's holders win more often than runs do.
    """
    offered = Counter(name for record in records for name in record.offered)
    preferred = Counter(name for record in records for name in record.preferred)
    held = Counter(name for record in records for name in record.result.rewards)
    won = Counter(name for record in records if record.result.won for name in record.result.rewards)
    for name in sorted(relics, key=lambda name: (-won[name] / (held[name] or 1), name)):
        click.echo(
            f"  {name:16} offered {offered[name]:3}, preferred {preferred[name]:3}, "
            f"held {held[name]:3}, won {won[name]:3}"
        )
    rare = sorted(name for name in relics if held[name] < ENOUGH_RUNS)
    sure = sorted(name for name in relics.difference(rare) if won[name] >= SURE_WIN * held[name])
    passed = sorted(name for name in relics if not preferred[name])
    click.echo(f"  Won {SURE_WIN:.0%} or more: {sure}. Always passed over: {passed}. Target: none.")
    return rare


def show_gifts(series: ExpeditionSeries, relics: list[str], runs: int, jobs: int) -> None:
    click.echo(f"  Held in fewer than {ENOUGH_RUNS} runs, and so given at the start of {runs}:")
    for name in relics:
        gifted = GiftedSeries(series.bundle, series.setup, series.level, series.seed, relic=name)
        results = [record.result for record in play_games(gifted.play, runs, jobs)]
        held = [result for result in results if name in result.rewards]
        click.echo(f"  {name:16} held {len(held):3}, won {sum(result.won for result in held):3}")


def show_maps(records: Sequence[ExpeditionRecord]) -> None:
    played = defaultdict(list)
    for record in records:
        for each in record.maps:
            ending = record.result.ending if each is record.maps[-1] and not record.result.won else ""
            for name in {each.kind, *(() if each.kind == "duel" else (each.subject, each.land))}:
                played[name].append((each.rounds, each.harm / 2, ending))
    for name, tries in sorted(played.items()):
        rounds, harm, endings = zip(*tries, strict=True)
        lost = dict(Counter(filter(None, endings)))
        click.echo(
            f"  {name:14} {len(tries):4} maps {mean(rounds):5.1f} rounds {mean(harm):5.1f} harm {lost}"
        )


def slowest_map(bundle: Bundle, seed: int) -> float:
    """CPU seconds from choosing a stop to the map's first decision."""
    times = []
    for number in range(30):
        run = Expedition.start(bundle, ExpeditionSetup(), seed + number)
        began = time.process_time()
        run.apply(0)
        times.append(time.process_time() - began)
    return max(times)


def logged(file: Path) -> list[ExpeditionRecord]:
    return [
        ExpeditionRecord(
            ExpeditionResult(**each["result"]),
            tuple(PlayedMap(**played) for played in each["maps"]),
            each["offered"],
            each["preferred"],
        )
        for each in map(json.loads, file.read_text("utf-8").splitlines())
    ]


def play_after(series: ExpeditionSeries, done: int, number: int) -> ExpeditionRecord:
    return series.play(done + number)


def play(series: ExpeditionSeries, runs: int, jobs: int, file: Path | None) -> list[ExpeditionRecord]:
    records = logged(file)[:runs] if file and file.exists() else []
    if missing := runs - len(records):
        for record in play_games(partial(play_after, series, len(records)), missing, jobs):
            records.append(record)
            if file:
                with file.open("a", encoding="utf-8") as log:
                    log.write(json.dumps(asdict(record)) + "\n")
    return records


def parsed(written: str) -> tuple[str, int, int]:
    match written.split(":"):
        case [player, level, runs] if player in PLAYERS and level.isdecimal() and runs.isdecimal():
            if int(level) and int(runs):
                return player, int(level), int(runs)
    raise click.BadParameter(f"`{written}` is not PLAYER:LEVEL:RUNS with a player among {', '.join(PLAYERS)}")


@click.command()
@click.argument("series", nargs=-1)
@click.option("--seed", default=20000)
@click.option("--jobs", default=1)
@click.option("--gifts", default=20, help="Runs that start with each relic that few runs held.")
@click.option("--maps", is_flag=True, help="Add what each kind of map costs the party.")
@click.option(
    "--log",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep each run in this folder, and do not play it again. Empty it after any change to the game.",
)
def main(series: tuple[str, ...], seed: int, jobs: int, gifts: int, maps: bool, log: Path | None) -> None:
    bundle, wanted = load_expedition(), [parsed(each) for each in series or SERIES]
    relics = {name for name, reward in rules_of(bundle).rewards.items() if "relics" in reward.pool}
    if log:
        log.mkdir(parents=True, exist_ok=True)
    click.echo(f"The slowest of 30 new maps: {slowest_map(bundle, seed):.2f} s. Target: under 0.5 s.")
    for player, level, runs in wanted:
        setup, simple = ExpeditionSetup(level=level), player == "striker"
        games = ExpeditionSeries(
            bundle, setup, "normal" if simple else player, seed, "normal", striker if simple else None
        )
        records = play(games, runs, jobs, log / f"{player}-{level}-{seed}.jsonl" if log else None)
        show_wins(player, level, records)
        if maps:
            show_maps(records)
        if (player, level) == ("normal", 1):
            show_variety(relics, records)
            rare = show_relics(relics, records)
            if gifts:
                show_gifts(games, rare, gifts, jobs)


if __name__ == "__main__":
    main()
