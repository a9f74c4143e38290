"""Previews tell of what would be fatal, and hints neither waste a play nor walk into a certain loss."""

import pytest

from campaign.core.registry import duel_named
from campaign.core.rng import stream
from campaign.duels.monster_box.rules.conditions import ENDURING
from tests.duels.arena.positions import attack, field, new_duel, position, seat
from tests.duels.card_battle import positions as battle
from tests.duels.monster_box import positions as box
from tests.harness import play, reason

FOUR = "plain plain plain plain"


def note(game, option_id):
    return game.option(game.action_for(option_id)).note


def hints(game):
    """All that a hint could turn out to be."""
    return [game.option_id(action) for action in duel_named(game.kind).tactics.candidates(game)]


def at_deaths_door(*fields, **more):
    ann = seat(life=375, reserve="e700", fields="plain")
    return position(field(bob="e500"), *fields, ann=ann, bob=seat(captured=FOUR), **more)


def test_the_preview_of_an_attack_counts_the_captured_fields():
    assert note(at_deaths_door(), "place:e700:1") == (
        "As it stands, engaging loses the duel: "
        "you take 400 (400 from captured fields) with 375 life. You 700 against 500."
    )


def test_the_forecast_counts_a_card_that_waits_for_the_loss():
    game = play(attack("e500", "e600", on="gibbet-cross", ann=seat(life=200)), "flip")
    assert note(game, "engage").endswith("take 50, then 150 from cards. That loses the duel.")


def test_the_preview_warns_of_the_last_cube():
    game = position(field(), ann=seat(reserve="e500", filled=False))
    assert "last cube" in note(game, "place:e500:1")


def test_a_hint_takes_an_empty_field_before_a_fatal_fight():
    assert {each[-1] for each in hints(at_deaths_door(field()))} == {"2"}


def test_a_hint_lays_a_field_if_every_other_place_is_fatal_and_says_how_things_stand():
    game = at_deaths_door(step="field")
    assert hints(game) == ["lay:plain"]
    assert "The duel is all but lost" in reason(game, "lay:plain")


def test_where_every_play_is_fatal_the_hint_says_so():
    game = at_deaths_door()
    assert all("loses the duel" in reason(game, each) for each in hints(game))


def test_a_hint_never_gives_a_defenders_card_to_the_attacker_or_flips_a_field_for_nothing():
    game = play(attack("t500", "t700", on="reed-bed", owner=0, ann=seat(hand="sandbags up")), "skip")
    assert sorted(hints(game)) == ["engage", "play:up:1:own"]


def test_the_arenas_log_gives_the_totals_after_a_cleanse():
    game = attack("e600", "e500+up", bob=seat(hand="fresh-water"))
    assert play(game, "play:fresh-water:1:own").log[-1].text == "Now Ann has 600 and Bob 500."


def test_a_conceded_arena_duel_tells_of_its_end():
    game = position(field())
    game.concede(0)
    assert (game.log[-1].type, game.log[-1].facts["winners"]) == ("duel-ended", [1])


def test_the_preview_of_an_attack_tells_that_thorns_would_lose_the_game():
    game = battle.table(battle.side("gnat"), battle.side("wall+bramble-coat", victories=4))
    assert note(game, "attack:0.guard@1.guard").endswith("your gnat. You may lose the game by it.")


def test_the_preview_of_a_power_tells_that_it_defeats_its_own_creature():
    game = battle.table(battle.side("wrecker:2"), battle.side("wall"))
    assert note(game, "power:0.guard").endswith("It defeats your Wrecker.")


def test_not_reacting_is_shown_to_lose_the_game():
    game = battle.table(battle.side("striker", victories=4), battle.side("gnat", hand="into-the-reeds"))
    battle.attack(game, "double")
    assert note(game, "pass") == "That defeats your gnat. You lose the game by it."


def test_a_hint_never_boosts_a_creature_that_cannot_attack():
    game = battle.table(battle.side("striker", hand="sloe-gin"), battle.side("wall"))
    assert "play:sloe-gin@0.guard" in hints(game)
    game.steps[-1] = 0
    assert "play:sloe-gin@0.guard" not in hints(game)


def test_a_knockout_that_ends_the_duel_says_so_and_no_recovery_card_is_hinted_in_vain():
    game = box.last_monster(box.position(held="ffffff", foe_held="r"), 1, 100)
    assert note(game, "attack:ffffff").endswith("a knockout that ends the duel")
    assert hints(play(game, "attack:ffffff")) == ["take"]


def test_the_preview_of_a_knockout_tells_that_a_recovery_card_in_view_would_prevent_it():
    game = box.last_monster(box.position(held="ffffff", foe_held="r"), 1, 500)
    assert note(game, "attack:ffffff").endswith("a knockout that ends the duel, unless it recovers")
    assert play(game, "attack:ffffff").options()[0].id != "take"


def test_the_preview_says_why_an_enduring_monster_is_left_standing():
    game = box.set_health(box.position(held="fff"), 1, fire=100)
    game.sides[1].conditions[ENDURING] = 1
    assert "but it endures with" in note(game, "attack:fff")


@pytest.mark.parametrize("start", [new_duel, lambda seed: battle.new_game(seed=seed), box.ready_game])
def test_whatever_is_ruled_out_a_legal_play_is_left_to_hint_at(start):
    for seed in range(8):
        game, rng = start(seed), stream(seed, "hints")
        tactics = duel_named(game.kind).tactics
        while not game.outcome:
            candidates = tactics.candidates(game)
            assert candidates
            assert set(candidates) <= set(game.actions())
            assert tactics.reason(game, candidates[0])
            game.apply(rng.choice(game.actions()))
