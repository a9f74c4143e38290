"""What each of the campaign's own cards does. A check returns what happened, beside what should have."""

from dataclasses import replace
from functools import partial

import pytest

from tests.duels.arena import positions
from tests.duels.arena.positions import card_set, fight_out, lives, own, seat, strengths
from tests.duels.campaign_cards import campaign_cards, own_card_ids
from tests.harness import option_ids, play

CARDS = replace(
    card_set(),
    **{
        kind: getattr(card_set(), kind) | getattr(campaign_cards("arena"), kind)
        for kind in ("creatures", "fields", "actions")
    },
)
attack = partial(positions.attack, cards=CARDS)
HURT = seat(life=1000)


def played(card, target, defender="e500", **more):
    game = attack("e500", defender, ann=seat(hand=card), bob=seat(hand="up"), **more)
    return play(game, "skip", f"play:{card}:1:{target}")


def on_high_ground(owner):
    return play(attack("e500", "e500", on="high-ground", owner=owner), "flip")


CHECKS = {
    "ford-ox": (
        lambda: (strengths(attack("ford-ox", "e500")), strengths(attack("e500", "ford-ox"))),
        ((600, 500), (500, 700)),
    ),
    "shire-mare": (
        lambda: [own(fight_out(attack("shire-mare", foe)), 0, "hand") for foe in ("e600", "e700")],
        [["up"], []],
    ),
    "gate-engine": (
        lambda: [lives(fight_out(attack("gate-engine", foe, ann=HURT)))[0] for foe in ("t600", "t700")],
        [1050, 975],
    ),
    "corpse-candle": (
        lambda: (
            attack("corpse-candle", "a500", on="hush").view(0)["fields"][0]["card"],
            strengths(attack("corpse-candle", "a500")),
        ),
        ("hush", (600, 450)),
    ),
    "carts-across": (
        lambda: (
            strengths(played("carts-across", "own")),
            own(fight_out(played("carts-across", "own")), 0, "hand"),
            own(fight_out(played("carts-across", "own", "ford-ox+up")), 0, "hand"),
        ),
        ((700, 500), ["up"], []),
    ),
    "by-order": (
        lambda: (
            strengths(played("by-order", "enemy", "ford-ox")),
            option_ids(attack("e500", "e500", bob=seat(hand="by-order"), turn=4)),
        ),
        ((500, 600 - 300), ["flip", "skip"]),
    ),
    "high-ground": (
        lambda: (
            strengths(on_high_ground(0)),
            strengths(on_high_ground(1)),
            own(fight_out(on_high_ground(0)), 0, "toll"),
        ),
        ((700, 500), (500, 700), 150),
    ),
}


@pytest.mark.parametrize("card", sorted(own_card_ids("arena")))
def test_a_card_of_the_campaign_does_what_it_says(card):
    check, expected = CHECKS[card]
    assert check() == expected
