from __future__ import annotations

import json

import click

from campaign.content.problems import visible


@click.command("list", short_help="List the campaigns, scenarios, card sets and decks.")
@click.option("--json", "as_json", is_flag=True, help="Write the list as JSON.")
def command(as_json: bool) -> None:
    """List the shipped content, your own and the installed packs, and what cannot be read, with the reason.

    \b
    Examples:
      campaign list
      campaign list --json
    """
    from rich.cells import cell_len

    from campaign.content.folders import user_scenarios
    from campaign.content.packs.inventory import inventory
    from campaign.content.sources import INSTALLED, SHIPPED, YOURS

    holdings = inventory()
    if as_json:
        click.echo(json.dumps([each.to_data() for each in holdings]))
        return
    width = max(cell_len(each.name) for each in holdings)
    headings = {SHIPPED: "Shipped", YOURS: visible(f"Yours, in {user_scenarios()}"), INSTALLED: "Installed"}
    for source, heading in headings.items():
        listed = [each for each in holdings if each.source == source]
        click.echo(f"{heading}:" if listed else f"{heading}: nothing")
        for each in listed:
            about = ", ".join(filter(None, (each.title, each.credits.line)))
            name = each.name + " " * (width - cell_len(each.name))
            click.echo(f"  {name}  {each.kind or 'unreadable':<10}  {about}".rstrip())
            if each.problem:
                click.echo(f"    {each.problem}")
