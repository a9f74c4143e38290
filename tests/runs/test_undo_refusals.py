"""A refused undo gives the true cause."""

import pytest

from campaign.core.options import Refused
from campaign.core.registry import DUELS
from campaign.runs.run import Run
from tests.runs.playing import KINDS, answer_for_person, new_run, play_on
from tests.tui.open_runs import TO_CAMP, TO_SECOND_CHAPTER, saga_open_run


def cause(run):
    with pytest.raises(Refused, match="nothing can be taken back: ") as refusal:
        run.undo()
    return str(refusal.value).partition(": ")[2]


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize("kind", KINDS)
def test_at_the_first_decision_nothing_has_been_chosen(kind, seed):
    run = new_run(kind, seed)
    assert cause(run) == cause(Run(run.record())) == "nothing has been chosen yet"


def test_with_every_choice_taken_back_nothing_has_been_chosen():
    run = saga_open_run(TO_CAMP[0]).run
    run.undo()
    assert cause(run) == cause(Run(run.record())) == "nothing has been chosen yet"


@pytest.mark.parametrize("kind", DUELS)
def test_a_die_is_blamed_only_in_a_duel_that_has_one(kind):
    run = new_run(kind)
    answer_for_person(run)
    play_on(run, until=lambda run: not run.frame().can_undo)
    assert "shown" in cause(run)
    assert ("die" in cause(run)) == (kind != "monster-box")


@pytest.mark.parametrize(
    ("answers", "expected"),
    [(TO_CAMP, "the chapter has ended"), (TO_SECOND_CHAPTER, "the party has left camp")],
)
def test_undo_does_not_lead_back_into_a_game_that_was_left(answers, expected):
    assert cause(saga_open_run(*answers).run) == expected


def test_the_start_the_end_and_the_concession_of_an_encounter_are_named():
    run = play_on(new_run("map"), until=lambda run: run.match.game.kind in DUELS)
    assert cause(run) == "nothing has been chosen yet in this duel"
    conceded = Run(run.record())
    conceded.concede()
    assert cause(conceded) == "a concession stands"
    assert cause(play_on(run, until=lambda run: run.match.game.kind == "map")) == "the duel has ended"
