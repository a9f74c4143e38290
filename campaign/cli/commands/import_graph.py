from __future__ import annotations

from typing import TYPE_CHECKING

import click

from campaign.cli.commands.check import show_problems
from campaign.cli.commands.new import force_option, show_next_steps
from campaign.content.files import path_to_read, path_to_write
from campaign.content.problems import visible
from campaign.core.wording import counted

if TYPE_CHECKING:
    from campaign.content.graphs.importing import Imported


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise click.BadParameter(f"`{visible(name)}` is no text encoding; one is `windows-1252`.") from None
    return name


@click.command("import", short_help="Make a scenario from a graph file.")
@click.argument("graph", type=path_to_read)
@click.argument("file", type=path_to_write)
@click.option(
    "--header/--no-header",
    default=None,
    help="Whether the first row of an edge list names its columns. Without either, it is told from the rows.",
)
@click.option(
    "--encoding", type=_encoding, metavar="NAME", help="The encoding of GRAPH, if it is not Unicode."
)
@click.option("--update", is_flag=True, help="Bring the map into FILE, keeping its script and comments.")
@force_option
def command(
    graph: str, file: str, header: bool | None, encoding: str | None, update: bool, force: bool
) -> None:
    """Write the scenario FILE with the nodes and links of GRAPH, keeping names and positions.

    GRAPH is GraphML, GEXF, GML, DOT, a Mermaid flowchart, node-link JSON, an edge list or a table of exits.
    A new scenario also gets a hero, creatures and a goal, so that it plays at once.

    \b
    Examples:
      campaign import metro.graphml metro.toml
      campaign import roads.csv roads.toml --header
      campaign import metro.graphml metro.toml --update
    """
    from campaign.content.graphs.importing import import_graph
    from campaign.content.writing import refuse_existing, refuse_input_as_output, write_new

    if update and force:
        raise click.UsageError("--update keeps the script and --force replaces it; give only one.")
    refuse_input_as_output(graph, file)
    refuse_existing(file, force=force or update)
    imported = import_graph(graph, header=header, encoding=encoding)
    if update:
        _update(file, imported)
        return
    write_new(file, imported.text, force=force)
    _show_remarks(imported)
    click.echo(
        f"Wrote {visible(file)}: {counted(imported.areas, 'area')} and {counted(imported.links, 'link')}."
    )
    click.echo("Added a hero, two creatures and a goal, for you to change.", err=True)
    show_next_steps(file)


def _update(file: str, imported: Imported) -> None:
    from campaign.content.checks.files import check_files
    from campaign.content.graphs.updating import update_map
    from campaign.content.writing import write_new

    updated = update_map(file, imported.drawn)
    write_new(file, updated.text, force=True)
    _show_remarks(imported)
    click.echo(f"Updated {visible(file)}." if updated.changes else f"{visible(file)} has this map already.")
    for change in updated.changes:
        click.echo(change)
    show_problems(check_files((file,)))


def _show_remarks(imported: Imported) -> None:
    show_problems(imported.warnings)
    for note in imported.notes:
        click.echo(note, err=True)
