"""The flags of `campaign simulate expedition`, as a series to play."""

import click

from campaign.ai.simulation.expeditions import ExpeditionSeries
from campaign.cli.options import ids_in, require_fit
from campaign.content.loading.loader import load_expedition
from campaign.core.tactics import Level
from campaign.story.expedition.setup import ExpeditionSetup
from campaign.story.setup import Member


def expedition_series(
    file: str | None, levels: tuple[Level, ...], party: str, level: int, seed: int
) -> ExpeditionSeries:

    bundle = load_expedition(file)
    if len(levels) > 1:
        raise click.UsageError("one level plays the whole party; name one in --players")
    setup = ExpeditionSetup(tuple(map(Member, ids_in(party))), level)
    require_fit(setup, bundle)
    return ExpeditionSeries(bundle, setup, levels[0], seed)
