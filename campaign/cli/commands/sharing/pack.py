from __future__ import annotations

import click

from campaign.cli.commands.check import show_problems
from campaign.content.files import path_to_read, path_to_write
from campaign.content.problems import visible
from campaign.core.wording import counted


@click.command("pack", short_help="Check a folder, and make a zip file of it to hand on.")
@click.argument("folder", type=path_to_read, metavar="FOLDER")
@click.argument("file", type=path_to_write, metavar="FILE.zip")
@click.option("--force", is_flag=True, help="Replace FILE.zip if it exists.")
def command(folder: str, file: str, force: bool) -> None:
    """Check the campaigns, scenarios, card sets and decks in FOLDER, and make one zip file of them.

    The pack has the folder's name. The same files always give the same bytes.

    \b
    Examples:
      campaign pack saga saga.zip
    """
    from campaign.content.packs.installing import make_pack

    made = make_pack(folder, file, force=force)
    show_problems(made.warnings)
    click.echo(
        visible(f"Wrote {file}: the pack `{made.pack.name}`, {counted(len(made.pack.files), 'file')}.")
    )
