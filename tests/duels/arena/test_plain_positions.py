"""Small positions with one plainly right move."""

import pytest

from campaign.ai.players import choose
from campaign.core.rng import stream
from campaign.duels.arena.duel import DUEL
from tests.duels.arena.positions import attack, field, new_duel, position, seat
from tests.harness import play

TWO, FOUR = "plain plain", "plain plain plain plain"


def win_by_losing_a_combat():
    ann, bob = seat(life=600, captured=TWO), seat(life=200, captured=FOUR)
    return position(field(bob="t550", flipped=True), field(), ann=ann, bob=bob), "place:t300:1"


def engage_though_behind():
    ann, bob = seat(captured=TWO, hand="up"), seat(life=200, hand="up up")
    return play(attack("e300", "e700", ann=ann, bob=bob), "skip"), "engage"


def finish_with_a_card():
    ann, bob = seat(life=100, hand="kings-due up"), seat(life=150, captured=TWO)
    return position(field(ann="marsh-king"), ann=ann, bob=bob, step="action"), "play:kings-due:1:own"


def run_from_a_lethal_combat():
    game = attack("e500", "e600", ann=seat(captured=TWO), bob=seat(life=200, hand="ferry-home up"))
    return game, "play:ferry-home:1:own"


def flip_away_a_lethal_toll():
    return attack(
        "e500", "e700", on="sanctuary", ann=seat(captured=TWO), bob=seat(life=200, hand="up")
    ), "flip"


def refuse_a_lethal_combat():
    ann, bob = seat(life=200), seat(captured=TWO)
    return position(
        field(bob="e300", flipped=True), field("minefield", owner=0), ann=ann, bob=bob
    ), "place:t300:2"


def play_the_one_card_that_wins():
    ann = seat(life=500, hand="up great-flood", captured=TWO)
    game = attack("e500", "e450", on="hush", ann=ann, bob=seat(life=325, captured=FOUR))
    return play(game, "skip"), "play:great-flood:1:enemy"


def call_while_ahead():
    ann, bob = seat(hand="great-flood", captured=TWO), seat(life=300, hand="up up up up")
    return play(
        attack("e450", "e500", ann=ann, bob=bob), "skip", "play:great-flood:1:enemy", "skip"
    ), "engage"


POSITIONS = (
    win_by_losing_a_combat, engage_though_behind, finish_with_a_card, run_from_a_lethal_combat,
    flip_away_a_lethal_toll, refuse_a_lethal_combat, play_the_one_card_that_wins, call_while_ahead,
)  # fmt: skip


@pytest.mark.parametrize("set_up", POSITIONS)
def test_hard_finds_the_plain_move(set_up):
    game, right = set_up()
    assert len(game.actions()) > 1
    assert game.option_id(choose(game, "hard", stream(1))) == right


def test_normal_holds_a_field_back_when_it_needs_none():
    ann = seat(fields="plain", reserve="e700")
    game = position(field(bob="a300"), ann=ann, step="field")
    assert game.option_id(choose(game, "normal", stream(1))) == "keep"


@pytest.mark.parametrize(
    ("better", "worse", "least"), [("normal", "random", 27), ("normal", "easy", 20), ("easy", "random", 20)]
)
def test_each_level_beats_the_one_below_in_30_games(better, worse, least):
    wins = 0
    for seed in range(30):
        game, rng = new_duel(seed), stream(seed, "levels")
        game.log = None
        while not game.outcome:
            game.apply(choose(game, better if game.decider == seed % 2 else worse, rng))
        wins += seed % 2 in game.outcome.winners
    assert wins >= least


def test_the_playout_policy_reads_no_secret_and_every_play_has_a_reason():
    game, rng, tactics = new_duel(5), stream(5), DUEL.tactics
    while not game.outcome:
        world = game.sample(game.decider, rng)
        assert tactics.playout(world, stream(0)) == tactics.playout(game, stream(0))
        assert all(
            tactics.reason(world, action) == tactics.reason(game, action) != "" for action in game.actions()
        )
        game.apply(rng.choice(game.actions()))


def test_the_chances_of_the_two_seats_add_up_and_favour_the_one_ahead():
    game = position(field(), ann=seat(captured=TWO), bob=seat(life=700))
    chances = [DUEL.tactics.evaluate(game, each) for each in (0, 1)]
    assert sum(chances) == pytest.approx(1)
    assert chances[0] > 0.8
