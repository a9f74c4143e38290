"""Work that is done before an answer, or put off until it is needed."""

from dataclasses import replace

import pytest

from campaign.board.present import options
from campaign.core.rng import stream
from campaign.runs.record import Move
from campaign.runs.run import Run
from tests.runs.playing import KINDS, new_run


def comparable(frame):
    return replace(frame, world=frame.world and frame.world.to_data(), earlier=len(frame.earlier))


@pytest.mark.parametrize("kind", [*KINDS, "campaign"])
def test_a_run_that_prepares_gives_the_frames_and_the_record_of_one_that_does_not(kind):
    plain, eager, rng, used = new_run(kind), new_run(kind), stream(1, "preparing"), set()
    ready = None
    for _ in range(30):
        frame, early = plain.frame(), eager.frame()
        assert comparable(early) == comparable(frame)
        if ready and early.view is ready.view:
            used.add(id(ready))
        if frame.ending:
            break
        answer = rng.choice(frame.options).id
        undone, answered = eager.prepare_undo(), eager.prepare_answer(answer)
        eager.prepare_answer(frame.options[0 if answer != frame.options[0].id else -1].id)
        is_undone = frame.can_undo and rng.chance(40)
        ready = undone if is_undone else answered
        for run in (plain, eager):
            run.undo() if is_undone else run.answer(answer)
            run.let_computer_play()
    assert eager.record() == plain.record()
    assert used


def test_a_prepared_frame_is_dropped_if_the_game_is_not_as_expected():
    run = new_run("map")
    brace = next(option.id for option in run.frame().options if option.id.startswith("brace"))
    run.prepare_answer(brace)
    run.answer(brace)
    run.match.game.heroes[0].health = 2
    assert run.frame().view["heroes"][0]["health"] == 1


def test_moves_that_no_longer_play_are_not_prepared_for_an_undo():
    run = new_run("map")
    run.answer(next(option.id for option in run.frame().options if option.id.startswith("brace")))
    assert run.prepare_undo()
    assert Run(replace(run.record(), history=(Move("brace:nobody", ""),))).prepare_undo() is None


def test_a_frame_forecasts_a_play_only_when_its_note_is_read_and_then_as_things_stood(monkeypatch):
    expected = [option.note for option in new_run("map").frame().options]
    forecasts, note = [], options.note
    monkeypatch.setattr(options, "note", lambda *given: forecasts.append(given) or note(*given))
    run = new_run("map")
    offered = run.frame().options
    assert not forecasts
    run.answer("end")
    assert [option.note for option in offered] == expected
    assert len(forecasts) == len(offered)
