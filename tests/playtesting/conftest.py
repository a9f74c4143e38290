import sys
from pathlib import Path

import pytest

GATE = """
format = 1
title = "The gate"
start = "road"
areas = { road.links = ["gate"], gate.links = ["yard"], yard.links = ["tower"], tower = {} }
heroes.scout = { area = "road", health = 1 }
goal = { reach = "yard", round_limit = 4 }
counters.noise = { at_most = 9 }
creatures.guard = { mind = "wary", range = 9, attack = 5, damage = 9 }
spawns = [{ creature = "guard", area = "tower" }]
abilities.shout = { effects = [{ do = "heal", amount = 1 }] }
minds.wary.rules = [
  { if = { flag = "alarm" }, do = "attack" },
  { if = { counter = "noise", at_least = 3 }, do = "approach" },
  { do = "wait" },
]

[[events]]
on = "hero-enters"
area = "gate"
when = "alarm"
say = "A bell rings."

[[events]]
on = "hero-enters"
area = "yard"
if = { counter = "noise", at_least = 5 }
say = "Dogs bark."

[[events]]
on = "round"
round = 1
say = "A pedlar waits."
choices = [{ label = "Greet him" }, { label = "Pass by" }]
"""

SAGA = """
format = 1
title = "The saga"
heroes.scout = {}
counters.gold = { at_most = 20 }
endings = { home.title = "Home", away.title = "Away", rich.title = "Rich" }

[chapters.first]
scenario = "lane.toml"
ask = "Which way?"
choices = [{ label = "Home" }, { label = "On", set = "on" }]
branches = [{ at_least = { gold = 10 }, next = "rich" }, { when = "on", next = "gate" }]
next = "home"

[chapters.gate]
scenario = "gate.toml"
next = "away"
"""

LANE = """
format = 1
title = "The lane"
start = "a"
areas = { a.links = ["b"], b = {} }
goal.reach = "b"
"""


@pytest.fixture(autouse=True)
def authors_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    for name, text in {"gate": GATE, "saga": SAGA, "lane": LANE}.items():
        Path(f"{name}.toml").write_text(text, encoding="utf-8")
    yield
    sys.modules.pop("my_bots", None)
