"""What each of the campaign's own cards does: a position, some plays, and every change that they make."""

from dataclasses import replace

import pytest

from tests.duels.campaign_cards import campaign_cards, own_card_ids
from tests.duels.card_battle.changes import changes
from tests.duels.card_battle.positions import CARDS, attack, health, side, table

CAMPAIGN = campaign_cards("card-battle")
WITH_PLAIN_CARDS = replace(CAMPAIGN, creatures=CARDS.creatures | CAMPAIGN.creatures)
POWER_USED = {"0.guard spent": True, "power steps": -1}

# The first seat's guard and hand, its play, and what changes.
PLAYS = {
    "inn-cat": (
        side("inn-cat"),
        "power:0.guard@1",
        POWER_USED | {"0 holds": 1, "0 shows": "eel-pie", "1 holds": -1, "1 shows": "eel-pie"},
    ),
    "town-clerk": (
        side("town-clerk"),
        "power:0.guard@1.left",
        POWER_USED | {"1.left spent": True, "0 holds": 1},
    ),
    "the-sexton": (
        side("the-sexton"),
        "power:0.guard",
        POWER_USED | {"1.guard health": -2, "1.left health": -2},
    ),
    "last-orders": (
        side("wall", hand="last-orders"),
        "play:last-orders@1.guard",
        {"0 holds": -1, "action steps": -1, "1.guard health": -3, "attack steps": 1},
    ),
    "toll-bar": (
        side("wall", hand="toll-bar"),
        "play:toll-bar@0.guard",
        {"0 holds": -1, "upgrade steps": -1, "0.guard weapon": "toll-bar", "0.guard attack": 3},
    ),
    "wet-goods": (
        side("wall", hand="wet-goods"),
        "play:wet-goods@0.guard",
        {"0 holds": -1, "upgrade steps": -1, "0.guard armour": "wet-goods", "0.guard health": 5},
    ),
}


@pytest.mark.parametrize("card", sorted(own_card_ids("card-battle")))
def test_a_card_of_the_campaign_does_what_it_says(card):
    mine, option, expected = PLAYS[card]
    game = table(mine, side("wall", "striker", hand="eel-pie eel-pie"), cards=WITH_PLAIN_CARDS)
    assert changes(game, option) == expected


def test_the_dripping_coat_heals_its_bearer_as_its_turn_starts():
    game = table(side("striker"), side("wall:10+wet-goods"), cards=WITH_PLAIN_CARDS)
    assert health(attack(game, "+1"), 1) == [10 - 4 + 1]
