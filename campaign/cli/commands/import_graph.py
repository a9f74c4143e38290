from __future__ import annotations

import click

from campaign.cli.commands.check import show_problems
from campaign.cli.commands.new import force_option, show_next_steps
from campaign.content.files import path_to_read, path_to_write
from campaign.content.problems import visible
from campaign.core.wording import counted


@click.command("import", short_help="Make a scenario from a graph file.")
@click.argument("graph", type=path_to_read)
@click.argument("file", type=path_to_write)
@click.option(
    "--header/--no-header",
    default=None,
    help="Whether the first row of an edge list names its columns. Without either, it is told from the rows.",
)
@force_option
def command(graph: str, file: str, header: bool | None, force: bool) -> None:
    """Write the scenario FILE with the nodes and links of GRAPH, keeping names and positions.

    GRAPH is GraphML, GML, node-link JSON or an edge list (parted by commas, semicolons, tabs or spaces). The
    scenario also gets a hero, creatures and a goal, so that it plays at once.

    \b
    Examples:
      campaign import metro.graphml metro.toml
      campaign import roads.csv roads.toml --header
    """
    from campaign.content.graphs.importing import import_graph
    from campaign.content.writing import refuse_existing, refuse_input_as_output, write_new

    refuse_input_as_output(graph, file)
    refuse_existing(file, force=force)
    imported = import_graph(graph, header=header)
    write_new(file, imported.text, force=force)
    show_problems(imported.warnings)
    click.echo(
        f"Wrote {visible(file)}: {counted(imported.areas, 'area')} and {counted(imported.links, 'link')}."
    )
    show_next_steps(file)
