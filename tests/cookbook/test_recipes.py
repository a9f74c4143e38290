"""Each recipe, played by option ids to show its idea."""

from collections import Counter

import pytest

from campaign.board.game import restore_map, start_map
from campaign.board.spec.setup import MapSetup
from campaign.content.loading.loader import load_target
from campaign.story.chapters.map_setup import with_campaign
from campaign.story.setup import chapters_of
from tests.board.positions import (
    FAILS,
    LoadedDie,
    creature_areas,
    creature_health,
    hero,
    reported,
    seeded,
    settle_by_chance,
    shown_intents,
    turns,
)
from tests.cookbook.recipes import NAMES, is_lost, is_won, recipe, recipe_map, rounds, run
from tests.harness import option_ids, play_randomly


def health(game, name="ann"):
    return hero(game, name)["health"]


def strikes(who, whom, count=2):
    return f" strike:{who}:{whom} " * count


def walk(who, areas):
    return " ".join(word if word == "|" else f"move:{who}:{word}" for word in areas.split()) + " "


@pytest.mark.parametrize("number", NAMES)
def test_a_recipe_keeps_the_protocol_under_random_play(number):
    made = recipe_map(number)
    play_randomly(
        seeded(made, number),
        restore=lambda saved: restore_map(made, saved),
        census=lambda game: Counter(),
        seed=number,
        settle=settle_by_chance,
    )


def test_the_pilgrim_walks_by_herself_and_must_live():
    game = run(
        recipe(1), walk("ann", "road ford |") + strikes("ann", "wolf-1", 1) + strikes("ann", "wolf-2", 1)
    )
    assert creature_areas(game) == {"pilgrim-1": "road"}
    assert is_won(rounds(game, 3))
    alone = run(recipe(1, [FAILS] * 9), "| | | |")
    assert alone.outcome.ending == "ally-lost"


def test_the_ogre_changes_at_half_health():
    game = run(recipe(2), "move:ann:cave move:bo:cave strike:ann:ogre-1 strike:bo:ogre-1 | strike:ann:ogre-1")
    assert game.creatures[0].kind.id == "ogre"
    run(game, "strike:ann:ogre-1")
    assert (game.creatures[0].kind.id, creature_health(game)) == ("fury", {"ogre-1": 4})
    assert is_won(run(game, strikes("bo", "ogre-1") + "|" + strikes("bo", "ogre-1")))


def test_the_shaman_heals_and_keeps_away():
    game = run(recipe(3), "move:ann:path |")
    assert creature_areas(game)["shaman-1"] == "totem"
    game = recipe(3)
    run(game, "move:ann:path strike:ann:brute-1 |")
    assert (creature_health(game)["brute-1"], creature_areas(game)["shaman-1"]) == (6, "glade")


def test_noise_wakes_the_guards():
    quiet = run(recipe(4), walk("ann", "lawn hedge | arbour vault |") + "work:ann:lock work:ann:lock | ")
    assert set(creature_areas(quiet).values()) == {"barracks"}
    assert is_won(run(quiet, "work:ann:lock work:ann:lock"))
    assert set(creature_areas(run(recipe(4), walk("ann", "path court |"))).values()) == {"path"}


def test_the_sentry_walks_his_round():
    assert is_lost(run(recipe(5), "| move:ann:ditch move:ann:gate |"))
    game = run(recipe(5), "| move:ann:ditch | move:ann:gate work:ann:gate | work:ann:gate work:ann:gate")
    assert is_won(game)
    assert [area for _, area in turns(game)] == ["wall", "stair", "tower"]


def test_rooms_are_unseen_until_entered():
    game = run(recipe(6), "move:ann:hall")
    assert creature_areas(game) == {}
    assert creature_areas(run(game, "move:ann:kitchen")) == {"rat-1": "kitchen"}
    run(game, "|" + " " + walk("ann", "hall study |"))
    assert "move:ann:vault" not in option_ids(game)
    assert is_won(run(game, "search:ann move:ann:vault"))


def test_the_flood_rises_and_hurts():
    game = recipe(7)
    assert [health(rounds(game)) for _ in range(3)] == [9, 9, 6]
    assert [event["areas"] for event in reported(game, "terrain-changed")] == [
        ["drain"],
        ["cellar"],
        ["stair"],
    ]
    script = "work:ann:ledger work:ann:ledger | work:ann:ledger " + walk("ann", "stair | hall loft | roof")
    assert is_won(run(recipe(7), script))


def test_the_drop_has_no_way_back():
    assert "move:ann:ledge" not in option_ids(run(recipe(8), "move:ann:cellar"))
    game = run(recipe(8), strikes("ann", "hound-1") + "|")
    assert (creature_areas(game), creature_health(game)) == ({"hound-1": "tunnel"}, {"hound-1": 2})


@pytest.mark.parametrize(("area", "relic"), [("crypt", "bone"), ("choir", "book")])
def test_any_three_relics_win(area, relic):
    game = run(recipe(9), f"move:ann:font take:ann:cup move:bo:{area} take:bo:{relic} | move:ann:tower")
    assert not game.outcome
    assert is_won(run(game, "take:ann:bell"))


def test_both_towers_are_held_three_rounds_running():
    game = run(recipe(10), "move:ann:east move:bo:west | | move:bo:yard | move:bo:west | |")
    assert not game.outcome
    assert is_won(rounds(game))


def test_each_omen_comes_once_in_an_order_that_the_seed_picks():
    games = [rounds(seeded(recipe_map(11), seed), 3) for seed in range(4)]
    orders = {tuple(event["title"] for event in reported(game, "card-drawn")) for game in games}
    assert len(orders) > 1
    assert {len(set(order)) for order in orders} == {4}


def test_one_hero_pushes_and_one_pulls():
    game = run(recipe(12), "ability:ann:shove:statue-1")
    assert list(creature_areas(game)) == ["statue-2"]
    assert "move:bo:pit" not in option_ids(game)
    assert is_won(run(game, "ability:bo:hook:statue-2"))


def test_the_trap_is_hidden_and_catches_either_side():
    assert creature_health(rounds(recipe(13))) == {"troll-1": 1}
    game = run(recipe(13), "move:ann:ramp")
    assert "spikes" not in str(game.options()) + str(game.view(0))
    assert health(run(game, "move:ann:bridge")) == 6


def test_gold_buys_from_the_smith():
    assert option_ids(run(recipe(14), "move:ann:smithy")) == ["choose:3"]
    game = run(recipe(14), "strike:ann:rat-1 strike:ann:rat-2 | move:ann:smithy")
    assert game.prompt() == "Ann has 4 gold. What will it be?"
    run(game, "choose:1")
    assert (game.counter("gold", None), game.heroes[0].improvements) == (1, ("pick",))


def test_the_guide_turns_traitor():
    game = run(recipe(15), "move:silas:scree " + walk("ann", "scree pass"))
    assert ([each.id for each in game.heroes], creature_areas(game)) == (["ann"], {"traitor-1": "scree"})
    assert is_won(run(game, "|" + strikes("ann", "traitor-1") + "| strike:ann:traitor-1"))


def test_rivals_fight_each_other():
    game = rounds(recipe(16, [FAILS] * 9), 3)
    fights = {(event["creature"][0], event["target"][0]) for event in reported(game, "creature-fought")}
    assert fights == {("g", "w"), ("w", "g")}
    assert health(game) == 9


def test_the_thief_runs_for_the_gate_and_drops_the_gem():
    assert is_lost(rounds(recipe(17), 6))
    assert is_won(
        run(
            recipe(17),
            walk("ann", "street market |") + strikes("ann", "thief-1") + "| move:ann:shrine take:ann:gem",
        )
    )


def test_the_jailer_drops_the_key():
    assert "move:ann:street" not in option_ids(run(recipe(18), walk("ann", "passage door |")))
    script = "move:ann:passage strike:ann:jailer-1 | strike:ann:jailer-1 take:ann:key | "
    assert is_won(run(recipe(18), script + walk("ann", "door street")))


def test_poison_hurts_only_the_bitten_hero_until_it_ends():
    game = run(recipe(19, [FAILS]), "move:ann:thicket |")
    assert [health(rounds(game)) for _ in range(4)] == [6.5, 5.5, 4.5, 4.5]
    assert health(game, "bo") == 9
    assert health(run(recipe(19, [FAILS]), "move:ann:thicket | use:ann:antidote:ann | |")) == 7.5


@pytest.mark.parametrize(("choice", "creatures"), [(1, ["poacher-1", "wolf-1"]), (2, ["poacher-1"])])
def test_a_choice_changes_the_next_chapter(choice, creatures):
    first = run(recipe(20), f"move:ann:copse choose:{choice} move:ann:stile")
    assert is_won(first)
    bundle = load_target(NAMES[20])
    later = with_campaign(chapters_of(bundle)["ambush"], bundle.campaign)
    assert (
        list(creature_areas(start_map(later, MapSetup(flags=tuple(first.flags)), LoadedDie([]), [])))
        == creatures
    )


@pytest.mark.parametrize(("way", "left"), [("field", 8.5), ("field slope", 7.5)])
def test_the_banner_shields_those_near_it(way, left):
    assert health(run(recipe(21, [FAILS]), walk("bo", way + " |")), "bo") == left


def test_the_feather_saves_its_holder_once():
    assert is_lost(run(recipe(22), walk("ann", "hall furnace")))
    script = "move:ann:hall take:ann:feather | move:ann:furnace "
    assert is_won(run(recipe(22), script + "move:ann:yard"))
    assert is_lost(run(recipe(22), script + walk("ann", "hall | furnace")))


def test_a_taunt_draws_the_attack_for_a_round():
    game = run(recipe(23), "ability:bo:taunt | |")
    assert turns(game) == [("assassin-1", "bo"), ("assassin-1", "ida")]


def test_the_berserker_hunts_whoever_hurt_him_last():
    game = recipe(24)
    for name in ("ann", "bo", "ann"):
        assert shown_intents(run(game, f"strike:{name}:berserker-1"))["berserker-1"]["heroes"] == [name]


def test_a_slime_splits_once():
    game = run(recipe(25), "strike:ann:slime-1")
    assert creature_health(game) == {"slime-1": 2, "slime-2": 4, "blob-1": 2}
    assert creature_health(run(game, "strike:ann:blob-1")) == {"slime-1": 2, "slime-2": 4, "blob-1": 1}


def test_fire_spreads_through_the_wood_and_burns_out():
    game = rounds(recipe(26), 5)
    burnt = [event["areas"] for event in reported(game, "terrain-changed") if event["terrain"] == "ash"]
    assert burnt == [["firs"], ["pines"], ["oaks"], ["birches"], ["hazels"]]
    assert set(game.terrain.values()) == {"ash"}
    assert health(game) == 4
    assert health(run(recipe(26), walk("ann", "oaks hazels | ford | | | |"))) == 9


def test_the_portal_leads_to_the_island():
    game = run(recipe(27), walk("ann", "causeway stones"))
    assert is_won(game)
    assert len(reported(game, "link-shut")) == 1


def test_the_witch_changes_places():
    game = run(recipe(28), "ability:wren:switch:hunter-1")
    assert (hero(game, "wren")["area"], creature_areas(game)["hunter-1"]) == ("lane", "hut")


def test_spells_charm_freeze_and_disarm():
    game = run(recipe(28), "ability:wren:charm:hound-1 ability:wren:freeze |")
    assert turns(game) == [("hound-1", "lane"), ("hunter-1", None)]
    assert "ability:wren:freeze" not in option_ids(game)
    assert game.creatures[1].stats.range == 2
    assert run(game, "ability:wren:fumble:hunter-1").creatures[1].stats.range == 0


def test_the_captain_rallies_and_grows_furious():
    game = run(recipe(29), "ability:ann:rally")
    assert (game.heroes[1].actions, game.heroes[1].stance) == (3, "braced")
    game = run(recipe(29, [FAILS]), "move:bo:rubble |")
    assert (health(game, "bo"), game.heroes[0].actions) == (0, 3)
    assert list(creature_health(run(game, "strike:ann:raider-2")).values()) == [3, 1, 1]
    assert health(run(game, "ability:ann:rally"), "bo") == 1.5


def test_the_coin_rolls_two_defences_again_and_a_parry_hurts():
    game = rounds(recipe(30, [FAILS, 2, FAILS, 2, FAILS]), 3)
    assert (len(reported(game, "defence-rerolled")), health(game)) == (2, 9)
    assert creature_health(game)["ghost-1"] < 5
    assert health(rounds(game)) == 7.5


def test_the_prisoner_joins_by_either_way():
    filed = run(recipe(31), "move:ann:cell work:ann:bars | work:ann:bars work:ann:bars")
    duelled = run(recipe(31), "move:ann:office")
    duelled.settle_duel(True)
    for game in (filed, duelled):
        assert hero(game, "ida")["area"] == "cell"
        assert len(reported(game, "bonus-met")) == 1


def test_werewolves_are_fast_by_night_and_a_new_one_heals_the_rest():
    game = rounds(recipe(32))
    assert creature_areas(game) == {"werewolf-1": "brook"}
    run(game, "move:ann:meadow strike:ann:werewolf-1 move:bo:meadow")
    assert (game.creatures[0].stats.speed, creature_health(game)["werewolf-1"]) == (2, 2)
    assert (rounds(game).creatures[0].stats.speed, creature_health(game)["werewolf-1"]) == (1, 3)


def test_the_dragon_breathes_every_other_round():
    game = recipe(33)
    assert [health(rounds(game)) + health(game, "bo") for _ in range(5)] == [18, 18, 16, 16, 14]
    game = run(recipe(33), "move:ann:cavern take:ann:egg |")
    assert health(game) == 7
