"""One call sets up a position: `table(side("striker", hand="sloe-gin"), side("wall:4+oilskin"))`."""

from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path

import tomli

from campaign.content.format.validate import build
from campaign.content.loading.loader import shipped_cards
from campaign.core.duel import DuelSetup, Entrant
from campaign.core.rng import stream
from campaign.duels.card_battle.duel import DUEL
from campaign.duels.card_battle.present.names import spot_id
from campaign.duels.card_battle.rules.battlefield import equip
from campaign.duels.card_battle.rules.dice import face_word
from campaign.duels.card_battle.spec.cards import BattleCards
from campaign.duels.card_battle.state import MAIN, CreatureInPlay
from tests.harness import play

NAMES = ("Ada", "Bram", "Cleo", "Dirk")
SHIPPED = shipped_cards("card-battle")

# Their numbers stay put when the shipped cards are tuned.
_PLAIN = """
[creatures]
wall = { attack = 1, health = 12, copies = 0, power = { do = "draw" } }
striker = { attack = 3, health = 8, copies = 0, power = { do = "draw" } }
gnat = { attack = 1, health = 2, copies = 0, power = { do = "draw" } }
"""


def cards_with(text, base=SHIPPED):
    """A card set with the cards and rules of some TOML added."""
    data = tomli.loads(text)
    extra = build(BattleCards, data)
    kinds = ("creatures", "actions", "upgrades", "reactions")
    merged = {kind: getattr(base, kind) | getattr(extra, kind) for kind in kinds}
    return replace(base, rules=extra.rules if "rules" in data else base.rules, **merged)


def _released_cards():
    data = tomli.loads(
        (Path(__file__).parents[2] / "released/content/cards/card-battle.toml").read_text("utf-8")
    )
    return build(BattleCards, {key: value for key, value in data.items() if key not in ("format", "duel")})


# The rules are tested on a frozen set, so that tuning a shipped card changes only that card's own test.
CARDS = cards_with(_PLAIN, _released_cards())
SHIPPED_AND_PLAIN = cards_with(_PLAIN)


def new_game(seats=2, seed=1, *, cards=SHIPPED, teams=None, loadouts=None, **setup):
    entrants = tuple(
        Entrant(NAMES[seat], loadouts[seat] if loadouts else (), teams[seat] if teams else None)
        for seat in range(seats)
    )
    return DUEL.start(cards, DuelSetup(entrants, **setup), stream(seed, "card battle"), [])


def side(*creatures, hand="", victories=0):
    """The guard first. `wall:4+oilskin!` has 4 health left, wears the Oilskin and has spent its power."""
    return creatures, hand.split(), victories


def table(*sides, cards=CARDS, teams=None, **piles):
    return arrange(new_game(len(sides), cards=cards, teams=teams), *sides, **piles)


def arrange(game, *sides, deck="gnat " * 9, discards="", turn=1):
    """Turn a new game into its first seat's main phase. The deck is given from the top."""
    game.active = game.decider = 0
    by_id = game.compiled.by_id
    game.deck = [by_id[card].number for card in reversed(deck.split())]
    game.discards = [by_id[card].number for card in discards.split()]
    for number, (creatures, hand, victories) in enumerate(sides):
        game.seats[number].hold([by_id[card].number for card in hand], game.compiled)
        game.seats[number].shown, game.seats[number].opening = [], ()
        game.seats[number].pile = [by_id["gnat"].number] * victories
        for place, creature in enumerate(creatures):
            game.spots[3 * number + place] = _creature(game, creature)
    game.phase, game.turn, game.steps, game.log = MAIN, turn, [1] * 6, []
    return game


def _creature(game, text):
    head, *upgrades = text.rstrip("!").split("+")
    card, _, health_left = head.partition(":")
    creature = CreatureInPlay(game.compiled.by_id[card])
    for upgrade in upgrades:
        equip(game, creature, game.compiled.by_id[upgrade])
    creature.health, creature.spent = int(health_left or creature.health), text.endswith("!")
    return creature


def load_die(game, *faces):
    """Choose dice whose next rolls are these."""
    game.rng = _dice_showing(tuple(map(face_word, game.compiled.die)), faces).copy()
    return game


@cache
def _dice_showing(die, faces):
    def shows_them(dice):
        return all(die[dice.below(len(die))] == face for face in faces)

    return next(stream(seed) for seed in count() if shows_them(stream(seed)))


def attack(game, *faces, source="0.guard", target="1.guard"):
    return play(load_die(game, *faces), f"attack:{source}@{target}")


def at(game, spot):
    return game.spots[[spot_id(each) for each in range(len(game.spots))].index(spot)]


def ids(game, numbers):
    return [game.compiled.cards[number].id for number in numbers]


def hand(game, seat=0):
    return ids(game, game.seats[seat].hand)


def lineup(game, seat):
    return [creature and creature.card.id for creature in game.spots[3 * seat : 3 * seat + 3]]


def health(game, seat):
    return [creature.health for creature in game.spots[3 * seat : 3 * seat + 3] if creature]


def moves(game, word):
    """The ids of the options that start with `word`."""
    return [option.id for option in game.options() if option.id.startswith(word)]
