"""Small positions with one plainly right move."""

import pytest

from campaign.ai.players import choose
from campaign.core.rng import stream
from tests.duels.monster_box.positions import last_monster, position, set_health
from tests.harness import play


def duel_of_last_monsters(own_health, foe_health, comeback=None, **how):
    return last_monster(last_monster(position(points=0, **how), 0, own_health, comeback), 1, foe_health)


def take_the_win():
    return duel_of_last_monsters(100, 400, held="ffww", foe_held="ffff"), "attack:ffww"


def win_with_fewer_cards_through_the_ability():
    return duel_of_last_monsters(100, 600, own="blazer", held="ffffw", foe_held="ffff"), "attack:fff"


def overkill_so_that_no_recovery_card_saves_the_foe():
    return duel_of_last_monsters(100, 300, held="fffff", foe_held="ffr"), "attack:fffff"


def stop_a_lethal_attack():
    game = duel_of_last_monsters(300, 300, held="fff", foe_held="fffr")
    return play(game, "attack:fff"), "recover:eel-broth"


def endure_the_blow_that_would_end_it():
    return duel_of_last_monsters(100, 600, "reeves-oath", held="ff", foe_held="ffffff"), "comeback"


def retreat_to_the_type_that_wins():
    game = last_monster(position("plain-plant", "ffffff", "plain-fire", "ffffffff", points=0), 1, 500)
    return set_health(game, 0, fire=0, water=100, plant=100), "retreat:plain-water:fff"


def scan_the_monster_that_can_finish_the_foe():
    game = last_monster(position("plain-fire", "ffffffff", "plain-fire", "ffffffff"), 0, 1000)
    return play(set_health(game, 1, fire=100, water=100, plant=100), "attack:f"), "scan:plain-water"


@pytest.mark.parametrize(
    "setting",
    [
        take_the_win,
        win_with_fewer_cards_through_the_ability,
        overkill_so_that_no_recovery_card_saves_the_foe,
        stop_a_lethal_attack,
        endure_the_blow_that_would_end_it,
        retreat_to_the_type_that_wins,
        scan_the_monster_that_can_finish_the_foe,
    ],
)
def test_hard_finds_the_plainly_right_move(setting):
    game, right = setting()
    assert len(game.actions()) > 1
    assert game.option_id(choose(game, "hard", stream(1))) == right
