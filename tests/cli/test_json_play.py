import pytest

from campaign.core.registry import DUELS
from tests.program import campaign, messages_of
from tests.runs.playing import CROSSING, KINDS, new_run, play_on


def start_of(kind):
    return ["duel", kind] if kind in DUELS else ["play", CROSSING]


def persons_answers(kind):
    run, answers = new_run(kind), []
    while not run.ending:
        answers.append(run.question("normal").solve().option_id)
        play_on(run, 1)
    return answers


def play_json(kind, lines, *flags, **environment):
    done = campaign(*start_of(kind), "--seed", 1, "--json", *flags, lines=lines, **environment)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize("kind", KINDS)
def test_resumed_run_goes_on_byte_for_byte_as_an_unbroken_one(kind, tmp_path):
    answers, save = persons_answers(kind), tmp_path / "run.toml"
    half = len(answers) // 2
    unbroken = play_json(kind, answers, PYTHONHASHSEED="1")
    first = play_json(kind, answers[:half], "--save", save, PYTHONHASHSEED="2")
    again, rest = campaign("resume", save, "--json", lines=answers[half:]).stdout.split("\n", 1)
    assert first + rest == unbroken
    assert messages_of(again) == [{**messages_of(first)[-1], "events": []}]
    *decisions, end = messages_of(unbroken)
    assert [decision["step"] for decision in decisions] == list(range(1, len(answers) + 1))
    assert {decision["game"] for decision in decisions} == (set(KINDS) if kind == "map" else {kind})
    assert (end["type"], end["result"] in ("won", "lost", "draw")) == ("end", True)


@pytest.mark.parametrize("line", ["fly", "", ":undo", ":save", "move:scout:ferry", "\x1b[2J", "x" * 100_000])
def test_line_that_is_no_option_gets_an_error_and_the_same_decision(line):
    asked, error, again = messages_of(play_json("map", [line]))
    assert (error["type"], again) == ("error", asked)
    assert "\x1b" not in error["message"]
    assert 0 < len(error["message"]) < 300


def test_hint_comes_with_the_same_decision():
    asked, again = messages_of(play_json("map", [":hint"]))
    hint = again.pop("hint")
    assert again == asked
    assert {"id": hint["id"], "label": hint["label"]} in asked["options"]
    assert hint["reason"]


def test_undo_outlasts_a_resume():
    opening, _ = messages_of(play_json("map", ["brace:scout\r"]))
    _, undone = messages_of(campaign("resume", "--json", lines=[":undo"]).stdout)
    assert undone == {**opening, "step": 3, "events": []}


def test_conceding_ends_a_duel_and_a_finished_run_only_says_so():
    assert messages_of(play_json("arena", [":concede"]))[-1]["result"] == "lost"
    (end,) = messages_of(campaign("resume", "--json").stdout)
    assert (end["type"], end["result"]) == ("end", "lost")


def test_unsaved_run_warns_once_and_can_be_saved_elsewhere(tmp_path):
    (tmp_path / "file").touch()
    lines = ["brace:scout", f":save {tmp_path / 'rescued.toml'}", "brace:smith"]
    done = campaign("play", CROSSING, "--json", "--save", tmp_path / "file" / "run.toml", lines=lines)
    assert (done.returncode, done.stderr.count("warning: The run is not being saved")) == (0, 1)
    assert messages_of(campaign("resume", tmp_path / "rescued.toml", "--json").stdout)[0]["step"] == 3
