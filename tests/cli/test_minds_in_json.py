import json

from tests.program import campaign, messages_of

SCENARIO = """
format = 1
title = "The well"
areas = { gate.links = "yard", yard.links = "well", well.links = "ledge", ledge = {} }
heroes.ann.area = "gate"
creatures.hag = { mind = "own", speed = 2, range = 0 }
minds.own.rules = [{ if = { enemy_within = 1 }, do = "flee" }, { do = "approach", to = { area = "well" } }]
spawns = [
  { creature = "hag", area = "well" },
  { creature = "hag", area = "ledge" },
  { creature = "hag", area = "yard" },
]
goal.survive = 3
"""


def test_intents_and_play_show_the_same_minds_and_the_creatures_follow_them(tmp_path):
    file = tmp_path / "well.toml"
    file.write_text(SCENARIO)
    keys = ("action", "rule", "heroes", "targets", "steps")
    expected = [
        ("wait", None, [], [], []),
        ("move", 1, [], ["well"], ["well"]),
        ("move", 0, ["ann"], [], ["well"]),
    ]
    listed = json.loads(campaign("intents", file, "--json").stdout)
    assert [tuple(entry[key] for key in keys) for entry in listed] == expected
    first, second = messages_of(campaign("play", file, "--json", lines=["end"]).stdout)[:2]
    assert [tuple(each["intent"][key] for key in keys) for each in first["view"]["creatures"]] == expected
    assert [each["area"] for each in second["view"]["creatures"]] == ["well", "well", "ledge"]
