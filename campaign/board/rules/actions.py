"""The actions of the map game: as integers for the rules, and by name for people and screens."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Final, assert_never

from campaign.board.rules.figures import CreatureFigure, HeroFigure, Thing
from campaign.board.spec.features import Ability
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
    ABILITY = 16
    TAKE = 17
    DROP = 18
    PASS = 19
    AIM = 20
    PAY = 21


_VERBS: Final = tuple(Verb)
# The verb's field is as wide as the verbs need, so that a new one cannot be read as another.
_HERO_SHIFT: Final = (len(_VERBS) - 1).bit_length()
_TARGET_SHIFT: Final = _HERO_SHIFT + 3
_PLACE_SHIFT: Final = _TARGET_SHIFT + 20
_VERB_MASK: Final = (1 << _HERO_SHIFT) - 1


def encode(verb: Verb, hero: int = 0, target: int = 0, place: int = 0) -> int:
    """`target` numbers an area, an item, an ability, a task, an encounter, a choice or another hero.

    `place` is a creature's place in the list, or a hero who seconds a challenge or is passed an item. What is
    aimed at goes by its `thing_code`: in `place` for a hero's use, and in `target` for a creature's turn.
    """
    return verb | hero << _HERO_SHIFT | target << _TARGET_SHIFT | place << _PLACE_SHIFT


def decode(action: int) -> tuple[Verb, int, int, int]:
    return (
        _VERBS[action & _VERB_MASK],
        action >> _HERO_SHIFT & 7,
        action >> _TARGET_SHIFT & 0xFFFFF,
        action >> _PLACE_SHIFT,
    )


def thing_code(state: MapState, thing: Thing) -> int:
    if isinstance(thing, int):
        return 3 * thing
    if isinstance(thing, HeroFigure):
        return 3 * thing.number + 1
    assert isinstance(thing, CreatureFigure)
    return 3 * state.creatures.index(thing) + 2


def thing_of(state: MapState, code: int) -> Thing:
    place, kind = divmod(code, 3)
    return place if kind == 0 else state.heroes[place] if kind == 1 else state.creatures[place]


def thing_id(state: MapState, thing: Thing) -> str:
    return state.board.areas[thing] if isinstance(thing, int) else thing.id


def ability_in(state: MapState, verb: Verb, target: int) -> Ability:
    """What a `USE` or an `ABILITY` does."""
    board = state.board
    if verb is Verb.USE:
        return board.item_uses[board.item_ids[target]]
    return board.scenario.abilities[board.ability_ids[target]]


@dataclass(frozen=True, slots=True)
class Play:
    """An action by its ids. `other` is a second figure, a task, an encounter, or the number of a choice."""

    verb: Verb
    hero: str | None = None
    creature: str | None = None
    area: str | None = None
    item: str | None = None
    other: str | None = None
    ally: str | None = None
    ability: str | None = None

    @property
    def id(self) -> str:
        if self.verb in (Verb.DEFEND, Verb.AIM):
            names = [self.creature, self.hero, self.area, self.other]
        else:
            names = [self.hero, self.item, self.ability, self.creature, self.area, self.other, self.ally]
        # An id may hold a colon of its own, and two plays must never read alike.
        escaped = (name.replace("\\", "\\\\").replace(":", "\\:") for name in names if name is not None)
        return ":".join([self.verb.name.lower().replace("_", "-"), *escaped])


def play_of(state: MapState, action: int) -> Play:
    verb, number, target, place = decode(action)
    board, hero = state.board, state.heroes[number].id
    match verb:
        case Verb.END | Verb.SAFEST | Verb.DEFEND_ALL:
            return Play(verb)
        case Verb.BRACE | Verb.REST | Verb.SEARCH:
            return Play(verb, hero)
        case Verb.MOVE:
            return Play(verb, hero, area=board.areas[target])
        case Verb.STRIKE:
            return Play(verb, hero, state.creatures[place].id)
        case Verb.STEP:
            return Play(verb, creature=state.creatures[place].id, area=board.areas[target])
        case Verb.DEFEND | Verb.AIM:
            aimed_hero, other, area = _ids(state, thing_of(state, target))
            return Play(verb, aimed_hero, state.creatures[place].id, area, other=other)
        case Verb.USE | Verb.ABILITY:
            is_aimed = ability_in(state, verb, target).aim is not None
            other, creature, area = _ids(state, thing_of(state, place)) if is_aimed else (None, None, None)
            if verb is Verb.USE:
                return Play(verb, hero, creature, area, board.item_ids[target], other)
            return Play(verb, hero, creature, area, other=other, ability=board.ability_ids[target])
        case Verb.TAKE | Verb.DROP | Verb.PASS:
            return Play(
                verb,
                hero,
                item=board.item_ids[target],
                other=state.heroes[place].id if verb is Verb.PASS else None,
            )
        case Verb.TEND | Verb.REVIVE | Verb.WORK:
            return Play(
                verb, hero, other=board.task_ids[target] if verb is Verb.WORK else state.heroes[target].id
            )
        case Verb.CHALLENGE:
            ally = None if place == number else state.heroes[place].id
            return Play(verb, hero, other=board.encounter_ids[target], ally=ally)
        case Verb.PAY:
            return Play(verb, hero, other=board.encounter_ids[target])
        case Verb.CHOOSE:
            return Play(verb, other=str(target + 1))
        case _:
            assert_never(verb)


def _ids(state: MapState, thing: Thing) -> tuple[str | None, str | None, str | None]:
    """The id of a hero, of a creature or of an area, in that order."""
    if isinstance(thing, int):
        return None, None, state.board.areas[thing]
    return (thing.id, None, None) if isinstance(thing, HeroFigure) else (None, thing.id, None)
