"""Arena positions in one call. Seat 0 is "Ann" and has the turn; seat 1 is "Bob".

Besides the shipped cards there are plain ones: cubes such as `e500`, `a400` and `t700` (by affinity and
strength), the field `plain`, and the bronze action `up`, which gives any creature 100 strength.
"""

from dataclasses import replace
from functools import cache

from campaign.content.loading.loader import shipped_cards
from campaign.core.duel import DuelSetup, Entrant
from campaign.core.reader import Reader
from campaign.core.rng import Rng, stream
from campaign.duels.arena.duel import DUEL
from campaign.duels.arena.spec.cards import Action, Creature, Effect, Field
from campaign.duels.arena.spec.vocabulary import AFFINITIES
from tests.harness import option_ids, play


@cache
def card_set():
    shipped = shipped_cards("arena")
    cubes = {
        f"{affinity[0]}{strength}": Creature(
            name=f"{affinity} {strength}", affinity=affinity, strength=strength
        )
        for affinity in AFFINITIES
        for strength in range(300, 701, 50)
    }
    return replace(
        shipped,
        creatures=shipped.creatures | cubes,
        fields=shipped.fields | {"plain": Field(name="Plain")},
        actions=shipped.actions | {"up": Action(name="Up", effects=(Effect(do="gain", amount=100),))},
    )


class LoadedDice(Rng):
    """Shows the given faces, then only ones, which tie."""

    __slots__ = ("faces",)

    def __init__(self, *faces):
        super().__init__(1, 1)
        self.faces = list(faces)

    def roll(self, sides=6):
        return self.faces.pop(0) if self.faces else 1


def field(card="plain", *, ann="", bob="", owner=1, flipped=False):
    """`ann` and `bob` name the cubes on it; `cube+action` is a cube under an action."""
    cubes = [
        {"card": cube.split("+")[0], "seat": seat, "actions": cube.split("+")[1:]}
        for seat, named in enumerate((ann, bob))
        for cube in named.split()
    ]
    known = {"flipped": flipped, "known_to_both": flipped, "trodden": len(cubes) > 1}
    return {"card": card, "owner": owner, "cubes": cubes, **known}


def seat(*, life=1500, reserve="", hand="", fields="", captured="", destroyed="", filled=True):
    """The cubes that are nowhere else are fillers: in the reserve, or without `filled` destroyed."""
    return {
        "life": life,
        "reserve": reserve.split(),
        "hand": hand.split(),
        "field_hand": fields.split(),
        "captured": [{"number": 1, "card": card, "owner": 0} for card in captured.split()],
        "destroyed": destroyed.split(),
        "filled": filled,
    }


def position(
    *fields,
    ann=None,
    bob=None,
    step="summon",
    turn=9,
    stack="up up up",
    field_stack="",
    cards=None,
    filler="t300",
):
    seats = [dict(ann or seat(), name="Ann"), dict(bob or seat(), name="Bob")]
    for number, side in enumerate(seats):
        standing = sum(cube["seat"] == number for each in fields for cube in each["cubes"])
        spare = 12 - standing - len(side["reserve"]) - len(side["destroyed"])
        pile = "reserve" if side.pop("filled") else "destroyed"
        side[pile] = [filler] * spare + side[pile]
        side.update(known_reserve=[], discarded_fields=[], tucked=0)
    stacks = {"fields": field_stack.split(), "actions": stack.split(), "discards": [], "recycled": []}
    data = {
        "decider": 0, "turn": turn, "disclosures": 0, "dice": stream(0).to_text(), "step": step,
        "active": 0, "first": 0, "fields_laid": len(fields), "drew_field": False, "second_cube": False,
        "actions_played": 0, "seats": seats, "stacks": [stacks, stacks],
        "fields": [dict(each, number=number) for number, each in enumerate(fields, 1)],
    }  # fmt: skip
    game = DUEL.restore(cards or card_set(), Reader(data))
    game.rng, game.log = LoadedDice(), []
    return game


def attack(attacker, defender, *others, on="plain", owner=1, ann=None, bob=None, **more):
    """Ann has just placed `attacker` against Bob's `defender`, on field 1."""
    ann = ann or seat()
    ann = dict(ann, reserve=[attacker, *ann["reserve"]])
    game = position(field(on, bob=defender, owner=owner), *others, ann=ann, bob=bob, **more)
    return play(game, f"place:{attacker}:1")


def fight_out(game, *faces):
    """Nobody does anything more, and the dice show `faces`."""
    game.rng = LoadedDice(*faces)
    while game.view(0)["combat"] and not game.outcome:
        play(game, next(each for each in ("engage", "skip", "pass") if each in option_ids(game)))
    return game


def strengths(game):
    return tuple(side["total"] for side in game.view(0)["combat"]["strength"])


def lives(game):
    return tuple(side.life for side in game.sides)


def own(game, seat_number, key):
    return game.view(seat_number)["seats"][seat_number][key]


def at(game):
    """The step, and who decides."""
    return game.view(0)["step"], game.decider


def standing(game):
    return [[cube["card"] for cube in spot["cubes"]] for spot in game.view(0)["fields"]]


def new_duel(seed=0, variant="standard", first=None, cards=None):
    cards = cards or shipped_cards("arena")
    decks = list(DUEL.decks(cards).values())
    entrants = (
        Entrant("Ann", decks[seed % len(decks)].cards),
        Entrant("Bob", decks[seed // 3 % len(decks)].cards),
    )
    return DUEL.start(cards, DuelSetup(entrants, variant, first), stream(seed, "duel"), [])


def take_first(game, times=1):
    for _ in range(times):
        game.apply(game.actions()[0])
    return game
