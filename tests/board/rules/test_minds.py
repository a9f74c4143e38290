"""Minds, one statement of the rules at a time."""

import pytest

from campaign.board.checks.scenario import scenario_problems
from tests.board.positions import (
    FAILS,
    creature_areas,
    creature_health,
    hero,
    position,
    reported,
    scenario,
    shown_intents,
    turns,
)
from tests.harness import option_ids, play

ATTACK, APPROACH, FLEE, PATROL, WAIT = (
    {"do": verb} for verb in ("attack", "approach", "flee", "patrol", "wait")
)
MUD = {"terrains": {"mud": {"cost": 3}}}
HEX = {
    "hex": {
        "aim": {"figures": "enemies", "within": 2},
        "cooldown": 2,
        "effects": [{"do": "damage", "amount": 1}],
    }
}
USE = {"do": "use", "ability": "hex"}


def minded(rules, orc, heroes=None, others=None, **keys):
    """`orc-1` has these rules, and a range of 0 unless its table says otherwise."""
    orc = {"range": 0, "mind": "own"} | ({"area": orc} if isinstance(orc, str) else orc)
    return position(heroes, {"orc": orc, **(others or {})}, minds={"own": {"rules": rules}}, **keys)


def shown(game, *keys):
    intent = shown_intents(game)["orc-1"]
    return tuple(intent[key] for key in keys)


def test_creature_moves_or_acts_but_never_both():
    assert turns(play(minded([ATTACK, APPROACH], {"area": "B", "speed": 3}), "end")) == [("orc-1", "A")]


def test_creature_lies_face_down_after_its_turn():
    game = play(minded([APPROACH], "E", others={"imp": {"area": "A", "count": 2}}), "end")
    assert [each["face_down"] for each in game.view(0)["creatures"]] == [True, False, False]


def test_failed_defence_costs_the_creatures_damage():
    game = minded([ATTACK], {"area": "A", "damage": 0.5}, rolls=[FAILS])
    health = hero(game)["health"]
    assert hero(play(game, "end"))["health"] == health - 0.5


def test_chance_in_a_mind_is_an_error():
    made = scenario(
        creatures={"orc": {"area": "E", "mind": "own"}},
        minds={"own": {"rules": [WAIT | {"if": {"not": {"chance": 50}}}]}},
    )
    assert any("chance" in str(problem) and not problem.warning for problem in scenario_problems(made))


def test_rule_that_matched_is_the_explanation():
    (why,) = shown(minded([ATTACK, FLEE | {"if": {"enemy_within": 2}}], "B"), "why")
    assert "Rule 2" in why and "within 2 links" in why and "flees" in why


def test_spawn_may_name_another_mind():
    game = minded([WAIT], "E", spawns=[{"creature": "orc", "area": "E", "mind": "hunter"}])
    assert [intent["action"] for intent in shown_intents(game).values()] == ["wait", "move"]


def test_first_rule_that_holds_and_can_be_carried_out_is_followed():
    assert shown(
        minded([WAIT | {"if": {"wounded": True}}, ATTACK, APPROACH, WAIT], "C"), "action", "rule"
    ) == ("move", 2)


def test_creature_without_a_fitting_rule_waits():
    assert shown(minded([ATTACK], "C"), "action", "rule", "steps", "heroes") == ("wait", None, [], [])


def test_default_mind_is_attack_and_then_approach():
    game = position(creatures={"near": "A", "far": "E"})
    assert [(each["action"], each["rule"]) for each in shown_intents(game).values()] == [
        ("attack", 0),
        ("move", 1),
    ]


def test_attack_picks_among_the_targets_in_range():
    heroes = {
        "ann": {"area": "A", "health": 1},
        "bo": {"area": "C", "health": 2},
        "cy": {"area": "D", "health": 3},
    }
    assert shown(minded([ATTACK | {"pick": "weakest"}], {"area": "D", "range": 1}, heroes), "heroes") == (
        ["bo"],
    )


def test_approach_picks_among_the_targets_to_which_it_has_a_way():
    heroes = {"ann": {"area": "A", "health": 3}, "bo": {"area": "X", "health": 1}}
    game = minded([APPROACH | {"pick": "weakest"}], "C", heroes, areas={"X": {"one_way": ["C"]}})
    assert shown(game, "heroes", "steps") == (["ann"], ["B"])


def test_approach_is_passed_over_beside_the_pick():
    assert shown(minded([APPROACH, WAIT], "A", {"ann": "A", "bo": "E"}), "rule") == (1,)


def test_flee_steps_to_where_the_nearest_target_is_farthest():
    assert shown(minded([FLEE], "B", {"ann": "A", "bo": "E"}, paths="ABCDE BXE BY"), "steps") == (["C", "Y"],)


def test_flee_is_passed_over_when_no_step_is_safer():
    assert shown(minded([FLEE, WAIT], "B", paths="ABCA"), "rule") == (1,)


@pytest.mark.parametrize("route", [[], ["X"]])
def test_patrol_needs_a_route_and_a_way(route):
    game = minded([PATROL, WAIT], {"area": "C", "route": route}, areas={"X": {"one_way": ["C"]}})
    assert shown(game, "rule") == (1,)


def test_route_loops_and_each_figure_has_its_own_next_stop():
    game = minded([PATROL], {"area": "C", "route": ["C", "E"]}, spawns=[{"creature": "orc", "area": "D"}])
    walked = ["".join(creature_areas(play(game, "end")).values()) for _ in range(5)]
    assert walked == ["DC", "ED", "DE", "CD", "DC"]


def test_route_on_a_spawn_replaces_the_kinds():
    game = minded(
        [PATROL], {"area": "C", "route": ["E"]}, spawns=[{"creature": "orc", "area": "C", "route": ["B"]}]
    )
    assert list(creature_areas(play(game, "end")).values()) == ["D", "B"]


def test_use_needs_a_ready_ability_and_a_target():
    assert shown(minded([USE], "D", abilities=HEX), "action") == ("wait",)
    game = minded([USE], "C", abilities=HEX)
    assert shown(game, "action", "heroes") == ("use", ["ann"])
    assert [shown(play(game, "end"), "action") for _ in range(2)] == [("wait",), ("use",)]


def test_to_only_narrows_the_aim_of_an_ability():
    game = minded(
        [USE | {"to": {"hero": ["bo", "cy"]}, "pick": "farthest"}],
        "D",
        {"ann": "B", "bo": "C", "cy": "A"},
        abilities=HEX,
    )
    assert shown(game, "heroes") == (["bo"],)


def test_approach_counts_walking_distance():
    game = minded([APPROACH], "C", paths="ABC AXYC", areas={"B": {"terrain": "mud"}}, **MUD)
    assert shown(game, "steps", "distance") == (["Y"], 3)


@pytest.mark.parametrize("rule", [ATTACK, FLEE, WAIT | {"if": {"enemy_within": 1}}])
def test_attack_flee_and_enemy_within_count_shooting_distance(rule):
    game = minded(
        [rule],
        {"area": "B", "range": 1},
        paths="BC",
        areas={"A": {"one_way": ["B"], "terrain": "mud"}},
        **MUD,
    )
    assert shown(game, "rule") == (0,)


def test_downed_hero_is_no_target():
    game = minded([ATTACK, APPROACH], "A", {"ann": {"area": "A", "health": 1}, "bo": "E"}, rolls=[FAILS])
    assert shown(play(game, "end"), "action", "heroes") == ("move", ["bo"])


@pytest.mark.parametrize(
    ("pick", "picked"), [("nearest", "bo"), ("farthest", "ann"), ("weakest", "cy"), ("strongest", "di")]
)
def test_pick_narrows_equals_to_the_nearest(pick, picked):
    places = {"ann": ("A", 1), "cy": ("B", 1), "di": ("C", 3), "bo": ("D", 2)}
    heroes = {name: {"area": area, "health": health} for name, (area, health) in places.items()}
    assert shown(minded([APPROACH | {"pick": pick}], "E", heroes), "heroes") == ([picked],)


def test_pick_is_made_afresh_by_present_health():
    heroes = {"ann": {"area": "A", "health": 4}, "bo": {"area": "A", "health": 3}}
    game = minded([ATTACK | {"pick": "strongest"}], "A", heroes, rolls=[FAILS])
    assert turns(play(game, "end", "end")) == [("orc-1", "ann"), ("orc-1", "bo")]


def test_players_settle_equal_steps_and_equal_targets():
    assert len(option_ids(play(minded([APPROACH], "C", paths="ABCDA"), "end"))) == 3
    for rule in (ATTACK, USE):
        game = play(minded([rule], "A", {"ann": "A", "bo": "A"}, abilities=HEX), "end")
        assert {"ann", "bo"} < {name.rpartition(":")[2] for name in option_ids(game)}


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ({"health_at_most": 1, "enemy_within": 2}, True),
        ({"health_at_most": 1, "enemy_within": 1}, False),
        ({"not": {"health_at_most": 1, "enemy_within": 1}}, True),
        ({"any": [{"wounded": True}, {"enemy_within": 2}]}, True),
        ({"any": [{"wounded": True}, {"enemy_within": 1}]}, False),
    ],
)
def test_keys_of_one_if_must_all_hold(condition, holds):
    assert shown(minded([WAIT | {"if": condition}], "C"), "rule") == (0 if holds else None,)


def test_each_step_of_a_move_fires_its_events():
    events = [{"on": "creature-enters", "repeat": True, "say": "{here}"}]
    game = play(minded([APPROACH], {"area": "E", "speed": 2}, events=events), "end")
    assert [event["type"] for event in reported(game, "creature-moved", "story")] == [
        "creature-moved",
        "story",
    ] * 2


def test_move_stays_under_one_rule():
    game = minded([FLEE | {"if": {"enemy_within": 1}}, APPROACH], {"area": "B", "speed": 3})
    assert creature_areas(play(game, "end")) == {"orc-1": "E"}


@pytest.mark.parametrize(("start", "end"), [("E", "C"), ("C", "B")])
def test_approach_stops_after_its_first_step_once_its_target_is_in_range(start, end):
    assert creature_areas(play(minded([APPROACH], {"area": start, "speed": 4, "range": 2}), "end")) == {
        "orc-1": end
    }


@pytest.mark.parametrize("mud", ["C", "D"])
def test_only_the_first_step_is_allowed_whatever_the_terrain_costs(mud):
    game = minded([APPROACH], {"area": "E", "speed": 2}, areas={mud: {"terrain": "mud"}}, **MUD)
    assert creature_areas(play(game, "end")) == {"orc-1": "D"}


def test_moves_go_first_then_uses_then_attacks_then_waits():
    kinds = {name: {"area": "B", "range": 1, "mind": name} for name in ("wait", "attack", "use", "approach")}
    minds = {rule["do"]: {"rules": [rule]} for rule in (WAIT, ATTACK, USE, APPROACH)}
    game = play(position(creatures=kinds, minds=minds, abilities=HEX), "end")
    done = reported(game, "creature-moved", "ability-used", "creature-attacked", "creature-waited")
    assert [event["creature"] for event in done] == ["approach-1", "use-1", "attack-1", "wait-1"]


def test_face_up_creature_decides_afresh_and_the_forecast_plays_that_out():
    in_company = {"count": {"figures": "allies", "within": 0}}
    game = minded([APPROACH | {"if": in_company}], "D", others={"imp": {"area": "E", "range": 0}})
    assert shown(game, "action", "steps") == ("move", ["C"])
    assert turns(play(game, "end")) == [("imp-1", "D"), ("orc-1", "C")]


def test_one_way_makes_the_link_and_is_walked_one_way():
    keys = {"paths": "", "areas": {"A": {}, "B": {"one_way": ["A"]}}}
    game = minded([APPROACH], "B", **keys)
    assert shown(game, "steps") == (["A"],)
    assert "move:ann:B" not in option_ids(game)


@pytest.mark.parametrize(
    ("link", "end"), [({"B": {"one_way": ["C"]}, "C": {}}, "C"), ({"C": {"one_way": ["B"]}}, "B")]
)
def test_pushes_obey_one_way_links(link, end):
    shove = {"aim": {"figures": "enemies"}, "effects": [{"do": "push", "amount": 1}]}
    game = minded(
        [{"do": "use", "ability": "shove"}],
        "A",
        {"ann": "B"},
        paths="AB",
        areas=link,
        abilities={"shove": shove},
    )
    assert hero(play(game, "end"))["area"] == end


@pytest.mark.parametrize(("rolls", "health"), [([], 3), ([FAILS], 1.5)])
def test_attacked_creature_defends_with_the_orange_die(rolls, health):
    dog = {"area": "E", "side": "heroes", "health": 3, "mind": "sleeper", "speed": 0}
    game = minded([ATTACK], {"area": "E", "range": 0}, others={"dog": dog}, rolls=rolls)
    assert shown(game, "action", "heroes", "targets") == ("attack", [], ["dog-1"])
    assert creature_health(play(game, "end"))["dog-1"] == health


@pytest.mark.parametrize(
    ("rule", "action"),
    [(APPROACH, "move"), (FLEE, "move"), (PATROL, "move"), (ATTACK, "attack"), (USE, "use"), (WAIT, "wait")],
)
def test_each_verb_has_its_action(rule, action):
    game = minded([rule], {"area": "B", "range": 1, "route": ["E"]}, abilities=HEX)
    assert shown(game, "action", "rule") == (action, 0)


def test_picked_area_is_among_the_targets():
    assert shown(minded([APPROACH | {"to": {"area": ["E"]}}], "C"), "heroes", "targets", "steps") == (
        [],
        ["E"],
        ["D"],
    )
