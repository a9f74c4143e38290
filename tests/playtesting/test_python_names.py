import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import campaign
from tests.playtesting.commands import report, run

PAGE = Path(__file__).parents[2] / "docs" / "python.md"
BOTS = """
import campaign

class First(campaign.Bot):
    made, heard = 0, []

    def __init__(self):
        First.made += 1

    def choose(self, decision):
        First.heard += decision.events
        return decision.options[0].id

class Wrong(campaign.Bot):
    def choose(self, decision):
        return "dance"

class Broken(campaign.Bot):
    def choose(self, decision):
        return 1 / 0
"""


def test_the_manual_runs_and_lists_every_name():
    text = PAGE.read_text("utf-8")
    Path("gate.toml").write_text(re.search(r"```toml\n(.*?)```", text, re.DOTALL)[1], encoding="utf-8")
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert tried and not failed
    assert sorted(re.findall(r"^\| `(\w+)", text, re.MULTILINE)) == campaign.__all__
    assert len(campaign.__all__) <= 12


def test_importing_the_package_imports_nothing_of_the_game():
    code = "import sys, campaign; print([name for name in sys.modules if name.startswith('campaign.')])"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=PAGE.parents[1])
    assert printed == "['campaign.compiled']\n"


def test_wrong_requests_say_why():
    with pytest.raises(campaign.BadFile, match=r"absent\.toml"):
        campaign.load("absent.toml")
    with pytest.raises(ValueError, match="alarm"):
        campaign.start(campaign.load("gate.toml"), seed=1, set={"alram": 1})
    ended = campaign.start(campaign.load("gate.toml"), seed=1)
    assert ended.play("easy").result == "won"
    with pytest.raises(campaign.Refused, match="over"):
        _ = ended.decision


def test_simulate_makes_a_bot_for_each_game_and_tells_it_no_secret_of_another_seat():
    Path("my_bots.py").write_text(BOTS, encoding="utf-8")
    players = report("card-battle --players my_bots:First,RANDOM --games 2")["players"]
    assert [player["level"] for player in players] == ["my_bots:First", "random"]
    bot = sys.modules["my_bots"].First
    assert bot.made == 2
    assert {type(event) for event in bot.heard} == {campaign.Event}
    assert report("gate.toml --players my_bots:First --games 3")["games"] == 3
    assert bot.made == 5


@pytest.mark.parametrize(
    ("name", "status", "words"),
    [
        ("my_bots:Wrong", 1, "my_bots:Wrong answered 'dance'"),
        ("my_bots:Broken", 1, "ZeroDivisionError"),
        ("my_bots:Absent", 2, "no subclass of `campaign.Bot`"),
        ("no_bots:First", 2, "no module `no_bots`"),
        ("my_bots:", 2, "is no name of a bot"),
    ],
)
def test_a_bots_fault_is_named_as_its_own(name, status, words):
    Path("my_bots.py").write_text(BOTS, encoding="utf-8")
    assert words in run(f"simulate gate.toml --games 1 --players {name}", status)
