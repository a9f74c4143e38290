"""Small positions with one plainly right move."""

import pytest

from campaign.ai.players import choose
from campaign.core.rng import stream
from tests.duels.card_battle.positions import attack, side, table

DECK = "dyke-ox magpie oilskin tinker wind-miller eel-pie barge-horse bittern"


def match_point(mine, theirs, hand=""):
    """Both seats have four victories, so a turn that is wasted loses."""
    return table(side(*mine.split(), hand=hand, victories=4), side(*theirs.split(), victories=4), deck=DECK)


POSITIONS = {
    "take the win with a card": (
        lambda: match_point("gnat!", "wall! striker:2!", "slung-stone"),
        "play:slung-stone@1.left",
    ),
    "take the win with a power": (
        lambda: match_point("gibbet-crow:1", "wall! striker:2!"),
        "power:0.guard@1.left",
    ),
    "take the sure win before the gamble": (
        lambda: match_point("striker:1!", "striker:5!", "undertow"),
        "play:undertow@1.guard",
    ),
    "attack the creature that can fall": (
        lambda: match_point("striker:1+punt-pole!", "wall! striker:1!"),
        "attack:0.guard@1.left",
    ),
    "pull the dying guard back": (lambda: match_point("gnat:1! wall!", "wall! striker!"), "guard:0.left"),
    "lure the weak one forward": (
        lambda: match_point("lantern-wisp:1", "wall! striker:1!"),
        "power:0.guard@1.left",
    ),
    "stop a lethal attack": (
        lambda: attack(table(side("striker!", victories=4), side("wall:2!", hand="sudden-fog"), deck=DECK)),
        "react:sudden-fog",
    ),
    "block a lethal roll": (
        lambda: attack(
            table(side("striker!", victories=4), side("wall:3!", hand="into-the-reeds"), deck=DECK), "+2"
        ),
        "react:into-the-reeds",
    ),
    "do not flood your own last creature": (
        lambda: table(
            side("striker:3+eel-spear!", hand="break-the-dyke", victories=4), side("wall:4!"), deck=DECK
        ),
        "attack:0.guard@1.guard",
    ),
}


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("name", POSITIONS)
def test_the_plainly_right_move_is_found(name, level):
    position, right = POSITIONS[name]
    game = position()
    assert len(game.actions()) > 1
    assert game.option_id(choose(game, level, stream(1, name))) == right
