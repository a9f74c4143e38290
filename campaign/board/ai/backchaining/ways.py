"""What a way is, how ways are compared, and the bounds on the search for one."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Final, TypeAlias

from campaign.board.ai.objectives import UNKNOWN, Objective, Reach
from campaign.board.ai.sources import Source, known_sources
from campaign.board.compile import HEROES
from campaign.board.rules.figures import CreatureFigure, Thing, area_of
from campaign.board.spec.words import Condition
from campaign.board.state import MapState

Way: TypeAlias = list[Objective]
"""All that has to be done for one purpose."""

# These bound the work on whatever an author writes.
_DEEPEST: Final = 12
_MOST_CAUSES: Final = 200
MOST_COMPARED: Final = 8


def is_open(way: Way) -> bool:
    """Whether it asks for more than standing somewhere and waiting."""
    return any(each.kind not in ("finish", "stand", "condition", "wait") for each in way)


def meanwhile(way: Way) -> Way:
    """For a condition that has to hold before the end."""
    return [each._replace(kind="stand") if each.kind == "finish" else each for each in way]


class Chain(ABC):
    """One search in one position. Jobs lead back to conditions and causes through the abstract methods."""

    def __init__(self, state: MapState) -> None:
        self.state = state
        self.board = state.board
        self.reach = Reach(state)
        self._sources = known_sources(state.board)
        self._depth = 0
        # A purpose is entered before its way is found, so two things that wait for each other end the search.
        self.ways: dict[str, Way] = {}

    @abstractmethod
    def meet(self, condition: Condition | None, subject: Thing | None, wanted: bool) -> Way: ...

    @abstractmethod
    def to_set_off(self, source: Source, at: Thing | None) -> Way: ...

    def cheapest(self, ways: list[Way], count: int = 1) -> Way:
        if len(ways) > count:
            ways = sorted(ways, key=self.reach.cost)
        return [each for way in ways[:count] for each in way] + ([UNKNOWN] if len(ways) < count else [])

    def all_of(self, conditions: Sequence[Condition], subject: Thing | None = None) -> Way:
        return [each for condition in conditions for each in self.meet(condition, subject, True)]

    def is_enemy(self, thing: Thing | None) -> bool:
        return isinstance(thing, CreatureFigure) and self.board.are_enemies(HEROES, thing.side)

    def nearest(self, things: Sequence[Thing]) -> list[Thing]:
        seen = [thing for thing in things if area_of(thing) not in self.state.hidden]
        return sorted(seen, key=lambda thing: self.reach.distance(area_of(thing)))[:MOST_COMPARED]

    def nearest_creatures(self, things: Sequence[Thing]) -> list[CreatureFigure]:
        return [thing for thing in self.nearest(things) if isinstance(thing, CreatureFigure)]

    def to_cause(self, verbs: tuple[str, ...], key: str, names: tuple[str, ...], at: Thing | None) -> Way:
        """How to set off an effect whose `key` has one of these `names`, if possible on `at`."""

        def fits(effect: Any) -> bool:
            value = getattr(effect, key) if key else None
            return not key or any(each in names for each in (value if isinstance(value, tuple) else (value,)))

        return self.search(f"{verbs} {names} {self.state.ref(at)}", verbs, fits, at, 1)

    def search(
        self, purpose: str, verbs: tuple[str, ...], fits: Callable[[Any], bool], at: Thing | None, most: int
    ) -> Way:
        if purpose in self.ways or self._depth > _DEEPEST or len(self.ways) > _MOST_CAUSES:
            return self.ways.get(purpose, [UNKNOWN])
        self.ways[purpose] = [UNKNOWN]
        self._depth += 1
        sources = [each for verb in verbs for each in self._sources.get(verb, []) if fits(each.effect)]
        ways = [way for way in [self.to_set_off(each, at) for each in sources] if UNKNOWN not in way]
        self._depth -= 1
        self.ways[purpose] = self.cheapest(ways, max(1, min(most, len(ways))))
        return self.ways[purpose]
