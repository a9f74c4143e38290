"""What the game must never write over, and how a run is found again."""

import errno
import os
import shutil

import pytest

from campaign.content.problems import BadFile
from campaign.runs.listing import latest_save, list_saves
from campaign.runs.saves.decoding import read_save
from campaign.runs.saves.folder import find_save
from campaign.runs.saves.slot import previous_of
from campaign.runs.starting import delete_save, rename_save, resume
from tests.runs.playing import new_open_run, play_saving


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.toml"


def step_in(path):
    return read_save(path)[0].step


def test_resuming_a_named_save_starts_a_new_run():
    with new_open_run("arena") as open_run:
        named = open_run.save_named("Before the storm")
    before = named.read_bytes()
    with resume(named) as first, resume(named) as second:
        play_saving(first, 2)
        play_saving(second, 1)
    assert named.read_bytes() == before
    assert (step_in(first.path), step_in(second.path)) == (3, 2)
    assert not read_save(first.path)[1].kept


@pytest.mark.parametrize("name", ["run.toml", "run.toml.previous"])
@pytest.mark.parametrize("moved_first", [True, False])
def test_file_that_the_run_did_not_write_is_set_aside(name, moved_first, path):
    with new_open_run("arena", path) as open_run:
        play_saving(open_run, 1)
        for aside in (f"{name}.set-aside", f"{name}.set-aside-2"):
            if moved_first:
                path.with_name(name).replace(path.with_name("moved"))
            path.with_name(name).write_text(aside)
            play_saving(open_run, 3)
            assert path.with_name(aside).read_text() == aside
            assert open_run.notice.endswith(f"kept as {aside}.")
    assert (step_in(previous_of(path)), step_in(path), open_run.warning) == (7, 8, None)


def test_folder_at_the_saves_name_is_set_aside(path):
    with new_open_run("arena", path) as open_run:
        path.unlink()
        (path / "inner").mkdir(parents=True)
        play_saving(open_run, 1)
    assert (path.with_name("run.toml.set-aside") / "inner").is_dir()
    assert step_in(path) == 2


def test_save_that_a_backup_program_puts_back_is_still_the_runs_own(path):
    with new_open_run("arena", path) as open_run:
        os.replace(shutil.copy(path, path.with_name("copy")), path)  # noqa: PTH105
        play_saving(open_run, 1)
    assert (open_run.notice, step_in(previous_of(path))) == (None, 1)


def play_on_in(path):
    with resume(path) as open_run:
        play_saving(open_run, 2)


@pytest.mark.parametrize("work", [play_on_in, delete_save, lambda path: rename_save(path, "Mine")])
@pytest.mark.parametrize("is_a_save", [True, False])
def test_other_file_at_the_previous_name_of_a_closed_run_is_kept(work, is_a_save, path):
    new_open_run("arena", path).close()
    with new_open_run("arena", seed=2) as other:
        content = other.path.read_bytes() if is_a_save else b"precious"
    previous_of(path).write_bytes(content)
    work(path)
    assert content in [file.read_bytes() for file in path.parent.iterdir()]


def test_file_that_is_held_for_a_moment_is_tried_again(path, monkeypatch):
    replace, refusals = os.replace, iter([True, True, False, True])

    def held(*arguments):
        if next(refusals, False):
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        replace(*arguments)

    with new_open_run("arena", path) as open_run:
        monkeypatch.setattr(os, "replace", held)
        play_saving(open_run, 1)
    assert (open_run.warning, step_in(previous_of(path)), step_in(path)) == (None, 1, 2)


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions")
def test_private_save_stays_private(path):
    path.touch(0o600)
    with new_open_run("arena", path) as open_run:
        play_saving(open_run, 1)
    assert path.stat().st_mode & 0o777 == 0o600


def test_run_is_followed_through_each_place_that_it_is_saved_in(tmp_path, path):
    with new_open_run("arena") as open_run:
        first = open_run.path
        for place in (tmp_path / "else.toml", path):
            open_run.save_elsewhere(place)
            play_saving(open_run, 1)
    # As a copy of the whole folder leaves it: the abandoned file is the newest.
    os.utime(first, (path.stat().st_mtime + 9,) * 2)
    assert latest_save() == find_save("run") == path
    assert {run.path.name: run.went_on_in for run in list_saves()} == {
        "arena-1.toml": tmp_path / "else.toml",
        "else.toml": path,
        "run.toml": None,
    }


def test_position_that_was_left_behind_says_so_and_is_then_a_run_of_its_own(path):
    with new_open_run("arena") as open_run:
        first = open_run.path
        open_run.save_elsewhere(path)
    with resume(first) as older:
        assert older.notice.endswith(f"is an older position: the run went on in {path}.")
        play_saving(older, 1)
    assert [run.went_on_in for run in list_saves()] == [None, None]


def test_older_position_opens_when_the_run_cannot_be_found(path):
    with new_open_run("arena") as open_run:
        open_run.save_elsewhere(path)
    path.unlink()
    with resume(latest_save()) as older:
        assert f"{path}, which cannot be found" in older.notice


def test_run_that_was_never_in_the_saves_folder_is_not_listed(tmp_path, path):
    with new_open_run("arena", path) as open_run:
        open_run.save_elsewhere(tmp_path / "else.toml")
    assert list_saves() == []


def test_saving_into_a_folder_takes_a_free_name(tmp_path):
    (tmp_path / "arena-1.toml").write_text("precious")
    with new_open_run("arena") as open_run:
        open_run.save_elsewhere(tmp_path)
        with pytest.raises(BadFile, match="never overwrites"):
            open_run.save_elsewhere(tmp_path / "arena-1.toml")
    assert open_run.path.parent == tmp_path
    assert (step_in(open_run.path), (tmp_path / "arena-1.toml").read_text()) == (1, "precious")
