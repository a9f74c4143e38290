"""Every path that a person can type, and what the commands say about saves."""

import errno
import io
import os
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from campaign.cli.main import main
from campaign.runs.open_run import OpenRun
from campaign.runs.saves.decoding import read_save
from tests.program import campaign, messages_of
from tests.runs.playing import CROSSING, new_open_run

DUEL = ("duel", "arena", "--seed", "1", "--json")
IMPOSSIBLE = {
    "long": ("x" * 300, "too long"),
    "long folder": ("x" * 300 + "/run.toml", "too long"),
    "deep": ("folder/" * 800 + "run.toml", "too long"),
    "wide letters": ("語" * 100, "too long"),
    "nobody's home": ("~no-such-user/run.toml", "nobody's home"),
    "nul": ("a\0b.toml", "name"),
}
impossible = pytest.mark.parametrize(("name", "cause"), IMPOSSIBLE.values(), ids=IMPOSSIBLE)


class Done(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def user(tmp_path, monkeypatch):
    """The user's home folder. Commands run in an empty folder beside it."""
    for name in ("user", "work"):
        (tmp_path / name).mkdir()
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "user"))
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setattr(OpenRun, "last_warning", None)
    return tmp_path / "user"


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments, typed=b""):
        monkeypatch.setattr(sys, "argv", ["campaign", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        with pytest.raises(SystemExit) as leaving:
            main()
        return Done(leaving.value.code, *capsys.readouterr())

    return run


def files_here():
    return sorted(path.name for path in Path().iterdir())


@impossible
def test_impossible_name_in_a_save_line_is_refused_and_play_goes_on(name, cause, run):
    done = run(*DUEL, typed=f":save {name}\n".encode())
    asked, error, again = messages_of(done.out)
    assert (done.status, again, files_here()) == (0, asked, [])
    assert cause in error["message"]
    assert len(error["message"]) < 300


@pytest.mark.parametrize(("name", "cause"), [(b"caf\xe9.toml", "not UTF-8"), (b"x" * 250, "at most 246")])
def test_name_that_would_be_garbled_or_leave_no_room_for_the_previous_save(name, cause, run):
    assert cause in messages_of(run(*DUEL, typed=b":save " + name).out)[1]["message"]
    assert files_here() == []


@impossible
@pytest.mark.parametrize("command", [(*DUEL, "--save"), ("new",), ("generate",), ("import", "g.csv")])
def test_impossible_name_of_an_output_is_refused(command, name, cause, run):
    done = run(*command, name)
    assert (done.status, done.out, files_here()) == (1, "", [])
    assert cause in done.err


@pytest.mark.parametrize("name", [*(name for name, _ in IMPOSSIBLE.values()), "", ".", "no/", "\udcff.toml"])
@pytest.mark.parametrize(
    "command",
    ["resume --json", "replay", "replay --verify", "play --json", "check", "preview", "intents", "simulate"],
)
def test_impossible_name_of_an_input_is_refused(command, name, run):
    done = run(*command.split(), name)
    assert (done.status, files_here()) == (1, [])
    assert "error" in done.err


def test_tilde_is_the_home_folder_everywhere(run, user):
    (user / "g.csv").write_text("a,b\nb,c\n")
    for command in [
        "new ~/new.toml",
        "new ~/cards.toml --kind arena",
        "generate ~/made.toml --areas 4",
        "import ~/g.csv ~/graph.toml",
        "check ~/new.toml ~/made.toml ~/graph.toml",
        "preview ~/new.toml",
        "intents ~/new.toml",
        "simulate ~/new.toml --games 1",
        "play ~/new.toml --json --save=~/map.toml",
        "duel arena --json --cards=~/cards.toml",
        "resume ~/map.toml --json",
        "replay ~/map.toml --verify",
    ]:
        assert (command, run(*command.split()).status) == (command, 0)
    run(*DUEL, typed=b":save ~/run.toml\n")
    assert read_save(user / "run.toml")[0].step == 1
    assert files_here() == []


def test_save_in_a_folder_that_is_called_tilde_still_opens(run):
    new_open_run("arena", Path("~/run.toml").absolute()).close()
    assert run("resume", "~/run.toml", "--json").status == 0


@pytest.mark.parametrize("folder", ["mine/", "mine/."])
def test_name_that_ends_as_a_folders_does_is_a_folder(folder, run):
    run(*DUEL, "--save", folder)
    run(*DUEL, "--save", "mine")
    run(*DUEL, typed=f":save other-{folder}\n".encode())
    assert len(list(Path("mine").glob("arena-?.toml"))) == 2
    assert Path("other-mine/arena-1.toml").is_file()
    assert "this is a folder" in run("new", f"third-{folder}").err


def test_file_that_is_named_as_a_folder_is_left_alone(run):
    Path("notes").write_text("precious")
    assert run(*DUEL, "--save", "notes/").status == run("new", "notes/", "--force").status == 1
    assert "`notes` is a file, not a folder" in run("new", "notes/quest.toml").err
    assert Path("notes").read_text() == "precious"


@pytest.mark.parametrize("force", [(), ("--force",)])
@pytest.mark.parametrize(
    "names", ["g.csv g.csv", "g.csv ./g.csv", "g.csv no/../g.csv", "soft g.csv", "g.csv soft", "g.csv hard"]
)
def test_import_never_writes_over_its_input(names, force, run):
    Path("g.csv").write_text("a,b\nb,c\n")
    Path("soft").symlink_to("g.csv")
    Path("hard").hardlink_to("g.csv")
    done = run("import", *names.split(), *force)
    assert (done.status, Path("g.csv").read_text()) == (1, "a,b\nb,c\n")
    assert "being read" in done.err
    assert "--force" not in done.err


def test_home_variable_that_cannot_be_used_is_no_problem(run, monkeypatch):
    monkeypatch.setenv("CAMPAIGN_HOME", "~no-such-user/games")
    done = run(*DUEL)
    assert (done.status, "nobody's home" in done.err) == (1, True)
    monkeypatch.setenv("CAMPAIGN_HOME", "x" * 300)
    assert (run("saves").status, run("resume").status) == (0, 1)
    done = run(*DUEL, typed=b":save run.toml\n")
    assert (done.status, "name too long" in done.err, read_save(Path("run.toml"))[0].step) == (0, True, 1)


def test_title_that_no_file_name_can_hold_plays(home):
    Path("zoe.toml").write_text(
        'format = 1\ntitle = "Zoë"\nareas.a.links = "b"\nareas.b = {}\n'
        'heroes.ann.area = "a"\ngoal.reach = "b"',
        encoding="utf-8",
    )
    only_ascii = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = campaign("play", "zoe.toml", "--json", lines=[":save é.toml"], **only_ascii)
    assert (done.returncode, done.stderr) == (0, "")
    assert read_save(next((home / "saves").glob("*.toml")))[1].title == "Zoë"


def test_resume_of_a_named_save_says_where_the_new_run_is(run):
    with new_open_run("arena") as open_run:
        open_run.save_named("Mine")
    done = run("resume", "mine-1", "--json")
    assert (done.status, done.err.endswith("arena-2.toml.\n")) == (0, True)


def test_resume_follows_a_run_that_was_saved_elsewhere(run):
    run("play", CROSSING, "--json", typed=b":save else.toml\nbrace:scout\n")
    assert messages_of(run("resume", "--json").out)[0]["step"] == 2
    assert f"the run went on in {Path('else.toml').resolve()}" in run("saves").out


def test_stray_file_among_the_saves_is_named_with_the_way_on(run):
    with new_open_run("arena") as open_run:
        notes = open_run.path.with_name("notes.toml")
    notes.touch()
    os.utime(notes, (open_run.path.stat().st_mtime + 9,) * 2)
    done = run("resume", "--json")
    assert done.status == 1
    assert "notes.toml:1: error: the file is empty" in done.err
    assert "`campaign resume arena-1`" in done.err


def test_folder_with_the_name_of_a_run_does_not_hide_it(run):
    with new_open_run("arena") as open_run:
        shutil.copytree(open_run.path.parent, "arena-1")
    assert run("resume", "arena-1", "--json").status == 0


def test_interrupt_says_if_the_run_was_not_saved(run, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr("campaign.cli.json_play.read_line", interrupt)
    assert run(*DUEL).err.strip() == ""
    monkeypatch.setattr(os, "fsync", full)
    done = run(*DUEL)
    assert done.status == 130
    assert "what you played since the last save is lost" in done.err.splitlines()[-1]
