from __future__ import annotations

import click

from campaign.cli.commands.new import force_option, show_next_steps
from campaign.cli.options import seed_option
from campaign.content.files import path_to_write
from campaign.content.problems import visible

_FEWEST_AREAS = 4
_MOST_AREAS = 100_000
_FRESH_SEEDS = 1_000_000


@click.command("generate", short_help="Write a random scenario.")
@click.argument("file", type=path_to_write)
@click.option(
    "--areas",
    type=click.IntRange(_FEWEST_AREAS, _MOST_AREAS),
    default=24,
    show_default=True,
    metavar="N",
    help="The size of the map. From 12 to 60 make a game of one sitting.",
)
@seed_option
@force_option
def command(file: str, areas: int, seed: int | None, force: bool) -> None:
    """Write FILE: a random scenario with a connected map, a party, creatures, encounters and a goal.

    Its first line gives the command that writes it again.

    \b
    Examples:
      campaign generate outing.toml
      campaign generate trek.toml --areas 60 --seed 7
    """
    import secrets

    from campaign.content.generator.expedition import generate_scenario
    from campaign.content.writing import refuse_existing, scenario_text, write_new

    refuse_existing(file, force=force)
    if seed is None:
        seed = secrets.randbelow(_FRESH_SEEDS)
    scenario = generate_scenario(seed, areas)
    origin = f"Made by: campaign generate FILE --areas {areas} --seed {seed}"
    write_new(file, scenario_text(scenario, origin), force=force)
    click.echo(f'Wrote {visible(file)}: "{scenario.title}", {areas:,} areas, seed {seed}.')
    show_next_steps(file)
