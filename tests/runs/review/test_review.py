"""Reviewing a run's duels."""

import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from benchmarks.review import begun, blame, blunder_ranks, finished, reviewed
from campaign.ai.judging import Judgement, Judging
from campaign.ai.players import tactics_for
from campaign.cli.main import program
from campaign.core.options import Refused
from campaign.core.registry import DUELS
from campaign.core.rng import stream
from campaign.core.tactics import Effort
from campaign.runs.origin import Origin
from campaign.runs.record import Move
from campaign.runs.review.played import DuelFinder, duels_at
from campaign.runs.review.report import Review, review_of
from campaign.runs.review.wording import verdict
from campaign.runs.run import Run
from campaign.runs.starting import open_new
from campaign.story.quick_duel import DuelChoice, table_of
from tests.runs.playing import content_of, new_run, play_on


@pytest.fixture(autouse=True)
def brief_search(monkeypatch):
    for name in DUELS:
        monkeypatch.setattr(type(tactics_for(name)), "effort", lambda *_: Effort(steps=3000, turns=2))


def duels_of(run):
    return DuelFinder(run.record()).find()


def saved(run):
    with open_new(run) as open_run:
        open_run.frame()
    return str(open_run.path)


@pytest.mark.parametrize("kind", DUELS)
def test_secrets_change_no_judgement(kind):
    run = new_run(kind)
    for _ in range(4):
        play_on(run, 2)
        game, hint = run.match.game, run.hint_question()
        other = game.sample(game.decider, stream(9))
        assert other.to_data() != game.to_data()
        played = game.option_id(game.actions()[-1])
        for close in (False, True):
            one, two = (Judging(replace(hint, world=world), played, close).solve() for world in (game, other))
            assert one == two


def test_a_close_look_names_the_move_that_a_hint_gave():
    run, hints = new_run("card-battle"), {}
    for _ in range(10):
        hints[run.frame().step] = run.hint_question().solve().option_id
        play_on(run, 1, level="random")
    costliest = reviewed(run).costliest
    assert costliest
    assert all(move.judgement.best == hints[move.decision.before.step] for move in costliest)


def test_a_planted_blunder_is_found():
    ((rank, _),) = blunder_ranks("monster-box", 1, seed=1)
    assert rank


def test_hard_is_blamed_far_less_than_random():
    (hard, _), (random, _) = (blame("monster-box", level, 1, seed=1) for level in ("hard", "random"))
    assert hard < random / 5


@pytest.mark.parametrize(
    ("chances", "cause"),
    [
        ([(0.6, 0.5), (0.1, 0.0)], "more by play"),
        ([(0.6, 0.0), (0.1, 0.0)], "more by luck"),
        ([(0.6, 0.3), (0.3, 0.0)], "both"),
    ],
)
def test_a_lost_duel_is_put_down_to_play_or_to_luck(chances, cause):
    (duel,) = duels_of(play_on(new_run("arena"), 2))
    duel.result = 0.0
    review = Review(duel, [Judgement("a", "", "b", "", "", chance, loss, True) for chance, loss in chances])
    assert cause in verdict(review)
    assert review.loss == chances[0][1]
    assert review.luck == pytest.approx(review.loss - 0.6)
    assert (review.unluckiest is None) == (cause == "more by play")


def test_json_has_the_persons_decisions_with_their_steps_and_repeats():
    run, answers = new_run("arena"), []
    for _ in range(6):
        frame = run.frame()
        answers.append((frame.step, frame.options[-1].id))
        run.answer(frame.options[-1].id)
        run.let_computer_play()
    run.concede()
    arguments = ["review", saved(run), "--json"]
    first, second = (CliRunner().invoke(program, arguments).stdout for _ in range(2))
    assert first == second
    data = json.loads(first)
    assert [(each["step"], each["played"]) for each in data["decisions"]] == answers
    assert all(0 <= each["loss"] <= each["win_chance"] <= 1 for each in data["decisions"])
    assert data["duels"][0]["result"] is None


def test_the_plain_form_plays_on_from_a_costly_decision():
    run = play_on(new_run("card-battle"), 10, level="random")
    told = CliRunner().invoke(program, ["review", saved(run), "--plain"], input="1\nquit\n").stdout
    assert "Hard would play: " in told
    assert "The run is saved in" in told


def test_playing_on_asks_the_same_decision_again():
    run = play_on(new_run("monster-box"), 3)
    asked = run.frame()
    (duel,) = duels_of(play_on(run, 3))
    with duel.decisions[3].play_on() as open_run:
        frame = open_run.frame()
    assert (frame.view, frame.options) == (asked.view, asked.options)


def test_rivals_wait_for_the_end_and_then_have_a_review_each():
    run = Run.begin(Origin(content_of("arena")[0], DuelChoice("arena", table_of(2, 2, "normal")), 1))
    with pytest.raises(Refused, match="each other's cards"):
        duels_of(play_on(run, 4))
    sides = duels_of(finished(run, "normal"))
    assert sorted(side.result for side in sides) == [0, 1]
    assert all(len({decision.seat for decision in side.decisions}) == 1 for side in sides)
    assert duels_at(sides, 0) == sides


def test_only_the_duels_of_a_scenario_are_reviewed():
    run, steps = new_run("map"), []
    while not run.ending:
        if run.match.game.kind in DUELS:
            steps.append(run.record().step)
        play_on(run, 1)
    duels = duels_of(run)
    assert steps
    assert [decision.before.step for duel in duels for decision in duel.decisions] == steps
    assert all(duel.result is not None for duel in duels)


def test_a_line_about_the_players_is_no_decision():
    run = play_on(new_run("map"), until=lambda run: run.match.game.kind in DUELS)
    play_on(run, 1).command(":players Ann")
    run.let_computer_play()
    (duel,) = duels_of(play_on(run, 1))
    assert len(review_of(duel).moves) == 2


def test_a_history_that_cannot_be_played_is_reviewed_as_far_as_it_goes():
    record = play_on(begun(content_of("arena")[0], "arena", 1), 12).record()
    cut = DuelFinder(record).find()[0].decisions[2].action
    finder = DuelFinder(replace(record, history=(*record.history[:cut], Move("nonsense", ""))))
    (duel,) = finder.find()
    assert len(review_of(duel).moves) == 2
    assert "ends early" in finder.notice
