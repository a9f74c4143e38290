from __future__ import annotations

import click

from campaign.content.problems import visible


@click.command("uninstall", short_help="Remove an installed pack.")
@click.argument("name")
def command(name: str) -> None:
    """Remove an installed pack. Runs of it can still be resumed.

    \b
    Examples:
      campaign uninstall saga
    """
    from campaign.content.packs.installing import uninstall

    uninstall(name)
    click.echo(visible(f"Removed `{name}`. Runs of it can still be resumed."))
