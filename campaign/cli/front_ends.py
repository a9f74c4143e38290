"""Choosing among the three ways to play."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from campaign.cli.options import require_terminal

if TYPE_CHECKING:
    from campaign.runs.open_run import OpenRun


def front_end(*, plain: bool, as_json: bool) -> Callable[[OpenRun], None]:
    if plain and as_json:
        raise click.UsageError("--plain and --json do not go together; choose one")
    if as_json:
        from campaign.cli.json_play import play_json

        return play_json
    if plain:
        from campaign.cli.plain_play import play_plain

        return play_plain
    return _play_on_screens


def _play_on_screens(open_run: OpenRun) -> None:
    # Asked only now, so that a wrong file is reported as such, with or without a terminal.
    require_terminal("add --plain or --json")
    from campaign.tui.launch import play

    play(open_run)
