import pickle
from dataclasses import replace

import pytest

from campaign.core.game import ONLOOKER
from campaign.core.options import Refused
from campaign.core.registry import DUELS
from campaign.runs.origin import Origin
from campaign.runs.run import Run
from campaign.story.match import is_shared
from campaign.story.quick_duel import DuelChoice, table_of
from campaign.story.setup import AdventureSetup, Member
from tests.runs.playing import KINDS, answer_for_person, content_of, new_run, play_on


def question_of(frame):
    return frame.prompt, frame.options, frame.view


@pytest.mark.parametrize("kind", KINDS)
def test_undo_takes_back_every_choice_until_something_is_disclosed(kind):
    run, undone = new_run(kind), 0
    while not run.ending:
        before, state = run.frame(), run.record().now
        game, disclosures = run.match.game, run.match.game.disclosures
        answer_for_person(run)
        after = run.frame()
        if run.match.game is not game or game.disclosures != disclosures or game.outcome:
            assert not after.can_undo
        elif len(run.record().history) == state.moves + 1 and game.decider == before.decider:
            assert after.can_undo or game.shown_by > 1
        if after.can_undo:
            run.undo()
            assert (question_of(run.frame()), run.record().now) == (question_of(before), state)
            answer_for_person(run)
            assert question_of(run.frame()) == question_of(after)
            undone += 1
    assert undone


def undo_after(verb, duel, people):
    """For each play of this kind in a few duels, by whose seat it was made and whether undo was then open."""
    bundle, choice = content_of(duel)
    seen = set()
    for seed in range(3):
        run = Run.begin(Origin(bundle, replace(choice, seats=table_of(2, people, "normal")), seed))
        while not run.ending:
            seat, answer = run.match.game.decider, run.question("normal").solve()
            run.reply(answer)
            if answer.option_id.startswith(verb):
                seen.add((seat, run.record().undo is not None))
    return seen


@pytest.mark.parametrize("duel", ["card-battle", "arena"])
def test_own_card_can_be_taken_back_unless_a_person_has_learnt_of_it(duel):
    against_computer = undo_after("play:", duel, people=1)
    assert (0, True) in against_computer
    assert (1, True) not in against_computer
    assert undo_after("play:", duel, people=2) == {(0, False), (1, False)}


def test_undo_goes_back_through_several_choices_and_then_refuses():
    run = new_run("map")
    opening = run.fingerprint
    for answer in ("move:scout:yard", "brace:smith", "move:scout:gate"):
        run.answer(answer)
    for _ in range(3):
        run.undo()
    assert (run.fingerprint, run.record().history) == (opening, ())
    with pytest.raises(Refused, match="nothing can be taken back"):
        run.undo()


def test_step_grows_with_an_undo_too():
    run = new_run("map")
    run.answer("move:scout:yard")
    run.undo()
    assert run.frame().step == 3


@pytest.mark.parametrize("duel", DUELS)
def test_step_does_not_tell_how_often_the_computer_was_asked(duel):
    run = play_on(new_run(duel), 12)
    assert run.frame().step == 13 < len(run.record().history)


@pytest.mark.parametrize("kind", KINDS)
def test_refused_answer_and_hint_leave_no_trace(kind):
    run = play_on(new_run(kind), 4)
    before = run.record()
    with pytest.raises(Refused):
        run.answer("no such play")
    hint = run.hint_question().solve()
    assert run.record() == before
    assert hint.option_id in [option.id for option in run.frame().options]
    assert hint.reason


def test_stale_answer_is_dropped():
    run = new_run("map")
    answer = run.question("normal").solve()
    run.answer("brace:scout")
    before = run.record()
    assert not run.reply(answer)
    assert run.record() == before


@pytest.mark.parametrize("kind", KINDS)
def test_question_is_answered_alike_in_another_process(kind):
    run = new_run(kind)
    for _ in range(25):
        question = run.question("easy")
        assert pickle.loads(pickle.dumps(question)).solve() == question.solve()
        run.reply(question.solve())


def until_the_computer_decides(duel):
    run = new_run(duel)
    while not run.computer:
        run.reply(run.question("normal").solve())
    return run


@pytest.mark.parametrize("duel", DUELS)
def test_person_is_shown_nothing_of_the_computers_decision(duel):
    run = until_the_computer_decides(duel)
    frame = run.frame()
    assert (frame.options, frame.prompt, frame.viewer) == ((), "Waiting for Heron.", 0)
    with pytest.raises(Refused, match="computer is deciding"):
        run.answer(run.question().solve().option_id)


@pytest.mark.parametrize("duel", DUELS)
def test_conceding_while_the_computer_decides_loses(duel):
    run = until_the_computer_decides(duel)
    run.concede()
    assert run.ending.result == "lost"
    with pytest.raises(Refused, match="the run is over"):
        run.concede()


def test_people_who_share_a_keyboard_get_only_public_events():
    bundle, choice = content_of("card-battle")

    def draws(people):
        run = Run.begin(Origin(bundle, replace(choice, seats=table_of(2, people, "normal")), seed=1))
        events = play_on(run, 30).frame().events
        return [event for event in events if "draws" in event.text and "a card" not in event.text]

    assert draws(people=1)
    assert not draws(people=2)


def test_nobody_brings_a_signature_card_to_a_quick_duel_unasked():
    assert not any("brings" in event.text for event in new_run("card-battle").frame().events)


def test_finished_duel_is_shown_before_the_map_returns():
    run = play_on(new_run("map"), until=lambda run: run.match.game.kind != "map")
    duel = run.frame().kind
    run.concede()
    frame = run.frame()
    assert [(left.kind, left.outcome.winners) for left in frame.earlier] == [(duel, (1,))]
    assert frame.kind == "map"
    assert run.frame().all_events() == []


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"seats": table_of(3, 1, "easy")}, "arena is for 2 seats, not 3"),
        ({"variant": "shared"}, "did you mean `shared-deck`?"),
        ({"decks": ("nothing",)}, "no deck `nothing`"),
        ({"duel": "monster-box"}, "the cards are not for monster-box"),
    ],
)
def test_duel_that_cannot_be_played_says_why(change, problem):
    bundle, _ = content_of("arena")
    choice = DuelChoice("arena", table_of(2, 1, "easy"))
    assert choice.problem(bundle) is None
    assert problem in replace(choice, **change).problem(bundle)


@pytest.mark.parametrize(("ally", "viewer"), [("person", 0), ("friend", ONLOOKER)])
def test_allies_in_an_encounter_need_no_curtain(ally, viewer):
    bundle, _ = content_of("map")
    crossing = next(iter(bundle.scenarios.values()))
    in_the_yard = replace(crossing, encounters=(replace(crossing.encounters[1], area="yard"),))
    heroes = {**crossing.heroes, "smith": replace(crossing.heroes["smith"], area="yard")}
    bundle = replace(bundle, scenarios={"crossing": replace(in_the_yard, heroes=heroes)})
    run = Run.begin(Origin(bundle, AdventureSetup(party=(Member("scout"), Member("smith", ally))), seed=1))
    if run.match.game.kind == "map":
        run.answer("move:scout:yard")
    assert len(run.match.people) == 2
    while not run.computer:
        run.reply(run.question("normal").solve())
    assert (is_shared(run.match.seats), run.frame().viewer) == (False, viewer)
