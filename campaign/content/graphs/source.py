"""A graph file that is being read, and what must be said about it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import networkx as nx

from campaign.content.problems import BadFile, LocatedProblem, bad_file, shortened, visible

Graph: TypeAlias = "nx.Graph[Any]"
_MOST_LISTED = 8


@dataclass(frozen=True, slots=True)
class Source:
    """`warnings` are about guesses that may be wrong; `notes` say what a map has no place for."""

    name: str
    text: str
    warnings: list[LocatedProblem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def warn(self, message: str, line: int = 1) -> None:
        self.warnings.append(LocatedProblem(self.name, line, message, warning=True))

    def refusal(self, message: str, line: int = 1) -> BadFile:
        return bad_file(self.name, message, line)

    def line_of(self, part: str) -> int:
        """The first line that holds `part`, or else line 1."""
        return self.text.count("\n", 0, max(self.text.find(part), 0)) + 1

    def leave_out(self, what: str, names: Iterable[object]) -> None:
        if shown := listed(names):
            self.notes.append(f"Left out {what}: {shown}.")


def listed(names: Iterable[object]) -> str:
    """The first few names, each once, and how many more there are."""
    every = list(dict.fromkeys(map(str, names)))
    shown = ", ".join(f"`{visible(shortened(name))}`" for name in every[:_MOST_LISTED])
    return shown + (f" and {len(every) - _MOST_LISTED} more" if every[_MOST_LISTED:] else "")


def settle_groups(graph: Graph, groups: Iterable[str], source: Source) -> None:
    """A box around other nodes is an area only if a link ends at it."""
    names = {group: graph.nodes[group].get("label") or group for group in groups if group in graph}
    if linked := listed(name for group, name in names.items() if graph.degree(group)):
        source.warn(f"a group that a link ends at becomes an area, not linked to its members: {linked}")
    boxes = [group for group in names if not graph.degree(group)]
    source.leave_out("groups, whose members are kept", (names[group] for group in boxes))
    graph.remove_nodes_from(boxes)
