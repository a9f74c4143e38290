"""The last lines of the log, which a save keeps for the player who comes back."""

import pytest

from campaign.runs.run import Run
from tests.runs.playing import KINDS, answer_for_person, new_run


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("between", ["nothing", "a frame", "a resume"])
def test_undo_takes_back_the_lines_of_the_choice_and_no_others(kind, between):
    run, undone = new_run(kind), 0
    while not run.ending and undone < 4:
        run.frame()
        before = run.recent
        answer_for_person(run)
        if between != "nothing":
            run.frame()
        if between == "a resume":
            run = Run(run.record())
            run.mode.take_event_batches()
        if run.record().undo:
            run.undo()
            kept = run.recent
            answer_for_person(run)
            told = len(run.frame().all_events())
            room = len(before) if between == "nothing" else max(12 - told, 0)
            assert kept == before[max(len(before) - room, 0) :]
            undone += bool(told)
    assert undone
