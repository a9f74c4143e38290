"""A scenario's map as a networkx graph (M1)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from campaign.board.spec.scenario import Scenario

if TYPE_CHECKING:
    import networkx as nx


def build_graph(scenario: Scenario) -> nx.Graph[str]:
    """Every area, and every link that leads to one.

    A link's `shut` attribute says how it starts, and `only_from` names the end from which a one-way link is
    walked.
    """
    # Importing networkx takes a fifth of a second, which the title screen should not wait for.
    import networkx as nx

    areas = scenario.areas
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(sorted(areas))
    for shut in (False, True):
        graph.add_edges_from(
            (
                (name, other)
                for name in list(graph)
                for other in sorted(areas[name].shut if shut else areas[name].links)
                if other in areas and other != name
            ),
            shut=shut,
        )
    for name, area in areas.items():
        for other in area.one_way:
            if other in areas and other != name:
                graph.add_edge(name, other)
                # A link that is one-way from both ends runs both ways.
                if name not in areas[other].one_way:
                    graph.edges[name, other]["only_from"] = name
    return graph


def area_name(scenario: Scenario, area: str) -> str:
    """For sentences, in which a bare number would read as a distance."""
    return scenario.areas[area].name or (f"area {area}" if area.isdigit() else area)
