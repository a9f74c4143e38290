"""Files as an author would write them, and what the game says of them."""

from pathlib import Path

from campaign.content.checks.files import check_files
from campaign.content.loading.loader import load_file
from campaign.core.rng import stream
from campaign.story.adventure import Adventure
from campaign.story.quick_duel import DuelChoice, QuickDuel, table_of
from campaign.story.setup import AdventureSetup

MILL = """\
format = 1
title = "The mill road"

[areas.gate]
name = "Town gate"
links = ["yard"]
at = [0, 0]

[areas.yard]
links = ["mill"]

[areas.mill]

[heroes.scout]
area = "gate"
health = 9

[creatures.archer]
range = 1
attack = [2, 4]
health = 2

[[spawns]]
creature = "archer"
area = "mill"
count = 2

[goal]
reach = "mill"
"""

DUEL = """
[[encounters]]
area = "yard"
duel = "monster-box"
"""

CARDS = """\
format = 1
duel = "monster-box"
extends = "monster-box"

[monsters.newt]
name = "Newt"
element = "fire"
health = 1000
abilities = [{ name = "Bask", spend = { fire = 2 }, effects = [{ do = "heal", amount = 300 }] }]

[teams.forge]
name = "The Forge Hands"
monsters = ["newt", "mill-eel", "bog-hare"]
"""

SAGA = """\
format = 1
title = "Saga"

[heroes.scout]

[creatures.wolf]

[chapters.one]
scenario = "one.toml"
next = "home"

[endings.home]
title = "Home"
"""

CHAPTER = """\
format = 1
title = "One"
start = "a"
areas = { a = { links = "b" }, b = {} }
spawns = [{ creature = "wolf", area = "b" }]
goal.reach = "b"
"""


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def edited(text, *changes):
    """`text` with the first occurrence of each old part replaced: old, new, old, new..."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


def said(*files):
    return [str(problem) for problem in check_files(files)]


def said_of(content):
    return said(write("s.toml", content))


def loaded(content):
    return load_file(write("s.toml", content))


def start(bundle, seed=0, **setup):
    if bundle.scenarios:
        return Adventure.start(bundle, AdventureSetup(**setup), seed)
    (card_set,) = bundle.card_sets.values()
    return QuickDuel.start(bundle, DuelChoice(card_set.duel, table_of(2, 1, "random"), **setup), seed)


def play_on(mode, decisions, seed=0):
    """Answer at random, showing each decision as a front end would."""
    rng = stream(seed, "author")
    for _ in range(decisions):
        mode.take_event_batches()
        if mode.ending:
            break
        game = mode.match.game
        assert game.prompt()
        assert game.describe(game.view(game.decider))
        action = rng.choice(game.actions())
        assert game.action_for(game.option(action).id) == action
        mode.apply(action)
    return mode
