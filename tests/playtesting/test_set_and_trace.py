import json
from pathlib import Path

import pytest

import campaign
from campaign.runs.starting import resume
from tests.playtesting.commands import report, run

TRACE = """\
The gate, round 1
  event 3 (on round): fires
  event 2 (on hero-enters) for scout in gate: no, it waits until a hero enters yard
  event 1 (on hero-enters) for scout in gate: no, flag `alarm` is not set
  guard-1, rule 1 of minds.wary (attack): no, “alarm” is not in effect
  guard-1, rule 2 of minds.wary (approach): fires, as noise is at least 3
The gate, round 2
  event 1 (on hero-enters) for scout in yard: no, it waits until a hero enters gate
  event 2 (on hero-enters) for scout in yard: no, noise is under 5
"""


@pytest.mark.parametrize(
    ("flags", "action"), [("", "wait"), ("--set alarm", "attack"), ("--set noise=3", "move")]
)
def test_set_changes_the_intents_of_a_chapter(flags, action):
    (intent,) = json.loads(run(f"intents saga.toml --chapter gate --json {flags}"))
    assert intent["action"] == action


def test_set_changes_the_preview():
    assert run("preview gate.toml --set alarm") != run("preview gate.toml")


@pytest.mark.parametrize("command", ["play --json", "preview", "intents", "simulate"])
def test_a_misspelt_name_is_refused(command):
    assert "`alarm`" in run(f"{command} gate.toml --set alram", 2)


@pytest.mark.parametrize(
    ("given", "words"), [("alarm=2", "a flag"), ("noise=10", "0 to 9"), ("noise=x", "NAME=N")]
)
def test_a_wrong_value_is_refused(given, words):
    assert words in run(f"intents gate.toml --set {given}", 2)


def test_the_save_keeps_what_was_set():
    run(
        "play saga.toml --chapter gate --set alarm --set noise=4 --set gold=7 --set on=0 --json --save r.toml"
    )
    with resume(Path("r.toml")) as open_run:
        game = open_run.run.origin.start().map
    assert (game.flags, game.counter("noise", None), game.counter("gold", None)) == ({"alarm"}, 4, 7)


def test_a_run_with_set_is_not_recorded():
    answers = ["choose:1", "move:scout:gate", "end", "move:scout:yard"]
    assert '"result": "won"' in run("play gate.toml --set noise=1 --json", answers=answers)
    assert "The gate" not in run("records --json")
    run("play gate.toml --json", answers=answers)
    assert "The gate" in run("records --json")


def test_the_trace_says_why_and_leaves_forecasts_out():
    answers = ["choose:1", "move:scout:gate", "end", "move:scout:yard"]
    run("play gate.toml --json --set noise=3 --trace trace.txt", answers=answers)
    assert Path("trace.txt").read_text("utf-8") == TRACE


def test_intents_traces_the_opening():
    assert "guard-1, rule 1 of minds.wary (attack): fires, as “alarm”" in run(
        "intents gate.toml --trace --set alarm"
    )


def names(found):
    return {kind: [each["name"] for each in entries] for kind, entries in found["never"].items() if entries}


def test_simulate_takes_each_answer_at_camp_and_lists_what_never_came_up():
    found = report("saga.toml --games 2 --players easy")
    assert [chapter["games"] for chapter in found["chapters"]] == [2, 1]
    missed = names(found)
    assert len(missed.pop("choices")) == 1
    assert missed == {
        "endings": ["rich"],
        "branches": ["on to rich"],
        "events": ["event 1 (on hero-enters)", "event 2 (on hero-enters)"],
        # The scout is in the yard before the guard has a turn.
        "rules": [
            "rule 1 of minds.wary (attack)",
            "rule 2 of minds.wary (approach)",
            "rule 3 of minds.wary (wait)",
        ],
        "abilities": ["shout"],
    }
    assert names(report("saga.toml --games 1 --players easy --set gold=10"))["endings"] == ["home", "away"]


def test_explore_takes_each_answer_on_the_map():
    assert "choices" not in names(report("gate.toml --games 2 --players easy --explore"))


def test_simulate_draws_where_heroes_fell():
    gate = Path("gate.toml")
    gate.write_text(gate.read_text("utf-8").replace('reach = "yard"', "survive = 3"), encoding="utf-8")
    found = report("gate.toml --games 4 --players easy --set alarm")
    (place,) = found["falls"]
    assert place["falls"] == 4 - found["wins"][0] > 0
    text = run("simulate gate.toml --games 4 --players easy --set alarm --seed 1")
    heading, drawing = text.split("Where heroes fell")[1].split("\n", 1)
    assert heading.endswith(f"{place['area']} {place['falls']}")
    assert str(place["falls"]) in drawing


def test_python_sets_a_counter_of_the_campaign():
    assert campaign.start(campaign.load("saga.toml"), seed=1, set={"gold": 10}).play("easy").title == "Rich"
