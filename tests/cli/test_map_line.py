"""The line `:map` of `--json`."""

from tests.program import campaign, messages_of

PIT = """\
format = 1
title = "Pit"
areas.ledge = { one_way = "cellar", links = "hall", shut = "vault" }
areas.hall = { links = ["attic", "nook"] }
areas.attic = { hidden = "unexplored", links = "roof" }
areas.nook = { hidden = "secret" }
areas.roof = { hidden = "unexplored" }
areas.cellar = {}
areas.vault = {}
heroes.ann.area = "ledge"
goal.survive = 3
"""


def test_map_repeats_the_decision_with_the_links_that_can_be_walked(tmp_path):
    (file := tmp_path / "pit.toml").write_text(PIT)
    first, again = messages_of(campaign("play", file, "--seed", 1, "--json", lines=[":map"]).stdout)
    assert {area["id"]: area["links"] for area in again.pop("map")["areas"]} == {
        "attic": [],
        "cellar": [],
        "hall": ["attic", "ledge"],
        "ledge": ["cellar", "hall"],
        "vault": [],
    }
    assert again == first


def test_map_is_refused_in_a_duel():
    first, error, again = messages_of(
        campaign("duel", "monster-box", "--seed", 1, "--json", lines=[":map"]).stdout
    )
    assert (error, again) == ({"type": "error", "message": "there is no map here"}, first)
