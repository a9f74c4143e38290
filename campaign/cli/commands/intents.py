from __future__ import annotations

import json

import click

from campaign.cli.commands.check import target_to_read


@click.command("intents", short_help="Say what each creature would do from the opening position.")
@click.argument("scenario", type=target_to_read)
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list with one entry for each creature.")
def command(scenario: str, as_json: bool) -> None:
    """Say what each creature of round 1 would do if no hero moved, and why.

    SCENARIO is a file or the name of a shipped one. Of a campaign, the first chapter is taken.

    \b
    Examples:
      campaign intents ford.toml
      campaign intents ford.toml --json
    """
    from campaign.board.game import start_map
    from campaign.board.present.forecast import explain, intents
    from campaign.board.spec.setup import MapSetup
    from campaign.content.loading.loader import load_map
    from campaign.core.rng import stream

    game = start_map(load_map(scenario), MapSetup(), stream(0))
    if as_json:
        click.echo(json.dumps([intent.to_data() for intent in intents(game)]))
        return
    lines = [
        f"{creature.id} in {game.board.area_name(creature.area)}: {explain(game, creature, course)}"
        for creature, course in game.courses()
    ]
    click.echo("\n".join(lines) or "No creature is on the map in round 1.")
