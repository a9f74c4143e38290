"""Writing saves, and opening good ones."""

import errno
import os
import shutil
from pathlib import Path

import pytest
import tomli

from campaign.content.loading.loader import load_target
from campaign.content.problems import BadFile
from campaign.runs.listing import latest_save, list_saves
from campaign.runs.saves import migrations
from campaign.runs.saves.decoding import read_save
from campaign.runs.saves.slot import previous_of
from campaign.runs.starting import branch, delete_save, open_new, rename_save, resume, start_run
from campaign.story.setup import AdventureSetup
from tests.runs.playing import CROSSING, KINDS, dither, new_open_run, new_run, play_on, play_saving


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.toml"


def step_in(path):
    return read_save(path)[0].step


@pytest.mark.parametrize("kind", [*KINDS, "campaign"])
def test_resumed_run_equals_the_saved_one_with_its_undo_and_history(kind, path):
    open_run = new_open_run(kind, path)
    for round_ in range(5):
        dither(open_run.run, round_, answers=9)
        open_run.frame()
        open_run.close()
        saved, open_run = open_run.run.record(), resume(path)
        assert open_run.run.record() == saved
    open_run.close()


def test_history_longer_than_one_table_is_saved_whole(path):
    with new_open_run("map", path) as open_run:
        play_saving(open_run, 90)
    assert len(tomli.loads(path.read_text())["history"]) > 1
    assert read_save(path)[0].history == open_run.run.record().history


def test_run_resumes_elsewhere_after_its_scenario_is_gone(tmp_path, path):
    scenario = Path(shutil.copy(CROSSING, tmp_path))
    bundle, setup = load_target(str(scenario)), AdventureSetup(difficulty="easy")
    with start_run(bundle, setup, seed=5, save=path) as open_run:
        play_saving(open_run, 6)
    scenario.unlink()
    moved = tmp_path / "another machine.toml"
    moved.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    with resume(moved) as resumed:
        assert play_on(resumed.run).record().history == play_on(open_run.run).record().history
    assert str(tmp_path) not in path.read_text()


def test_previous_save_is_the_decision_before(path):
    with new_open_run("arena", path) as open_run:
        play_saving(open_run, 3)
    assert (step_in(previous_of(path)), step_in(path)) == (3, 4)
    assert sorted(file.name for file in path.parent.iterdir()) == ["run.toml", "run.toml.previous"]


class Killed(BaseException):
    pass


@pytest.mark.parametrize("survived", range(5))
def test_death_at_any_step_of_a_save_leaves_the_old_or_the_new_state(survived, path, monkeypatch):
    calls = iter(range(survived))

    def mortal(call):
        def act(*arguments, **options):
            if next(calls, None) is None:
                raise Killed
            return call(*arguments, **options)

        return act

    with new_open_run("monster-box", path) as open_run, monkeypatch.context() as patch:
        play_saving(open_run, 2)
        for name in ("fsync", "link", "replace"):
            patch.setattr(os, name, mortal(getattr(os, name)))
        with pytest.raises(Killed):
            play_saving(open_run, 1)
    with resume(path) as resumed:
        assert (resumed.notice, resumed.frame().step) == (None, 4 if survived == 4 else 3)
    assert sorted(file.name for file in path.parent.iterdir()) == ["run.toml", "run.toml.previous"]


def failing(code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    return fail


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_disk_that_refuses_gets_a_warning_and_play_goes_on(code, path, monkeypatch):
    with new_open_run("arena", path) as open_run:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", failing(code))
            play_saving(open_run, 2)
        assert str(path) in open_run.warning
        assert os.strerror(code).lower() in open_run.warning
        assert step_in(path) == 1
        play_saving(open_run, 1)
        assert (open_run.warning, step_in(path)) == (None, 4)


def test_run_that_cannot_be_saved_moves_elsewhere(tmp_path, path):
    (tmp_path / "a file").touch()
    with new_open_run("arena", tmp_path / "a file" / "run.toml") as open_run:
        assert "not being saved" in open_run.warning
        open_run.save_elsewhere(tmp_path)
        play_saving(open_run, 1)
        assert (open_run.warning, open_run.path, step_in(path)) == (None, path, 2)


def test_file_system_without_hard_links_keeps_a_previous_save(path, monkeypatch):
    monkeypatch.setattr(os, "link", failing(errno.EPERM))
    with new_open_run("arena", path) as open_run:
        play_saving(open_run, 1)
    assert step_in(previous_of(path)) == 1


def test_open_run_is_held_against_a_second_program_under_any_name(path):
    alias = path.with_name("alias.toml")
    with new_open_run("arena", path):
        alias.symlink_to(path)
        for attempt in (resume, delete_save, lambda path: rename_save(path, "Mine")):
            with pytest.raises(BadFile, match="already open in another program"):
                attempt(alias)
    with resume(alias) as open_run:
        play_saving(open_run, 1)
    assert alias.is_symlink()
    assert step_in(path) == 2


def test_new_run_never_overwrites_a_file(path):
    path.write_text("precious")
    with pytest.raises(BadFile, match="never overwrites"):
        new_open_run("arena", path)
    assert path.read_text() == "precious"
    with new_open_run("arena") as first, new_open_run("arena") as second:
        assert (first.path.name, second.path.name) == ("arena-1.toml", "arena-2.toml")


def test_runs_that_start_together_in_a_new_folder_take_different_names():
    with open_new(new_run("arena")) as first, open_new(new_run("arena")) as second:
        assert first.path != second.path


def test_empty_file_may_take_a_new_run(path):
    path.touch()
    new_open_run("arena", path).close()
    assert step_in(path) == 1


def test_named_save_stays_as_it_is_and_inside_the_folder(home):
    with new_open_run("map") as open_run:
        kept = open_run.save_named("../Before the [b]mill\x1b")
        play_saving(open_run, 2)
    assert kept.parent == home / "saves"
    assert read_save(kept)[1].name == "../Before the [b]mill\\x1b"
    with branch(kept) as again:
        play_saving(again, 5)
    assert [step_in(each) for each in (kept, open_run.path, again.path)] == [1, 3, 6]


def test_latest_run_is_neither_a_finished_one_nor_a_kept_copy():
    assert latest_save() is None
    with new_open_run("arena") as going, new_open_run("monster-box") as finished:
        going.save_named("Copy")
        finished.run.concede()
        finished.frame()
    assert latest_save() == going.path


def test_rename_and_delete(home):
    with new_open_run("arena") as open_run:
        play_saving(open_run, 1)
    rename_save(open_run.path, " Grudge  match ")
    assert [run.summary.label for run in list_saves()] == ["Grudge match"]
    assert read_save(open_run.path)[0] == open_run.run.record()
    delete_save(open_run.path)
    assert not list((home / "saves").iterdir())


def test_going_back_to_a_chapters_start_is_a_new_run_with_the_same_dice():
    def in_second_chapter(run):
        return run.progress().chapters_begun == 2

    with new_open_run("campaign") as open_run:
        play_on(open_run.run, until=in_second_chapter)
        play_saving(open_run, 5)
    assert len(list_saves()[0].chapter_starts) == 2
    with branch(open_run.path, chapter_start=1) as again:
        assert again.path != open_run.path
        assert again.run.fingerprint == play_on(new_run("campaign"), until=in_second_chapter).fingerprint
        assert play_on(again.run, 5).fingerprint == open_run.run.fingerprint


def test_older_save_goes_through_each_migration_in_turn(path, monkeypatch):
    def naming(suffix):
        return lambda save: {**save, "summary": {**save["summary"], "name": save["summary"]["name"] + suffix}}

    new_open_run("arena", path).close()
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, naming("one "), naming("two")])
    with resume(path) as open_run:
        open_run.frame()
    assert tomli.loads(path.read_text())["save_format"] == migrations.current_version()
    assert read_save(path)[1].name == "one two"
