from dataclasses import replace
from functools import cache

import networkx as nx

from campaign.content.loading.loader import load_expedition
from campaign.core.rng import stream
from campaign.story.expedition.maps.composing import plan_map
from campaign.story.expedition.mode import Expedition
from campaign.story.expedition.route import Stop
from campaign.story.expedition.setup import ExpeditionSetup

shipped = cache(load_expedition)


def on_map(quest, **changes):
    rules = shipped().expedition
    rules = replace(rules, quests={quest: replace(rules.quests[quest], **changes)})
    run = Expedition.start(replace(shipped(), expedition=rules), ExpeditionSetup(), 4)
    run.apply(0)
    return run.map


def wait(game, until):
    while game.turn < until and not game.outcome:
        for hero in game.heroes:
            hero.health = 99
        ends = [action for action in game.actions() if game.option_id(action).startswith("end")]
        game.apply((ends or game.actions())[0])


def test_a_crossing_is_won_with_its_bonus_once_no_creature_is_left_or_to_come():
    game = on_map("crossing", budget_percent=0)
    coin = game.counter("pennies")
    wait(game, 2)
    assert game.outcome.winners
    assert game.counter("pennies") == coin + 2
    for keys in ({"wave_percent": 0}, {"wave_percent": 100}, {"budget_percent": 0, "cleared": ""}):
        game = on_map("crossing", **keys)
        wait(game, 2)
        assert game.outcome is None, keys


def test_in_a_hunt_every_creature_comes_for_the_party_after_the_alarm():
    game = on_map("hunt", alarm=2, wave_percent=0)
    assert {creature.mind for creature in game.creatures} - {None, "hunter"}
    wait(game, 2)
    assert not {creature.mind for creature in game.creatures} - {None, "hunter"}


def test_a_pit_is_seldom_on_the_horrors_way_to_a_party_that_stands_still():
    on_way = 0
    for seed in range(40):
        plan = plan_map(shipped().expedition, Stop("fight", "wood", "trap", ()), 1, 1, 2, seed, stream(seed))
        start, pit, end = plan.marks
        on_way += any(pit in path for path in nx.all_shortest_paths(nx.Graph(plan.links), end, start))
    assert on_way < 40 / 3


def test_an_elite_band_is_paid_from_the_budget():
    rules = shipped().expedition
    plan = plan_map(rules, Stop("elite", "wood", "hunt", ()), 10, 1, 2, 1, stream(1))
    assert plan.postings[0].band in rules.lands["wood"].elites
    spent = sum(rules.bands[each.band].cost for each in plan.postings)
    assert spent <= rules.route[9].budget * rules.quests["hunt"].budget_percent // 100
