"""What the map brings to a duel and takes from it, and what a run's seed draws."""

import pytest

from campaign.content.loading.loader import load_file, load_target
from campaign.content.problems import BadFile
from campaign.story.adventure import Adventure
from campaign.story.setup import AdventureSetup, Member
from tests.content.authoring import write
from tests.cookbook.recipes import NAMES, recipe, run
from tests.harness import option_ids
from tests.story.errand import answer, computer_move, reloaded, view_of, win_duel

CAMPAIGN = """\
format = 1
title = "Relics"
heroes = { ann = {}, bob = { items = "bell" } }
counters.gold = { start = 4 }
items = { bell = {}, book = {}, candle = {}, drum = {} }
improvements.knack = { head_starts = [{ name = "Knack", per_counter = "gold", at_most = 3 }] }
head_starts.alone = { name = "Alone", for = "opponent", if = { count = "heroes", at_most = 1 } }

[rewards]
bell = { pool = "relics", give = "bell" }
book = { pool = "relics", give = "book" }
candle = { pool = "relics", give = "candle" }
drum = { pool = "relics", give = "drum" }
knack = { pool = "relics", improve = "knack", hero = "bob" }

[chapters]
one = { scenario = "road.toml", draw = { relics = 3 }, camp = "{gold} gold, {no}.", next = "two" }
two = { scenario = "road.toml", next = "home" }

[endings.home]
title = "Home"
epilogues = [{ text = "{gold} left." }]
"""
ROAD = """\
format = 1
title = "Road"
start = "west"
areas = { west = { links = ["east", "far"] }, east = {}, far = {} }
creatures = { rat = {}, bat = {}, troll = {} }
spawns = [
  { creature = "rat", or_creature = "bat", area = "far", or_area = "east" },
  { creature = "troll", area = "west" },
]
goal.reach = "east"

[[encounters]]
id = "troll"
champion = "troll"
duel = "arena"
win.cards = "wisp"
toll = { items = "bell" }
"""


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("campaign.toml", CAMPAIGN)
    write("road.toml", ROAD)
    return load_file("campaign.toml")


def begin(bundle, *heroes, seed=1, **setup):
    return Adventure.start(bundle, AdventureSetup(tuple(map(Member, heroes)), **setup), seed)


def ferry(*options):
    return answer(begin(load_target(NAMES[34])), *options)


def test_m16_the_stakes_show_the_head_start_as_it_stands():
    game = recipe(34)
    assert "Ann starts 1 point behind (Rats -2, Beast lore +1)." in game.view(0)["encounters"][0]["stakes"]
    stakes = run(game, "use:ann:brandy").view(0)["encounters"][0]["stakes"]
    assert "Ann starts 1 point ahead (Rats -2, Beast lore +1, Brandy +2)." in stakes
    assert stakes[-1].startswith("Paying 3 Coins settles it without the prize and opens")


def test_m16_an_encounter_waits_and_its_duel_gets_the_head_start():
    adventure = ferry("move:ann:ferry")
    assert adventure.match.game.kind == "map"
    answer(adventure, "challenge:ann:ferryman")
    again = reloaded(adventure, load_target(NAMES[34]))
    assert [side.opening_wound for side in again.match.game.sides] == [160, 0]


def test_m17_conceding_is_a_heavy_loss():
    adventure = ferry("move:ann:ferry", "challenge:ann:ferryman")
    adventure.match.game.concede(0)
    adventure.move_on()
    assert view_of(adventure)["heroes"][0]["health"] == 9 - 3 - 1.5


@pytest.mark.parametrize(("won", "clearly", "coins", "health"), [(1, 1, 5, 9), (1, 0, 2, 9), (0, 0, 2, 6)])
def test_m17_the_margin_sets_the_prize(won, clearly, coins, health):
    game = run(recipe(34), "move:ann:ferry challenge:ann:ferryman")
    game.settle_duel(won, clearly)
    assert (game.counter("coins", None), game.view(0)["heroes"][0]["health"]) == (coins, health)


def test_m16_a_toll_takes_counters_and_has_its_own_effects():
    game = run(recipe(34), "move:ann:ferry")
    assert game.refusal("pay:ann:ferryman") == "the toll is 3 Coins"
    run(game, "strike:ann:rat-1 | pay:ann:ferryman")
    assert game.counter("coins", None) == 0
    assert "move:ann:town" in option_ids(game)
    assert "challenge:ann:ferryman" not in option_ids(game)


def test_m16_a_paid_champion_leaves_without_its_prize(bundle):
    assert "pay:ann:troll" not in option_ids(begin(bundle, "ann").match.game)
    game = reloaded(answer(begin(bundle, "bob"), "pay:bob:troll"), bundle).match.game
    assert (game.won, game.cards_won(), game.pack, len(game.creatures)) == (("troll",), [], (), 1)
    assert win_duel(answer(begin(bundle, "bob"), "challenge:bob:troll")).match.game.cards_won()


def test_the_computer_plays_the_ferry_to_a_win():
    adventure = ferry()
    for number in range(300):
        if not adventure.ending:
            computer_move(adventure, number)
    assert adventure.ending.result == "won"


@pytest.mark.parametrize(("side", "pays"), [("opponent", True), ("hero", False)])
def test_the_computer_pays_when_it_is_far_behind_and_duels_when_it_is_ahead(bundle, side, pays):
    road = ROAD.replace('goal.reach = "east"', 'goal = { win = "troll", survive = 3 }')
    road = road.replace('items = "bell"', "cost.gold = 3")
    write("road.toml", road + f'head_starts = [{{ name = "Luck", for = "{side}", amount = 5 }}]\n')
    adventure = begin(load_file("campaign.toml"), "ann")
    game = adventure.match.game
    for number in range(20):
        if not game.met:
            computer_move(adventure, number)
    assert (game.met, bool(game.paid)) == ({"troll"}, pays)


def test_the_seed_settles_a_spawn_and_a_save_keeps_it(bundle):
    seen = set()
    for seed in range(20):
        adventure = begin(bundle, "ann", seed=seed)
        seen.add((adventure.match.game.creatures[0].id, adventure.match.game.creatures[0].area))
        assert view_of(reloaded(adventure, bundle, seed)) == view_of(adventure)
    assert len(seen) == 4


@pytest.mark.parametrize(("hero", "left_out"), [("ann", "knack"), ("bob", "bell")])
def test_a_camp_draws_three_that_suit_the_party(bundle, hero, left_out):
    seen = set()
    for seed in range(6):
        camp = answer(begin(bundle, hero, seed=seed), f"move:{hero}:east")
        offers = option_ids(camp.match.game)
        assert len(offers) == 3
        assert option_ids(reloaded(camp, bundle, seed).match.game) == offers
        later = begin(bundle, hero, seed=seed, chapter="two")
        assert [f"reward:{name}" for name in later.match.party_state.rewards] == offers[:1]
        seen.update(offers)
    assert seen == {f"reward:{name}" for name in bundle.campaign.rewards if name != left_out}


def test_a_heros_reward_goes_to_that_hero_and_counts_in_a_duel(bundle):
    camps = (answer(begin(bundle, "ann", "bob", seed=seed), "move:ann:east") for seed in range(9))
    camp = next(each for each in camps if "reward:knack" in option_ids(each.match.game))
    answer(camp, "reward:knack", "march", "challenge:bob:troll")
    assert [side.life for side in camp.match.game.sides] == [1500, 1125]


def test_camp_and_ending_name_a_counter(bundle):
    camp = answer(begin(bundle, "ann"), "move:ann:east")
    assert view_of(camp)["text"] == "4 gold, {no}."
    answer(camp, option_ids(camp.match.game)[0], "march", "move:ann:east", "march")
    assert camp.ending.text == "4 left."


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("campaign.toml", "relics = 3", "relcs = 3", "no pool `relcs`"),
        ("campaign.toml", 'hero = "bob"', 'hero = "bo"', "no hero `bo`"),
        ("campaign.toml", 'per_counter = "gold"', 'per_counter = "god"', "no counter `god`"),
        ("road.toml", 'or_area = "east"', 'or_area = "est"', "no area `est`"),
        ("road.toml", 'items = "bell"', 'items = "bel"', "no item `bel`"),
    ],
)
def test_check_looks_up_the_names(bundle, file, old, new, message):
    write(file, (ROAD if file == "road.toml" else CAMPAIGN).replace(old, new))
    with pytest.raises(BadFile, match=message):
        load_file("campaign.toml")
