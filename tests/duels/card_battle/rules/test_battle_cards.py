"""What each shipped card does: a position, some plays, and every change that they make."""

from collections import Counter
from functools import partial

import pytest

from campaign.core.spec import dump
from campaign.duels.card_battle.compile import compile_cards
from campaign.duels.card_battle.duel import DUEL
from tests.duels.card_battle import positions
from tests.duels.card_battle.changes import changes, facts
from tests.duels.card_battle.positions import SHIPPED, SHIPPED_AND_PLAIN, attack, load_die, moves, side
from tests.harness import play

STRIKE = "attack:0.guard@1.guard"
DECK = "gnat stilts oilskin evil-eye wall"
table = partial(positions.table, cards=SHIPPED_AND_PLAIN)


def busy_table(guard="wall:5", rear="striker:4!", hand=""):
    """Something for every verb to work on. The first seat is behind."""
    return table(
        side(guard, rear, hand=hand, victories=1),
        side("wall:9+eel-spear+oilskin", "striker", hand="eel-pie", victories=2),
        deck=DECK,
        discards="sloe-gin bell-helm",
    )


def hurts(damage, *spots):
    return {f"{spot} health": -damage for spot in spots}


OWN, ENEMIES = ("0.guard", "0.left"), ("1.guard", "1.left")
DISARMED = {"1.guard weapon": None, "1.guard attack": -2}

# The creature is guard, with 3 health. Each entry: its target, and what changes besides its being spent.
POWERS = {
    "barge-horse": ("", {"0 holds": 1, "0 shows": "gnat", "creature steps": 1}),
    "belfry-owl": ("@1", {"0 holds": 1, "1 shows": "eel-pie"}),
    "bell-diver": ("", {"0 holds": 1, "0 shows": "bell-helm"}),
    "bittern": ("@0.left", {"0.left has": "steady", "hushed": True}),
    "black-swan": ("@1.left", hurts(3, "1.left")),
    "bog-boar": ("", {"0.guard attack": 4}),
    "drowned-sexton": ("@0.left", {"0.left spent": False, "power steps": 0}),
    "dyke-ox": ("", {"0.guard health": 4}),
    "eel-twins": ("", {"attack steps": 1}),
    "fen-hound": ("", {"0.guard attack": 2}),
    "frog-captain": ("@0.left", {"0.left attack": 2}),
    "gibbet-crow": ("@1.guard", hurts(3, "1.guard")),
    "hedge-witch": ("", {"0 holds": 1, "0 shows": "sloe-gin", "action steps": 1}),
    "hermit-crab": ("", {"0 holds": 1}),
    "heron-lancer": ("", {"0.guard has": "reach"}),
    "lamplighter": ("", {"0 holds": 1, "0 shows": "evil-eye"}),
    "leech-doctor": ("@1.left", {"1.left health": -2, "0.guard health": 2}),
    "magpie": ("@1", {"0 holds": 1, "0 shows": "eel-pie", "1 holds": -1}),
    "march-hare": ("@0.left", {"0.left has": "lucky"}),
    "midge-swarm": ("", hurts(2, *ENEMIES)),
    "mist-maiden": ("@1.left", {"1.left spent": True, "1.left health": -1}),
    "moss-tortoise": ("", hurts(-2, *OWN)),
    "otter-thief": ("@1.guard", DISARMED | {"0.guard weapon": "eel-spear", "0.guard attack": 2}),
    "peat-giant": ("@1.guard", hurts(8, "1.guard")),
    "pike-king": ("", {"0.guard has": "drain"}),
    "reed-cutter": ("", {"0.guard has": "sweep"}),
    "rust-hag": ("@1.guard", {"1.guard armour": None, "1.guard health": -4 - 2}),
    "salt-knight": ("", {"0.guard attack": 3, "0.guard health": 2}),
    "sluice-troll": ("", {"0.guard health": 6}),
    "storm-goose": ("", hurts(2, *OWN, *ENEMIES)),
    "tinker": ("", {"0 holds": 1, "0 shows": "oilskin", "upgrade steps": 1}),
    "toll-keeper": ("@1", {"1 holds": -1}),
    "willow-wife": ("", hurts(-3, *OWN)),
    "wind-miller": ("", {"0 holds": 2}),
    "wrecker": ("", {"0.guard attack": 4, "0.guard health": -2}),
}

# What changes besides the card's leaving the hand and the action step's being taken.
ACTIONS = {
    "break-the-dyke": ("", hurts(4, *OWN, *ENEMIES)),
    "eel-pie": ("@0.guard", {"0.guard health": 7 + 3}),
    "hail-the-ferry": ("", {"0 holds": 0, "0 shows": "gnat", "creature steps": 1}),
    "light-fingers": ("@1", {"0 holds": 0, "0 shows": "eel-pie", "1 holds": -1, "attack steps": -1}),
    "long-odds": ("", {"attack steps": 1} | hurts(2, *OWN)),
    "market-day": ("", {"0 holds": 3, "attack steps": -1}),
    "old-song": ("@0.left", {"0.left spent": False, "power steps": 1}),
    "salt-rain": ("", DISARMED),
    "second-bell": ("", {"attack steps": 1} | hurts(3, "0.guard")),
    "sloe-gin": ("@0.left", {"0.left attack": 1 + 2 * 2} | hurts(2, "0.left")),
    "slung-stone": ("@1.left", hurts(1 + 5, "1.left")),
    "spring-tide": ("", hurts(2 + 2, "1.left") | hurts(2, "0.guard")),
    "stilts": ("@0.left", {"0.left has": "reach", "0.left attack": 1}),
    "widows-due": ("@1.left", hurts(2 * 2, "1.left")),
}


def without_zeros(expected):
    return {name: value for name, value in expected.items() if type(value) is not int or value}


@pytest.mark.parametrize("creature", POWERS)
def test_power(creature):
    target, expected = POWERS[creature]
    found = changes(busy_table(f"{creature}:3"), f"power:0.guard{target}")
    assert found == without_zeros({"0.guard spent": True, "power steps": -1} | expected)


@pytest.mark.parametrize("action", ACTIONS)
def test_action(action):
    target, expected = ACTIONS[action]
    found = changes(busy_table(rear="striker:5!", hand=action), f"play:{action}{target}")
    assert found == without_zeros({"0 holds": -1, "action steps": -1} | expected)


def case(mine, theirs, faces, plays, expected):
    """Each side is its creatures, then a bar and its hand. `expected` holds facts as they are afterwards."""
    return mine, theirs, tuple(faces.split()), plays.split(), expected


STORIES = {
    # Powers and actions that need a position of their own.
    "ferryman": case(
        "ferryman wall", "wall", "", "power:0.guard@0.left", {"0.guard health": 14, "0.left is": "ferryman"}
    ),
    "hermit-crab": case("hermit-crab:1", "wall", "", "power:0.guard", {"0.guard health": 6}),
    "lantern-wisp": case("lantern-wisp", "wall gnat", "", "power:0.guard@1.left", {"1.guard is": "gnat"}),
    "punt-gunner": case("wall punt-gunner", "wall striker", "", "power:0.left@1.left", {"1.left health": 5}),
    "false-lantern": case(
        "wall | false-lantern",
        "wall gnat",
        "",
        "play:false-lantern@1.left",
        {"1.guard is": "gnat", "0 holds": 0},
    ),
    "undertow": case(
        "wall | undertow", "wall", "", "play:undertow@1.guard", {"1.guard health": 9, "attack steps": 0}
    ),
    "slung-stone": case("wall | slung-stone", "wall", "", "play:slung-stone@1.guard", {"1.guard health": 11}),
    "sloe-gin": case("wall | sloe-gin", "wall", "", "play:sloe-gin@0.guard", {"0.guard attack": 2}),
    "eel-pie": case("wall:2 | eel-pie", "wall", "", "play:eel-pie@0.guard", {"0.guard health": 10}),
    "second-bell": case(
        "striker | second-bell", "wall", "+1 +2", f"play:second-bell {STRIKE} {STRIKE}", {"1.guard health": 3}
    ),
    "bittern": case(
        "bittern", "wall | sudden-fog", "miss", f"power:0.guard@0.guard {STRIKE}", {"1.guard health": 9}
    ),
    # Weapons, on a creature with attack 3.
    "eel-spear": case("striker+eel-spear", "wall", "+1", STRIKE, {"1.guard health": 6}),
    "punt-pole": case("striker+punt-pole", "wall wall", "+1", "attack:0.guard@1.left", {"1.left health": 8}),
    "reed-scythe": case(
        "striker+reed-scythe", "wall wall", "+2", STRIKE, {"1.guard health": 7, "1.left health": 10}
    ),
    "plumb-line": case("striker+plumb-line", "wall", "miss", STRIKE, {"1.guard health": 8}),
    "hares-foot": case("striker+hares-foot", "wall", "miss double", STRIKE, {"1.guard health": 6}),
    "leech-knife": case("striker:1+leech-knife", "wall", "+1", STRIKE, {"0.guard health": 6}),
    "boat-hook": case(
        "striker+boat-hook", "wall+oilskin", "+1", STRIKE, {"1.guard armour": None, "1.guard health": 7}
    ),
    "bell-clapper": case("striker+bell-clapper", "wall", "+1", STRIKE, {"1.guard spent": True}),
    "bower-anchor": case(
        "striker+bower-anchor", "wall", "+1", STRIKE, {"0.guard health": 7, "1.guard health": 5}
    ),
    # Armour, on a creature with 12 health.
    "oilskin": case("wall | oilskin", "wall", "", "play:oilskin@0.guard", {"0.guard health": 16}),
    "bramble-coat": case(
        "striker", "wall+bramble-coat", "+1", STRIKE, {"0.guard health": 6, "1.guard health": 10}
    ),
    "moss-cloak": case("striker", "wall+moss-cloak", "+1", STRIKE, {"1.guard health": 11}),
    "rowan-charm": case(
        "wall | break-the-dyke",
        "wall+rowan-charm wall",
        "",
        "play:break-the-dyke",
        {"1.guard health": 15, "1.left health": 8},
    ),
    "bell-helm": case("striker", "wall+bell-helm", "double", STRIKE, {"1.guard health": 11}),
    "pedlars-pack": case("striker", "wall+pedlars-pack", "+1", STRIKE, {"1 holds": 2}),
    # Reactions.
    "into-the-reeds": case(
        "striker", "wall | into-the-reeds", "+2", f"{STRIKE} react:into-the-reeds", {"1.guard health": 12}
    ),
    "sudden-fog": case(
        "striker", "wall | sudden-fog", "+2", f"{STRIKE} react:sudden-fog", {"1.guard health": 11}
    ),
    "best-of-three": case(
        "striker | best-of-three", "wall", "miss +2", f"{STRIKE} react:best-of-three", {"1.guard health": 7}
    ),
    "evil-eye": case(
        "striker", "wall | evil-eye", "double -1", f"{STRIKE} react:evil-eye", {"1.guard health": 9}
    ),
    "after-you": case(
        "striker",
        "gnat wall | after-you",
        "+1",
        f"{STRIKE} react:after-you@1.left",
        {"1.guard health": 8, "1.left health": 2},
    ),
    "cold-water": case(
        "wall | market-day", "wall | cold-water", "", "play:market-day react:cold-water", {"0 holds": 0}
    ),
    "last-word": case(
        "striker | last-word",
        "wall | sudden-fog",
        "+1",
        f"{STRIKE} react:sudden-fog react:last-word",
        {"1.guard health": 8},
    ),
    "not-drowned-yet": case(
        "striker",
        "gnat | not-drowned-yet",
        "double",
        f"{STRIKE} react:not-drowned-yet",
        {"1.guard health": 2, "0 wins": 0},
    ),
    "passing-bell": case(
        "striker",
        "gnat | passing-bell",
        "+1",
        f"{STRIKE} react:passing-bell@0.guard",
        {"0.guard health": 5, "0 wins": 1},
    ),
    "follow-through": case(
        "striker | follow-through",
        "wall",
        "+1",
        f"{STRIKE} react:follow-through",
        {"1.guard health": 4, "0.guard health": 6},
    ),
    "salvage-rights": case(
        "striker | salvage-rights",
        "gnat",
        "+1",
        f"{STRIKE} react:salvage-rights",
        {"0 holds": 2, "0 wins": 1},
    ),
}


@pytest.mark.parametrize("card", STORIES)
def test_card_in_play(card):
    *sides, faces, plays, expected = STORIES[card]
    halves = [text.partition("|") for text in sides]
    game = table(*(side(*creatures.split(), hand=hand) for creatures, _, hand in halves))
    found = facts(play(load_die(game, *faces), *plays))
    assert {name: found[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("guard", "rear", "option", "reason"),
    [
        ("wall", "dyke-ox", "power:0.left", "only as guard"),
        ("wall", "bog-boar", "power:0.left", "only as guard"),
        ("punt-gunner", "wall", "power:0.guard@1.left", "only from the rear"),
        ("black-swan", "wall", "power:0.guard@1.guard", "not a target"),
        ("gibbet-crow", "wall", "power:0.guard@1.left", "not a target"),
        ("peat-giant", "wall", "power:0.guard@1.guard", "its own wounds, and it has none"),
        ("sluice-troll", "wall", "power:0.guard", "has no wounds to heal"),
    ],
)
def test_a_power_works_only_where_its_text_says(guard, rear, option, reason):
    game = busy_table(guard, rear)
    assert option not in [each.id for each in game.options()]
    assert reason in game.refusal(option)


@pytest.mark.parametrize(("lead", "offered"), [(1, True), (0, False)])
def test_turning_tide_weakens_the_attacker_by_the_hand_but_only_for_a_seat_that_is_behind(lead, offered):
    game = attack(table(side("striker", victories=lead), side("wall", hand="turning-tide gnat")), "+2")
    assert bool(moves(game, "react")) == offered
    if offered:
        found = facts(play(game, "react:turning-tide"))
        assert (found["1.guard health"], found["1 holds"], found["0.guard attack"]) == (9, 2, 3)


def test_a_seat_that_is_not_behind_draws_less_on_market_day_and_cannot_take_long_odds():
    game = table(side("wall", hand="market-day long-odds"), side("wall"))
    assert moves(game, "play") == ["play:market-day"]
    assert changes(game, "play:market-day")["0 holds"] == 3 - 1


@pytest.mark.parametrize(("face", "reaction"), [("-1", "best-of-three"), ("+1", "evil-eye")])
def test_a_reroll_is_only_for_the_seat_that_the_roll_went_against(face, reaction):
    game = attack(table(side("striker", hand="best-of-three"), side("wall", hand="evil-eye")), face)
    assert moves(game, "react") == [f"react:{reaction}"]
    assert not moves(play(game, "pass"), "react")


def test_hidden_stakes_grow_with_the_attackers_victories():
    game = attack(table(side("striker", victories=3), side("wall", hand="hidden-stakes")), "+1")
    assert facts(play(game, "react:hidden-stakes"))["0.guard health"] == 8 - 2 * 3


def test_every_shipped_card_has_a_test():
    assert {*POWERS, *ACTIONS, *STORIES, "turning-tide", "hidden-stakes"} == set(DUEL.faces(SHIPPED))


def test_the_shipped_deck_is_big_and_sound():
    assert len(compile_cards(SHIPPED).deck("standard")) >= 80
    kinds = SHIPPED.creatures, SHIPPED.actions, SHIPPED.upgrades, SHIPPED.reactions
    assert all(len(cards) >= fewest for cards, fewest in zip(kinds, (30, 10, 8, 8), strict=True))
    assert not list(DUEL.problems(SHIPPED))


def test_no_two_powers_differ_only_in_their_numbers():
    shapes = Counter(
        str([dump(effect) | {"amount": 0} for effect in card.power]) for card in SHIPPED.creatures.values()
    )
    assert max(shapes.values()) == 1


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (
            "pike-king",
            "When its attack defeats a creature, heal this creature by 2. "
            "Power: Give this creature Drain this turn: it heals by the damage that its attacks deal.",
        ),
        ("magpie", "When it is defeated, draw 2 cards. Power: Steal a card at random from an opponent."),
        ("widows-due", "Deal 2 to one enemy for each victory of the leading opponent."),
        ("bramble-coat", "Its bearer has +2 health. When it is hit, deal 2 to the attacker."),
        ("sudden-fog", "When you are attacked, cancel that attack. Deal 1 to each of your creatures."),
        (
            "best-of-three",
            "When you roll and it shows a miss or a minus, roll the die again. Deal 1 to the attacker.",
        ),
    ],
)
def test_rules_text_is_made_from_the_effects(card, text):
    assert DUEL.faces(SHIPPED)[card].text == text
