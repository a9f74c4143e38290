"""The balance of the shipped expedition, each figure beside its target.

    python -m benchmarks.expedition_ladder --runs 200 --hard-runs 40 --seed 9000 --jobs 2

Duels are played as `normal` throughout. `--maps` adds what each kind of map costs the `normal` party.
"""

from __future__ import annotations

import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from statistics import mean

import click

from campaign.ai.simulation.expeditions import ExpeditionRecord, ExpeditionSeries
from campaign.ai.simulation.figures import win_rate
from campaign.ai.simulation.jobs import play_games
from campaign.board.ai.baselines import strike_work_walk
from campaign.board.game import MapGame
from campaign.content.loading.loader import load_expedition
from campaign.core.rng import Rng
from campaign.core.tactics import Level
from campaign.story.bundle import Bundle
from campaign.story.expedition.mode import Expedition
from campaign.story.expedition.setup import ExpeditionSetup, rules_of

# Fewer runs than this say nothing about one relic.
ENOUGH_RUNS = 10


def simple_player(game: MapGame, rng: Rng) -> int:
    return strike_work_walk(game.sample(game.decider, rng), rng)


def show_wins(label: str, records: Sequence[ExpeditionRecord], target: str) -> None:
    rate = win_rate(sum(record.result.won for record in records), len(records))
    low, high = rate["interval"]
    stage = mean(record.result.stage for record in records)
    figures = f"{rate['wins']}/{rate['games']} ({low:.0%} to {high:.0%}), mean last stage {stage:.1f}"
    click.echo(f"{label}: {figures}. Target: {target}.")


def shared(sets: Sequence[set[str]]) -> float:
    """The mean share of the smaller set that two runs have in common."""
    pairs = [(one, other) for one, other in combinations(sets, 2) if one and other]
    return mean(len(one & other) / min(len(one), len(other)) for one, other in pairs) if pairs else 0


def show_variety(bundle: Bundle, records: Sequence[ExpeditionRecord]) -> None:
    relics = {name for name, reward in rules_of(bundle).rewards.items() if "relics" in reward.pool}
    offered = Counter(name for record in records for name in record.offered & relics)
    taken = Counter(name for record in records for name in relics.intersection(record.result.rewards))
    won = Counter(name for record in records if record.result.won for name in record.result.rewards)
    sure = [name for name, runs in taken.items() if runs >= ENOUGH_RUNS and won[name] == runs]
    passed = [name for name, runs in offered.items() if runs >= ENOUGH_RUNS and not taken[name]]
    judged = sum(runs >= ENOUGH_RUNS for runs in taken.values())
    click.echo(f"Relics: {judged} of {len(relics)} were taken in {ENOUGH_RUNS} runs or more.")
    click.echo(f"  Sure wins: {sorted(sure)}. Always passed over: {sorted(passed)}. Target: none.")
    click.echo("  The computer picks among relics by lot, so this cannot show what people pass over.")
    held = shared([relics.intersection(record.result.rewards) for record in records])
    bands = shared([{band for each in record.maps for band in each.bands} for record in records])
    click.echo(
        f"Two runs share {held:.0%} of their relics and {bands:.0%} of their bands. Target: under 50%."
    )


def show_maps(records: Sequence[ExpeditionRecord]) -> None:
    played = defaultdict(list)
    for record in records:
        for each in record.maps:
            ending = record.result.ending if each is record.maps[-1] and not record.result.won else ""
            for name in (each.kind, *(() if each.kind == "duel" else (each.subject, each.land))):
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


@click.command()
@click.option("--runs", default=200)
@click.option("--hard-runs", default=40)
@click.option("--levels", default="1,5,10")
@click.option("--seed", default=9000)
@click.option("--jobs", default=1)
@click.option("--maps", is_flag=True)
def main(runs: int, hard_runs: int, levels: str, seed: int, jobs: int, maps: bool) -> None:
    bundle, ladder = load_expedition(), [int(level) for level in levels.split(",")]

    def play(player: Level, level: int, count: int, *, simple: bool = False) -> list[ExpeditionRecord]:
        setup = ExpeditionSetup(level=level)
        series = ExpeditionSeries(bundle, setup, player, seed, "normal", simple_player if simple else None)
        return list(play_games(series.play, count, jobs))

    click.echo(f"The slowest of 30 new maps: {slowest_map(bundle, seed):.2f} s. Target: under 0.5 s.")
    for level in ladder if runs else ():
        records = play("normal", level, runs)
        show_wins(f"normal, level {level}", records, "30% to 55%" if level == 1 else "less than below")
        if maps:
            show_maps(records)
        if level == 1:
            show_variety(bundle, records)
            show_wins("strike-work-walk, level 1", play("normal", 1, runs, simple=True), "under 3%")
    for level, target in ((1, "20 points above normal"), (10, "some wins")):
        if hard_runs and level in ladder:
            show_wins(f"hard, level {level}", play("hard", level, hard_runs), target)


if __name__ == "__main__":
    main()
