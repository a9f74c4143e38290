"""What the rule language carries from chapter to chapter."""

import tomli
import tomli_w

from campaign.content.loading.loader import load_file
from campaign.core.reader import Reader
from campaign.story.adventure import Adventure
from campaign.story.setup import AdventureSetup
from tests.content.authoring import write
from tests.harness import option_ids
from tests.story.errand import answer

CAMPAIGN = """\
format = 1
title = "Toll"
heroes.ann = {}
counters.gold = { name = "Gold", start = 1, at_most = 9, shown = true }
items.lamp = { carried = true }
items.bun = { heal = 1 }
improvements.coat = { health = 1 }

[chapters.road]
scenario = "road.toml"
ask = "What now?"
choices = [
  { label = "Save" },
  { label = "Buy", cost = { gold = 3 }, give = "bun" },
  { label = "Dream", cost = { gold = 9 } },
]
branches = [{ at_least = { gold = 4 }, next = "rich" }]
next = "again"

[chapters.again]
scenario = "road.toml"
next = "poor"

[endings]
rich = { title = "Rich" }
poor.title = "Poor"
poor.epilogues = [{ at_most = { gold = 4 }, text = "Nearly." }, { at_least = { gold = 5 }, text = "No." }]
"""
ROAD = """\
format = 1
title = "Road"
start = "a"
areas.a = { links = "b", items = "lamp" }
areas.b = {}
guests.pip = { area = "a" }
goal.reach = "b"

[[events]]
on = "hero-enters"
effects = [
  { do = "count", counter = "gold", amount = 3 },
  { do = "improve", to = "heroes", improvement = "coat" },
]
"""


def at_camp(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("road.toml", ROAD)
    bundle = load_file(write("campaign.toml", CAMPAIGN))
    adventure = answer(Adventure.start(bundle, AdventureSetup(), 1), "take:pip:lamp", "move:ann:b")
    saved = Reader(tomli.loads(tomli_w.dumps(adventure.to_data())))
    return Adventure.restore(bundle, AdventureSetup(), saved, 1)


def test_a_counter_lasts_into_the_camp_and_decides_the_branch(tmp_path, monkeypatch):
    adventure = at_camp(tmp_path, monkeypatch)
    assert adventure.match.game.view(0)["counters"] == [{"id": "gold", "name": "Gold", "value": 4}]
    assert answer(adventure, "choose:1", "march").ending.title == "Rich"


def test_a_camp_choice_is_offered_only_if_it_can_be_paid_and_then_costs_it(tmp_path, monkeypatch):
    adventure = at_camp(tmp_path, monkeypatch)
    camp = adventure.match.game
    assert option_ids(camp) == ["choose:1", "choose:2"]
    assert camp.options()[1].note == "Costs 3 Gold, and brings bun."
    view = answer(adventure, "choose:2", "march").match.game.view(0)
    assert ([each["value"] for each in view["counters"]], [each["id"] for each in view["pack"]]) == (
        [1],
        ["bun"],
    )
    ending = answer(adventure, "move:ann:b", "march").ending
    assert (ending.title, ending.text) == ("Poor", "Nearly.")


def test_a_guest_keeps_nothing_and_what_was_carried_goes_on_with_the_party(tmp_path, monkeypatch):
    adventure = answer(at_camp(tmp_path, monkeypatch), "choose:2", "march")
    heroes = adventure.match.game.view(0)["heroes"]
    held = [(hero["id"], hero["improvements"], [item["id"] for item in hero["items"]]) for hero in heroes]
    assert held == [("ann", ["coat"], ["lamp"]), ("pip", [], [])]
