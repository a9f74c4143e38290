from collections import Counter
from dataclasses import replace

import pytest

from campaign.content.loading.loader import shipped_cards
from campaign.core.game import ONLOOKER
from campaign.core.options import Refused
from campaign.duels.monster_box.duel import DUEL
from campaign.duels.monster_box.spec.cards import Ability, BoxRules, Chart, ChartRow, Cost, Monster
from tests.duels.monster_box.positions import (
    FIRE,
    PLANT,
    WATER,
    cards,
    damage_dealt,
    deal,
    health,
    held,
    last_monster,
    position,
    reason_against,
    set_health,
    start,
)
from tests.harness import option_ids, play


def opened(**how):
    return play(start(**how), "scan:plain-fire", "scan:plain-water")


def offers(game, verb):
    return any(option.startswith(verb) for option in option_ids(game))


def test_b1_a_team_has_one_monster_of_each_type():
    assert DUEL.loadout_problems(cards(), ["bog-hare", "wick-moth", "bell-carp"]) == []
    assert DUEL.loadout_problems(cards(), ["wick-moth", "kiln-toad", "bell-carp"]) == [
        "a team needs one fire monster, and this one has 2",
        "a team needs one plant monster, and this one has none",
    ]
    assert DUEL.loadout_problems(cards(), ["wick-moth", "bell-carp", "bog-hare", "peat-king"])


def test_b1_shipped_teams_have_uneven_health_from_900_to_1300():
    shipped = shipped_cards("monster-box")
    for team in shipped.teams.values():
        healths = {shipped.monsters[monster].health for monster in team.monsters}
        assert len(healths) == 3
        assert 900 <= min(healths) < max(healths) <= 1300


def test_b1_knocking_out_the_third_monster_wins():
    game = play(last_monster(position(held="ff"), 1, 200), "attack:ff")
    assert (game.outcome.winners, game.outcome.ending) == ((0,), "knockout")


def test_b2_the_deck_holds_twenty_of_each_element_and_six_recovery_cards():
    assert start().view(0)["deck"] == {"fire": 20, "water": 20, "plant": 20, "eel-broth": 4, "bell-water": 2}


def test_b2_a_recovery_card_takes_a_place_and_is_no_attack_card():
    game = position(held="ffrrrrcc")
    assert [option for option in option_ids(game) if option.startswith(("attack", "retreat", "draw"))] == [
        "attack:ff",
        "attack:f",
    ]


def test_b3_a_field_holds_eight_cards_face_up():
    game = position(held="fffwwpp")
    play(game, "draw")
    assert not offers(game, "draw")
    assert len(game.view(1)["seats"][0]["field"]) == 8
    assert game.view(ONLOOKER)["seats"][0]["field"] == game.view(0)["seats"][0]["field"]


def test_b4_the_discards_become_the_new_deck():
    game = position()
    game.deck, game.discards = [0, 1, 0, 0, 0], [20, 19, 20, 4, 2]
    play(game, "draw")
    assert held(game, 0) == "w"
    assert (game.deck, game.discards) == ([20, 19, 20, 4, 2], [0] * 5)


def test_b4_the_discards_wait_until_every_kind_has_run_out():
    game = position()
    game.deck, game.discards = [1, 1, 0, 0, 0], [19, 19, 20, 4, 2]
    play(game, "draw")
    assert (sum(game.deck), game.discards) == (1, [19, 19, 20, 4, 2])


def test_b4_every_card_of_the_deck_is_as_likely_to_be_drawn():
    drawn = Counter()
    game = position()
    for _ in range(2000):
        game.deck, game.sides[0].field, game.points = [1, 0, 3, 0, 4], [0] * 5, 1
        drawn[held(play(game, "draw"), 0)] += 1
    assert drawn == pytest.approx({"f": 250, "p": 750, "c": 1000}, abs=70)


def test_b5_a_coin_decides_who_starts():
    starters = Counter(start(seed=seed, first=None).decider for seed in range(200))
    assert 75 < starters[0] < 125


def test_b5_monsters_begin_face_down():
    monsters = start().view(0)["seats"][1]["monsters"]
    assert list(monsters.values()) == [{"face_down": True}] * 3


def test_b6_the_second_seat_does_not_learn_what_the_first_pointed_at():
    seen = []
    for element in ("fire", "plant"):
        game = play(start(first=1), f"scan:plain-{element}")
        assert game.decider == 0
        seen.append((game.view(0), game.options(), [event.seen_by(0) for event in game.log]))
    assert seen[0] == seen[1]


def test_b6_in_the_named_variant_the_first_choice_is_public():
    game = play(start(variant="named"), "scan:plain-plant")
    first = game.view(1)["seats"][0]
    assert first["active"] == "plant"
    assert first["monsters"]["plant"]["id"] == "plain-plant"
    assert game.log[-1].seen_by(1).text == "Ash chooses Plain plant."


def test_b6_both_monsters_are_scanned_at_once():
    seats = opened().view(ONLOOKER)["seats"]
    assert [seat["active"] for seat in seats] == ["fire", "water"]
    assert seats[0]["monsters"]["water"] == {"face_down": True}


def test_b7_each_seat_draws_six_and_the_starting_seat_first():
    game = opened(first=1)
    assert [len(held(game, seat)) for seat in (0, 1)] == [6, 6]
    assert [event.facts["seat"] for event in game.log if event.type == "cards-drawn"] == [1, 0]


@pytest.mark.parametrize("first", [0, 1])
def test_b8_the_starting_seats_first_turn_has_four_points_and_all_others_six(first):
    game = opened(first=first)
    assert game.decider == first
    assert [game.points, play(game, "pass").points, play(game, "pass").points] == [4, 6, 6]


def test_b8_a_draw_and_a_discard_cost_a_point_each():
    game = position(held="ff", points=2)
    assert play(game, "discard:fire").points == 1
    assert play(game, "draw").points == 0
    assert not offers(game, "draw")
    assert not offers(game, "discard")
    assert reason_against(game, "Draw a card") == "you have no points left"


@pytest.mark.parametrize(("before", "after"), [(500, 700), (900, 1000), (1000, 1000)])
def test_b9_a_recovery_card_restores_200_up_to_full_health_for_no_points(before, after):
    game = play(set_health(position(held="r", points=0), 0, fire=before), "recover:eel-broth")
    assert (health(game, 0), held(game, 0), game.decider) == (after, "", 0)


def test_b9_a_recovery_card_leaves_the_points_as_they_were():
    assert play(set_health(position(held="r"), 0, fire=500), "recover:eel-broth").points == 6


def test_b9_a_seat_that_has_to_scan_may_first_heal_the_monster_that_leaves():
    game = play(position("false-lantern", "ffww", "plain-fire", "r"), "attack:ffww")
    wounded = health(game, 1)
    play(game, "recover:eel-broth", "scan:plain-water")
    assert game.sides[1].health[FIRE] == wounded + 200


def test_b9_the_defender_may_recover_before_an_attack_lands():
    game = play(set_health(position(held="fff", foe_held="rr"), 1, fire=200), "attack:fff")
    assert (game.decider, health(game, 1), option_ids(game)) == (1, 200, ["recover:eel-broth", "take"])
    play(game, "recover:eel-broth", "take")
    assert (health(game, 1), held(game, 1), held(game, 0), game.current) == (100, "r", "", 1)


@pytest.mark.parametrize(("foe_held", "foe_health"), [("r", 1000), ("fff", 500)])
def test_b9_the_defender_is_not_asked_when_no_card_would_help(foe_held, foe_health):
    game = play(set_health(position(held="f", foe_held=foe_held), 1, fire=foe_health), "attack:f")
    assert (health(game, 1), game.current) == (foe_health - 100, 1)


def test_b9_a_knocked_out_monster_cannot_be_recovered():
    game = play(set_health(position(held="ff", foe_held="r"), 1, fire=100), "attack:ff", "take")
    assert option_ids(game) == ["scan:plain-water", "scan:plain-plant"]


def test_b10_a_retreat_costs_three_attack_cards_and_no_points_and_the_turn_goes_on():
    game = play(set_health(position(held="ffwwpp"), 0, fire=400), "retreat:plain-water:ffp")
    own = game.sides[0]
    assert (own.active, held(game, 0), game.points, game.decider) == (WATER, "wwp", 6, 0)
    assert own.health[FIRE] == 400
    assert offers(game, "attack")


def test_b10_a_monster_comes_back_with_its_damage():
    game = set_health(position(held="ffffff"), 0, fire=400)
    play(game, "retreat:plain-water:fff", "pass", "pass", "retreat:plain-fire:fff")
    assert health(game, 0) == 400


def test_b10_a_seat_retreats_once_a_turn():
    game = play(position(held="ffffff"), "retreat:plain-water:fff")
    assert reason_against(game, "Retreat") == "you have already retreated this turn"
    assert not offers(game, "retreat")
    assert offers(play(game, "pass", "pass"), "retreat")


def test_b10_only_the_starting_seats_first_turn_has_no_retreat():
    game = opened()
    deal(game, 0, "fff")
    deal(game, 1, "fff")
    assert not offers(game, "retreat")
    assert offers(play(game, "pass"), "retreat")


def test_b10_nobody_retreats_to_a_knocked_out_monster():
    game = set_health(position(held="fff"), 0, water=0)
    assert [option for option in option_ids(game) if "retreat" in option] == ["retreat:plain-plant:fff"]


def test_b10_a_card_set_can_make_a_retreat_cost_points():
    costly = replace(cards(), rules=BoxRules(retreat_points=2))
    assert play(position(held="fff", card_set=costly), "retreat:plain-water:fff").points == 4
    assert (
        reason_against(position(held="fff", points=1, card_set=costly), "Retreat")
        == "a retreat costs 2 points"
    )


@pytest.mark.parametrize("ending", ["attack:f", "pass"])
def test_b11_an_attack_or_a_pass_ends_the_turn_and_forfeits_the_points(ending):
    game = play(position(held="ff", points=5), ending)
    assert (game.decider, game.turn, game.points) == (1, 4, 6)
    assert play(game, "pass").points == 6


def test_b12_an_attack_spends_any_cards_for_100_each():
    assert (
        len([option for option in option_ids(position(held="ffwp")) if "attack" in option]) == 3 * 2 * 2 - 1
    )
    game = position(held="ffwwp")
    assert damage_dealt(game, "attack:fwp") == 300
    assert (held(game, 0), game.discards[:3], health(game, 1)) == ("fw", [1, 1, 1], 700)


def test_b12_an_attack_may_spend_a_full_field():
    assert damage_dealt(position(held="fffwwwpp"), "attack:fffwwwpp") == 800


def test_b12_an_ability_that_states_no_damage_leaves_the_sum():
    quiet = Monster(
        name="Quiet", element="fire", health=900, abilities=(Ability(name="Hum", spend=Cost(any=2)),)
    )
    card_set = replace(cards(), monsters={**cards().monsters, "quiet": quiet})
    assert damage_dealt(position("quiet", "fw", card_set=card_set), "attack:fw") == 200


@pytest.mark.parametrize(("spend", "damage"), [("fff", 600), ("ff", 200), ("ffw", 300), ("fffw", 400)])
def test_b13_an_ability_needs_exactly_its_number_and_its_elements(spend, damage):
    assert damage_dealt(position("blazer", "ffffw"), f"attack:{spend}") == damage


def test_b13_an_attack_spends_at_least_one_card():
    assert option_ids(position(points=0)) == ["pass"]


@pytest.mark.parametrize(("winner", "loser"), [("fire", "plant"), ("plant", "water"), ("water", "fire")])
def test_b14_the_chart_adds_or_takes_200_by_the_monsters_types(winner, loser):
    assert damage_dealt(position(f"plain-{winner}", "fwp", f"plain-{loser}"), "attack:fwp") == 500
    assert damage_dealt(position(f"plain-{loser}", "fwp", f"plain-{winner}"), "attack:fwp") == 100


def test_b14_a_card_set_can_bring_its_own_chart():
    card_set = replace(cards(), chart=Chart(fire=ChartRow(fire=50)))
    assert damage_dealt(position(held="f", card_set=card_set), "attack:f") == 150


def test_b14_damage_beyond_a_monsters_health_is_lost():
    game = play(set_health(position(held="ffff"), 1, fire=100), "attack:ffff", "scan:plain-water")
    assert game.sides[1].health == [0, 1000, 1000]


def test_b15_the_owner_picks_the_next_monster_and_then_the_attackers_turn_ends():
    game = play(set_health(position(held="ff"), 1, fire=100), "attack:f")
    assert (game.decider, game.turn) == (1, 3)
    play(game, "scan:plain-plant")
    assert (game.sides[1].active, game.current, game.turn) == (PLANT, 1, 4)
    assert game.view(1)["seats"][1]["comeback"] is None


def fallen_to_one(seed=1):
    return play(set_health(position(held="f", seed=seed), 1, fire=100, water=0), "attack:f")


def test_b16_the_comeback_card_is_hidden_and_takes_no_place():
    game = fallen_to_one()
    assert game.view(0)["seats"][1]["comeback"] == {"played": False}
    assert game.view(1)["seats"][1]["comeback"]["kind"] == "comeback"
    assert game.sides[1].room() == 8


def test_b16_the_comeback_card_comes_at_random_from_a_shared_set_of_four():
    assert {fallen_to_one(seed).sides[1].comeback for seed in range(40)} == {0, 1, 2, 3}
    for seed in range(20):
        game = last_monster(
            set_health(position(held="f", seed=seed), 1, fire=100, water=0), 0, 500, "last-ferry"
        )
        assert play(game, "attack:f").sides[1].comeback != game.sides[0].comeback


def test_b16_a_seat_draws_only_one_comeback_card():
    game = play(fallen_to_one(), "pass", "pass", "pass", "pass")
    assert [event.type for event in game.log].count("comeback-drawn") == 1


def test_b16_the_comeback_card_is_played_once_for_no_points_on_the_seats_own_turn():
    game = last_monster(position(held="r", foe_held="f"), 0, 300, "window-lamp")
    assert not offers(play(game, "pass", "attack:f"), "comeback")
    play(game, "take", "comeback")
    assert game.points == 6
    assert not offers(game, "comeback")
    assert not offers(play(game, "pass", "pass"), "comeback")


@pytest.mark.parametrize(("foe_health", "winners"), [(900, (0,)), (1000, ())])
def test_b17_after_200_turns_more_health_wins_and_equal_is_a_draw(foe_health, winners):
    game = set_health(position(), 1, water=foe_health)
    game.turn = 199
    assert play(game, "pass").outcome is None
    assert (play(game, "pass").outcome.winners, game.outcome.ending) == (winners, "turn-limit")


@pytest.mark.parametrize(
    ("own", "spend", "foe", "damage"),
    [
        ("plain-water", "fwpp", "plain-water", 400),
        ("blazer", "fff", "plain-plant", 800),
        ("blazer", "ffff", "plain-plant", 600),
        ("plain-fire", "f", "plain-water", 0),
    ],
)
def test_worked_examples_of_damage(own, spend, foe, damage):
    game = play(position(own, spend, foe), f"attack:{spend}")
    assert health(game, 1) == 1000 - damage


def test_worked_example_two_draws_fill_the_first_field_and_a_third_needs_a_discard():
    game = opened()
    deal(game, 0, "ffwwpp")
    play(game, "draw", "draw")
    with pytest.raises(Refused, match="field is full"):
        play(game, "draw")
    with pytest.raises(Refused, match="cannot retreat on its first turn"):
        play(game, "retreat:plain-water:ffw")
    assert play(game, "discard:fire", "draw").points == 0


def test_worked_example_the_third_monster_is_scanned_and_a_comeback_card_drawn_as_the_turn_ends():
    game = fallen_to_one()
    kinds = [event.type for event in game.log[-4:]]
    assert kinds == ["knocked-out", "monster-scanned", "comeback-drawn", "turn-began"]
    assert game.sides[1].active == PLANT
    assert offers(game, "comeback")
