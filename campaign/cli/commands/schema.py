from __future__ import annotations

import click

from campaign.cli.options import name_duels_in_help
from campaign.core.registry import DUELS


@click.command("schema", short_help="Print the JSON Schema of the TOML formats.")
@click.argument(
    "kind",
    required=False,
    type=click.Choice(["scenario", "campaign", "deck", "expedition", "bestiary", *DUELS]),
    metavar="[KIND]",
)
def command(kind: str | None) -> None:
    """Print the JSON Schema of the TOML formats, for completion and checking in an editor.

    KIND narrows it to `scenario`, `campaign`, `deck`, `bestiary`, `expedition`, or the card sets of {duels}.
    To use it with Taplo, start a file with the line `#:schema ./scenario.schema.json`.

    \b
    Examples:
      campaign schema
      campaign schema scenario > scenario.schema.json
    """
    from campaign.content.format.schema import schema_text

    click.echo(schema_text(kind), nl=False)


name_duels_in_help(command)
