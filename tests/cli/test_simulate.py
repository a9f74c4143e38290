import json
import os
import signal
import subprocess
from functools import partial

import pytest
from click.testing import CliRunner

from campaign.cli.main import program
from tests.program import PROGRAM, campaign
from tests.released.comparing import CONTENT

ROAD = """
format = 1
title = "The road"
areas.a.links = ["b"]
areas.b.links = ["c"]
areas.c.links = ["d"]
areas.d.links = ["e"]
areas.e.name = "The tower"
heroes.scout.area = "a"
heroes.scout.health = {health}
goal.{goal}

[creatures.archer]
range = 4
attack = 5
health = 40

[[spawns]]
creature = "archer"
area = "e"
"""


def simulate(*arguments):
    return CliRunner().invoke(program, ["simulate", *map(str, arguments)])


def report(*arguments):
    result = simulate(*arguments, "--json", "--seed", 1)
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


@pytest.fixture
def road(tmp_path):
    (tmp_path / "road.toml").write_text(ROAD.format(health=9, goal='reach = "d"'))
    return tmp_path / "road.toml"


def test_wins_are_in_the_order_of_the_players():
    figures = report("monster-box", "--games", 6, "--players", "random,normal")
    assert (figures["games"], figures["wins"], figures["draws"]) == (6, [0, 6], 0)
    assert figures["endings"] == {"knockout": 6}
    assert figures["players"][1]["interval"] == [0.6097, 1]


def test_the_last_level_fills_the_table():
    figures = report(
        "card-battle", "--games", 4, "--seats", 4, "--players", "normal,easy", "--variant", "learner"
    )
    assert [player["level"] for player in figures["players"]] == ["normal", "easy", "easy", "easy"]
    assert sum(figures["wins"]) + figures["draws"] == 4
    assert "reaction" not in {card["kind"] for card in figures["cards"].values()}


def test_the_printed_seed_repeats_the_report():
    first = simulate("monster-box", "--games", 4).stdout
    assert simulate("monster-box", "--games", 4, "--seed", first.splitlines()[0].split()[-1]).stdout == first
    assert "95% interval" in first
    assert max(map(len, first.split("Played:")[0].splitlines())) <= 80


def test_an_authors_team_can_be_measured_against_the_shipped_ones(tmp_path):
    (tmp_path / "mine.toml").write_text(
        'format = 1\nduel = "monster-box"\nextends = "monster-box"\n'
        'monsters.giant = { name = "Giant", element = "fire", health = 10000 }\n'
        'teams.mine = { name = "Mine", monsters = ["giant", "mill-eel", "bog-hare"] }\n'
    )
    figures = report("monster-box", "--games", 8, "--cards", tmp_path / "mine.toml", "--decks", "mine")
    assert figures["decks"]["mine"]["wins"] == 8
    assert len(figures["decks"]) == 5
    assert figures["cards"]["giant"]["played"] == 8


def test_a_scenario_reports_wins_rounds_and_attacks(road):
    figures = report(road, "--games", 5)
    assert (figures["wins"], figures["losses"], figures["endings"]) == ([5], {}, {"goal": 5})
    assert figures["mean_turns"] - 1 == figures["mean_attacks"] > 0
    assert report(road, "--games", 5, "--jobs", 2) == figures


def test_a_scenario_reports_what_ended_the_losses(road):
    road.write_text(ROAD.format(health=1, goal="survive = 40"))
    assert report(road, "--games", 3)["losses"] == {"party-down": 3}
    assert "Losses: party-down 3 (100.0%)" in simulate(road, "--games", 3).stdout


def test_a_chapter_is_played_alone_by_the_party_that_is_named():
    figures = report("last-dry-mile", "--games", 2, "--chapter", "eels-foot", "--party", "teal")
    assert [chapter["games"] for chapter in figures["chapters"]] == [2]


def test_a_campaign_is_played_on_through_its_camps():
    figures = report(CONTENT / "last-dry-mile" / "campaign.toml", "--games", 1, "--players", "easy")
    assert len(figures["chapters"]) > 1
    assert figures["mean_turns"] == sum(chapter["mean_turns"] for chapter in figures["chapters"])
    assert figures["duels"]["games"] > 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("arena --players norml", "did you mean `normal`"),
        ("arena --games 0", "--games"),
        ("arena --jobs 0", "--jobs"),
        ("arena --players easy,easy,easy", "for 2 seats"),
        ("card-battle --players easy,easy,easy --seats 2", "3 levels for 2 seats"),
        ("monster-box --decks lamplighter", "did you mean `lamplighters`"),
        ("monster-box --variant learner", "no variant `learner`"),
        ("arena --chapter ford", "--chapter does not apply to a duel"),
        ("last-dry-mile --seats 2", "--seats does not apply"),
        ("last-dry-mile --players easy,normal", "one level plays the whole party"),
        ("last-dry-mile --party nobody", "no hero `nobody`"),
        ("last-dry-mile --difficulty absurd", "no difficulty `absurd`"),
        ("monster_box", "did you mean `monster-box`"),
    ],
)
def test_a_wrong_command_line_exits_with_2_and_the_cause(arguments, cause):
    result = simulate(*arguments.split())
    assert result.exit_code == 2
    assert cause in result.stderr


def test_a_missing_file_exits_with_1(tmp_path):
    result = campaign("simulate", tmp_path / "gone.toml")
    assert (result.returncode, result.stdout) == (1, "")
    assert "gone.toml: error:" in result.stderr


def test_the_progress_bar_shows_on_a_terminal_and_stays_out_of_the_report():
    watcher, terminal = pytest.importorskip("pty").openpty()
    command = [*PROGRAM, "simulate", "monster-box", "--games", "3", "--json"]
    output = subprocess.run(command, stdout=subprocess.PIPE, stderr=terminal, check=True, timeout=120).stdout
    assert b"3/3" in os.read(watcher, 4096)
    assert json.loads(output)["games"] == 3
    os.close(watcher)
    os.close(terminal)


def test_ctrl_c_stops_all_the_jobs_without_a_traceback():
    watcher, terminal = pytest.importorskip("pty").openpty()
    command = [*PROGRAM, "simulate", "monster-box", "--games", "100000", "--jobs", "2"]
    # A test run that was started in the background ignores the signal, and would pass that on.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=terminal, start_new_session=True, preexec_fn=heed_ctrl_c
    ) as running:
        os.close(terminal)
        shown = b""
        while b" 50/" not in shown:
            shown += os.read(watcher, 4096)
        os.killpg(running.pid, signal.SIGINT)
        # The workers hold the same pipe, so its end means that they have all gone.
        assert running.communicate(timeout=120) == (b"", None)
    assert running.returncode == 130
    assert b"Traceback" not in os.read(watcher, 65536)
    os.close(watcher)
