"""All that could still happen on a map, if everything went the party's way.

Every doubt is settled in the party's favour: no link shuts, every answer is given, every duel goes either
way, and creatures walk wherever they are wanted. So what is missing here is truly out of reach.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import inf
from typing import NamedTuple

from campaign.board.compile import Board, Kind, Wave
from campaign.board.paths.routes import Ends
from campaign.board.rules.figures import CreatureFigure, HeroFigure
from campaign.board.rules.strikes import MARKSMAN_BONUS
from campaign.board.rules.triggers import is_spent
from campaign.board.spec.health import halves
from campaign.board.spec.limits import LAST_ROUND
from campaign.board.spec.parts import kind_and_number
from campaign.board.spec.script import Effects, ScriptedEvent, group_size
from campaign.board.state import MapState


class Stock(NamedTuple):
    """Creatures of a kind that are on the map or may come. Without `area`, they may come anywhere."""

    kind: Kind
    area: int | None
    head: float
    health: int
    figure: CreatureFigure | None = None


@lru_cache(maxsize=8)
def regions(board: Board, shut: frozenset[Ends]) -> list[int]:
    """For each area, a number that it shares with all to which an open way leads."""
    neighbours = board.index.routes(shut).neighbours
    regions = [-1] * len(neighbours)
    for first in range(len(neighbours)):
        if regions[first] < 0:
            regions[first], found = first, [first]
            for area in found:
                for other in neighbours[area]:
                    if regions[other] < 0:
                        regions[other] = first
                        found.append(other)
    return regions


class Prospects:
    """It starts from the position as it stands, and grows with each call of `widen`."""

    def __init__(self, state: MapState) -> None:
        self.state = state
        self.board = board = state.board
        self.can_win_by_event = False
        self.can_hurt_heroes = False
        self.flags = set(state.flags)
        self.items: dict[str, float] = dict(
            Counter((*state.pack, *(item for each in state.figures() for item in each.memory.items)))
        )
        self.stocks = [Stock(each.kind, each.area, 1, each.health, each) for each in state.creatures]
        for arrival in state.waiting:
            self._stock(arrival.kind, arrival.area, 1)
        self._raised: set[str] = set()
        self._cleared_flags: set[str] = set()
        self._cleared_areas: set[int] = set()
        self._improvements: set[str] = set()
        self._region = regions(board, state.shut)
        # Regions that an opened link may join, each pointing towards the one that stands for them all.
        self._joined: dict[int, int] = {}
        self._party_regions = {self.region(hero.area) for hero in state.standing()}
        self._taken: set[object] = set()

    def region(self, area: int) -> int:
        region = self._region[area]
        while region in self._joined:
            region = self._joined[region]
        return region

    def can_visit(self, area: int | None) -> bool:
        return area is None or self.region(area) in self._party_regions

    def is_near(self, area: int | None, names: Iterable[str]) -> bool:
        """Whether a way may lead from `area` to one of the named areas."""
        return area is None or any(
            self.region(self.board.numbers[name]) == self.region(area) for name in names
        )

    def heroes(self) -> list[HeroFigure]:
        """Those who stand, or may be revived."""
        return [hero for hero in self.state.heroes if self.can_visit(hero.area)]

    def allows(self, when: Iterable[str], unless: Iterable[str] = ()) -> bool:
        return self.flags.issuperset(when) and all(map(self._may_be_clear, unless))

    def _may_be_clear(self, flag: str) -> bool:
        return flag not in self.state.flags or flag in self._cleared_flags

    def among(self, names: tuple[str, ...]) -> Iterator[Stock]:
        """Without names, all. Those still to come may bear any number."""
        kinds = {kind_and_number(self.state.scenario, name)[0] for name in names}
        for stock in self.stocks:
            if not names or (stock.figure.is_among(names) if stock.figure else stock.kind.id in kinds):
                yield stock

    def can_meet(self, name: str) -> bool:
        state, area = self.state, self.board.encounters[name].area
        if state.challenge and state.challenge.encounter == name:
            return True
        if area is not None and name not in state.won and self.can_visit(self.board.numbers[area]):
            return True
        return any(stock.kind.encounter == name and self.can_visit(stock.area) for stock in self.stocks)

    def prey(self, task: int) -> float:
        """How many more creatures a lure may catch."""
        spec = self.board.tasks[task]
        found = 0.0
        for stock in self.stocks:
            found += stock.head if self._lures(task, stock) and self.is_near(stock.area, [spec.area]) else 0
        return found

    def _lures(self, task: int, stock: Stock) -> bool:
        spec = self.board.tasks[task]
        takes = stock.kind.encounter is None and (not spec.creatures or stock.kind.id in spec.creatures)
        return spec.kind == "lure" and takes

    def work_left(self, task: int) -> int:
        return self.board.amounts[task] - self.state.progress[task]

    def rounds_left(self) -> int:
        return self.state.goal.spec.round_limit - self.state.turn + 1

    def can_advance(self, task: int) -> bool:
        """Creatures move only towards a hero, so a lure too needs a hero within reach."""
        spec = self.board.tasks[task]
        is_open = self.work_left(task) > 0 and self.allows(spec.when)
        return is_open and self.can_visit(self.board.numbers[spec.area])

    def can_finish(self, task: int) -> bool:
        if not self.can_advance(task):
            return False
        kind = self.board.tasks[task].kind
        return kind == "work" or self.work_left(task) <= (
            self.prey(task) if kind == "lure" else self.rounds_left()
        )

    def can_remove(self, stock: Stock) -> bool:
        return self.can_remove_without_items(stock) or (
            stock.kind.can_be_hurt and self.can_visit(stock.area) and self.item_damage() >= stock.health
        )

    def can_remove_without_items(self, stock: Stock) -> bool:
        board, kind, area = self.board, stock.kind, stock.area
        if kind.encounter is not None:
            # A win removes a champion wherever it stands.
            return self.can_meet(kind.encounter)
        if kind.can_be_hurt and self.can_visit(area) and self._can_strike(kind):
            return True
        cleared = [board.areas[other] for other in self._cleared_areas]
        if area in self._cleared_areas or (cleared and self.can_visit(area) and self.is_near(area, cleared)):
            return True
        return any(
            self._lures(task, stock) and self.can_advance(task) and self.is_near(area, [spec.area])
            for task, spec in enumerate(board.tasks)
        )

    def _can_strike(self, kind: Kind) -> bool:
        gains = [self.state.scenario.improvements[name] for name in self._improvements]
        for hero in self.heroes():
            traits = hero.stats.traits.union(*(gain.traits for gain in gains))
            damage = hero.stats.damage + sum(halves(gain.damage) for gain in gains)
            if damage + MARKSMAN_BONUS * ("marksman" in traits) > kind.stats.armour * (
                "piercing" not in traits
            ):
                return True
        return False

    def item_damage(self, victims: int = 1) -> float:
        """The halves that all items together may take from so many creatures."""
        total = 0.0
        for name, count in self.items.items():
            if (item := self.state.scenario.items[name]).damage:
                total += count * halves(item.damage) * (victims if item.blast else 1)
        return total

    def widen(self) -> bool:
        """Take in what has come within reach. Says whether there was anything."""
        state, board, before = self.state, self.board, len(self._taken)
        for number, wave in enumerate(board.waves):
            if self.allows(wave.spawn.when, wave.spawn.unless) and self._is_new("wave", number):
                self._stock(wave.spawn.creature, board.numbers[wave.spawn.area], self._still_to_come(wave))
        for area in board.caches - state.searched:
            if self.can_visit(area) and self._is_new("cache", area):
                self._give(state.scenario.areas[board.areas[area]].cache, 1)
        for name, encounter in board.encounters.items():
            if ("duel", name) not in self._taken and self.can_meet(name) and self._is_new("duel", name):
                for result, effects in encounter.results().items():
                    is_prize = result in ("win", "clear_win")
                    if not (is_prize and name in state.won):
                        self._take(effects, 1 if is_prize else inf)
        due = {queued.event for queued in state.agenda} | state.skipped
        for number, event in enumerate(state.scenario.events):
            times = board.events[number].uses or inf
            if ("event", number) not in self._taken and (number in due or self._may_follow(number, event)):
                self._taken.add(("event", number))
                self._take(event, times)
            is_asked = state.question is not None and state.question.event == number
            if event.end is None and (is_asked or ("event", number) in self._taken):
                for place, choice in enumerate(event.choices):
                    if self.allows(choice.when, choice.unless) and self._is_new("choice", number, place):
                        self._take(choice, times)
        return len(self._taken) > before

    def _is_new(self, *source: object) -> bool:
        is_new = source not in self._taken
        self._taken.add(source)
        return is_new

    def _still_to_come(self, wave: Wave) -> int:
        spawn, state = wave.spawn, self.state
        last = spawn.round if spawn.every is None else max(spawn.round, spawn.until or LAST_ROUND)
        step = spawn.every or 1
        by_the_end = len(range(spawn.round, min(last, state.goal.spec.round_limit) + 1, step))
        return wave.count * (by_the_end - len(range(spawn.round, min(last, state.turn) + 1, step)))

    def _may_follow(self, number: int, event: ScriptedEvent) -> bool:
        state = self.state
        if is_spent(state, self.board.events[number]) or not self.allows(event.when, event.unless):
            return False
        first = state.turn + (event.on == "round")
        if not first <= (first if event.every else event.round or first) <= state.goal.spec.round_limit:
            return False
        heroes = [hero for hero in self.heroes() if not event.hero or hero.id in event.hero]
        return bool(heroes) and self._may_be_caused(event, heroes)

    def _may_be_caused(self, event: ScriptedEvent, heroes: list[HeroFigure]) -> bool:
        state, board = self.state, self.board

        def is_in_place(area: int | None) -> bool:
            return not event.area or self.is_near(area, event.area)

        match event.on:
            case "round":
                return True
            case "hero-enters":
                return any(is_in_place(hero.area) for hero in heroes)
            case "hero-downed":
                spared = state.goal.spec.protect
                return len(state.heroes) > 1 and any(
                    hero.id not in spared and is_in_place(hero.area) for hero in heroes
                )
            case "creature-enters":
                return any(
                    self.can_visit(each.area) and is_in_place(each.area)
                    for each in self.among(event.creature)
                )
            case "creature-defeated":
                return any(
                    is_in_place(each.area) and self.can_remove(each) for each in self.among(event.creature)
                )
            case "cache-searched":
                return any(
                    self.can_visit(area) and (not event.area or board.areas[area] in event.area)
                    for area in board.caches - state.searched
                )
            case "task-done":
                return any(
                    (not event.task or name in event.task) and self.can_finish(task)
                    for task, name in enumerate(board.task_ids)
                )
            case "duel-won" | "duel-lost":
                return any(map(self.can_meet, event.encounter or board.encounters))
            case "flag-set":
                return any(
                    flag in self._raised and self._may_be_clear(flag) for flag in event.flag or self._raised
                )
        return True

    def _take(self, effects: Effects, times: float) -> None:
        if effects.end == "lost":
            return
        board = self.board
        self.can_win_by_event |= effects.end == "won"
        self.can_hurt_heroes |= effects.hurt > 0
        for link in effects.open:
            one, other = map(self.region, board.link(link))
            if one != other:
                self._joined[max(one, other)] = min(one, other)
                self._party_regions = {self.region(hero.area) for hero in self.state.standing()}
        self._cleared_areas.update(board.numbers[name] for name in effects.clear)
        for group in effects.bring:
            if count := group_size(group, board.party_size):
                self._stock(
                    group.creature, None if group.area is None else board.numbers[group.area], count * times
                )
        self._give(effects.give, times)
        self._improvements.update(effects.improve)
        self._cleared_flags.update(effects.unset)
        self._raised.update(effects.set)
        self.flags.update(effects.set)

    def _stock(self, name: str, area: int | None, head: float) -> None:
        if head:
            kind = self.board.kinds[name]
            self.stocks.append(Stock(kind, area, head, kind.stats.health))

    def _give(self, items: Iterable[str], times: float) -> None:
        for name in items:
            self.items[name] = self.items.get(name, 0) + times
