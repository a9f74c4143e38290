"""The heroes, relics, coal and tide of The Last Dry Mile do what their texts say."""

from dataclasses import replace
from functools import cache

import pytest
import tomli

from campaign.board.spec.scenario import Scenario
from campaign.content.format.validate import build
from campaign.content.loading.loader import load_target
from campaign.story.adventure import Adventure
from campaign.story.setup import AdventureSetup, Member, chapters_of
from tests.story.errand import answer

YARD = """
format = 1
title = "The yard"
start = "a"
goal.survive = 9
areas.a = { links = ["b", "sea"], cache = ["eel-pie"], items = ["coal"] }
areas.b.links = ["c"]
areas.c = {}
areas.sea.terrain = "flood"
creatures.post = { health = 20, speed = 0, damage = 0 }
creatures.fly.health = 0.5
"""


@cache
def shipped():
    return load_target(None)


def in_yard(heroes, spawns, moves, relic=None):
    """The map after some moves, with the campaign's rules on a small map. The first hero has the relic."""
    bundle, party = shipped(), heroes.split()
    data = tomli.loads(YARD)
    data["spawns"] = [
        dict(zip(("creature", "area"), each.split("@"), strict=True)) for each in spawns.split()
    ]
    if relic:
        data["events"] = [{"effects": [{"do": "improve", "improvement": relic, "to": {"hero": party[0]}}]}]
    first = bundle.campaign.chapters["wet-feet"].scenario
    bundle = replace(bundle, scenarios={**bundle.scenarios, first: build(Scenario, data)})
    adventure = Adventure.start(bundle, AdventureSetup(tuple(map(Member, party))), 1)
    return answer(adventure, *moves.split()).match.game


def health(figure):
    return figure.health / 2


def test_a_crowd_is_drawn_together_oiled_and_swept():
    moves = "ability:teal:duck-call:b ability:wick:spill-oil:post-1 strike:clem:post-1"
    game = in_yard("teal wick clem", "post@a post@b post@c", moves)
    assert [health(each) for each in game.creatures] == [17] * 3


@pytest.mark.parametrize("relic, left", [(None, 4.5), ("cork-jacket", 10.5)])
def test_flood_water_hurts_whoever_stays_and_cannot_swim(relic, left):
    assert health(in_yard("osier", "", "move:osier:sea end", relic).heroes[0]) == left


def test_a_creature_can_be_drawn_into_the_flood():
    assert health(in_yard("teal", "post@a", "ability:teal:duck-call:sea end").creatures[0]) == 15.5


def test_a_downed_hero_drops_the_coal_and_leaves_a_scar():
    game = in_yard("wick maud", "", "take:wick:coal move:wick:sea end end")
    assert (game.memory.counters["scars"], list(game.heroes[0].memory.items)) == (1, [])


def test_smelling_salts_raise_a_friend():
    game = in_yard("maud wick", "", "move:wick:sea end end", "smelling-salts")
    assert health(game.heroes[1]) == 3


def test_the_caul_saves_its_wearer():
    assert health(in_yard("wick", "", "move:wick:sea end end", "caul").heroes[0]) == 4.5


def test_the_whetstone_gives_back_the_action_of_a_kill():
    assert in_yard("osier", "fly@b", "strike:osier:fly-1", "whetstone").heroes[0].actions == 2


@pytest.mark.parametrize(
    "hero, relic, moves, left",
    [
        ("osier", None, "ability:osier:gut:post-1", 17),
        ("osier", None, "ability:osier:cast-net:post-1 ability:osier:gut:post-1", 15),
        ("osier", "hooked-net", "ability:osier:cast-net:post-1", 18.5),
        ("osier", "hobnails", "move:osier:b", 19),
        ("osier", "tar-brush", "strike:osier:post-1 end", 17),
        ("osier", "warming-pan", "end", 20),
        ("osier", "warming-pan", "take:osier:coal end", 19),
        ("maud", "long-handle", "ability:maud:bellow", 18.5),
        ("wick", "squibs", "ability:wick:leg-it:b", 18.5),
        ("wick", "leaky-can", "move:wick:b move:wick:a end strike:wick:post-1", 17),
        ("barnaby", "bow-wave", "ability:barnaby:ferry:b", 18.5),
    ],
)
def test_what_is_left_of_a_post(hero, relic, moves, left):
    assert health(in_yard(hero, "post@b", moves, relic).creatures[0]) == left


def test_a_run_that_starts_late_has_one_coal():
    for chapter in list(chapters_of(shipped()))[1:]:
        game = Adventure.start(shipped(), AdventureSetup(chapter=chapter), 1).match.game
        assert [item for hero in game.heroes for item in hero.memory.items] == ["coal"], chapter


def test_thirty_relics_can_be_drawn_and_none_only_adds_damage():
    campaign = shipped().campaign
    relics = [
        campaign.improvements[each.improve[0]] for each in campaign.rewards.values() if "relics" in each.pool
    ]
    assert len(relics) >= 30
    assert not any(each.damage for each in relics)
