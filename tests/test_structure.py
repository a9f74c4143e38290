"""The shape of the source, beyond the layers that import-linter holds."""

from collections import Counter

import grimp
import networkx as nx
import pytest

MOST_MODULES = 15


@pytest.fixture(scope="module")
def imports():
    """grimp reads the source, so it counts imports inside functions and under TYPE_CHECKING too."""
    return grimp.build_graph("campaign", cache_dir=None)


def test_no_modules_import_each_other_in_a_circle(imports):
    graph = nx.DiGraph(
        {module: imports.find_modules_directly_imported_by(module) for module in imports.modules}
    )
    knots = (graph.subgraph(knot) for knot in nx.strongly_connected_components(graph) if len(knot) > 1)
    assert [" -> ".join(module for module, _ in nx.find_cycle(knot)) for knot in knots] == []


def test_no_folder_has_too_many_modules(imports):
    files = (module for module in imports.modules if not imports.find_children(module))
    sizes = Counter(module.rpartition(".")[0] for module in files)
    assert {folder: size for folder, size in sizes.items() if size > MOST_MODULES} == {}
