"""The search must find what the rules of thumb miss."""

import pytest

from campaign.ai.players import tactics_for
from campaign.ai.search import search
from campaign.core.rng import stream
from tests.duels.monster_box.positions import last_monster, position


class Misordered:
    """A duel's tactics, with the given plays as the candidates."""

    def __init__(self, game, option_ids):
        self.tactics = tactics_for(game.kind)
        self.listed = [game.action_for(option_id) for option_id in option_ids]

    def candidates(self, world):
        return self.listed

    def __getattr__(self, name):
        return getattr(self.tactics, name)


@pytest.mark.parametrize("place", range(3))
def test_search_finds_the_winning_attack_wherever_it_stands_among_the_candidates(place):
    game = last_monster(last_monster(position(held="fff", foe_held="fff"), 0, 100), 1, 300)
    plays = ["pass", "attack:f"]
    plays.insert(place, "attack:fff")
    assert game.option_id(search(game, Misordered(game, plays), stream(1))) == "attack:fff"
