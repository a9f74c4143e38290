from __future__ import annotations

import click

from campaign.cli.options import front_end, json_play_option, plain_option
from campaign.content.files import path_to_read


@click.command("resume", short_help="Go on with a run.")
@click.argument("save", type=path_to_read, required=False)
@plain_option
@json_play_option
def command(save: str | None, plain: bool, as_json: bool) -> None:
    """Go on with a run, and keep saving to its file. SAVE is a file, or a name that `campaign saves` lists.

    Without SAVE it is the latest run in the saves folder that has not ended. A named save stays as
    it is, and the play is a new run.

    \b
    Examples:
      campaign resume
      campaign resume arena-2 --plain
    """
    from campaign.content.folders import saves_folder
    from campaign.content.problems import bad_path, visible
    from campaign.runs.listing import latest_save
    from campaign.runs.saves.folder import find_save
    from campaign.runs.starting import resume, resume_latest

    play = front_end(plain=plain, as_json=as_json)
    path = latest_save() if save is None else find_save(save)
    if path is None:
        raise bad_path(saves_folder(), "there is no saved run here; start one with `campaign play`")
    with resume_latest(path) if save is None else resume(path) as open_run:
        if open_run.path != path:
            note = f"note: {path} is a named save and stays as it is; this run is saved in {open_run.path}."
            click.echo(visible(note), err=True)
        play(open_run)
