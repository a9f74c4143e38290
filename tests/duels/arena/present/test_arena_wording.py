"""What the arena says of itself: previews, the log, and the reasons of hints."""

import pytest

from campaign.core.rng import stream
from campaign.duels.arena.duel import DUEL
from tests.duels.arena.positions import attack, field, new_duel, position, seat, strengths
from tests.harness import play, reason


def note(game, option_id):
    return game.option(game.action_for(option_id)).note


def told(game, *option_ids):
    game.log.clear()
    return [event.text for event in play(game, *option_ids).log]


@pytest.mark.parametrize(
    ("attacker", "defender", "expected"),
    [
        ("e600", "e650", "You 600 against 650."),
        ("e600", "a650", "You 600 against 550 (650, Affinity -100)."),
        ("tide-mare", "e500+up", "You 650 (500, Power +150) against 600 (500, Up +100)."),
        ("black-dog", "black-dog", "You 400 (500, Black Dog -100) against 400 (500, Black Dog -100)."),
    ],
)
def test_the_preview_of_an_attack_says_why_a_side_is_not_at_its_printed_strength(
    attacker, defender, expected
):
    game = position(field(bob=defender), ann=seat(reserve=attacker))
    assert note(game, f"place:{attacker}:1") == expected


def test_the_log_gives_a_flipped_fields_effect_and_the_new_totals():
    assert told(attack("e600", "e500", on="sea-wall", owner=0), "flip") == [
        "Bob flips field 1: Sea Wall. Each creature here gains 200 strength if it is defending.",
        "Now Ann has 600 and Bob 700 (+200).",
    ]
    assert told(attack("e600", "e500", on="fools-fair", owner=0), "flip")[-1].endswith("; the lower wins.")


def test_the_log_gives_the_totals_after_an_action_in_the_combat_and_not_after_one_elsewhere():
    def combat():
        return attack("e600", "e500", field(bob="t300"), bob=seat(hand="up"))

    assert told(combat(), "play:up:1:own")[1:] == ["Now Ann has 600 and Bob 600."]
    assert told(combat(), "play:up:2:own")[1:] == []


def test_the_totals_in_the_log_are_those_on_the_table():
    pairs = []
    for seed in range(6):
        game, rng = new_duel(seed), stream(seed)
        while not game.outcome:
            game.log.clear()
            game.apply(DUEL.tactics.normal(game, rng))
            if game.log and game.log[-1].type == "strength-changed":
                pairs.append((tuple(game.log[-1].facts["totals"]), strengths(game)))
    assert len(pairs) > 30
    assert [logged for logged, _ in pairs] == [shown for _, shown in pairs]


@pytest.mark.parametrize(
    ("defender", "expected"),
    [
        ("e700", "You are 200 ahead. It is a gamble: an unknown field may widen your lead, or lose it."),
        ("e500", "You are level. An unknown field may tip it either way, and costs no card."),
        ("e300", "You are 200 behind. An unknown field may turn the combat, and costs no card."),
    ],
)
def test_the_reason_for_flipping_an_unknown_field_depends_on_who_leads(defender, expected):
    assert reason(attack("e500", defender, owner=0), "flip") == expected


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("up", "You are level. Skipping spends no card before you see what the attacker does."),
        ("", "You are level. You have no card that can be played now."),
    ],
)
def test_the_reason_for_skipping_does_not_write_the_combat_off(hand, expected):
    assert reason(attack("e500", "e500", bob=seat(hand=hand)), "skip") == expected


@pytest.mark.parametrize(
    ("attacker", "ann", "bob", "expected"),
    [
        ("e600", seat(), seat(hand="up"), "100 ahead. Engaging settles it before the enemy can answer."),
        ("e600", seat(), seat(), "100 ahead. Engaging settles it."),
        ("e400", seat(), seat(), "100 behind. Engaging leaves it to the dice."),
        (
            "e300",
            seat(hand="up"),
            seat(),
            "200 behind. Engaging gives this combat up, and spends no card on it.",
        ),
        ("e700", seat(), seat(life=100), "200 ahead. Engaging wins the duel, as things stand."),
        (
            "e600",
            seat(life=100),
            seat(captured="plain"),
            "100 ahead. Engaging loses the duel through the captured fields, as things stand.",
        ),
    ],
)
def test_the_reason_for_engaging_says_what_comes_of_it(attacker, ann, bob, expected):
    game = play(attack(attacker, "e500", ann=ann, bob=bob), "skip")
    assert reason(game, "engage") == f"You are {expected}"


@pytest.mark.parametrize(
    ("spot", "more", "expected"),
    [
        (field(bob="e400"), {}, "You start 100 ahead, and the winner captures the field."),
        (field(bob="e550"), {"hand": "up"}, "You start 50 behind, but Up would put you ahead."),
        (
            field("breach", bob="e550", owner=1),
            {},
            "You start 50 behind, so it is a gamble on what is played, flipped or rolled.",
        ),
        (
            field("quaking-bog", bob="e600", owner=0),
            {},
            "You start 100 behind, but flipping Quaking Bog would put you ahead.",
        ),
        (
            field(bob="e700"),
            {"captured": "plain"},
            "You start 200 behind, but your captured fields deal 100 whoever wins.",
        ),
        (
            field("minefield", bob="e700", owner=0),
            {},
            "Sets off Minefield. It flips as a second creature enters: each creature here is destroyed.",
        ),
    ],
)
def test_the_reason_for_an_attack_says_how_it_could_pay(spot, more, expected):
    assert reason(position(spot, ann=seat(reserve="e500", **more)), "place:e500:1") == expected
