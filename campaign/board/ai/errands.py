"""What the party has to do next, found by working backwards from the goal through the scenario's events."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple

from campaign.board.compile import aim_conditions
from campaign.board.paths.searches import FAR
from campaign.board.rules.figures import CreatureFigure
from campaign.board.rules.goals.progress import all_hold
from campaign.board.rules.goals.quarry import quarry
from campaign.board.rules.triggers import may_happen
from campaign.board.spec.goal import Aim
from campaign.board.spec.script import Effects, ScriptedEvent
from campaign.board.spec.words import Condition
from campaign.board.state import MapState

_DEEPEST: Final = 30


class Errand(NamedTuple):
    """One job in one area. `effort` is in actions, or in rounds for `hold` and creatures for `lure`.

    `subject` is a task's number for `work`, an encounter's id for `duel`, and the creature for `hunt`.
    A `lure` is for the creatures named in `who`, and a `visit` for the heroes; for any, if it is empty.
    """

    kind: Literal["reach", "gather", "visit", "search", "work", "hold", "lure", "duel", "hunt"]
    area: int
    effort: int = 0
    subject: int | str | CreatureFigure | None = None
    who: tuple[str, ...] = ()


@dataclass(slots=True)
class Mission:
    """`finish` is where to stand once the `errands` are done and `wait` more rounds are over.

    `later` holds the tasks that cannot be begun yet, for which time has to be kept.
    """

    errands: list[Errand] = field(default_factory=list)
    later: list[Errand] = field(default_factory=list)
    finish: list[Errand] = field(default_factory=list)
    wait: int = 0
    wanted_flags: set[str] = field(default_factory=set)


def mission_of(state: MapState) -> Mission:
    return _Backtracker(state).mission()


class _Backtracker:
    def __init__(self, state: MapState) -> None:
        self.state = state
        self.board = state.board
        self.rows = [state.routes.distances(hero.area) for hero in state.standing()]
        self.result = Mission()
        self.depth = 0
        # A question is entered before it is answered, so two things that wait for each other end the search.
        self.answers: dict[object, list[Errand]] = {}

    def mission(self) -> Mission:
        goal = self.state.goal.spec
        ways = [min(goal.any, key=self._cost_of_aim)] if goal.any else []
        asked = [
            condition
            for aim in (goal, *goal.all, *ways)
            for condition in aim_conditions(self.state.scenario, aim)
        ]
        for condition in asked:
            self._pursue(condition)
        result = self.result
        if not (result.errands or result.finish or result.wait):
            result.errands = self._to_cause("victory", lambda effects: effects.end == "won")
        result.errands = list(dict.fromkeys(result.errands))
        return result

    def _pursue(self, condition: Condition) -> None:
        if condition.survived:
            self.result.wait = max(self.result.wait, condition.survived - self.state.turn + 1)
        for errand in self._errands_for(condition):
            (self.result.finish if errand.kind in ("reach", "gather") else self.result.errands).append(errand)

    def _cost_of_aim(self, aim: Aim) -> float:
        """A rough number of actions. A condition with no known way to it counts as far off."""
        cost = 0.0
        for condition in aim_conditions(self.state.scenario, aim):
            if condition.survived:
                cost += (condition.survived - self.state.turn + 1) * self.board.rules.actions
            elif not all_hold(self.state, (condition,)):
                cost += self._cost(self._errands_for(condition)) or FAR
        return cost

    def _distance(self, area: int) -> int:
        return min([row[area] for row in self.rows])

    def _cost(self, errands: list[Errand]) -> int:
        return sum(self._distance(errand.area) + errand.effort + 1 for errand in errands)

    def _cheapest(self, ways: Iterable[list[Errand]]) -> list[Errand]:
        return min(filter(None, ways), key=self._cost, default=[])

    def _errands_for(self, condition: Condition) -> list[Errand]:
        if condition.gathered is not None:
            return self._reachable(Errand("gather", self.board.numbers[condition.gathered]))
        if condition.reached:
            return self._cheapest(
                self._reachable(Errand("reach", self.board.numbers[name])) for name in condition.reached
            )
        if all_hold(self.state, (condition,)):
            return []
        if condition.defeated:
            return self._to_defeat(() if condition.defeated == "all" else condition.defeated)
        ways = [
            *map(self._to_finish, condition.task),
            *map(self._to_duel, condition.won),
            *map(self._to_set, condition.flag),
        ]
        return [errand for way in ways for errand in way]

    def _reachable(self, errand: Errand) -> list[Errand]:
        """The errand, or else what opens a way out of the part of the map that the party is shut into."""
        if self._distance(errand.area) < FAR:
            return [errand]
        exits = {
            link
            for link in self.state.shut
            if (self._distance(link[0]) < FAR) != (self._distance(link[1]) < FAR)
        }
        return self._to_cause(
            "exit", lambda effects: not exits.isdisjoint(map(self.board.link, effects.open))
        )

    def _to_finish(self, name: str) -> list[Errand]:
        number = self.board.task_ids.index(name)
        task, left = self.board.tasks[number], self.board.amounts[number] - self.state.progress[number]
        if not left:
            return []
        errand = Errand(task.kind, self.board.numbers[task.area], left, number, task.creatures)
        if self.state.allows(task.when):
            return self._reachable(errand)
        if errand not in self.result.later:
            self.result.later.append(errand)
        return self._to_set_all(task.when)

    def _to_duel(self, name: str) -> list[Errand]:
        encounter = self.board.encounters[name]
        if encounter.area is not None:
            return (
                []
                if name in self.state.won
                else self._reachable(Errand("duel", self.board.numbers[encounter.area], 1, name))
            )
        return self._to_defeat((encounter.champion or "",))

    def _to_defeat(self, names: tuple[str, ...]) -> list[Errand]:
        errands = [errand for creature in quarry(self.state, names) for errand in self._to_slay(creature)]
        if errands or not names:
            return errands
        return self._to_cause(
            ("bring", names), lambda effects: any(group.creature in names for group in effects.bring)
        )

    def _to_slay(self, creature: CreatureFigure) -> list[Errand]:
        kind = creature.kind
        if kind.encounter is not None:
            return self._reachable(Errand("duel", creature.area, 1, kind.encounter))
        if kind.can_be_hurt:
            return [
                errand for prey in (creature, *self._shields_of(creature)) for errand in self._to_hunt(prey)
            ]
        lures = (
            self._to_finish(name)
            for name, task in self.state.scenario.tasks.items()
            if task.kind == "lure" and (not task.creatures or kind.id in task.creatures)
        )
        return self._cheapest(lures) or self._to_cause("trap", lambda effects: bool(effects.clear))

    def _to_hunt(self, creature: CreatureFigure) -> list[Errand]:
        return self._reachable(Errand("hunt", creature.area, (creature.health + 1) // 2, creature))

    def _shields_of(self, creature: CreatureFigure) -> list[CreatureFigure]:
        """Those that keep strikes off the creature, and so have to fall first."""
        if "shielding" in creature.stats.traits:
            return []
        return [
            other
            for other in self.state.creatures
            if other.area == creature.area and "shielding" in other.stats.traits and other.kind.can_be_hurt
        ]

    def _to_set_all(self, flags: tuple[str, ...]) -> list[Errand]:
        return [errand for flag in flags if flag not in self.state.flags for errand in self._to_set(flag)]

    def _to_set(self, flag: str) -> list[Errand]:
        self.result.wanted_flags.add(flag)
        return self._to_cause(("flag", flag), lambda effects: flag in effects.set)

    def _to_cause(self, question: object, is_wanted: Callable[[Effects], bool]) -> list[Errand]:
        """The cheapest way to bring about some effects that are wanted."""
        if question in self.answers or self.depth > _DEEPEST:
            return self.answers.get(question, [])
        self.answers[question] = []
        self.depth += 1
        ways = [
            self._to_trigger(number, event)
            for number, event in enumerate(self.state.scenario.events)
            if is_wanted(event) or any(map(is_wanted, event.choices))
        ]
        ways += [
            self._to_duel(name)
            for name, encounter in self.board.encounters.items()
            if encounter.win and is_wanted(encounter.win)
        ]
        self.depth -= 1
        self.answers[question] = self._cheapest(ways)
        return self.answers[question]

    def _to_trigger(self, number: int, event: ScriptedEvent) -> list[Errand]:
        state = self.state
        if not may_happen(state, self.board.events[number]):
            is_spent = number in state.fired and not event.repeat
            return [] if is_spent or not state.allows((), event.unless) else self._to_set_all(event.when)
        areas = [self.board.numbers[name] for name in event.area]
        match event.on:
            case "hero-enters":
                ways = [self._reachable(Errand("visit", area, who=event.hero)) for area in areas]
            case "cache-searched":
                unsearched = (self.board.caches - state.searched).intersection(areas or self.board.caches)
                ways = [self._reachable(Errand("search", area, 1)) for area in sorted(unsearched)]
            case "creature-enters":
                ways = [self._reachable(Errand("lure", area, 1, who=event.creature)) for area in areas]
            case "creature-defeated":
                ways = [self._to_slay(creature) for creature in quarry(state, event.creature)]
            case "task-done":
                ways = [self._to_finish(name) for name in event.task or self.board.task_ids]
            case "duel-won":
                ways = [self._to_duel(name) for name in event.encounter or self.board.encounter_ids]
            case "flag-set":
                ways = [self._to_set_all((flag,)) for flag in event.flag]
            case _:
                ways = []
        return self._cheapest(ways)
