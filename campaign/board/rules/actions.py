"""The actions of the map game: as integers for the rules, and by name for people and screens."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Final

from campaign.board.state import MapState


class Verb(IntEnum):
    END = 0
    MOVE = 1
    STRIKE = 2
    BRACE = 3
    REST = 4
    TEND = 5
    SEARCH = 6
    USE = 7
    REVIVE = 8
    WORK = 9
    CHALLENGE = 10
    STEP = 11
    SAFEST = 12
    DEFEND = 13
    DEFEND_ALL = 14
    CHOOSE = 15


_VERBS: Final = tuple(Verb)
_PARTY_VERBS: Final = frozenset({Verb.END, Verb.STEP, Verb.SAFEST, Verb.DEFEND_ALL, Verb.CHOOSE})


def encode(verb: Verb, hero: int = 0, target: int = 0, place: int = 0) -> int:
    """`target` numbers an area, an item, a task, an encounter, a choice or another hero.

    `place` is a creature's place in the list, or who seconds a challenge: the challenger, if nobody does.
    """
    return verb | hero << 4 | target << 6 | place << 26


def decode(action: int) -> tuple[Verb, int, int, int]:
    return _VERBS[action & 15], action >> 4 & 3, action >> 6 & 0xFFFFF, action >> 26


@dataclass(frozen=True, slots=True)
class Play:
    """An action by its ids. `other` is a second hero, a task, an encounter, or the number of a choice."""

    verb: Verb
    hero: str | None = None
    creature: str | None = None
    area: str | None = None
    item: str | None = None
    other: str | None = None
    ally: str | None = None

    @property
    def id(self) -> str:
        if self.verb is Verb.DEFEND:
            names = [self.creature, self.hero]
        else:
            names = [self.hero, self.item, self.creature, self.area, self.other, self.ally]
        # An id may hold a colon of its own, and two plays must never read alike.
        escaped = (name.replace("\\", "\\\\").replace(":", "\\:") for name in names if name is not None)
        return ":".join([self.verb.name.lower().replace("_", "-"), *escaped])


def play_of(game: MapState, action: int) -> Play:
    verb, number, target, place = decode(action)
    board = game.board
    hero = None if verb in _PARTY_VERBS else game.heroes[number].id
    match verb:
        case Verb.MOVE:
            return Play(verb, hero, area=board.areas[target])
        case Verb.STRIKE | Verb.DEFEND:
            return Play(verb, hero, game.creatures[place].id)
        case Verb.STEP:
            return Play(verb, creature=game.creatures[place].id, area=board.areas[target])
        case Verb.USE:
            item = board.item_ids[target]
            thrown = game.scenario.items[item].damage
            return Play(verb, hero, game.creatures[place].id if thrown else None, item=item)
        case Verb.TEND | Verb.REVIVE:
            return Play(verb, hero, other=game.heroes[target].id)
        case Verb.WORK:
            return Play(verb, hero, other=board.task_ids[target])
        case Verb.CHALLENGE:
            ally = None if place == number else game.heroes[place].id
            return Play(verb, hero, other=board.encounter_ids[target], ally=ally)
        case Verb.CHOOSE:
            return Play(verb, other=str(target + 1))
        case _:
            return Play(verb, hero)
