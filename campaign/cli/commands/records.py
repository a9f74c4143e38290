from __future__ import annotations

import json

import click

_LATEST = 10


@click.command("records", short_help="Show the finished runs, wins and best scores.")
@click.option("--json", "as_json", is_flag=True, help="Write every run and figure as JSON.")
def command(as_json: bool) -> None:
    """Show what your finished expeditions, campaigns, scenarios and duels add up to.

    \b
    Examples:
      campaign records
      campaign records --json
    """
    from dataclasses import replace

    from campaign.runs.records.figures import records_data
    from campaign.runs.records.pages import NOTHING_YET, in_lines, latest, summary_pages
    from campaign.runs.records.reading import read_records

    records = read_records()
    for problem in records.problems:
        click.echo(str(replace(problem, warning=True)), err=True)
    if as_json:
        click.echo(json.dumps(records_data(records)))
    elif not records.runs:
        click.echo(NOTHING_YET)
    else:
        sections = [section for page in summary_pages(records) for section in page.sections()]
        sections.append(latest(records.runs, _LATEST))
        click.echo("\n\n".join("\n".join(in_lines(section)) for section in sections))
