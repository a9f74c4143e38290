"""What each shipped card does, and what is refused in a card set."""

from dataclasses import replace

import pytest

from campaign.content.loading.loader import shipped_cards
from campaign.duels.monster_box.duel import DUEL
from campaign.duels.monster_box.rules.conditions import (
    BLIGHT,
    CHARGE,
    ENDURING,
    HUSHED,
    SHIELD,
    SNARED,
    THORNS,
)
from campaign.duels.monster_box.spec.cards import Ability, Comeback, Cost, Monster, PlainEffect, Team
from tests.duels.monster_box.positions import (
    FIRE,
    PLANT,
    WATER,
    cards,
    damage_dealt,
    deal,
    health,
    held,
    last_monster,
    position,
    reason_against,
    set_health,
)
from tests.harness import option_ids, play

# Each ability: the cards that set it off, its damage on its own type, and the effects that then happen.
ABILITIES = {
    ("wick-moth", "Singe"): ("ff", 500, {"blight": 100}),
    ("wick-moth", "Flare"): ("fff", 700, {}),
    ("wick-moth", "Last Light"): ("fffwp", 1000, {"recoil": 200}),
    ("mill-eel", "Slip the Net"): ("wwp", 600, {"slip": 1}),
    ("mill-eel", "Millrace"): ("wwwp", 700, {}),
    ("bog-hare", "Zigzag"): ("fwp", 400, {"draw": 2}),
    ("bog-hare", "Second Wind"): ("ffwpp", 600, {"haste": 2}),
    ("bog-hare", "March Madness"): ("fppp", 700, {}),
    ("kiln-toad", "Bank the Coals"): ("ff", 300, {"charge": 300}),
    ("kiln-toad", "Hot Bricks"): ("ffwp", 500, {"thorns": 200}),
    ("kiln-toad", "Open the Kiln"): ("ffffw", 1000, {}),
    ("sluice-crab", "Shut the Gate"): ("wwp", 400, {"shield": 200}),
    ("sluice-crab", "Head of Water"): ("wwwp", 400, {}),
    ("willow-wife", "Bitter Bark"): ("fpp", 400, {"heal": 200}),
    ("willow-wife", "Long Shade"): ("ffwpp", 600, {"mend": 400}),
    ("willow-wife", "Withy Whip"): ("fppp", 700, {}),
    ("false-lantern", "Lead Astray"): ("ffwp", 600, {"drag": 1}),
    ("false-lantern", "Borrowed Oil"): ("ff", 400, {"fetch": 2}),
    ("false-lantern", "Marsh Fire"): ("ffffp", 1000, {}),
    ("toll-heron", "Take the Toll"): ("fww", 500, {"steal": 2}),
    ("toll-heron", "Weigh the Purse"): ("fwww", 900, {}),
    ("reed-piper", "Lullaby"): ("wpp", 400, {"slow": 2}),
    ("reed-piper", "Sour Note"): ("ffwpp", 600, {"strip": 2}),
    ("reed-piper", "Jig"): ("ffwwpp", 900, {}),
    ("tallow-monk", "Vow of Silence"): ("ffw", 500, {"hush": 1}),
    ("tallow-monk", "Hot Wax"): ("ffwwp", 600, {"blight": 100, "snare": 1}),
    ("tallow-monk", "Requiem"): ("fffp", 600, {}),
    ("bell-carp", "Ripple"): ("fww", 400, {"splash": 200}),
    ("bell-carp", "Full Peal"): ("fwwwp", 700, {"hush": 1, "slow": 1}),
    ("peat-king", "Mire"): ("ffp", 400, {"snare": 1, "blight": 100}),
    ("peat-king", "Old Claim"): ("wppp", 700, {}),
}


def facing_its_type(monster, own_cards, foe_cards=""):
    return position(monster, own_cards, f"plain-{cards().monsters[monster].element}", foe_cards)


def test_every_shipped_ability_is_listed_here():
    monsters = shipped_cards("monster-box").monsters
    assert set(ABILITIES) == {
        (name, ability.name) for name, card in monsters.items() for ability in card.abilities
    }


@pytest.mark.parametrize(("monster", "ability"), ABILITIES)
def test_ability_does_its_damage_and_its_effects(monster, ability):
    spend, damage, effects = ABILITIES[monster, ability]
    game = facing_its_type(monster, spend, "ffwwpp")
    own = game.sides[0]
    own.health[:] = [full - 300 for full in own.health]
    assert damage_dealt(game, f"attack:{spend}") == damage
    assert [event.facts["ability"] for event in game.log if event.type == "attack-landed"] == [ability]
    assert {
        event.facts["do"]: event.facts["amount"] for event in game.log if event.type == "effect"
    } == effects


def test_blight_wounds_after_each_of_the_victims_turns_and_never_knocks_out():
    game = play(set_health(facing_its_type("wick-moth", "ff"), 1, fire=750), "attack:ff")
    assert [health(play(game, "pass"), 1) for _ in range(5)] == [150, 150, 100, 100, 100]


def test_conditions_end_when_the_monster_leaves_the_box():
    game = position(held="fff")
    own = game.sides[0]
    own.conditions[BLIGHT] = own.conditions[SHIELD] = own.conditions[THORNS] = own.conditions[CHARGE] = 100
    own.conditions[HUSHED] = own.conditions[ENDURING] = True
    assert len(game.view(0)["seats"][0]["conditions"]) == 6
    assert play(game, "retreat:plain-water:fff").view(0)["seats"][0]["conditions"] == []


def test_an_ailment_does_not_pass_from_a_knocked_out_monster_to_the_next():
    game = play(
        set_health(facing_its_type("peat-king", "ffp"), 1, plant=100), "attack:ffp", "scan:plain-fire"
    )
    assert not game.sides[1].is_ailing()


@pytest.mark.parametrize(("before", "after"), [(900, 700), (200, 100)])
def test_recoil_wounds_the_attacker_but_leaves_it_standing(before, after):
    game = play(set_health(position("wick-moth", "fffww", "plain-water"), 0, fire=before), "attack:fffww")
    assert health(game, 0) == after


def test_slip_scans_another_monster_for_no_cards_after_the_foe_has_replaced_its_own():
    game = play(set_health(facing_its_type("mill-eel", "wwppp"), 1, water=100), "attack:wwp")
    assert game.decider == 1
    play(game, "scan:plain-plant", "scan:plain-fire")
    assert ([side.active for side in game.sides], held(game, 0), game.current) == ([FIRE, PLANT], "pp", 1)


def test_drag_makes_the_foe_choose_another_monster_and_it_may_recover_first():
    game = play(facing_its_type("false-lantern", "ffww", "r"), "attack:ffww")
    assert option_ids(game) == ["scan:plain-water", "scan:plain-plant", "recover:eel-broth"]
    play(game, "recover:eel-broth", "scan:plain-water")
    assert (game.sides[1].active, game.sides[1].health[FIRE]) == (WATER, 600)


def test_a_last_monster_is_neither_dragged_nor_slips():
    dragged = play(last_monster(facing_its_type("false-lantern", "ffww"), 1, 1000), "attack:ffww")
    slipped = play(last_monster(facing_its_type("mill-eel", "wwp"), 0, 1000), "attack:wwp")
    assert (dragged.turn, slipped.turn) == (4, 4)


def test_piercing_ignores_a_shield_and_a_bad_type_but_keeps_a_good_one():
    game = position("mill-eel", "wwww", "plain-plant")
    game.sides[1].conditions[SHIELD] = 200
    assert damage_dealt(game, "attack:wwww") == 700
    assert damage_dealt(position("mill-eel", "wwww", "plain-fire"), "attack:wwww") == 900


def test_a_shield_weakens_one_attack():
    game = play(facing_its_type("sluice-crab", "www", "ffffff"), "attack:www")
    assert damage_dealt(game, "attack:fff") == 100
    assert damage_dealt(play(game, "pass"), "attack:fff") == 300


def test_thorns_wound_one_attacker():
    game = play(facing_its_type("kiln-toad", "ffww", "ff"), "attack:ffww", "attack:f")
    assert health(game, 1) == 1000 - 500 - 200
    assert health(play(game, "pass", "attack:f"), 1) == 300


def test_a_charge_strengthens_one_attack():
    game = play(facing_its_type("kiln-toad", "ffww"), "attack:ff", "pass")
    assert damage_dealt(game, "attack:w") == 400
    assert damage_dealt(play(game, "pass"), "attack:w") == 100


def test_haste_and_slow_change_one_turns_points():
    hasted = play(facing_its_type("bog-hare", "ppppp"), "attack:ppppp", "pass")
    assert [hasted.points, play(hasted, "pass", "pass").points] == [8, 6]
    slowed = play(facing_its_type("reed-piper", "ppp"), "attack:ppp")
    assert [slowed.points, play(slowed, "pass", "pass").points] == [4, 6]


def test_a_snare_holds_for_one_turn():
    game = play(facing_its_type("peat-king", "ffp", "www"), "attack:ffp")
    assert reason_against(game, "Retreat") == "Plain plant is snared"
    assert "retreat:plain-fire:www" not in option_ids(game)
    assert "retreat:plain-fire:www" in option_ids(play(game, "pass", "pass"))


def test_a_hush_silences_abilities_for_one_turn():
    game = play(position("tallow-monk", "ffw", "blazer", "ffffff"), "attack:ffw")
    assert damage_dealt(game, "attack:fff") == 300
    assert damage_dealt(play(game, "pass"), "attack:fff") == 600


def test_cards_move_only_as_far_as_there_are_cards_and_room():
    stolen = play(facing_its_type("toll-heron", "fww", "wp"), "attack:fww")
    assert (held(stolen, 0), held(stolen, 1)) == ("w", "p")
    stripped = play(facing_its_type("reed-piper", "ppppp", "fppp"), "attack:ppppp")
    assert held(stripped, 1) == "fp"
    assert held(play(facing_its_type("false-lantern", "ffw"), "attack:ff"), 0) == "ffw"
    assert len(held(play(facing_its_type("bog-hare", "fwppp"), "attack:fwp"), 0)) == 4
    crowded = last_monster(position(held="wwwwwww"), 0, 500, "last-ferry")
    assert held(play(crowded, "comeback"), 0) == "fwwwwwww"


def test_splash_turns_waiting_monsters_face_up_and_spares_the_fallen():
    game = play(set_health(facing_its_type("bell-carp", "www"), 1, fire=0), "attack:www")
    assert [monster["health"] for monster in game.view(0)["seats"][1]["monsters"].values()] == [0, 600, 900]


def test_mending_raises_no_knocked_out_monster():
    game = set_health(facing_its_type("willow-wife", "ppppp"), 0, fire=0, water=500, plant=300)
    assert play(game, "attack:ppppp").sides[0].health == [0, 700, 300]


def test_bitter_bark_heals_and_cures():
    game = set_health(facing_its_type("willow-wife", "ppp"), 0, plant=300)
    game.sides[0].conditions[BLIGHT] = 100
    assert health(play(game, "attack:ppp"), 0) == 500


def test_bonuses_count_what_they_name():
    assert damage_dealt(facing_its_type("sluice-crab", "fwwwpppr"), "attack:wwwp") == 400 + 3 * 100
    assert damage_dealt(facing_its_type("toll-heron", "wwww", "ffr"), "attack:wwww") == 600 + 2 * 50
    assert damage_dealt(last_monster(facing_its_type("tallow-monk", "ffff"), 0, 500), "attack:ffff") == 900
    assert damage_dealt(set_health(facing_its_type("bog-hare", "pppp"), 0, plant=400), "attack:pppp") == 900
    game = facing_its_type("peat-king", "pppp")
    game.sides[1].conditions[BLIGHT], game.sides[1].extra_points = 100, -1
    assert damage_dealt(game, "attack:pppp") == 700 + 2 * 200


# The health that each restores, and whether it cures.
RECOVERIES = {"eel-broth": (200, False), "bell-water": (200, True)}


@pytest.mark.parametrize("card", shipped_cards("monster-box").recoveries)
def test_a_recovery_card_does_what_it_says(card):
    heals, cures = RECOVERIES[card]
    game = set_health(position(held="rc"), 0, fire=500)
    game.sides[0].conditions[SNARED] = True
    play(game, f"recover:{card}")
    assert (health(game, 0), game.sides[0].conditions[SNARED]) == (500 + heals, not cures)


def comeback(card, **how):
    return play(last_monster(position(**how), 0, 300, card), "comeback")


def check_the_last_ferry_brings_cards_points_and_a_charge():
    game = comeback("last-ferry", held="w")
    assert (held(game, 0), game.points) == ("fffw", 8)
    assert damage_dealt(game, "attack:w") == 300


def check_the_drowned_bell_hushes_and_slows_the_foe():
    game = play(comeback("drowned-bell", foe="blazer"), "pass")
    assert (game.points, game.sides[1].conditions[HUSHED]) == (3, True)


def check_a_lamp_in_the_window_heals_and_cures():
    game = last_monster(position(), 0, 300, "window-lamp")
    game.sides[0].conditions[BLIGHT] = 100
    assert health(play(game, "comeback", "pass"), 0) == 700


def check_the_reeves_oath_survives_one_attack():
    game = comeback("reeves-oath", foe_held="ffffff")
    assert health(play(game, "pass", "attack:ffffff"), 0) == 100
    deal(game, 1, "f")
    assert play(game, "pass", "attack:f").outcome.winners == (1,)


COMEBACKS = {
    "last-ferry": check_the_last_ferry_brings_cards_points_and_a_charge,
    "drowned-bell": check_the_drowned_bell_hushes_and_slows_the_foe,
    "window-lamp": check_a_lamp_in_the_window_heals_and_cures,
    "reeves-oath": check_the_reeves_oath_survives_one_attack,
}


@pytest.mark.parametrize("card", shipped_cards("monster-box").comebacks)
def test_a_comeback_card_does_what_it_says(card):
    assert card in COMEBACKS, "this card has no check"
    COMEBACKS[card]()


def test_rules_text_is_made_from_the_effects():
    faces = DUEL.faces(cards())
    assert faces["bell-carp"].text.splitlines()[1] == (
        "Full Peal (3 water + 2 any): 700 damage. The foe's monster has no abilities next turn. "
        "The foe has 1 point less next turn."
    )
    assert "from the deck. Gain 2 points now." in faces["last-ferry"].text
    assert "100 more for each attack card that you keep" in faces["sluice-crab"].text


def test_the_shipped_set_is_sound_and_every_monster_has_its_own_figure():
    shipped = shipped_cards("monster-box")
    assert list(DUEL.problems(shipped)) == []
    assert (
        len({monster.figure for monster in shipped.monsters.values()} - {""}) == len(shipped.monsters) >= 12
    )


def newt(**keys):
    return {
        "monsters": {**cards().monsters, "newt": Monster(name="Newt", element="fire", health=900, **keys)}
    }


def ability(name, **cost):
    return Ability(name=name, spend=Cost(**cost))


SLIP = Comeback(name="Slip", effects=(PlainEffect(do="slip"),))


@pytest.mark.parametrize(
    ("change", "path", "message"),
    [
        (newt(abilities=(ability("A"),)), "monsters.newt.abilities.0.spend", "no attack spends 0 cards"),
        (newt(abilities=(ability("A", fire=5, any=4),)), "monsters.newt.abilities.0.spend", "spends 9 cards"),
        (
            newt(abilities=(ability("A", fire=1, any=1), ability("B", water=1, any=1))),
            "monsters.newt.abilities.1.spend",
            "1 fire and 1 water fits both `A` and `B`",
        ),
        (newt(figure="x" * 19), "monsters.newt.figure", "does not fit the box"),
        (newt(figure="x\n" * 6), "monsters.newt.figure", "6 lines"),
        (newt(figure="(°o°)"), "monsters.newt.figure", "plain ASCII"),
        ({"comebacks": {"slip": SLIP}}, "comebacks.slip.effects.0", "can only follow an attack"),
        ({"comebacks": {"fire": cards().comebacks["last-ferry"]}}, "comebacks.fire", "an attack card"),
        (
            {"teams": {"t": Team(name="T", monsters=("wick-mot", "mill-eel", "bog-hare"))}},
            "teams.t.monsters",
            "did you mean `wick-moth`",
        ),
    ],
)
def test_a_senseless_card_is_named_with_its_cause(change, path, message):
    (problem,) = DUEL.problems(replace(cards(), **change))
    assert ".".join(map(str, problem.path)) == path
    assert message in problem.message
