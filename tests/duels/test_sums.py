"""Every sum that a duel prints adds up, and no total is left stale, over many seeded games."""

import re
from collections import Counter

import pytest

from campaign.content.loading.loader import shipped_cards
from campaign.core.registry import duel_named
from campaign.core.rng import stream
from tests.duels.arena.positions import new_duel, strengths
from tests.duels.card_battle.positions import new_game
from tests.duels.monster_box.positions import ready_game


def random_play(game, seed):
    """The events of each play, with the game as the play left it."""
    rng = stream(seed, "sums")
    while not game.outcome:
        game.log.clear()
        game.apply(rng.choice(game.actions()))
        yield list(game.log)


@pytest.mark.parametrize(
    ("duel", "card", "words"),
    [
        ("card-battle", "slung-stone", "deal 5 more to it"),
        ("card-battle", "sloe-gin", "Give it +2 more attack"),
        ("card-battle", "market-day", "draw 1 more card"),
        ("card-battle", "leech-doctor", "Heal your guard by 2."),
        ("arena", "sucking-mud", "It loses 200 more strength if"),
        ("monster-box", "sluice-crab", "100 more for each"),
    ],
)
def test_a_second_amount_says_that_it_adds(duel, card, words):
    assert words in duel_named(duel).faces(shipped_cards(duel))[card].text


ROLL = re.compile(
    r"shows (\S+?)(, which counts as \+0)?: attack (\d+) makes (\d+)(, as damage stops at 0)?"
    r"(?:; (\d+) is blocked, leaving (\d+))?\.$"
)


def test_the_card_battles_dice_add_up_and_the_last_sum_is_the_damage_taken():
    seen = Counter()
    for seed in range(150):
        due, attacker = None, ""
        for events in random_play(new_game(seed=seed), seed):
            for event in events:
                if event.type in ("die-rolled", "attack-changed"):
                    face, void, attack, made, floor, blocked, left = ROLL.search(event.text).groups()
                    shift = {"miss": -int(attack), "double": int(attack)}.get(face)
                    raw = int(attack) + (0 if void else int(face) if shift is None else shift)
                    assert (int(made), bool(floor)) == (max(raw, 0), raw < 0), event.text
                    due = int(made) - int(blocked or 0)
                    assert due == int(left or made) == event.facts["damage"], event.text
                    seen.update([event.type, floor, blocked and "blocked"])
                elif event.type == "attack-declared":
                    attacker = event.text.partition(" attacks")[0].partition("'s ")[2]
                elif due is not None and event.type == "attack-missed":
                    assert due == 0
                elif (
                    due is not None and event.type == "creature-wounded" and f"from {attacker};" in event.text
                ):
                    assert event.facts["damage"] == due, event.text
                    due = None
                    seen["hit"] += 1
                elif event.type == "turn-began" or (
                    event.facts.get("trigger") == "is-defeated" and attacker in event.text
                ):
                    due = None
    assert all(seen[each] for each in ("attack-changed", ", as damage stops at 0", "blocked", "hit")), seen


def test_the_arenas_log_keeps_up_with_the_totals_and_with_life():
    restated = 0
    for seed in range(60):
        game, told, life = new_duel(seed), None, [1500, 1500]
        assert game.log[0].type == "duel-began"
        for events in random_play(game, seed):
            for event in events:
                if event.type == "combat-started":
                    totals = [int(each) for each in re.search(r"(\d+) against (\d+)", event.text).groups()]
                    told = totals[::-1] if event.facts["seat"] else totals
                elif event.type == "strength-changed":
                    told, restated = event.facts["totals"], restated + 1
                elif event.type == "life-changed":
                    deed, amount, left, sign = re.search(
                        r"(loses|regains) (\d+) life .*\((\d+) (left|below 0)\)", event.text
                    ).groups()
                    life[event.facts["seat"]] += int(amount) * (1 if deed == "regains" else -1)
                    assert life[event.facts["seat"]] == int(left) * (1 if sign == "left" else -1)
            if not game.outcome and game.view(0)["combat"] and not game.invited:
                assert list(strengths(game)) == told, [event.text for event in events]
        assert [event.type for event in events].index("duel-ended") == len(events) - 1
        assert events[-1].facts == {"winners": list(game.outcome.winners), "ending": game.outcome.ending}
    assert restated


def test_the_monster_boxes_attacks_add_up():
    floors = 0
    for seed in range(40):
        for events in random_play(ready_game(seed), seed):
            for event in events:
                if event.type == "attack-landed" and " = " in event.text:
                    terms, total = event.text.rpartition(" for ")[2].split(" = ")
                    added = sum(int(each.replace(" ", "")) for each in re.findall(r"(?:[+-] )?\d+", terms))
                    assert total == (f"{added}, so 0." if added < 0 else f"{added}.")
                    assert event.facts["damage"] == max(added, 0)
                    floors += added < 0
    assert floors
