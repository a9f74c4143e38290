from __future__ import annotations

import click

from campaign.cli.options import plain_option, require_terminal
from campaign.content.files import path_to_read


@click.command("replay", short_help="Step through a run, or verify it.")
@click.argument("save", type=path_to_read)
@click.option("--verify", is_flag=True, help="Only check that the history leads to the saved state.")
@plain_option
def command(save: str, verify: bool, plain: bool) -> None:
    """Step forward and back through the run in SAVE, and play on from any point as a new run.

    \b
    Examples:
      campaign replay arena-2
      campaign replay run.toml --verify
    """
    from campaign.content.problems import bad_file, visible
    from campaign.core.wording import counted
    from campaign.runs.replay import Replay, open_replay
    from campaign.runs.saves.decoding import read_save
    from campaign.runs.saves.folder import find_save

    path = find_save(save)
    if verify:
        # This very file is in question, so the previous save does not stand in for it.
        record, _ = read_save(path)
        if divergence := Replay(record).verify():
            raise bad_file(path, str(divergence))
        actions = counted(len(record.history), "action")
        click.echo(visible(f"{path}: the history of {actions} leads to the saved state"))
        return
    opened = open_replay(path)
    if plain:
        from campaign.cli.plain.replay import replay_plain

        replay_plain(opened)
        return
    require_terminal("add --plain or --verify")
    from campaign.tui.launch import replay

    replay(opened)
