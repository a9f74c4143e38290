import pytest

from campaign.board.spec.setup import MapSetup
from campaign.core.options import Refused
from tests.board.positions import FAILS, creature_areas, creature_health, hero, position, reported, turns
from tests.harness import option_ids, play

ITEMS = {
    "salve": {"heal": 3},
    "bomb": {"damage": 2, "range": 2, "blast": True},
    "tonic": {"actions": 1},
    "smoke": {"brace": True},
}


def ann(*traits, **keys):
    return {"ann": {"area": "A", "traits": list(traits), **keys}}


def wounded(heroes=None, creatures=None, by=4.5, **keys):
    return position(heroes, creatures, events=[{"round": 1, "hurt": by}], **keys)


def test_m5_each_hero_has_two_actions_in_any_order():
    game = play(position({"ann": "A", "bob": "A"}), "move:ann:B", "move:bob:B", "move:ann:C")
    assert not any(":ann" in option for option in option_ids(game))
    assert option_ids(play(game, "brace:bob")) == ["end"]
    assert game.turn == 1


def test_m5_the_scenario_can_set_the_number_of_actions():
    game = play(position(rules={"actions": 3}), "move:ann:B", "move:ann:C")
    assert (hero(game)["actions"], hero(game)["status"]) == (1, "steady")


def test_m5_companions_act_first_and_the_people_end_the_phase():
    game = position({"ann": "A", "bot": "A"}, {"orc": "E"}, setup=MapSetup(companions=("bot",)))
    assert (game.decider, option_ids(game)) == (1, ["move:bot:B", "brace:bot", "end"])
    play(game, "end")
    assert (game.decider, option_ids(game), turns(game)) == (0, ["move:ann:B", "brace:ann", "end"], [])


def test_m6_a_move_follows_one_link():
    assert [option for option in option_ids(position({"ann": "C"})) if "move" in option] == [
        "move:ann:B",
        "move:ann:D",
    ]


@pytest.mark.parametrize(
    "deed", ["move:ann:B", "strike:ann:orc-1", "brace:ann", "rest:ann", "search:ann", "use:ann:salve"]
)
def test_m6_each_deed_costs_one_action(deed):
    game = wounded(ann(items=["salve"]), {"orc": "B"}, areas={"A": {"cache": ["bomb"]}}, items=ITEMS)
    assert hero(play(game, deed))["actions"] == 1


def test_m6_a_strike_deals_the_heros_damage_within_range_without_a_roll():
    game = position(ann(range=2, damage=1.5), {"orc": {"area": "C", "health": 3}, "far": "D"})
    assert "strike:ann:far-1" not in option_ids(game)
    assert creature_health(play(game, "strike:ann:orc-1"))["orc-1"] == 1.5
    assert creature_areas(play(game, "strike:ann:orc-1")) == {"far-1": "D"}
    assert game.disclosures == 0


def test_m6_rest_restores_one_and_a_half_up_to_full_health():
    game = wounded(by=2)
    assert hero(play(game, "rest:ann"))["health"] == 8.5
    assert hero(play(game, "rest:ann"))["health"] == 9


@pytest.mark.parametrize(("reach", "can_rest"), [(1, True), (2, False)])
def test_m6_no_rest_while_a_creature_has_the_hero_in_range(reach, can_rest):
    game = wounded({"ann": "A", "cy": "C"}, {"bow": {"area": "C", "range": reach}})
    assert ("rest:ann" in option_ids(game)) == can_rest


def test_m6_a_cache_is_searched_once_and_any_hero_uses_what_it_held():
    game = wounded({"ann": "A", "eve": "E"}, areas={"A": {"cache": ["salve"]}}, items=ITEMS)
    assert "search:ann" not in option_ids(play(game, "search:ann"))
    play(game, "use:eve:salve")
    assert (hero(game, "eve")["health"], hero(game, "eve")["actions"], game.pack) == (7.5, 1, ())


def test_m6_a_revived_hero_has_one_and_a_half_health_and_acts_from_the_next_round():
    heroes = {"ann": {"area": "A", "health": 1.5}, "bob": "B"}
    game = play(position(heroes, {"orc": "A"}, rolls=[FAILS]), "end")
    assert "revive:bob:ann" not in option_ids(game)
    play(game, "move:bob:A", "revive:bob:ann")
    assert (hero(game)["health"], option_ids(game)) == (1.5, ["end"])
    assert hero(play(game, "end", "defend-all"))["actions"] == 2


@pytest.mark.parametrize(
    ("deeds", "status"),
    [
        (("move:ann:B",), "steady"),
        (("move:ann:B", "move:ann:C"), "winded"),
        (("brace:ann", "move:ann:B"), "braced"),
    ],
)
def test_m7_m8_two_moves_wind_a_hero_and_the_next_round_steadies_all(deeds, status):
    game = play(position(), *deeds)
    assert hero(game)["status"] == status
    assert hero(play(game, "end"))["status"] == "steady"


def test_m7_moves_of_different_rounds_do_not_add_up():
    assert hero(play(position(), "move:ann:B", "end", "move:ann:C"))["status"] == "steady"


def test_a_blast_hits_a_whole_area_through_armour():
    creatures = {"orc": {"area": "C", "count": 2, "armour": 5, "health": 3}, "imp": "B"}
    game = play(position(ann(items=["bomb"]), creatures, items=ITEMS), "use:ann:bomb:orc-2")
    assert creature_health(game) == {"orc-1": 1, "orc-2": 1, "imp-1": 1}


def test_an_item_that_gives_actions_costs_none():
    game = play(position(ann(items=["tonic"]), items=ITEMS), "move:ann:B", "move:ann:C", "use:ann:tonic")
    assert hero(play(game, "move:ann:D"))["area"] == "D"


def test_an_item_braces_everyone_in_the_area():
    game = play(position(ann(items=["smoke"]) | {"bob": "A", "cy": "B"}, items=ITEMS), "use:ann:smoke")
    assert [each["status"] for each in game.view(0)["heroes"]] == ["braced", "braced", "steady"]


def test_a_tireless_hero_is_never_winded():
    assert hero(play(position(ann("tireless")), "move:ann:B", "move:ann:C"))["status"] == "steady"


@pytest.mark.parametrize(("deeds", "status"), [((), "braced"), (("move:ann:B",), "steady")])
def test_a_stalwart_hero_who_stays_is_braced(deeds, status):
    game = play(position(ann("stalwart"), {"bow": {"area": "B", "range": 1}}), *deeds, "end")
    assert reported(game, "creature-attacked")[0]["status"] == status


def test_a_guardian_braces_the_others_in_the_area():
    game = play(position(ann("guardian") | {"bob": "A", "cy": "B"}), "brace:ann")
    assert (hero(game, "bob")["status"], hero(game, "cy")["status"]) == ("braced", "steady")


def test_a_healer_tends_under_fire_and_revives_to_three():
    game = wounded(ann("healer") | {"bob": "A", "cy": {"area": "A", "health": 4.5}}, {"orc": "A"})
    play(game, "tend:ann:bob", "revive:ann:cy")
    assert (hero(game, "bob")["health"], hero(game, "cy")["health"]) == (6, 3)
    assert "tend:bob:ann" not in option_ids(game)


def test_a_hardy_hero_rests_under_fire():
    assert "rest:ann" in option_ids(wounded(ann("hardy"), {"orc": "A"}))


@pytest.mark.parametrize(("deeds", "left"), [((), 3), (("move:ann:B",), 4)])
def test_a_marksman_strikes_harder_before_moving(deeds, left):
    game = play(position(ann("marksman"), {"orc": {"area": "B", "health": 5}}), *deeds, "strike:ann:orc-1")
    assert creature_health(game) == {"orc-1": left}


def test_a_sweeping_strike_hits_the_targets_whole_area():
    game = play(position(ann("sweeping"), {"orc": {"area": "B", "count": 3}, "imp": "A"}), "strike:ann:orc-2")
    assert creature_areas(game) == {"imp-1": "A"}


def test_a_forceful_strike_drives_a_survivor_back_but_never_into_a_guarded_area():
    goal = {"survive": 5, "guard": "C"}
    game = position(ann("forceful"), {"orc": {"area": "B", "health": 5}}, paths="ABC BD", goal=goal)
    assert creature_areas(play(game, "strike:ann:orc-1")) == {"orc-1": "D"}


@pytest.mark.parametrize(("traits", "left"), [((), 4.5), (("piercing",), 3)])
def test_armour_weakens_strikes_but_for_piercing_ones(traits, left):
    game = position(ann(*traits, damage=2), {"orc": {"area": "A", "health": 5, "armour": 1.5}})
    assert creature_health(play(game, "strike:ann:orc-1")) == {"orc-1": left}


def test_a_deft_hero_searches_and_uses_items_for_free():
    game = wounded(ann("deft"), areas={"A": {"cache": ["salve"]}}, items=ITEMS)
    assert hero(play(game, "search:ann", "use:ann:salve"))["actions"] == 2


def test_a_regenerating_creature_is_whole_again_each_round():
    game = position(ann(), {"orc": {"area": "A", "health": 3, "traits": "regenerating"}})
    assert creature_health(play(game, "strike:ann:orc-1", "end")) == {"orc-1": 3}


def test_leaving_a_grasping_creature_ends_the_heros_turn():
    assert option_ids(play(position(ann(), {"orc": {"area": "A", "traits": "grasping"}}), "move:ann:B")) == [
        "end"
    ]


def test_an_elusive_creature_is_struck_from_its_own_area():
    game = position(ann(), {"orc": {"area": "B", "traits": "elusive"}})
    assert creature_areas(play(game, "move:ann:B", "strike:ann:orc-1")) == {}


def test_improvements_that_the_party_brings_are_worked_in_once():
    improvements = {"bow": {"range": 1, "health": 1.5, "damage": 0.5, "traits": "tireless"}}
    setup = MapSetup(improvements=(("ann", "bow"),))
    seen = hero(position(improvements=improvements, events=[{"round": 1, "improve": "bow"}], setup=setup))
    assert (seen["range"], seen["health"], seen["damage"], len(seen["traits"])) == (2, 10.5, 1.5, 1)


def test_ids_with_colons_never_give_two_options_one_id():
    areas = {"A": {"links": ["b:c", "c"]}, "b:c": {}, "c": {}}
    options = option_ids(position({"a": "A", "a:b": "A"}, paths="A", areas=areas))
    assert len(options) == len(set(options)) == 7


@pytest.mark.parametrize(
    ("creature", "answer", "reason"),
    [
        ({}, "move:ann:C", "no link leads from A to C"),
        ({}, "move:ann:E", "the way from A to E is shut"),
        ({}, "move:ann:Q", "no such area"),
        ({}, "move:zed:B", "no such hero"),
        ({}, "fly", "not one of the options"),
        ({}, "rest:ann", "ann is unhurt"),
        ({}, "search:ann", "no cache"),
        ({"area": "C"}, "strike:ann:orc-1", "orc-1 is 2 away, and ann's range is 1"),
        ({"traits": "elusive"}, "strike:ann:orc-1", "only from its own area"),
        ({"traits": "invulnerable"}, "strike:ann:orc-1", "cannot be struck"),
        ({"armour": 1}, "strike:ann:orc-1", "too weak"),
        ({"traits": "shielding"}, "strike:ann:imp-1", "is shielded"),
        ({"traits": "dreadful", "range": 1}, "brace:ann", "too dreadful"),
    ],
)
def test_an_illegal_play_is_refused_with_its_reason(creature, answer, reason):
    game = position(ann(), {"orc": {"area": "B", **creature}, "imp": "B"}, areas={"A": {"shut": ["E"]}})
    with pytest.raises(Refused, match=reason):
        game.action_for(answer)


def test_what_a_hero_cannot_do_is_listed_with_the_reason():
    game = play(wounded({"ann": "A", "bob": "E"}, {"orc": "A"}), "move:bob:D", "move:bob:E")
    reasons = {tuple(pick.label for pick in entry.picks): entry.reason for entry in game.unavailable()}
    assert reasons == {("ann", "Rest"): "orc-1 has ann in range", ("bob",): "bob has no actions left"}
