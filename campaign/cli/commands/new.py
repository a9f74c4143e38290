from __future__ import annotations

import shlex

import click

from campaign.content.files import path_to_write
from campaign.content.problems import visible
from campaign.core.registry import DUELS
from campaign.core.wording import listed

force_option = click.option("--force", is_flag=True, help="Replace the file if it exists.")


@click.command("new", short_help="Write a commented starter that plays.")
@click.argument("file", type=path_to_write)
@click.option(
    "--kind",
    type=click.Choice(["scenario", "campaign", *DUELS]),
    default="scenario",
    show_default=True,
    help="What to start. A duel's name starts a card set for it.",
)
@force_option
def command(file: str, kind: str, force: bool) -> None:
    """Write FILE: a commented scenario, campaign or card set that plays as it is.

    A campaign comes with two chapter files. A schema is written beside FILE unless one is there, so that
    editors which use Taplo complete and explain the keys.

    \b
    Examples:
      campaign new ford.toml
      campaign new saga/campaign.toml --kind campaign
      campaign new fen.toml --kind monster-box
    """
    from campaign.content.starter import write_starter

    written = write_starter(file, kind, force=force)
    click.echo(f"Wrote {visible(listed(written))}.")
    show_next_steps(file, kind)


def show_next_steps(file: str, kind: str = "scenario") -> None:
    name = visible(shlex.quote(file))
    steps = {f"check {name}": "explains every mistake"}
    if kind in DUELS:
        steps[f"duel {kind} --cards {name}"] = "plays with these cards"
    else:
        steps |= {f"preview {name}": "draws the map as you edit", f"play {name}": "plays it"}
    width = max(map(len, steps))
    for step, purpose in steps.items():
        click.echo(f"  campaign {step:<{width}}  {purpose}")
