import json

import pytest
from click.testing import CliRunner

from campaign.cli.commands.intents import command
from campaign.content.writing import scenario_text
from tests.board.positions import scenario


@pytest.fixture
def intents(tmp_path):
    def run(made, *flags):
        file = tmp_path / "map.toml"
        file.write_text(scenario_text(made))
        return CliRunner().invoke(command, [str(file), *flags], catch_exceptions=False).output

    return run


def test_json_has_an_entry_for_each_creature_of_round_1(intents):
    creatures = {"orc": "C", "bow": {"area": "B", "range": 1}, "eel": "Z", "late": {"area": "B", "round": 2}}
    made = scenario({"eve": "E", "ann": "A"}, creatures, paths="ABCDE Z")
    assert [tuple(entry.values()) for entry in json.loads(intents(made, "--json"))] == [
        ("orc-1", "C", "move", 2, ["ann", "eve"], ["B", "D"], [], 1),
        ("bow-1", "B", "attack", 1, ["ann"], [], [], 0),
        ("eel-1", "Z", "wait", None, [], [], [], None),
    ]


def test_text_says_why(intents):
    assert intents(scenario({"ann": "A"}, {"orc": "C"})) == (
        "orc-1 in C: The nearest hero, ann, is 2 away and its range is 0, so it moves to B.\n"
    )


def test_a_map_without_creatures_has_no_intents(intents):
    assert intents(scenario(), "--json") == "[]\n"
    assert "No creature" in intents(scenario())


def test_the_london_board_has_six_creatures_on_the_move(london):
    entries = json.loads(CliRunner().invoke(command, [str(london), "--json"]).output)
    assert [entry["action"] for entry in entries] == ["move"] * 6
    assert entries[0] == {
        "creature": "hound-1",
        "area": "67",
        "action": "move",
        "distance": 9,
        "heroes": ["medic"],
        "steps": ["66"],
        "targets": [],
        "rule": 1,
    }
