from statistics import fmean

import pytest

from campaign.ai.simulation.duels import DuelSeries, player_at
from campaign.content.loading.loader import shipped_cards
from campaign.core.rng import stream
from campaign.duels.monster_box.duel import DUEL
from tests.duels.monster_box.positions import last_monster, position, ready_game, set_health
from tests.harness import play

TACTICS = DUEL.tactics


def normal_move(game):
    return game.option_id(TACTICS.normal(game, stream(1)))


@pytest.mark.parametrize(
    ("stronger", "weaker", "least"),
    [("normal", "random", 36), ("normal", "easy", 26), ("easy", "random", 26)],
)
def test_each_level_beats_those_below_it(stronger, weaker, least):
    series = DuelSeries(
        "monster-box", shipped_cards("monster-box"), (player_at(stronger), player_at(weaker)), 5
    )
    assert sum(series.play(number).won[0] for number in range(40)) >= least


def test_tactics_give_legal_moves_and_reasons_and_leave_the_world_alone():
    for number in range(6):
        game, rng = ready_game(number * 3, ("standard", "named")[number % 2]), stream(number)
        while game.outcome is None:
            before, actions, candidates = game.to_data(), game.actions(), TACTICS.candidates(game)
            moves = [TACTICS.easy(game, rng), TACTICS.normal(game, rng), TACTICS.playout(game, rng)]
            assert set(moves + candidates) <= set(actions)
            assert len(set(candidates)) == len(candidates) > 0
            assert TACTICS.evaluate(game, 0) + TACTICS.evaluate(game, 1) == pytest.approx(1)
            action = rng.choice(actions if rng.chance(30) else candidates)
            assert TACTICS.reason(game, action).endswith(".")
            assert game.to_data() == before
            game.apply(action)


def test_the_win_chance_is_calibrated():
    verdicts = []
    for number in range(200):
        game, rng, chances = ready_game(number), stream(number), {}
        game.log = None
        while game.outcome is None:
            if game.turn not in chances:
                chances[game.turn] = TACTICS.evaluate(game, 0)
            game.apply(TACTICS.normal(game, rng))
        verdicts += [(chance, 0 in game.outcome.winners) for chance in chances.values()]
    assert fmean((chance - won) ** 2 for chance, won in verdicts) < 0.2
    for low, high in ((0, 0.3), (0.7, 1)):
        band = [(chance, won) for chance, won in verdicts if low <= chance <= high]
        assert fmean(won - chance for chance, won in band) == pytest.approx(0, abs=0.06)


def test_normal_retreats_from_the_wrong_type():
    assert normal_move(position("plain-plant", "wwwwwppp", "plain-fire")) == "retreat:plain-water:ppp"


def test_normal_spends_no_more_than_a_knockout_needs():
    assert normal_move(set_health(position(held="ffww", points=0), 1, fire=200)) == "attack:ww"


def test_normal_wastes_no_recovery_card_on_a_doomed_monster():
    game = play(set_health(position(held="ffffff", foe_held="r"), 1, fire=100), "attack:ffffff")
    assert normal_move(game) == "take"


def test_a_hint_says_that_an_attack_wins():
    game = last_monster(position("blazer", "fff"), 1, 600)
    assert (
        TACTICS.reason(game, game.action_for("attack:fff"))
        == "Blaze knocks out Plain fire, and wins the duel."
    )


def test_the_reason_for_an_attack_of_no_damage_is_the_room_that_it_makes():
    game = position("plain-water", "f", "plain-plant")
    (attack,) = [action for action in game.actions() if game.option_id(action) == "attack:f"]
    assert TACTICS.reason(game, attack) == "It does no damage, but makes room for better cards."
