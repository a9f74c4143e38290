"""One call sets up a position of the monster box."""

from dataclasses import replace
from functools import cache

from campaign.content.loading.loader import shipped_cards
from campaign.core.duel import DuelSetup, Entrant
from campaign.core.rng import stream
from campaign.duels.monster_box.duel import DUEL
from campaign.duels.monster_box.spec.cards import ELEMENTS, Ability, Cost, Monster
from tests.harness import play

FIRE, WATER, PLANT = range(3)
PLAIN_TEAM = ("plain-fire", "plain-water", "plain-plant")
# A letter for each kind of card: the elements, then Eel Broth and Bell Water.
LETTERS = "fwprc"


@cache
def cards():
    """The shipped set, with three monsters that have no abilities, and the one of the worked examples."""
    shipped = shipped_cards("monster-box")
    plain = {
        f"plain-{element}": Monster(name=f"Plain {element}", element=element, health=1000)
        for element in ELEMENTS
    }
    blaze = Ability(name="Blaze", spend=Cost(fire=3), damage=600)
    blazer = Monster(name="Blazer", element="fire", health=1000, abilities=(blaze,))
    return replace(shipped, monsters={**shipped.monsters, **plain, "blazer": blazer})


def start(own=PLAIN_TEAM, foe=PLAIN_TEAM, *, seed=1, card_set=None, variant="standard", first=0):
    setup = DuelSetup((Entrant("Ash", tuple(own)), Entrant("Bo", tuple(foe))), variant, first)
    return DUEL.start(card_set or cards(), setup, stream(seed), [])


def ready_game(number, variant="standard"):
    """The shipped teams, in every pairing as the number grows."""
    shipped = shipped_cards("monster-box")
    teams = [team.monsters for team in shipped.teams.values()]
    own, foe = teams[number % 4], teams[number // 4 % 4]
    return start(own, foe, seed=number, card_set=shipped, variant=variant, first=None)


def position(own="plain-fire", held="", foe="plain-fire", foe_held="", *, points=6, card_set=None, seed=1):
    """Seat 0's turn, the third of the duel. Each monster's team is filled up with plain ones."""
    card_set = card_set or cards()
    teams = [
        [monster if plain.endswith(card_set.monsters[monster].element) else plain for plain in PLAIN_TEAM]
        for monster in (own, foe)
    ]
    game = play(start(*teams, card_set=card_set, seed=seed), f"scan:{own}", f"scan:{foe}")
    game.turn, game.points = 3, points
    deal(game, 0, held)
    deal(game, 1, foe_held)
    game.log.clear()
    return game


def deal(game, seat, letters):
    """Swap a seat's field for these cards. Any that the other seat holds too many of come from there."""
    side, other = game.sides[seat], game.sides[1 - seat]
    for kind, letter in enumerate(LETTERS):
        game.deck[kind] += side.field[kind] - letters.count(letter)
        side.field[kind] = letters.count(letter)
        other.field[kind] += min(0, game.deck[kind])
        game.deck[kind] = max(0, game.deck[kind])


def held(game, seat):
    return "".join(letter * count for letter, count in zip(LETTERS, game.sides[seat].field, strict=True))


def set_health(game, seat, **by_element):
    side = game.sides[seat]
    for element, amount in by_element.items():
        side.health[ELEMENTS.index(element)] = amount
        game.turn_face_up(side, ELEMENTS.index(element))
    return game


def last_monster(game, seat, health, comeback=None):
    """Leave a seat only its monster in the box. Without `comeback`, it has played the one that it drew."""
    side = game.sides[seat]
    set_health(
        game, seat, **{element: health * (slot == side.active) for slot, element in enumerate(ELEMENTS)}
    )
    ids = game.compiled.comeback_ids
    side.comeback = ids.index(comeback) if comeback else 1 - seat
    side.comeback_played = comeback is None
    return game


def health(game, seat):
    return game.sides[seat].health[game.sides[seat].active]


def damage_dealt(game, option_id):
    play(game, option_id)
    return [event.facts["damage"] for event in game.log if event.type == "attack-landed"][-1]


def reason_against(game, branch):
    return next(each.reason for each in game.unavailable() if each.picks[0].label == branch)
