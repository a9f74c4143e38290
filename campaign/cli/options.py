"""Flags that several commands share, and what they stand for."""

from __future__ import annotations

import sys
import unicodedata
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from campaign.core.registry import DUELS
from campaign.core.wording import listed

if TYPE_CHECKING:
    from campaign.runs.open_run import OpenRun
    from campaign.story.bundle import Bundle
    from campaign.story.mode import RunSetup

MOST_SEATS = max(listing.most_seats for listing in DUELS.values())
VARIANTS = listed(list(dict.fromkeys(each for listing in DUELS.values() for each in listing.variants)), "or")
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


def teams_in(listed: str, seats: int | None) -> tuple[int, ...]:
    """The value of `--teams`: each seat's team. `seats` is None where the teams settle it."""
    names = ids_in(listed)
    if not all(name in [str(team + 1) for team in range(MOST_SEATS)] for name in names):
        message = f"give each seat a team from 1 to {MOST_SEATS}, as in 1,2,1,2"
        raise click.BadParameter(message, param_hint="--teams")
    if names and seats is not None and len(names) != seats:
        raise click.BadParameter(f"give one team for each of the {seats} seats", param_hint="--teams")
    if names and not 2 <= len(names) <= MOST_SEATS:
        raise click.BadParameter(f"a table has 2 to {MOST_SEATS} seats", param_hint="--teams")
    return tuple(map(int, names))


def require_fit(setup: RunSetup, bundle: Bundle) -> None:
    if problem := setup.problem(bundle):
        raise click.UsageError(problem)


def name_duels_in_help(command: click.Command) -> None:
    """Fill in `{duels}` in a command's docstring."""
    command.help = (command.help or "").format(duels=listed(list(DUELS), "or"))


def front_end(*, plain: bool, as_json: bool) -> Callable[[OpenRun], None]:
    if plain and as_json:
        raise click.UsageError("--plain and --json do not go together; choose one")
    if as_json:
        from campaign.cli.json_play import play_json

        return play_json
    if plain:
        from campaign.cli.plain.play import play_plain

        return play_plain
    return _play_on_screens


def _play_on_screens(open_run: OpenRun) -> None:
    # Asked only now, so that a wrong file is reported as such, with or without a terminal.
    require_terminal("add --plain or --json")
    from campaign.tui.launch import play

    play(open_run)
