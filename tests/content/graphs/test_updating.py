"""A redrawn map comes into a scenario, and what the author wrote stays."""

import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from campaign.cli.commands.import_graph import command
from tests.content.authoring import write

SCENARIO = """format = 1
title = "Keep"  # working title

[areas.a]
name = "Gate"
text = "Mine."
links = ["b", "c"]  # two ways
shut = ["d"]

[areas.b]
name = "Yard"

[areas.d]
name = "Vault"

[areas.c]
text = "Cold."  # too short?

# The party.
[heroes.ann]
area = "b"

[goal]
reach = "d"
"""


def updated(graph, scenario=SCENARIO):
    done = CliRunner().invoke(
        command, [str(write("g.txt", graph)), str(write("s.toml", scenario)), "--update"]
    )
    assert done.exit_code == 0, done.exception
    text = Path("s.toml").read_text(encoding="utf-8")
    return text, tomllib.loads(text)["areas"], done.output


def test_the_same_map_changes_nothing():
    assert updated("a,b\na,c\na,d\n")[0] == SCENARIO


def test_areas_come_and_go_and_the_script_and_comments_stay():
    text, areas, said = updated("a,b\nb,e\n")
    assert areas == {
        "a": {"name": "Gate", "text": "Mine.", "links": ["b"], "shut": ["d"]},
        "b": {"name": "Yard", "links": ["e"]},
        "d": {"name": "Vault"},
        "e": {},
    }
    for part in ("# working title", "# two ways", "# too short?", "Cold.", "# The party.\n[heroes.ann]"):
        assert part in text
    assert "Removed areas: `c`" in said
    assert "as the script names them: `d`" in said


def test_comments_outlive_the_values_beside_them():
    scenario = '[areas.a]\nlinks = [\n"b", # door\n]\n[areas.b]\n[areas.b.link_looks]\na = "road"\n# Next.\n'
    text, areas, _ = updated("a,c\n", scenario)
    assert (set(areas), text.count("# door"), text.count("# Next.")) == ({"a", "c"}, 1, 1)


def test_renumbered_nodes_are_told_by_their_names():
    _, areas, _ = updated("graph TD\n b[Gate] --- a[Yard] --- d[Pond]\n b --- x[Vault]")
    assert {area: each["name"] for area, each in areas.items()} == {
        "a": "Gate",
        "b": "Yard",
        "d": "Vault",
        "d-2": "Pond",
    }
    assert areas["b"]["links"] == ["d-2"]


@pytest.mark.parametrize(
    "scenario", ['[areas]\na = { links = ["b"] }\nb = {}\n', 'areas = { a = { links = ["b"] }, b = {} }\n']
)
def test_areas_may_be_written_inline(scenario):
    assert updated("a,c\n", scenario)[1] == {"a": {"links": ["c"]}, "c": {}}
