"""A second condition of the same kind does not add up; the larger stays."""

from dataclasses import replace

import pytest

from campaign.content.format.validate import build
from campaign.duels.monster_box.rules.conditions import BLIGHT, CONDITIONS, SHIELD, THORNS
from campaign.duels.monster_box.spec.cards import Monster
from tests.duels.monster_box.positions import cards, position
from tests.harness import play


@pytest.mark.parametrize(("condition", "seat"), [(THORNS, 0), (SHIELD, 0), (BLIGHT, 1)])
@pytest.mark.parametrize(("held", "after"), [(100, 200), (200, 200), (300, 300)])
def test_second_condition_leaves_the_larger(condition, seat, held, after):
    effect = {"do": CONDITIONS[condition].verb, "amount": 200}
    ability = {"name": "Again", "spend": {"fire": 1}, "damage": 100, "effects": [effect]}
    monster = build(Monster, {"name": "Twice", "element": "fire", "health": 1000, "abilities": [ability]})
    game = position("twice", "f", card_set=replace(cards(), monsters={**cards().monsters, "twice": monster}))
    game.sides[seat].conditions[condition] = held
    assert play(game, "attack:f").sides[seat].conditions[condition] == after
