from __future__ import annotations

import json
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from campaign.runs.listing import ListedRun


@click.command("saves", short_help="List the runs.")
@click.option("--json", "as_json", is_flag=True, help="Write the list as JSON.")
def command(as_json: bool) -> None:
    """List the runs in the saves folder, newest first.

    \b
    Examples:
      campaign saves
      campaign saves --json
    """
    from campaign.content.folders import saves_folder
    from campaign.content.problems import visible
    from campaign.runs.listing import list_saves

    runs = list_saves()
    if as_json:
        click.echo(json.dumps([run.to_data() for run in runs]))
        return
    click.echo(visible(f"Runs in {saves_folder()}:" if runs else f"There is no run in {saves_folder()}."))
    if runs:
        click.echo("\n".join("\n  ".join(map(visible, _lines(run))) for run in runs))


def _lines(run: ListedRun) -> list[str]:
    summary = run.summary
    if summary is None:
        return [run.path.stem, f"Cannot be opened: {run.problem}."]
    where = summary.label if summary.chapter in ("", summary.title) else f"{summary.label}: {summary.chapter}"
    lines = [
        f"{run.path.stem}  {where}" + (f" ({summary.result})" if summary.result else ""),
        f"{', '.join(summary.party)}; played {summary.time_played}; saved {summary.date}",
    ]
    if run.is_elsewhere:
        lines.append(f"Saved elsewhere, in {run.path}.")
    if run.went_on_in:
        lines.append(f"An older position: the run went on in {run.went_on_in}.")
    return [*lines, f"The previous save will open, as {run.problem}."] if run.problem else lines
