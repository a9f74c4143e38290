import pytest

from campaign.runs.replay import Replay, open_replay
from campaign.runs.saves.decoding import read_save
from campaign.runs.starting import resume
from tests.program import campaign
from tests.runs.editing import edit
from tests.runs.playing import KINDS, dither, new_open_run, new_run, play_on, play_saving


@pytest.fixture
def save():
    with new_open_run("arena") as open_run:
        return play_saving(open_run, 12).path


@pytest.mark.parametrize(("hash_seed", "kind"), list(enumerate([*KINDS, "campaign"], 1)))
def test_run_with_hints_and_undos_verifies_in_a_fresh_process(hash_seed, kind):
    with new_open_run(kind) as open_run:
        open_run.run.hint_question().solve()
        dither(open_run.run, seed=2, answers=120)
        open_run.frame()
    done = campaign("replay", open_run.path, "--verify", PYTHONHASHSEED=str(hash_seed))
    assert (done.returncode, done.stderr) == (0, "")
    assert f"{len(open_run.run.record().history)} actions" in done.stdout


def test_going_back_shows_what_going_forward_showed():
    replay = Replay(play_on(new_run("map")).record())
    assert replay.length > 101

    def shown(position):
        frame = replay.seek(position)
        return frame.view, frame.all_events(), frame.options

    forward = [shown(position) for position in range(102)]
    for position in (101, 100, 99, 51, 50, 3, 77, 1, 0):
        assert shown(position) == forward[position]


def test_playing_on_from_the_middle_is_a_new_run(save):
    before, replay = save.read_bytes(), open_replay(save)
    replay.seek(7)
    with replay.play_on() as open_run:
        open_run.frame()
    assert read_save(open_run.path)[0].history == read_save(save)[0].history[:7]
    assert save.read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda line: line[:9] + "fly", "cannot be played"),
        (lambda line: "00000000" + line[8:], "another state"),
    ],
)
def test_verify_names_the_first_action_that_parts_and_the_save_still_opens(save, spoil, cause):
    def spoil_two(document):
        moves = document["history"][0]["moves"]
        moves[4], moves[8] = spoil(moves[4]), spoil(moves[8])

    edit(save, spoil_two, reseal=False)
    done = campaign("replay", save, "--verify")
    assert done.returncode == 1
    assert "part at action 5 " in done.stderr
    assert cause in done.stderr
    replay = open_replay(save)
    replay.seek(100)
    assert replay.position == replay.length == 4
    with resume(save) as open_run:
        assert (open_run.notice, open_run.frame().step) == (None, 13)


def test_verify_notices_a_state_that_the_history_does_not_lead_to(save):
    edit(save, lambda document: document["state"]["duel"].update(disclosures=999))
    replay = open_replay(save)
    assert replay.verify().action == replay.length
