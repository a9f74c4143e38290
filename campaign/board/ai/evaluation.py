"""What a position is worth to the party, measured against the one in which its plan was made."""

from __future__ import annotations

from collections import Counter
from typing import Final

from campaign.board.ai.objectives import Check, Objective, is_prey, work_left
from campaign.board.ai.plan import Plan
from campaign.board.ai.sources import known_sources
from campaign.board.ai.weights import BONUS_GOAL, FALL, IMPROVEMENT, ITEM, LOSS, WIN
from campaign.board.compile import HEROES
from campaign.board.paths.searches import FAR, NOWHERE
from campaign.board.rules.figures import NO_MEMORY, CreatureFigure, Figure, HeroFigure, Memory
from campaign.board.spec.health import HIT
from campaign.board.spec.words import Condition
from campaign.board.state import MapState

# The share of a creature's threat that goes with its health. The rest goes when it falls.
_WOUND_SHARE: Final = 0.75
_STATUS: Final = 0.15
_LIMITED_USE: Final = 0.4
_COIN: Final = 0.1
_CACHE: Final = 0.8
_ASSIST: Final = 0.25
_TRAP: Final = 1.5
_CURIOSITY: Final = 0.05
_NEAR_A_TASK: Final = 2
_UNTRIED_PUSH: Final = 0.5
# The steps reckoned from where there is no way back.
_CUT_OFF: Final = 1000
# The steps that a party would give up, on top of all else, so as not to lose.
_SETBACK: Final = 4
_PROTECTED: Final = 2.5


def hit_cost(health: int) -> float:
    """A hit costs more, the fewer the figure can still take."""
    return 0.6 + 2.0 / max(1, (health + HIT - 1) // HIT)


def health_cost(low: int, high: int) -> float:
    """What it costs to go from one health down to another."""
    if high - low > 4 * HIT:
        return (high - low) * (hit_cost(low + 1) + 3 * hit_cost(high)) / (4 * HIT)
    cost = 0.0
    for health in range(low + 1, high + 1):
        cost += hit_cost(health)
    return cost / HIT


class Evaluation:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.start = start = plan.state
        self.weights = plan.weights
        self.pace = max([plan.weights.pace, *[each.pace for each in plan.assignments.values()]])
        self.quarry = {each.name for each in plan.objectives if each.kind == "hunt"}
        self._hunted = {each.id: each for each in start.creatures if each.id in self.quarry}
        self.lures = [each for each in plan.objectives if each.kind == "lure" and not each.later]
        self._health = {hero.id: hero.health for hero in start.heroes}
        self._measured = self._measured_objectives()
        self._held = [each.area for each in plan.jobs if each.kind == "hold"]
        self._dangers = _warning_signs(start.goal.spec.lost_if)
        self._coins = sorted({name for each in start.scenario.abilities.values() for name in each.cost})
        self._needed_prey = self._prey_to_spare()
        self._threats: dict[str, float] = {}
        self._side_tasks = self._side_task_worths()
        self._areas = {each.id: each.area for each in start.creatures} if plan.is_exploring else {}

    def _measured_objectives(self) -> list[tuple[Objective, int, float]]:
        """Each objective that can advance, with what is left of it and the worth of one step."""
        step, found = 1.3 * self.pace + 0.2, []
        seen: set[Objective] = set()
        for each in self.plan.objectives:
            if each.check is not None:
                found.append((each, work_left(self.start, each, self.start), 2 * step + ITEM))
            elif each.area != NOWHERE and not each.later and each not in seen:
                seen.add(each)
                if each.kind not in ("finish", "stand", "hunt"):
                    found.append((each, work_left(self.start, each, self.start), step))
        return found

    def _side_task_worths(self) -> list[tuple[int, float]]:
        """Work that the goal does not ask for is worth an idle action. A known trap waits for a catch."""
        start, board = self.start, self.start.board
        planned = {each.number for each in self.plan.objectives if each.kind == "work"}
        idle = [
            task for task in range(len(board.tasks)) if task not in planned and not start.task_is_done(task)
        ]
        if not idle or not self.weights.healing:
            return []
        sources = known_sources(board)
        traps = [
            name
            for source in sources.get("defeat", []) + sources.get("damage", [])
            if source.event is not None and source.event.trigger == "task-done"
            for name in source.event.spec.task or board.task_ids
        ]
        return [
            (task, -_TRAP / board.amounts[task] if board.task_ids[task] in traps else self._curiosity(task))
            for task in idle
            if board.tasks[task].kind == "work"
        ]

    def _curiosity(self, task: int) -> float:
        """In a siege, work of unknown use is taken for a weapon, and kept until enemies stand near it."""
        start, board = self.start, self.start.board
        if not self.plan.wait or not start.creatures:
            return 0.0 if self.plan.wait else _CURIOSITY * min(len(start.creatures) + 1, 12)
        distances = start.routes.distances(board.numbers[board.tasks[task].area])
        catch = 0.0
        for creature in start.creatures:
            if 0 < distances[creature.area] <= _NEAR_A_TASK and board.are_enemies(HEROES, creature.side):
                catch += self.threat(creature) * (0.25 if creature.can_be_hurt else 1.0)
        return catch / board.amounts[task]

    def _prey_to_spare(self) -> set[str]:
        """The creatures without which a lure could not be finished."""
        start, spared = self.start, set()
        for lure in self.lures:
            if lure.number != NOWHERE:
                prey = [each.id for each in start.creatures if is_prey(each, lure)]
                if len(prey) <= work_left(start, lure, start):
                    spared.update(prey)
        return spared - self.quarry

    def value(self, state: MapState) -> float:
        if state.outcome is not None:
            return self._ending(bool(state.outcome.winners)) + self._bonuses(state)
        return self._position(state)

    def _ending(self, is_won: bool) -> float:
        """Many relics can lift a position above `WIN`, and a boss can sink it below `LOSS`."""
        now = self._position(self.start)
        return max(0.0, now) + WIN if is_won else min(0.0, now - _SETBACK * self.pace) - LOSS

    def _position(self, state: MapState) -> float:
        return self.progress(state) + self._heroes(state) + self._creatures(state) + self._stores(state)

    def progress(self, state: MapState) -> float:
        """How near the objectives are to being done."""
        start, value = self.start, 0.0
        done: list[Objective] = []
        for objective, before, worth in self._measured:
            left = work_left(state, objective, start)
            value += worth * (before - left)
            if before and not left:
                done.append(objective)
                value += self.pace
        assignments = self.plan.assignments
        for hero in state.heroes:
            assignment = assignments.get(hero.id)
            if assignment is not None and not (done and assignment.objective in done):
                steps = assignment.distances[hero.area] - assignment.leeway
                if steps > 0:
                    value -= assignment.pace * (steps if steps < FAR // 2 else _CUT_OFF)
        for area in self._held:
            if any(hero.area == area and hero.health > 0 for hero in state.heroes):
                value += 0.6 + 2 * self.pace
        for danger in self._dangers:
            value -= LOSS / 3 / (1 + work_left(state, danger, start))
        return value

    def setup(self, state: MapState, mover: str) -> float:
        """What a hero has done for those who are still to act. Their turns are not tried: it is a guess."""
        start, value, actions = self.start, 0.0, 0
        for hero in state.standing():
            before = start.hero(hero.id)
            if hero.id != mover and before is not None and hero.seat == state.acting:
                actions += hero.actions
                value += (hero.actions - before.actions) * (self.pace + _ASSIST)
                gain = hero.stats.damage - before.stats.damage + hero.stats.range - before.stats.range
                value += _ASSIST / 2 * gain * min(hero.actions, 2) * bool(state.creatures)
        earlier = {each.id: each for each in start.creatures}
        places = Counter([each.area for each in state.creatures if each.side != HEROES])
        helped = 0
        for creature in state.creatures:
            was = earlier.get(creature.id)
            if was is not None and creature.side != HEROES:
                area = creature.area
                helped += len(state.memory_of(area).statuses) > len(start.memory_of(area).statuses)
                if actions:
                    helped += len(creature.memory.statuses) > len(was.memory.statuses)
                    helped += area != was.area and places[area] > 1
        return value + _ASSIST * min(helped, 4)

    def fall_cost(self, state: MapState, figure: Figure) -> float:
        is_last = isinstance(figure, HeroFigure) and len(state.standing()) <= 1
        return LOSS / 2 if is_last or figure.is_among(state.goal.spec.protect) else FALL

    def care_for(self, figure: Figure) -> float:
        """How much a friend's health counts."""
        if figure.is_among(self.start.goal.spec.protect):
            return _PROTECTED
        return 1.0 if isinstance(figure, HeroFigure) else 0.5

    def _heroes(self, state: MapState) -> float:
        weights, value = self.weights, 0.0
        for hero in state.heroes:
            before = self._health.get(hero.id, hero.health)
            if hero.health < before:
                value -= weights.caution * (health_cost(hero.health, before) + (0.0 if hero.health else FALL))
            elif hero.health > before:
                value += weights.healing * (health_cost(before, hero.health) + (0.0 if before else FALL))
            value += IMPROVEMENT * len(hero.improvements) + FALL
            if hero.memory is not NO_MEMORY:
                value += self._belongings(hero.memory) + _statuses(hero.memory, True)
        return value

    def _belongings(self, memory: Memory) -> float:
        value = ITEM * len(memory.items)
        if memory.items and self.plan.jobs + self.plan.finish:
            value += 2 * self.pace * len(memory.items)
        for name, uses in memory.uses.items():
            if name.startswith("ability:"):
                value -= _LIMITED_USE * uses
        for name in self._coins:
            value += _COIN * memory.counters.get(name, 0)
        return value

    def threat(self, creature: CreatureFigure) -> float:
        """What defeating it would be worth, at full health."""
        kind = creature.kind
        threat = self._threats.get(kind.id)
        if threat is None:
            hits = kind.chance_to_hit["steady"] * kind.stats.damage / HIT
            # One with rules of its own is a threat even if it never attacks.
            if kind.spec.mind or kind.spec.events or kind.spec.modifiers:
                hits = max(hits, 0.5) * 1.2
            threat = self.weights.aggression * hits * (1 + 0.25 * min(kind.stats.range, 3))
            self._threats[kind.id] = threat
        return threat

    def _creatures(self, state: MapState) -> float:
        value, board, threats = 0.0, state.board, self._threats
        for creature in state.creatures:
            health = creature.health
            was = self._hunted.get(creature.id)
            if was is not None and was.kind.id != creature.kind.id:
                # A new phase may be stronger, but it has to be got through: it counts as half the hunt done.
                health, creature = was.health * health // (2 * creature.stats.health), was
            side, stats = creature.side, creature.stats
            if side == HEROES:
                value += self.care_for(creature) * (1 + self.weights.caution * health_cost(0, health))
            elif board.are_enemies(HEROES, side):
                threat = threats.get(creature.kind.id) or self.threat(creature)
                if health != stats.health:
                    share = _WOUND_SHARE / 2 if "regenerating" in stats.traits else _WOUND_SHARE
                    threat *= 1 - share + share * health / stats.health
                value -= threat
                if creature.id in self._needed_prey:
                    value += LOSS / 3
                if self._areas and state.turn == self.start.turn and state.phase == "hero":
                    value += _UNTRIED_PUSH * (self._areas.get(creature.id, creature.area) != creature.area)
            if creature.id in self.quarry:
                value -= 0.5 + self.pace * (1 + health / 2)
            if creature.memory.statuses:
                value += _statuses(creature.memory, creature.side == HEROES)
        for lure in self.lures:
            if self._needed_prey and lure.number != NOWHERE:
                value += LOSS / 3 * (state.progress[lure.number] - self.start.progress[lure.number])
        for arrival in state.waiting:
            value -= 0.0 if arrival.side == HEROES else self.weights.aggression / 2
        return value

    def _stores(self, state: MapState) -> float:
        value = (_CACHE if self.weights.healing else 0.0) * len(state.searched)
        for item in state.pack:
            spec = state.scenario.items[item]
            value += self.weights.thrift + (self.weights.reserve if spec.actions or spec.blast else 0.0)
        for task, worth in self._side_tasks:
            value += worth * state.progress[task]
        for name in self._coins:
            value += _COIN * state.memory.counters.get(name, state.scenario.counters[name].start)
        return value + self._bonuses(state) if state.bonuses else value

    def _bonuses(self, state: MapState) -> float:
        return BONUS_GOAL * sum([1 if is_met else -1 for is_met in state.bonuses.values()])


def _statuses(memory: Memory, is_friend: bool) -> float:
    """What a status does in later rounds is guessed from who gave it: heroes mean the party well."""
    value = 0.0
    for status in memory.statuses:
        if status.cause is not None:
            is_from_party = status.cause.startswith("hero:")
            is_lasting = not status.last or status.last > status.first
            value += _STATUS * is_lasting if is_from_party else -_STATUS * (2 if is_friend else 1)
    return value


def _warning_signs(lost_if: Condition | None) -> list[Objective]:
    """The counters and counts that lose the scenario, each as the distance to that."""
    if lost_if is None or lost_if.of is not None:
        return []
    keys = [key for key in lost_if.given_keys if key in ("counter", "count")]
    signs = [Objective("condition", check=Check(lost_if, key, None, True)) for key in keys]
    return signs + [sign for part in lost_if.any + lost_if.all for sign in _warning_signs(part)]
