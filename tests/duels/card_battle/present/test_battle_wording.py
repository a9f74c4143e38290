"""What the card battle says of itself: previews, refusals, and the reasons of hints."""

import pytest

from campaign.duels.card_battle.duel import DUEL
from tests.duels.card_battle.positions import CARDS, SHIPPED, attack, cards_with, side, table
from tests.harness import reason


def reasons_against(game):
    return {entry.picks[-1].label: entry.reason for entry in game.unavailable()}


# What each card lacks when one unhurt creature faces another, with no victories, cards or discards.
LACKS = {
    "belfry-owl": "needs an opponent who holds a card",
    "bell-diver": "finds no upgrade in the discards",
    "drowned-sexton": "needs a creature of yours that has used its power",
    "eel-pie": "needs a creature of yours that is wounded",
    "false-lantern": "needs an enemy in the rear",
    "fen-hound": "counts an opponent's victories, and no opponent has any yet",
    "ferryman": "needs a creature of yours in the rear",
    "gibbet-crow": "needs an enemy that is wounded",
    "long-odds": "works only when an opponent has more victories",
    "peat-giant": "draws on its own wounds, and it has none",
    "punt-gunner": "can use its power only from the rear",
    "rust-hag": "needs an enemy that wears armour",
    "salt-rain": "needs an enemy that carries a weapon",
    "sluice-troll": "has no wounds to heal",
}


def refusals_of(card):
    is_creature = card in SHIPPED.creatures
    game = table(side(card) if is_creature else side("wall", hand=card), side("wall"))
    return reasons_against(game).get("Use a power" if is_creature else "Play an action")


@pytest.mark.parametrize("card", LACKS)
def test_a_refusal_says_what_the_card_lacks(card):
    assert refusals_of(card) == f"{DUEL.faces(SHIPPED)[card].name} {LACKS[card]}"


def test_every_shipped_card_that_cannot_be_used_is_named_in_its_refusal():
    refused = {card: text for card in SHIPPED.creatures | SHIPPED.actions if (text := refusals_of(card))}
    assert set(refused) > set(LACKS)
    assert [
        card for card, text in refused.items() if not text.startswith(DUEL.faces(SHIPPED)[card].name)
    ] == []


def test_a_closed_step_gives_a_sentence_for_each_creature_unless_all_are_spent():
    assert reasons_against(table(side("sluice-troll", "wall!"), side("wall")))["Use a power"] == (
        "Sluice Troll has no wounds to heal. wall has used its power"
    )
    assert reasons_against(table(side("sluice-troll!", "wall!"), side("wall")))["Use a power"] == (
        "all your creatures have used their powers"
    )


def test_a_refusal_tells_of_a_ward_and_of_a_state_that_an_authors_power_asks_for():
    cards = cards_with(
        """
        upgrades.charm = { slot = "armour", traits = ["ward"] }
        [creatures]
        newt = { attack = 1, health = 5, power = { do = "add-attack", to = "self", only = "armed" } }
        """,
        CARDS,
    )
    found = reasons_against(table(side("newt", hand="slung-stone"), side("wall+charm"), cards=cards))
    assert found["Use a power"] == "newt must carry a weapon to use its power"
    assert found["Play an action"] == "Slung Stone needs an enemy that has no ward"


@pytest.mark.parametrize(
    ("rear", "victories", "expected"),
    [
        ("wall", 0, "It has 12 health for the next blows, and shelters striker (5 health)."),
        (
            "wall:2",
            0,
            "A sacrifice: with 2 health it may well fall to the next attack, "
            "but it shelters striker (5 health).",
        ),
        (
            "wall:2",
            4,
            "A risk: with 2 health it may well fall to the next attack, but it shelters striker (5 health).",
        ),
    ],
)
def test_the_reason_for_a_new_guard_owns_up_to_a_sacrifice(rear, victories, expected):
    game = table(side("striker:5", rear), side("striker", victories=victories))
    assert reason(game, "guard:0.left") == expected


@pytest.mark.parametrize(
    ("lead", "expected"), [(0, "2 damage, leaving 3 health."), (1, "5 damage, which defeats it.")]
)
def test_a_preview_counts_all_the_damage_that_a_card_deals(lead, expected):
    game = table(side("wall", hand="slung-stone"), side("wall:5", victories=lead))
    assert game.option(game.action_for("play:slung-stone@1.guard")).note == expected


def test_a_reason_does_not_hide_what_a_card_costs():
    game = table(side("wall", hand="undertow"), side("wall"))
    assert reason(game, "play:undertow@1.guard").endswith("You do not attack this turn.")


def test_a_preview_does_not_hide_what_a_card_costs():
    game = table(side("wall", hand="undertow"), side("wall:5"))
    note = game.option(game.action_for("play:undertow@1.guard")).note
    assert note.startswith("6 damage, which defeats it.") and note.endswith("You do not attack this turn.")


def test_the_reason_for_not_reacting_names_the_cards_that_are_kept():
    game = attack(table(side("striker"), side("wall", hand="sudden-fog")), "+1")
    assert reason(game, "pass") == "You keep Sudden Fog in hand."


def test_only_the_creature_with_the_highest_attack_is_called_the_hardest_hitter():
    assert "hardest hitter" in reason(table(side("wall", hand="striker"), side("wall")), "play:striker")
    assert "hardest hitter" not in reason(
        table(side("striker", hand="striker"), side("wall")), "play:striker"
    )
