"""What the monster box says of itself: menus, the log, and the reasons of hints."""

import pytest

from campaign.duels.monster_box.present.card_text import ability_gist
from tests.duels.monster_box.positions import cards, last_monster, position, set_health, start
from tests.harness import play, reason


def told(game, *kinds):
    return [event.text for event in game.log if event.type in kinds]


def test_the_log_names_the_owners_when_both_seats_have_the_same_monster():
    game = play(set_health(position("bog-hare", "fwp", "bog-hare"), 1, plant=400), "attack:fwp")
    assert told(game, "attack-landed", "knocked-out") == [
        "Ash's Bog Hare hits Bo's Bog Hare with Zigzag for 400.",
        "Bo's Bog Hare is knocked out.",
    ]
    game = play(position("wick-moth", "ff", "wick-moth"), "attack:ff", "pass")
    assert [text[:15] for text in told(game, "effect", "health-lost")] == ["Bo's Wick Moth "] * 2


def test_the_log_does_not_give_away_a_twin_that_is_face_down():
    game = play(start(), "scan:plain-fire", "scan:plain-water")
    play(game, next(option.id for option in game.options() if option.id.startswith("attack:")))
    assert told(game, "attack-landed")[0].startswith("Plain fire hits Plain water with")


def test_an_abilitys_gist_is_in_plain_words():
    monsters = cards().monsters.values()
    gists = {ability.name: ability_gist(ability) for monster in monsters for ability in monster.abilities}
    assert [gists[name] for name in ("Slip the Net", "Millrace", "Second Wind", "Lullaby")] == [
        "600, you swap",
        "700, unblockable",
        "600, +2 points",
        "400, foe -2 points",
    ]


@pytest.mark.parametrize(("points", "name", "label"), [(2, "haste", "+2 points"), (-1, "slow", "-1 point")])
def test_haste_and_slow_are_labelled_by_their_points(points, name, label):
    game = position()
    game.sides[0].extra_points = points
    (condition,) = game.view(0)["seats"][0]["conditions"]
    assert (condition["id"], condition["label"]) == (name, label)


@pytest.mark.parametrize(
    ("held", "points", "option", "expected"),
    [
        ("fw", 6, "discard:water", "It makes room to draw, and Blazer has more use for fire cards."),
        ("fw", 6, "discard:fire", "It makes room to draw."),
        ("fw", 1, "discard:fire", "It makes room to draw next turn."),
        ("fw", 0, "pass", "You keep your 2 attack cards for next turn."),
        ("", 0, "pass", "You have no cards to attack with."),
        ("ppp", 6, "retreat:plain-plant:ppp", "Plain plant has 1000 health."),
        (
            "pppp",
            6,
            "retreat:plain-plant:ppp",
            "Plain plant has 1000 health, and you have 1 plant card for it.",
        ),
    ],
)
def test_a_reason_fits_the_cards_that_the_play_leaves(held, points, option, expected):
    assert reason(position("blazer", held, points=points), option) == expected


@pytest.mark.parametrize(
    ("health", "option", "expected"),
    [
        (700, "take", "Plain fire survives it, and your recovery cards will keep for later."),
        (500, "take", "It gives up Plain fire, and keeps your recovery cards for the next monster."),
        (300, "take", "No recovery card can save Plain fire, so keep them."),
        (300, "recover:eel-broth", "It cannot save Plain fire, but frees a place on your field."),
        (500, "recover:eel-broth", "This attack would knock out Plain fire, but recovery cards can save it."),
    ],
)
def test_the_reason_under_attack_says_whether_the_monster_can_be_saved(health, option, expected):
    game = play(set_health(position("blazer", "fff", foe_held="r"), 1, fire=health), "attack:fff")
    assert reason(game, option) == expected


def test_a_seat_about_to_lose_is_not_told_to_keep_its_cards():
    game = play(last_monster(position("blazer", "fff", foe_held="r"), 1, 300), "attack:fff")
    assert reason(game, "take") == "No recovery card can save Plain fire: the duel is lost."
