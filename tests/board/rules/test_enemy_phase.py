from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from campaign.board.rules.defence import chance_to_defend, roll_defence
from campaign.board.spec.setup import MapSetup
from tests.board.positions import (
    FAILS,
    HOLDS,
    LoadedDie,
    creature_areas,
    hero,
    position,
    reported,
    scenario,
    seeded,
    turns,
)
from tests.harness import option_ids, play

DIE = (1, 2, 3, 4, 5, 6)
SAFEST = MapSetup(safest_ties=True)


def test_m1_distance_is_the_fewest_links_whichever_end_names_them():
    game = position({"ann": "A"}, {"orc": {"area": "E", "range": 1}}, paths="ABCDE EA")
    assert turns(play(game, "end")) == [("orc-1", "ann")]


@pytest.mark.parametrize("area", ["C", "E"])
def test_m1_a_strike_takes_the_short_way_round_too(area):
    game = position({"ann": {"area": "A", "range": 2}}, {"orc": area}, paths="ABCDEF FA")
    assert "strike:ann:orc-1" in option_ids(game)


def test_m2_nobody_blocks_a_path_or_a_shot():
    creatures = {"wall": "B", "bow": {"area": "C", "range": 2}}
    game = play(position({"ann": "A"}, creatures), "end")
    assert turns(game) == [("wall-1", "A"), ("bow-1", "ann")]
    assert hero(play(game, "move:ann:B", "move:ann:C"))["area"] == "C"


def test_m3_a_shut_link_carries_no_step_and_no_shot():
    game = position(
        {"ann": "A"}, {"bow": {"area": "B", "range": 1}}, paths="ACDB", areas={"A": {"shut": ["B"]}}
    )
    assert "move:ann:B" not in option_ids(game)
    assert turns(play(game, "end")) == [("bow-1", "D")]


def test_m3_an_event_opens_a_link_and_shuts_it_again():
    gate = {"from": "B", "to": "A"}
    game = position(
        {"ann": "A"},
        {"bow": {"area": "B", "range": 1}},
        paths="A B",
        areas={"A": {"shut": ["B"]}},
        events=[{"round": 2, "open": gate}, {"round": 3, "shut": gate}],
    )
    assert turns(play(game, "end", "end", "end")) == [("bow-1", None), ("bow-1", "ann"), ("bow-1", None)]


def test_m4_an_arrival_is_seen_before_it_acts_in_the_same_round():
    game = position({"ann": "A"}, {"orc": {"area": "E", "round": 2}})
    assert creature_areas(game) == {}
    assert creature_areas(play(game, "end")) == {"orc-1": "E"}
    assert turns(play(game, "end")) == [("orc-1", "D")]


def test_m4_what_is_brought_in_the_enemy_phase_arrives_with_the_next_round():
    ambush = {"on": "creature-enters", "area": "D", "bring": {"creature": "imp", "area": "A"}}
    game = play(position({"ann": "A"}, {"orc": "E", "imp": {}}, events=[ambush]), "end")
    assert turns(game) == [("orc-1", "D")]
    assert creature_areas(game) == {"orc-1": "D", "imp-1": "A"}


def test_m9_creatures_in_one_area_act_one_by_one_and_turn_face_up_again():
    game = play(position({"ann": "A"}, {"orc": {"area": "A", "count": 3}}), "end", "defend:orc-2:ann")
    assert [creature["face_down"] for creature in game.view(0)["creatures"]] == [False, True, False]
    assert "defend:orc-2:ann" not in option_ids(game)
    play(game, "defend-all")
    assert sorted(turns(game)) == [("orc-1", "ann"), ("orc-2", "ann"), ("orc-3", "ann")]
    assert not any(creature["face_down"] for creature in game.view(0)["creatures"])


def test_m10_range_0_is_the_own_area():
    game = play(position({"ann": "A"}, {"near": "A", "next": "B"}), "end")
    assert turns(game) == [("next-1", "A"), ("near-1", "ann")]


def test_m10_it_attacks_the_nearest_hero_and_does_not_move():
    game = play(position({"ann": "A", "dan": "D"}, {"bow": {"area": "C", "range": 2}}), "end")
    assert turns(game) == [("bow-1", "dan")]
    assert creature_areas(game) == {"bow-1": "C"}


def test_m11_creature_that_moved_into_range_attacks_only_in_the_next_round():
    game = play(position({"ann": "A"}, {"bow": {"area": "D", "range": 2}}), "end")
    assert turns(game) == [("bow-1", "C")]
    assert turns(play(game, "end"))[1:] == [("bow-1", "ann")]


def test_m11_a_link_that_leads_no_closer_is_not_taken():
    game = play(position({"ann": "A"}, {"orc": "C"}, paths="ABC BD CD"), "end")
    assert turns(game) == [("orc-1", "B")]


def test_m12_the_player_picks_which_hero_is_approached():
    game = play(position({"ann": "A", "eve": "E"}, {"orc": {"area": "C", "range": 1}}), "end")
    assert option_ids(game) == ["step:orc-1:B", "step:orc-1:D", "safest"]
    assert turns(play(game, "step:orc-1:D")) == [("orc-1", "D")]


def test_m12_the_player_picks_among_equally_good_links():
    game = play(position({"ann": "A"}, {"orc": "D"}, paths="ABD ACD"), "end")
    assert option_ids(game) == ["step:orc-1:B", "step:orc-1:C", "safest"]


def test_m12_the_player_picks_which_hero_is_attacked():
    game = play(position({"ann": "A", "cy": "C"}, {"orc": {"area": "B", "range": 1}}), "end")
    assert option_ids(game) == ["defend-all", "defend:orc-1:ann", "defend:orc-1:cy"]
    assert turns(play(game, "defend:orc-1:cy")) == [("orc-1", "cy")]


@pytest.mark.parametrize(("frail", "step", "target"), [("ann", "D", "eve"), ("eve", "B", "ann")])
def test_m12_the_safest_tie_spares_the_frailest_hero(frail, step, target):
    heroes = {"ann": {"area": "A"}, "eve": {"area": "E"}}
    heroes[frail]["health"] = 1.5
    creatures = {"orc": {"area": "C", "range": 1}, "bow": {"area": "C", "range": 2}}
    game = play(position(heroes, creatures, setup=SAFEST), "end")
    assert turns(game) == [("orc-1", step), ("bow-1", target)]


def test_m12_the_safest_tie_sends_an_attack_to_a_braced_hero():
    game = position({"ann": "A", "bob": "A"}, {"orc": "A"}, setup=SAFEST)
    assert turns(play(game, "brace:bob", "end")) == [("orc-1", "bob")]


def test_m12_the_safest_step_avoids_a_guarded_area():
    game = position(
        {"ann": "A"}, {"orc": "D"}, paths="ABD ACD", goal={"survive": 5, "guard": "B"}, setup=SAFEST
    )
    assert turns(play(game, "end")) == [("orc-1", "C")]


def test_thirty_creatures_take_two_answers():
    creatures = {"orc": {"area": "D", "count": 15}, "imp": {"area": "A", "count": 15}}
    game = play(position({"ann": "A"}, creatures, paths="ABD ACD"), "end", "safest", "defend-all")
    assert (game.turn, len(turns(game))) == (2, 30)
    assert option_ids(play(game, "end"))[0] == "defend-all"


def test_leaving_the_ties_to_the_game_lasts_for_one_phase():
    game = play(position({"ann": "A"}, {"orc": "G"}, paths="ABD ACD DEG DFG"), "end", "safest", "end", "end")
    assert option_ids(game) == ["step:orc-1:B", "step:orc-1:C", "safest"]


def test_m13_movers_go_first_and_the_player_orders_the_attacks():
    game = play(position({"ann": "A"}, {"imp": {"area": "A", "count": 2}, "orc": "E"}), "end")
    assert turns(game) == [("orc-1", "D")]
    assert turns(play(game, "defend:imp-2:ann"))[1:] == [("imp-2", "ann"), ("imp-1", "ann")]


@pytest.mark.parametrize("answer", ["defend:orc-1:ann", "defend-all"])
def test_m13_once_a_hero_falls_the_others_look_again(answer):
    heroes = {"ann": {"area": "A", "health": 1.5}, "eve": "E"}
    game = position(heroes, {"orc": {"area": "B", "range": 1, "count": 2}}, rolls=[FAILS])
    assert turns(play(game, "end", answer)) == [("orc-1", "ann"), ("orc-2", "C")]


def test_m13_a_creature_with_no_path_waits():
    game = play(position({"ann": "A"}, {"orc": "Z"}, paths="AB YZ"), "end")
    assert [(event["type"], event["creature"]) for event in reported(game, "creature-waited")] == [
        ("creature-waited", "orc-1")
    ]
    assert creature_areas(game) == {"orc-1": "Z"}


def test_m13_a_link_that_shuts_in_the_enemy_phase_changes_the_later_turns():
    trapdoor = {"on": "creature-enters", "area": "B", "shut": {"from": "B", "to": "C"}}
    game = play(position({"ann": "A"}, {"orc": {"area": "C", "count": 2}}, events=[trapdoor]), "end")
    assert turns(game) == [("orc-1", "B"), ("orc-2", None)]


def test_m14_three_failed_defences_take_nine_health_to_four_and_a_half():
    game = position({"ann": "A"}, {"orc": {"area": "A", "count": 4}}, rolls=[FAILS, HOLDS, FAILS, FAILS])
    assert hero(play(game, "end", "defend-all"))["health"] == 4.5
    attacks = reported(game, "creature-attacked")
    assert [(event["rolls"], event["defended"]) for event in attacks[:2]] == [
        ([FAILS], False),
        ([HOLDS], True),
    ]


@pytest.mark.parametrize(
    ("status", "chance"), [("steady", Fraction(1, 3)), ("braced", Fraction(5, 9)), ("winded", Fraction(1, 9))]
)
def test_m14_the_chances_against_attack_points_2_and_4(status, chance):
    results = Counter(roll_defence(status, (2, 4), DIE, LoadedDie(rolls))[1] for rolls in product(DIE, DIE))
    assert Fraction(results[True], 36) == chance == chance_to_defend(status, (2, 4), DIE)


@pytest.mark.parametrize(
    ("deeds", "rolls", "defended"),
    [
        ((), [FAILS], False),
        (("brace:ann",), [FAILS, HOLDS], True),
        (("move:ann:B", "move:ann:A"), [HOLDS, FAILS], False),
    ],
)
def test_m14_the_status_decides_the_rolls(deeds, rolls, defended):
    game = play(position({"ann": "A"}, {"orc": "A"}, rolls=rolls), *deeds, "end")
    (attack,) = reported(game, "creature-attacked")
    assert (attack["rolls"], attack["defended"]) == (rolls, defended)


def test_m14_the_die_has_the_faces_that_the_scenario_gives_it():
    made = scenario(
        {"ann": "A"}, {"orc": {"area": "A", "attack": 7, "count": 20}}, rules={"die": [7, 7, 7, 9]}
    )
    game = play(seeded(made), "end", "defend-all")
    assert {roll for event in reported(game, "creature-attacked") for roll in event["rolls"]} == {7, 9}
    assert chance_to_defend("steady", (7,), made.rules.die) == Fraction(3, 4)


def test_m15_a_downed_hero_has_no_actions_and_is_ignored():
    game = position({"ann": {"area": "A", "health": 1}, "eve": "E"}, {"orc": "A"}, rolls=[FAILS])
    play(game, "end")
    assert (hero(game)["health"], hero(game)["actions"]) == (0, 0)
    assert not any(":ann" in option for option in option_ids(game))
    assert turns(play(game, "end"))[1:] == [("orc-1", "B")]


def test_m15_the_scenario_is_lost_when_every_hero_is_down():
    game = position({"ann": {"area": "A", "health": 1.5}}, {"orc": {"area": "A", "count": 2}}, rolls=[FAILS])
    play(game, "end", "defend-all")
    assert (game.outcome.winners, game.outcome.ending, len(turns(game))) == ((), "party-down", 1)
