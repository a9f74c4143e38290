"""Whether generated scenarios are sound and can be won.

    python -m benchmarks.expeditions --scenarios 100 --runs 20 --seed 9000 --jobs 2

The scenarios have 12 to 60 areas. Each is written to a file and read back by the checker, and then played
with one life by a `normal` party, duels included.
"""

from __future__ import annotations

import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median

import click

from campaign.ai.simulation.adventures import AdventureSeries
from campaign.ai.simulation.jobs import play_games
from campaign.content.generator.expedition import generate_scenario
from campaign.content.loading.file_set import FileSet
from campaign.content.loading.loader import examine
from campaign.content.writing import scenario_text
from campaign.story.setup import AdventureSetup

FEWEST_AREAS, MOST_AREAS = 12, 60
WINNABLE = 0.2


@dataclass(frozen=True)
class Trial:
    scenarios: int
    runs: int
    seed: int

    def play(self, number: int) -> tuple[float, int, str]:
        """The share of runs won, the problems found, and the flags that generate the scenario."""
        seed = self.seed + number
        areas = FEWEST_AREAS + number * (MOST_AREAS - FEWEST_AREAS) // max(1, self.scenarios - 1)
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "expedition.toml"
            file.write_text(scenario_text(generate_scenario(seed, areas)), encoding="utf-8")
            bundle, problems = examine(FileSet(file))
        series = AdventureSeries(bundle, AdventureSetup(one_life=True, lessons=False), "normal", seed)
        wins = sum(series.play(run).won for run in range(self.runs))
        return wins / self.runs, len(problems), f"--areas {areas} --seed {seed}"


@click.command(help=__doc__)
@click.option("--scenarios", default=100)
@click.option("--runs", default=20)
@click.option("--seed", default=9000)
@click.option("--jobs", default=1)
def main(scenarios: int, runs: int, seed: int, jobs: int) -> None:
    results = sorted(play_games(Trial(scenarios, runs, seed).play, scenarios, jobs))
    shares = [share for share, _, _ in results]
    click.echo(f"{sum(not problems for _, problems, _ in results)} of {scenarios} pass the check cleanly.")
    click.echo(f"{sum(share >= WINNABLE for share in shares)} are won at least {WINNABLE:.0%} of the time.")
    click.echo(f"Wins: mean {mean(shares):.0%}, median {median(shares):.0%}. The hardest:")
    for share, _, flags in results[:3]:
        click.echo(f"  {share:4.0%}  {flags}")


if __name__ == "__main__":
    main()
