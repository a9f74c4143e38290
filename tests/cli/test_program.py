import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from campaign import __version__
from campaign.cli.main import main, program
from campaign.runs.run import Run
from campaign.runs.saves.decoding import read_save
from tests.program import campaign
from tests.runs.playing import CROSSING, new_open_run


def test_version():
    assert campaign("--version", CAMPAIGN_COMPILE="0").stdout == f"campaign {__version__}\n"


@pytest.mark.parametrize("command", program.list_commands(None))
def test_help_gives_examples(command):
    assert f"  campaign {command}" in CliRunner().invoke(program, [command, "--help"]).output


def test_help_loads_no_heavy_library():
    script = (
        "import sys; from campaign.cli.main import program;"
        "program.main(['--help'], standalone_mode=False);"
        "print({'networkx', 'pydantic', 'pydantic_core', 'textual'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).endswith("set()\n")


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["paly"], 2, "did you mean `play`?"),
        (["arena"], 2, "did you mean `campaign duel arena`?"),
        (["my ford.toml"], 2, "did you mean `campaign play 'my ford.toml'`?"),
        (["help"], 2, "did you mean `campaign --help`?"),
        (["play", "arena"], 1, "start it with `campaign duel arena`"),
        ([], 2, "need a terminal"),
        (["duel", "arena"], 2, "add --plain or --json"),
        (["duel", "chess"], 2, "'chess' is not one of"),
        (["duel", "arena", "--seats", 3, "--json"], 2, "arena is for 2 seats"),
        (["duel", "arena", "--people", 3, "--json"], 2, "1 to 2 people"),
        (["duel", "arena", "--json", "--plain"], 2, "do not go together"),
        (["play", CROSSING, "--party", "scuot", "--json"], 2, "did you mean `scout`?"),
        (["play", "absent.toml"], 1, "absent.toml: error: no such file"),
        (["resume", "absent.toml"], 1, "absent.toml: error: no such file"),
        (["resume", CROSSING, "--json"], 1, "not a save"),
        (["resume", "--json"], 1, "there is no saved run"),
    ],
)
def test_mistake_gets_its_status_and_changes_no_file(arguments, status, cause, home):
    done = campaign(*arguments)
    assert (done.returncode, done.stdout) == (status, "")
    assert cause in done.stderr
    assert [file for file in home.rglob("*") if file.is_file()] == []


@pytest.mark.parametrize("content", [b"", b"\0\1", b"%PDF-1.4", b"save_format = 99"])
@pytest.mark.parametrize("command", ["check", "play", "resume"])
def test_a_problem_of_a_whole_file_stands_on_its_first_line(command, content, tmp_path):
    (file := tmp_path / "bad.toml").write_bytes(content)
    result = CliRunner().invoke(program, [command, str(file), "--json"])
    assert (result.stderr or str(result.exception)).startswith(f"{file}:1: error: ")


def test_seed_may_come_before_the_command():
    before, after = (
        campaign("--seed", 4, "duel", "arena", "--json"),
        campaign("duel", "arena", "--seed", 4, "--json"),
    )
    assert before.stdout == after.stdout != campaign("duel", "arena", "--seed", 5, "--json").stdout


def test_saves_lists_runs_and_names_a_bad_file():
    with new_open_run("map") as open_run:
        open_run.path.with_stem("torn").write_text("save_for")
    listed = {Path(run["file"]).stem: run for run in json.loads(campaign("saves", "--json").stdout)}
    assert (listed["the-crossing-1"]["status"], len(listed["the-crossing-1"]["party"])) == ("playing", 2)
    assert listed["torn"]["status"] == "unreadable"
    text = campaign("saves").stdout
    assert re.search(r"the-crossing-1  The crossing\n.*played 0 min; saved \d{4}-", text)
    assert "torn\n  Cannot be opened: the save is damaged" in text
    assert campaign("resume", "the-crossing-1", "--json").returncode == 0


def test_crash_says_where_the_save_and_the_report_are(home, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["campaign", "play", str(CROSSING), "--json"])
    monkeypatch.setattr("campaign.cli.json_play.read_line", lambda: "end")
    monkeypatch.setattr(Run, "answer", lambda *_: 1 / 0)
    with pytest.raises(SystemExit, match="70"):
        main()
    message = capsys.readouterr().err
    (save,), (report,) = (home / "saves").glob("*.toml"), (home / "reports").iterdir()
    assert (str(save) in message, str(report) in message, "Traceback" in message) == (True, True, False)
    assert "ZeroDivisionError" in report.read_text()
    assert read_save(save)[0].step == 1
