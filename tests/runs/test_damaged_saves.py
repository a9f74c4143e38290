import shutil
from contextlib import suppress

import pytest

from campaign.content.problems import BadFile
from campaign.core.options import Refused
from campaign.core.rng import stream
from campaign.runs.listing import describe_save, latest_save, list_saves
from campaign.runs.replay import Replay
from campaign.runs.run import Run
from campaign.runs.saves.decoding import read_save
from campaign.runs.saves.slot import previous_of
from campaign.runs.starting import resume
from tests.runs.editing import damage, edit
from tests.runs.playing import CROSSING, KINDS, new_open_run, play_on, play_saving


@pytest.fixture
def save():
    with new_open_run("monster-box") as open_run:
        return play_saving(open_run, 3).path


def files_beside(path):
    return {file.name: file.read_bytes() for file in path.parent.iterdir()}


def test_save_that_is_cut_anywhere_is_noticed(save):
    whole = save.read_bytes().rstrip()
    line_ends = [place + 1 for place, byte in enumerate(whole) if byte == ord("\n")]
    for length in [0, 1, *line_ends[::17], *line_ends[-3:], len(whole) - 1]:
        save.write_bytes(whole[:length])
        with pytest.raises(BadFile, match=r"cut short|empty"):
            read_save(save)


def test_damaged_save_gives_way_to_the_previous_one_and_is_kept(save):
    for kept in ("monster-box-1.toml.damaged", "monster-box-1.toml.damaged-2"):
        cut = save.read_bytes()[:900]
        save.write_bytes(cut)
        assert describe_save(save).summary
        with resume(save) as open_run:
            assert open_run.frame().step == 3
            assert "The last good save" in open_run.notice
            assert kept in open_run.notice
        assert save.with_name(kept).read_bytes() == cut
        assert read_save(previous_of(save))[0].step == read_save(save)[0].step == 3


def test_run_whose_newest_file_is_gone_is_still_found(save):
    save.unlink()
    assert latest_save() == save
    with resume(save) as open_run:
        assert open_run.frame().step == 3


def test_damaged_save_with_no_stand_in_changes_no_file(save):
    previous_of(save).unlink()
    edit(save, lambda document: document["run"].update(step=40), reseal=False)
    before = files_beside(save)
    with pytest.raises(BadFile, match=rf"{save.name}:1: error: the save is damaged: its checksum"):
        resume(save)
    assert files_beside(save) == before


def test_inconsistent_save_names_the_value(save):
    edit(save, lambda document: document["state"]["duel"].update(decider=5))
    with pytest.raises(BadFile, match=r"`state.duel.decider` must be a whole number from 0 to 1"):
        read_save(save)


def test_newer_save_is_refused_by_its_version_and_left_alone(save):
    edit(save, lambda document: document.update(save_format=99), reseal=False)
    before = files_beside(save)
    with pytest.raises(BadFile, match="format version 99, from a newer campaign"):
        resume(save)
    assert files_beside(save) == before
    assert describe_save(save).summary is None


def test_bad_files_beside_a_good_one_are_each_named(save):
    for name, content in {"empty": b"", "garbled": b"\xff\x00\x13", "shape": b"save_format = [1]"}.items():
        save.with_stem(name).write_bytes(content)
    shutil.copy(CROSSING, save.with_stem("scenario"))
    problems = {run.path.stem: run.problem for run in list_saves()}
    assert problems.pop(save.stem) == ""
    causes = {"empty": "empty", "garbled": "binary", "shape": "`save_format` must", "scenario": "not a save"}
    assert {name: cause in problems[name] for name, cause in causes.items()} == dict.fromkeys(problems, True)


def open_and_play(path):
    """Whether the save opened. All that opens must also play, undo and replay without a traceback."""
    describe_save(path)
    try:
        record, _ = read_save(path)
    except BadFile:
        return False
    run = Run(record)
    with suppress(Refused):
        Run(record).undo()
    for _ in range(12):
        run.frame()
        run.match.game.describe(run.frame().view)
        if not run.ending:
            run.reply(run.question("easy").solve())
    Replay(record).seek(3)
    return True


@pytest.mark.parametrize("kind", KINDS)
def test_no_damage_to_a_value_gets_a_traceback(kind):
    rng, opened = stream(1, "damage", kind), []
    with new_open_run(kind) as open_run:
        for _ in range(30):
            play_on(open_run.run, 1)
            open_run.frame()
            damaged = shutil.copy(open_run.path, open_run.path.with_stem("damaged"))
            edit(damaged, lambda document: damage(document, rng))
            opened.append(open_and_play(damaged))
    assert set(opened) == {True, False}


def test_no_damage_to_the_bytes_gets_a_traceback(save):
    rng, whole, refused = stream(1, "bytes"), save.read_bytes(), 0
    for _ in range(150):
        start = rng.below(len(whole))
        noise = bytes(rng.below(256) for _ in range(rng.below(4)))
        save.write_bytes(whole[:start] + noise + whole[start + 1 + rng.below(40) :])
        refused += not open_and_play(save)
    assert refused > 140
