"""Whose turn is next in the enemy phase (M13).

Every face-up creature decides afresh after every turn. A lineup gives the same result with less work: it
asks a creature again only if something that its decision depended on has changed.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import Final

from campaign.board.paths.searches import FAR
from campaign.board.rules.decisions.survey import Survey
from campaign.board.rules.figures import CreatureFigure, Figure, Thing
from campaign.board.rules.minds import details_of, plain_intents
from campaign.board.spec.minds import DEFAULT_MIND
from campaign.board.spec.script import OwnEvent
from campaign.board.spec.words import EffectSpec
from campaign.board.state import Intent, MapState

_MOVES: Final = 0
_RANKS: Final = {"move": _MOVES, "use": 1, "attack": 2, "wait": 3}

# Without a `to`, these verbs change only the figures of a turn. Each may set off these triggers.
_NARROW_VERBS: Final[dict[str, tuple[str, ...]]] = {
    "say": (),
    "set-flag": ("flag-set",),
    "unset-flag": (),
    "count": ("counted",),
    "set-counter": ("counted",),
    "add-status": (),
    "remove-status": (),
    "heal": (),
    "set-mind": (),
    "damage": ("hurt", "defeated", "about-to-be-hit", "about-to-be-hurt", "about-to-be-downed"),
}


def rank_of(state: MapState, intent: Intent) -> int:
    """Moves, uses, attacks, and then waits: what the others do may still give a waiting creature work.

    A hunter waits in its place among the moves (M13).
    """
    if intent.action == "wait" and state.board.minds[intent.creature.mind].rules == DEFAULT_MIND.rules:
        return _MOVES
    return _RANKS[intent.action]


def _footing(state: MapState) -> tuple[object, ...]:
    """What every decision may depend on."""
    return (
        state.ground,
        state.bonuses,
        0 if state.board.is_plain else len(state.creatures),
        [(hero.area, hero.health > 0, hero.stats) for hero in state.heroes],
        [creature.stats for creature in state.creatures] if state.board.has_modifiers else None,
    )


class Lineup:
    """The creatures are asked in their order, and only as far as the first that moves."""

    def __init__(self, state: MapState) -> None:
        self.state = state
        self._survey: Survey | None = None
        self._creatures = creatures = [creature for creature in state.creatures if not creature.face_down]
        self._plain = plain_intents(state, creatures) if state.board.is_plain else None
        self._asked = 0
        self._footing = _footing(state)
        self._details = details_of(state) if self._plain is None else ()
        # Those that were asked and do not move, by their place; and a heap of their ranks and places,
        # in which an entry counts only while `_held` agrees with it.
        self._held: dict[int, Intent] = {}
        self._queue: list[tuple[int, int]] = []
        self._places: dict[CreatureFigure, int] = {}
        # A heap of the places to ask again.
        self._stale: list[int] = []
        # Who has to be asked again after a step from or to an area, after any step, or after other changes.
        self._area_watchers: dict[int, list[int]] = {}
        self._step_watchers: list[int] = []
        self._detail_watchers: list[int] = []
        # The creatures of the last turn, each with its area, health and memory before it.
        self._involved: list[tuple[CreatureFigure, int, tuple[object, ...]]] = []

    @property
    def survey(self) -> Survey:
        """Made on demand, as a plain map needs none."""
        if self._survey is None:
            self._survey = Survey(self.state)
        return self._survey

    def next_turn(self) -> Intent | None:
        """None once all lie face down."""
        while self._stale or self._asked < len(self._creatures):
            if self._stale:
                place = heappop(self._stale)
            else:
                place = self._asked
                self._asked += 1
            creature = self._creatures[place]
            if creature.health and not creature.face_down:
                intent = self.survey.intent(creature) if self._plain is None else self._plain[place]
                rank = _MOVES if intent.action == "move" else rank_of(self.state, intent)
                if rank == _MOVES:
                    return intent
                self._hold(place, rank, intent)
        while self._queue:
            rank, place = self._queue[0]
            held = self._held.get(place)
            if held is not None and held.creature.health and _RANKS[held.action] == rank:
                # Its kind of turn stands, but its pick may have changed.
                return held if self._plain is not None else self.survey.intent(held.creature)
            heappop(self._queue)
        return None

    def attacks(self) -> list[Intent]:
        """Once `next_turn` has given an attack: all of them, in order."""
        held = [
            intent
            for _, intent in sorted(self._held.items())
            if intent.action == "attack" and intent.creature.health
        ]
        return held if self._plain is not None else [self.survey.intent(intent.creature) for intent in held]

    def _hold(self, place: int, rank: int, intent: Intent) -> None:
        creature = intent.creature
        self._held[place] = intent
        self._places[creature] = place
        heappush(self._queue, (rank, place))
        if self._plain is not None:
            return
        _, creatures, details = self.survey.scope(creature, intent)
        if details:
            self._detail_watchers.append(place)
        if creatures >= FAR:
            self._step_watchers.append(place)
        elif creatures >= 0:
            for area in self.state.ground.within(creature.area, creatures):
                self._area_watchers.setdefault(area, []).append(place)

    def _ask_again(self, places: list[int]) -> None:
        for place in places:
            if self._held.pop(place, None) is not None:
                heappush(self._stale, place)
        places.clear()

    def begin_turn(self, creature: CreatureFigure, target: Thing | None = None) -> None:
        """Before each turn, and before each further step of a move."""
        self._held.pop(self._places.get(creature, -1), None)
        if self._plain is not None:
            return
        self._involved = [
            (figure, figure.area, _condition(figure))
            for figure in (creature, target)
            if isinstance(figure, CreatureFigure)
        ]

    def survives(self, effects: tuple[EffectSpec, ...]) -> bool:
        """Whether it can follow what these effects of the turn did, and what the queued events will do."""
        state = self.state
        if self._plain is not None:
            return True
        if not self._are_narrow(effects):
            return False
        for queued in state.agenda:
            spec = state.board.events[queued.event].spec
            is_watcher = isinstance(spec, OwnEvent) and spec.who is not None
            if is_watcher or spec.choices or not self._are_narrow(state.board.effects(spec)):
                return False
        return True

    def _are_narrow(self, effects: tuple[EffectSpec, ...]) -> bool:
        for effect in effects:
            triggers = _NARROW_VERBS.get(effect.do)
            if triggers is None or not self.state.board.triggers.isdisjoint(triggers):
                return False
            if getattr(effect, "to", None) not in (None, "self", "hero", "heroes"):
                return False
        return True

    def catch_up(self) -> bool:
        """Take note of what the last turn changed. False if all have to be asked again."""
        state = self.state
        if _footing(state) != self._footing:
            return False
        if self._plain is not None:
            return True
        details = details_of(state)
        has_changed, self._details = details != self._details, details
        for creature, area, condition in self._involved:
            if creature.area != area:
                self.survey.targets.note_step(creature, area)
                self._ask_again(self._step_watchers)
                self._ask_again(self._area_watchers.get(area, []))
                self._ask_again(self._area_watchers.get(creature.area, []))
            if _condition(creature) != condition:
                has_changed = True
                self._ask_again([self._places.get(creature, -1)])
        self._involved = []
        if has_changed:
            self._ask_again(self._detail_watchers)
        return True


def _condition(figure: Figure) -> tuple[object, ...]:
    """What the narrow verbs can change of it."""
    memory = figure.memory
    return figure.health, memory.statuses, memory.items, memory.counters, memory.mind
