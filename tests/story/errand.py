"""A campaign small enough to script, and the ways to drive one."""

from contextlib import chdir
from functools import cache
from tempfile import TemporaryDirectory

import tomli
import tomli_w

from campaign.ai.players import choose
from campaign.content.loading.loader import load_file
from campaign.core.reader import Reader
from campaign.core.rng import stream
from campaign.story.adventure import Adventure
from campaign.story.setup import AdventureSetup, Member
from tests.content.authoring import write

CAMPAIGN = """\
format = 1
title = "Errand"
party = "ann"
decks.monster-box = ["lamplighters", "dyke-wardens"]

[heroes]
ann = { name = "Ann", items = "bun" }
bob = { name = "Bob", health = 6 }

[creatures.rat]
[items]
bun = { heal = 3 }
dart = { damage = 1 }
[improvements.coat]
health = 3

[rewards]
coat = { improve = "coat" }
darts = { give = ["dart", "dart"] }
cards = { cards = { arena = ["wisp", "ague"], card-battle = ["stilts", "magpie"] } }

[chapters.lane]
scenario = "lane.toml"
teaches = "Walking"
recap = "You walked."
camp = "A fire."
camp_if_lost = "Walk east."
rewards = ["coat", "darts", "cards"]
ask = "Which way?"
choices = [{ label = "On" }, { label = "Round", set = "round", say = "The long way." }]
branches = [{ when = "round", next = "detour" }]
next = "inn"

[chapters.detour]
scenario = "lane.toml"
rewards = ["coat", "darts"]
next = "inn"
next_if_lost = "ditch"

[chapters.inn]
scenario = "inn.toml"
next = "home"

[endings.home]
title = "Home"
text = "Tea."
epilogues = [{ when = "round", text = "Cold tea." }]

[endings.ditch]
title = "The ditch"
result = "lost"
"""

LANE = """\
format = 1
title = "Lane"
start = "west"
areas = { west = { links = ["east", "shed"] }, east = {}, shed = { cache = ["dart", "key"] } }
items.key = {}
goal = { reach = "east", round_limit = 5 }
events = [{ when = "round", say = "You came round." }]
"""

INN = """\
format = 1
title = "Inn"
start = "hall"
areas = { hall = { links = ["bar", "yard", "bed"] }, bar = {}, yard = {}, bed = {} }
creatures.sharp = { attack = [1, 2, 3, 4, 5, 6] }
spawns = [{ creature = "sharp", area = "hall" }, { creature = "rat", area = "bed" }]
goal.reach = "bed"

[[encounters]]
id = "boxer"
area = "bar"
duel = "monster-box"
opponent = "Boxer"
text = "He grins."
deck = "sunken-choir"
first = "hero"
lessons = { "a turn" = "Draw, then attack." }
win = { cards = "peat-king", give = "dart", improve = "coat" }

[[encounters]]
id = "sharp"
champion = "sharp"
duel = "card-battle"
win.cards = "tinker"

[[encounters]]
id = "cubist"
area = "yard"
duel = "arena"
"""

FILES = {"campaign.toml": CAMPAIGN, "lane.toml": LANE, "inn.toml": INN}


@cache
def errand():
    with TemporaryDirectory() as folder, chdir(folder):
        for name, text in FILES.items():
            write(name, text)
        return load_file("campaign.toml")


def begin(*heroes, seed=1, **setup):
    party = tuple(Member(*hero.split(":")) for hero in heroes)
    return Adventure.start(errand(), AdventureSetup(party, **setup), seed)


def answer(adventure, *option_ids):
    for option_id in option_ids:
        adventure.apply(adventure.match.game.action_for(option_id))
    return adventure


def at_camp(*heroes, **setup):
    return answer(begin(*heroes, **setup), "move:ann:east")


def view_of(adventure):
    return adventure.match.game.view(adventure.match.viewer)


def events_of(adventure):
    return [event for batch in adventure.take_event_batches() for event in batch.events]


def win_duel(adventure):
    """The opponent gives up."""
    game = adventure.match.game
    game.concede(game.seat_count - 1)
    adventure.move_on()
    return adventure


def reloaded(adventure, bundle=None, seed=1):
    saved = Reader(tomli.loads(tomli_w.dumps(adventure.to_data())))
    return Adventure.restore(bundle or errand(), AdventureSetup(), saved, seed)


def computer_move(adventure, number):
    match = adventure.match
    adventure.apply(choose(match.game, match.computer or "normal", stream(number, "moves")))
