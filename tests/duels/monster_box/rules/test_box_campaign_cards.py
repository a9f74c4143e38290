"""What each of the campaign's own monsters does."""

from dataclasses import replace

import pytest

from campaign.duels.monster_box.rules.conditions import SNARED
from tests.duels.campaign_cards import campaign_cards, own_card_ids
from tests.duels.monster_box.positions import cards, damage_dealt, position

CAMPAIGN = campaign_cards("monster-box")
WITH_PLAIN_MONSTERS = replace(CAMPAIGN, monsters=cards().monsters | CAMPAIGN.monsters)

# Each ability: the cards that set it off, its damage on its own type, and the effects that then happen.
ABILITIES = {
    ("pipe-ember", "Puff"): ("fff", 500, {}),
    ("call-duck", "This Way"): ("wwp", 400, {"drag": 1}),
    ("decoy-fox", "Show the Brush"): ("ff", 400, {"draw": 1}),
    ("decoy-fox", "Snap"): ("fffw", 800, {}),
    ("font-pike", "Christening"): ("fww", 500, {"cure": 1, "heal": 100}),
    ("font-pike", "Total Immersion"): ("fwwwp", 1000, {}),
    ("bog-oak", "Knot"): ("wpp", 500, {"shield": 100}),
    ("bog-oak", "Timber"): ("fwppp", 1000, {}),
    ("hob-lantern", "Boo"): ("ffp", 500, {"slow": 2}),
    ("hob-lantern", "Bonfire Night"): ("fffwp", 900, {"splash": 2 * 100}),
    ("elver-queen", "Brood"): ("ww", 300, {"fetch": 2}),
    ("elver-queen", "The Long Swim"): ("wwwwp", 1100, {}),
}


def test_every_card_of_the_campaign_is_listed_here():
    own = own_card_ids("monster-box")
    assert {monster for monster, _ in ABILITIES} == own
    assert set(ABILITIES) == {(name, each.name) for name in own for each in CAMPAIGN.monsters[name].abilities}


@pytest.mark.parametrize(("monster", "ability"), ABILITIES)
def test_ability_does_its_damage_and_its_effects(monster, ability):
    spend, damage, effects = ABILITIES[monster, ability]
    foe = f"plain-{CAMPAIGN.monsters[monster].element}"
    game = position(monster, spend, foe, card_set=WITH_PLAIN_MONSTERS)
    own = game.sides[0]
    own.health[own.active] -= 300
    own.conditions[SNARED] = True
    assert damage_dealt(game, f"attack:{spend}") == damage
    assert [event.facts["ability"] for event in game.log if event.type == "attack-landed"] == [ability]
    happened = {event.facts["do"]: event.facts["amount"] for event in game.log if event.type == "effect"}
    assert happened == effects
