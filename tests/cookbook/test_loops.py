"""Rules that feed themselves come to an end."""

from campaign.board.spec.limits import MOST_CREATURES
from campaign.board.words.running import DEEPEST_EFFECT, MOST_EFFECTS_AT_ONCE
from tests.board.positions import FAILS, creature_health, hero, position, reported
from tests.cookbook.recipes import rounds
from tests.harness import option_ids, play

DRAW = {"do": "draw", "deck": "fate"}


def on(trigger, *effects, **keys):
    return [{"on": trigger, "repeat": True, "effects": list(effects), **keys}]


def draws(each):
    game = position(decks={"fate": {"cards": [{"effects": [DRAW] * each}]}}, events=on("round", DRAW))
    assert "end" in option_ids(game)
    return len(reported(game, "card-drawn"))


def test_a_deck_that_draws_itself_stops():
    assert draws(1) == DEEPEST_EFFECT
    assert draws(9) == MOST_EFFECTS_AT_ONCE


def test_a_creature_that_brings_its_own_kind_as_it_arrives_stops():
    slime = {
        "area": "A",
        "health": 2,
        "events": on("hurt", {"do": "bring"}) + on("arrives", {"do": "bring", "count": 2}),
    }
    game = play(position({"ann": "A"}, {"slime": slime}), "strike:ann:slime-1")
    assert 3 < len(game.creatures) <= MOST_CREATURES


def test_a_slime_that_hurts_itself_whenever_it_is_hurt_splits_once():
    slime = {"area": "A", "health": 9, "events": on("hurt", {"do": "bring"}, {"do": "damage"})}
    game = play(position({"ann": "A"}, {"slime": slime}), "strike:ann:slime-1")
    assert creature_health(game) == {"slime-1": 7, "slime-2": 9}


def test_actions_that_are_handed_back_run_out():
    game = position(events=on("hero-enters", {"do": "add-actions"}))
    for step in range(1000):
        if option_ids(game) == ["end"]:
            break
        play(game, f"move:ann:{'BA'[step % 2]}")
    assert 2 < step < 999


def test_a_free_ability_is_used_once_a_round():
    abilities = {"rush": {"actions": 0, "effects": [{"do": "add-actions"}]}}
    game = play(
        position({"ann": {"area": "A", "abilities": ["rush"]}}, abilities=abilities), "ability:ann:rush"
    )
    assert "ability:ann:rush" not in option_ids(game)
    assert "ability:ann:rush" in option_ids(rounds(game))


def test_two_figures_that_send_harm_back_stop():
    thorns = {"area": "A", "health": 9, "events": on("about-to-be-hurt", {"do": "damage", "to": "cause"})}
    game = play(position({"ann": thorns}, {"orc": thorns}), "strike:ann:orc-1")
    assert (hero(game)["health"], creature_health(game)) == (8, {"orc-1": 7})


def test_a_defence_is_rolled_again_only_once():
    lucky = {"area": "A", "events": on("about-to-be-hit", {"do": "reroll"})}
    game = rounds(position({"ann": lucky}, {"orc": "A"}, rolls=[FAILS] * 9))
    assert (len(reported(game, "defence-rerolled")), hero(game)["health"]) == (1, 7.5)


def test_two_portals_that_lead_to_each_other_stop():
    events = on("enters", {"do": "move", "into": {"area": "E"}}, area="B")
    events += on("enters", {"do": "move", "into": {"area": "B"}}, area="E")
    assert hero(play(position(events=events), "move:ann:B"))["area"] == "B"
