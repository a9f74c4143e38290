"""Sentences that are generated from a scenario's rules."""

import pytest

from campaign.board.present.goal import goal_view
from campaign.board.present.text import ability_text, item_effect, statuses_given
from campaign.board.words.context import Voice
from tests.board.positions import position, scenario

COAL = {"name": "The coal", "carried": True}
PENNED = {"penned": {"name": "Penned", "shown": True}}


@pytest.mark.parametrize(
    ("condition", "step"),
    [
        ({"counter": "penned", "at_least": 2}, "Bring Penned up to 2."),
        ({"counter": "penned", "at_least": 2, "at_most": 3}, "See that Penned is from 2 to 3."),
        ({"of": "heroes", "carries": "coal"}, "See that a hero has the coal."),
    ],
)
def test_a_condition_of_the_goal_reads_as_an_order(condition, step):
    ann = {"ann": {"area": "A", "items": ["coal"]}}
    game = position(ann, goal={"survive": 5, "if": condition}, counters=PENNED, items={"coal": COAL})
    assert step in [each["text"] for each in goal_view(game)["steps"]]


def test_a_timed_rule_of_an_item_names_its_carrier():
    burn = {"on": "round-end", "if": {"is": "creatures"}, "effects": [{"do": "damage", "to": "heroes"}]}
    made = scenario(items={"coal": COAL | {"events": [burn]}})
    text = "When a round ends, if its carrier is a creature: deals 1 damage to every hero."
    assert item_effect(made, made.items["coal"]) == text


def test_a_status_follows_whoever_gets_it():
    net = {"aim": {"figures": "enemies"}, "effects": [{"do": "add-status", "status": "pinned", "rounds": 1}]}
    made = scenario(items={"net": net}, statuses={"pinned": {}})
    assert item_effect(made, made.items["net"]) == "At an enemy: makes it “pinned” for 1 round."


@pytest.mark.parametrize(
    ("aim", "meaning"),
    [({"figures": "enemies"}, "It cannot move."), ({"areas": "all"}, "Each figure here cannot move.")],
)
def test_a_status_is_explained_of_whoever_gets_it_and_not_of_its_giver(aim, meaning):
    net = {"aim": aim, "effects": [{"do": "add-status", "status": "pinned"}]}
    made = scenario(abilities={"net": net}, statuses={"pinned": {"modifiers": [{"forbid": ["move"]}]}})
    assert statuses_given(Voice(made, "Ann"), made.abilities["net"]) == [f"“pinned”: {meaning}"]


def test_a_hero_who_falls_is_not_called_downed_before_the_fall():
    who = {"figures": "allies", "downed": True}
    event = {"on": "defeated", "who": who, "effects": [{"do": "revive", "amount": 3, "to": "target"}]}
    made = scenario(items={"coal": COAL | {"events": [event]}})
    assert item_effect(made, made.items["coal"]).startswith("When an ally falls: ")


@pytest.mark.parametrize(
    ("singular", "cost", "text"),
    [
        ({"singular": "Penny"}, 1, "for each Penny. Costs 1 Penny."),
        ({"singular": "Penny"}, 2, "for each Penny. Costs 2 Pennies."),
        ({}, 1, "for each Pennies. Costs 1 Pennies."),
    ],
)
def test_one_of_a_counter_has_its_singular(singular, cost, text):
    bribe = {"cost": {"coin": cost}, "effects": [{"do": "heal", "amount": 1, "per_counter": "coin"}]}
    made = scenario(abilities={"bribe": bribe}, counters={"coin": {"name": "Pennies"} | singular})
    assert ability_text(Voice(made), made.abilities["bribe"]).endswith(text)
