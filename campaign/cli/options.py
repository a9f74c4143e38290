"""Flags that several commands share."""

from __future__ import annotations

import sys
import unicodedata

import click

from campaign.core.registry import DUELS
from campaign.core.wording import listed

_LARGEST_SEED = 10**99


def _within_reason(_ctx: click.Context, _option: click.Parameter, seed: int | None) -> int | None:
    if seed is not None and abs(seed) > _LARGEST_SEED:
        raise click.BadParameter("use a number of under 100 digits")
    return seed


seed_option = click.option(
    "--seed", type=int, metavar="N", callback=_within_reason, help="Make everything random repeatable."
)
save_option = click.option(
    "--save",
    metavar="FILE",
    help="Save the run to this new file or into this folder, not to the saves folder.",
)
plain_option = click.option(
    "--plain", is_flag=True, help="Numbered choices, line by line; meant for screen readers."
)
json_play_option = click.option(
    "--json", "as_json", is_flag=True, help="Write one JSON object a line, and read one option id a line."
)


def require_terminal(mend: str) -> None:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise click.UsageError(f"the game's screens need a terminal; without one, {mend}")


def ids_in(listed: str) -> tuple[str, ...]:
    """The ids of a flag such as `--party wren,tam`."""
    return tuple(unicodedata.normalize("NFC", name.strip()) for name in listed.split(",") if name.strip())


def name_duels_in_help(command: click.Command) -> None:
    """Fill in `{duels}` in a command's docstring."""
    command.help = (command.help or "").format(duels=listed(list(DUELS), "or"))
