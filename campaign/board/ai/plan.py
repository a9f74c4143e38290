"""The party's plan: its objectives, which hero takes on which, and how pressing each is."""

from __future__ import annotations

from collections.abc import Mapping
from math import sqrt
from typing import Final, NamedTuple

from campaign.board.ai.backchaining.chainer import Backchainer
from campaign.board.ai.backchaining.jobs import to_duel, to_finish, to_slay, to_win_by_effect
from campaign.board.ai.backchaining.ways import Way
from campaign.board.ai.objectives import UNKNOWN, Objective, creature_named, is_prey, leads_through
from campaign.board.ai.weights import Weights
from campaign.board.compile import HEROES
from campaign.board.paths.searches import FAR, NOWHERE
from campaign.board.rules.figures import HeroFigure
from campaign.board.rules.goals.progress import is_open
from campaign.board.state import MapState

# Each round adds this to the pace, so that a party never backs away for ever.
_IMPATIENCE: Final = 0.015
# What is added to it against enemies with two rounds' worth of health or more.
_CROWD_PACE: Final = 0.35
# The steps reckoned for a place that is still behind a shut link, and for a way that is still unknown.
_BEHIND_A_GATE: Final = 6
_MOST_WEIGHED: Final = 12
_MOST_EXPLORED: Final = 4
# A bonus goal is pursued if it takes at most so many actions, with so many rounds to spare.
_CHEAP: Final = 8
_SPARE_ROUNDS: Final = 4


class Assignment(NamedTuple):
    """The hero wants to be within `leeway` steps of the area that `distances` lead to."""

    objective: Objective | None
    distances: list[int]
    leeway: int
    pace: float


class Plan:
    """`orders` gives heroes, by id, an objective that overrides their own."""

    def __init__(
        self, state: MapState, weights: Weights, orders: Mapping[str, Objective] | None = None
    ) -> None:
        self.state = state
        self.weights = weights
        self.chainer = Backchainer(state)
        self.objectives = self._for_goal()
        self.sees_way = UNKNOWN not in self.objectives
        self.wait = max([each.effort for each in self.objectives if each.kind == "wait"], default=0)
        self.later = [each for each in self.objectives if each.later][:_MOST_WEIGHED]
        placed = [each for each in self.objectives if each.area != NOWHERE and not each.later]
        self.finish = [each for each in placed if each.kind == "finish"][:_MOST_WEIGHED]
        self.jobs = self._nearest([each for each in dict.fromkeys(placed) if each.kind != "finish"])
        self.is_exploring = not self.sees_way and not self.jobs
        if self.is_exploring:
            self.jobs = self._for_exploring()
            self.objectives += self.jobs
        elif state.board.bonus_goals:
            self._add_bonus_goals()
        self._pace = weights.pace + _IMPATIENCE * state.turn + self._pace_past_crowd()
        self.assignments = self._assign(orders or {})
        self.objectives += (orders or {}).values()

    def _nearest(self, jobs: Way) -> Way:
        if len(jobs) > _MOST_WEIGHED:
            return sorted(jobs, key=lambda job: self.chainer.reach.distance(job.area))[:_MOST_WEIGHED]
        return jobs

    def _pace_past_crowd(self) -> float:
        """A party that has somewhere to go does not stay to fight a crowd that it cannot soon thin."""
        state, health = self.state, 0
        if self.wait or any(job.kind == "hunt" for job in self.jobs):
            return 0.0
        for creature in state.creatures:
            if creature.can_be_hurt and state.board.are_enemies(HEROES, creature.side):
                health += creature.health
        damage = sum([hero.stats.damage for hero in state.standing()]) * state.board.rules.actions
        return _CROWD_PACE * min(1.0, max(0.0, health / max(1, damage) - 1))

    def _for_goal(self) -> Way:
        chainer, goal = self.chainer, self.state.goal
        way = chainer.all_of(goal.required)
        if goal.ways:
            way += chainer.cheapest([chainer.all_of(each) for each in goal.ways])
        if not goal.required and not goal.ways:
            return to_win_by_effect(chainer)
        if UNKNOWN in way and UNKNOWN not in (other := to_win_by_effect(chainer)):
            return other
        return way

    def _for_exploring(self) -> Way:
        """What a player would try: the tasks, then whatever else stands out, then every area, and again."""
        state, chainer = self.state, self.chainer
        board, distance = state.board, chainer.reach.distance
        ways = [to_finish(chainer, task) for task in range(len(board.tasks)) if is_open(state, task)]
        jobs = self._at_hand(ways) or self._landmarks()
        if not jobs:
            known = [area for area in range(len(board.areas)) if distance(area) < FAR]
            jobs = [Objective("explore", area, 1, number=area) for area in known if area not in state.visited]
            foes = [
                each for each in state.creatures if board.are_enemies(HEROES, each.side) and each.can_be_hurt
            ]
            for foe in sorted(foes, key=lambda each: distance(each.area))[:_MOST_EXPLORED]:
                jobs += [job for job in to_slay(chainer, foe) if job.area != NOWHERE and not job.later]
            if not jobs and known:
                jobs = [Objective("enter", known[state.turn // 3 % len(known)], 1)]
        return sorted(dict.fromkeys(jobs), key=lambda job: distance(job.area))[:_MOST_EXPLORED]

    def _landmarks(self) -> Way:
        """Doors into the unseen, caches, items on the ground and encounters."""
        state, board = self.state, self.state.board
        jobs = [
            Objective("explore", area, 1, number=door)
            for area, doors in state.ground.doors.items()
            for door in doors
        ]
        jobs += [
            Objective("search", area, 1) for area in sorted(board.caches - state.searched - state.hidden)
        ]
        for area in sorted(state.places):
            if area not in state.hidden:
                jobs += [Objective("take", area, 1, item) for item in state.places[area].items[:1]]
        duels = [to_duel(self.chainer, name) for name in board.encounter_ids if name not in state.won]
        return self._at_hand([jobs, *duels])

    def _at_hand(self, ways: list[Way]) -> Way:
        """The jobs that a hero can walk to and begin."""
        jobs = [job for way in ways for job in way if job.area != NOWHERE and not job.later]
        return [job for job in jobs if self.chainer.reach.distance(job.area) < FAR]

    def _add_bonus_goals(self) -> None:
        state, chainer = self.state, self.chainer
        main = (self.jobs or self.finish)[:1]
        spare = self._slack(main[0], chainer.reach.distance(main[0].area)) if main else FAR
        for name, conditions in state.board.bonus_goals.items():
            if name in state.bonuses or spare < _SPARE_ROUNDS:
                continue
            way = chainer.all_of(conditions)
            if chainer.reach.cost(way) <= _CHEAP * len(state.standing()):
                is_at_end = state.scenario.bonus_goals[name].at_end
                way = [each for each in way if not each.later and not (is_at_end and each.kind == "finish")]
                self.objectives += way
                self.jobs += [each for each in way if each.area != NOWHERE and each not in self.jobs]

    def _assign(self, orders: Mapping[str, Objective]) -> dict[str, Assignment]:
        """Each job goes to the nearest free hero, who leads it. Any others help with the nearest."""
        state = self.state
        jobs, heroes = self.jobs or self.finish, state.standing()
        delays = [self._delay(job, jobs) for job in jobs]
        pairs = sorted(
            [
                (not job.heroes or job.kind == "hunt", row[job.area] + delays[place], number, place)
                for number, row in enumerate(self.chainer.reach.rows)
                for place, job in enumerate(jobs)
                if row[job.area] < FAR
                and heroes[number].id not in orders
                and (not job.heroes or heroes[number].id in job.heroes)
            ]
        )
        found = {hero.id: self._pursuit(hero, orders[hero.id], True) for hero in heroes if hero.id in orders}
        taken: set[int] = set()
        for _, _, number, place in pairs:
            if heroes[number].id not in found and place not in taken:
                found[heroes[number].id] = self._pursuit(heroes[number], jobs[place], True)
                # A hunt is better shared than split: the other quarry comes to the party by itself.
                if jobs[place].kind != "hunt":
                    taken.add(place)
        for _, _, number, place in pairs:
            if heroes[number].id not in found:
                found[heroes[number].id] = self._pursuit(heroes[number], jobs[place], False)
        for hero in heroes:
            if hero.id not in found:
                found[hero.id] = self._company(hero)
        return found

    def _delay(self, job: Objective, jobs: Way) -> int:
        """A job from which there is no way back to another comes last."""
        if not self.state.board.index.one_way:
            return 0
        onward = self.state.ground.walk_from(job.area)
        return 100 * sum([onward[other.area] >= FAR for other in jobs])

    def _distances(self, hero: HeroFigure, area: int) -> list[int]:
        ground = self.state.ground
        return ground.walk_to(area, ground.passage(hero.stats.traits))

    def _company(self, hero: HeroFigure) -> Assignment:
        """One without a job joins a fallen hero, whoever must be protected, or the nearest hero."""
        state = self.state
        here, protected = state.routes.distances(hero.area), state.goal.spec.protect
        friends = [
            (2 if each.health else 0, here[each.area], each.area) for each in state.heroes if each is not hero
        ]
        if protected:
            friends += [
                (1, here[each.area], each.area) for each in state.creatures if each.is_among(protected)
            ]
        friends = [friend for friend in friends if friend[1] < FAR]
        if not friends:
            return Assignment(None, here, FAR, 0.0)
        rank, _, area = min(friends)
        return Assignment(None, self._distances(hero, area), int(rank > 0), self.weights.pace / 2)

    def _pursuit(self, hero: HeroFigure, job: Objective, is_leader: bool) -> Assignment:
        state, weights = self.state, self.weights
        distances = self._distances(hero, self._bait_area(job, hero) if job.kind == "lure" else job.area)
        distance = distances[hero.area]
        ease = 0.5 + max(0.0, self._slack(job, distance))
        pace = self._pace + weights.hurry / (ease * sqrt(ease))
        if job.kind == "finish" and self.wait > distance + 2 * state.board.rules.actions:
            pace = weights.pace / 3
        leeway = 1 if job.kind in ("hold", "escort") and not is_leader else job.leeway
        if job.kind == "hunt" and (prey := creature_named(state, job.name)) is not None:
            leeway = 0 if "elusive" in prey.stats.traits else min(leeway, hero.stats.range)
        return Assignment(job, distances, leeway, pace)

    def _slack(self, job: Objective, distance: int) -> float:
        """The rounds that would be left over if nothing got in the way."""
        state = self.state
        heroes, onward = len(self.chainer.reach.rows), state.routes.distances(job.area)
        steps = distance + _effort(job, heroes if len(self.jobs) == 1 else 1)
        if job.kind != "finish":
            for other in [each for each in self.jobs if each is not job][heroes - 1 :]:
                steps += (
                    other.effort + (0 if other.kind == "hunt" else min(onward[other.area], 50))
                ) / heroes
            steps += max([min(onward[last.area], 50) for last in self.finish], default=0)
            for other in self.later:
                steps += _effort(other, heroes) + min(onward[other.area], _BEHIND_A_GATE)
        return state.goal.spec.round_limit - state.turn + 1 - steps / state.board.rules.actions

    def _bait_area(self, lure: Objective, hero: HeroFigure) -> int:
        """Where to stand so that the creature nearest to a lure comes through it."""
        state = self.state
        gate = state.routes.distances(lure.area)
        prey = [
            each
            for each in state.creatures
            if is_prey(each, lure) and gate[each.area] and each.side != HEROES
        ]
        if not prey:
            return lure.area
        creature = min(prey, key=lambda each: gate[each.area])
        from_creature, here = state.routes.distances(creature.area), state.routes.distances(hero.area)
        # An area that catches creatures by an event may well hurt a hero too.
        own = 0 if lure.number != NOWHERE else 10
        spots = [
            (2 * gate[area] + here[area] + (0 if gate[area] else own), area)
            for area, distance in enumerate(from_creature)
            if leads_through(gate, creature, area, distance)
        ]
        return min(spots)[1] if spots else lure.area


def _effort(job: Objective, heroes: int) -> float:
    return job.effort if job.kind in ("hold", "lure", "escort") else job.effort / heroes
