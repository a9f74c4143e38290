from __future__ import annotations

import shlex

import click

from campaign.content.files import path_to_read
from campaign.content.problems import visible


@click.command("install", short_help="Install a pack, or a newer version of one.")
@click.argument("file", type=path_to_read, metavar="FILE.zip")
def command(file: str) -> None:
    """Check a pack and install it, in place of any pack of the same name.

    Runs in progress keep the version that they began with.

    \b
    Examples:
      campaign install saga.zip
    """
    from campaign.content.packs.installing import install
    from campaign.content.packs.inventory import inventory
    from campaign.content.sources import INSTALLED

    new, earlier = install(file)
    about = f" ({new.credits.line})" if new.credits.line else ""
    replaced = f"version {earlier.version}" if earlier and earlier.version else "the earlier one"
    click.echo(f"Installed `{new.pack.name}`{about}" + (f", in place of {replaced}." if earlier else "."))
    for each in inventory():
        if (each.source, each.pack) != (INSTALLED, new.pack.name):
            continue
        name = shlex.quote(each.name)
        uses = {
            "expedition": f"campaign expedition {name}",
            "card set": f"campaign duel DUEL --cards {name}",
            "deck": f"campaign duel DUEL --decks {name}",
        }
        if each.kind != "bestiary":
            click.echo(visible(f"  {each.kind}: {uses.get(each.kind or '', f'campaign play {name}')}"))
