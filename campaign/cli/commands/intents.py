from __future__ import annotations

import json

import click

from campaign.cli.commands.check import target_to_read

_JSON_KEYS = ("creature", "area", "action", "distance", "heroes", "steps", "targets", "rule")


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
    from campaign.board.spec.setup import MapSetup
    from campaign.content.loading.loader import load_map
    from campaign.core.rng import stream

    game = start_map(load_map(scenario), MapSetup(), stream(0))
    shown = [
        (each["id"], each["area"], intent) for each in game.view(0)["creatures"] if (intent := each["intent"])
    ]
    if as_json:
        entries: list[dict[str, object]] = [
            {"creature": name, "area": area, **intent} for name, area, intent in shown
        ]
        click.echo(json.dumps([{key: entry[key] for key in _JSON_KEYS} for entry in entries]))
        return
    board = game.board
    lines = [
        f"{name} in {board.area_name(board.numbers[area])}: {intent['why']}" for name, area, intent in shown
    ]
    click.echo("\n".join(lines) or "No creature is on the map in round 1.")
