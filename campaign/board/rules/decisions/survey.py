"""What one creature decides: the first rule of its mind that holds and can be carried out (M10, M11)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from campaign.board.paths.ground import Passage
from campaign.board.paths.searches import FAR
from campaign.board.rules import abilities
from campaign.board.rules.decisions.cache import Decision
from campaign.board.rules.decisions.scopes import ScopeReader, berth_of
from campaign.board.rules.decisions.targets import Targets
from campaign.board.rules.figures import CreatureFigure, Figure, HeroFigure, Thing, area_of
from campaign.board.spec.minds import MindRule
from campaign.board.spec.words import Selector
from campaign.board.state import Intent, MapState, Movement
from campaign.board.words.conditions import FEW_TARGETS
from campaign.board.words.context import Context
from campaign.board.words.selectors import areas, includes

# A bare `()` would narrow the type of what it is assigned to, and mypyc checks narrowed types as it runs.
_NO_TARGETS: Final[Sequence[Thing]] = ()


class Survey:
    """One look at the map, which all creatures share until something on it changes."""

    def __init__(self, state: MapState) -> None:
        self.state = state
        self.ground = state.ground
        self.targets = Targets(state)
        self._places: dict[Figure, int] = {}
        self._pursuits: dict[tuple[int, ...], list[tuple[Thing, list[int]]]] = {}
        # Of the latest `intent`: a bit for each rule whose `if` held, the targets that failed rules weighed,
        # and those of the last rule.
        self._tried = 0
        self._passed_over: list[Sequence[Thing]] = []
        self._weighed: Sequence[Thing] = ()
        # How far the latest search went, and the farthest of those under a `through`.
        self._searched = self._searched_through = 0

    def intent(self, creature: CreatureFigure) -> Intent:
        state, moving = self.state, self.state.moving
        if moving is not None and moving.creature == creature.id:
            return self.next_step(creature, moving) or Intent(creature, "wait")
        context = Context(creature)
        self._tried, self._passed_over, self._weighed, self._searched_through = 0, [], _NO_TARGETS, 0
        for number, rule in enumerate(state.board.minds[creature.mind].rules):
            if rule.if_ is None or self.targets.holds(creature, context, rule.if_):
                self._tried |= 1 << number
                intent = self.carried_out(creature, context, number, rule)
                if intent is not None:
                    return intent
                if self._weighed:
                    self._passed_over.append(self._weighed)
                    self._weighed = _NO_TARGETS
        return Intent(creature, "wait")

    def scope(
        self, creature: CreatureFigure, intent: Intent, *, of_last_targets: bool = True
    ) -> tuple[int, int, bool]:
        """What the latest `intent` depended on: the `heroes`, `creatures` and `details` of a `Scope`."""
        state, memory = self.state, creature.memory
        enemies = self.targets.enemies_of(creature.side)
        has_rivals = bool(enemies) and isinstance(enemies[-1], CreatureFigure)
        last = len(state.board.minds[creature.mind].rules) if intent.rule is None else intent.rule
        key = (
            creature.mind,
            creature.kind.id,
            creature.side,
            creature.stats.range,
            has_rivals,
            last,
            self._tried,
            tuple(memory.given.items()) if memory.given else None,
        )
        scopes = state.board.mind_cache.scopes
        known = scopes.get(key)
        if known is None:
            known = scopes[key] = ScopeReader(state, creature, has_rivals).rules(last, self._tried)
        heroes, creatures, details, anchors, berth = known
        offset = 0
        for name in anchors:
            area = memory.home if name == "home" else state.board.numbers[name]
            if area is not None and area != creature.area:
                offset = max(offset, state.routes.distances(area)[creature.area])
        # A full area next to it may bar its step.
        least = 1 if self.ground.room else -1
        heroes = max(least, heroes + offset if heroes >= 0 else -1)
        creatures = max(least, creatures + offset if creatures >= 0 else -1)
        if berth >= 0:
            heroes = max(heroes, self._searched_through + 1 + berth)
        for targets in [*self._passed_over, self._weighed] if of_last_targets else self._passed_over:
            for thing in targets:
                if isinstance(thing, HeroFigure):
                    heroes = FAR
                elif isinstance(thing, CreatureFigure) and thing is not creature:
                    creatures = FAR
        return heroes, creatures, details

    def decision(self, intent: Intent, clearance: int) -> Decision | None:
        """The latest `intent`, to be used again. None if it depends on heroes as far off as `clearance`."""
        creature, rule = intent.creature, rule_of(self.state, intent)
        heroes = [thing for thing in self._weighed if isinstance(thing, HeroFigure)]
        is_pursuit = (
            rule is not None
            and rule.do == "approach"
            and rule.through is None
            and rule.pick != "farthest"
            and 0 < len(heroes) == len(self._weighed)
        )
        radius = self.scope(creature, intent, of_last_targets=not is_pursuit)[0]
        if clearance <= radius or radius >= FAR:
            return None
        if rule is not None and is_pursuit:
            foremost = self.targets.foremost(creature, rule.pick, heroes)
            numbers = tuple([hero.number for hero in heroes if hero in foremost])
            return Decision(radius, "move", intent.rule, heroes=numbers)
        targets = []
        for thing in intent.targets:
            if not isinstance(thing, int) and not self._places:
                self._places = {each: place for place, each in enumerate(self.state.creatures)}
            targets.append(thing if isinstance(thing, int) else ~self._places[thing])
        return Decision(
            radius,
            intent.action,
            intent.rule,
            intent.distance,
            tuple(targets),
            intent.steps,
            (),
            min(targets, default=0) < 0,
        )

    def pursuit(self, creature: CreatureFigure, decision: Decision) -> Intent | None:
        ground, area = self.ground, creature.area
        heroes: list[Thing] = [self.state.heroes[number] for number in decision.heroes]
        if not ground.is_open:
            passage = ground.passage(creature.stats.traits)
            return self._approach(creature, decision.rule or 0, "nearest", heroes, passage, FAR)
        plan = self._pursuits.get(decision.heroes)
        if plan is None:
            heroes.sort(key=self.targets.id_of)
            plan = self._pursuits[decision.heroes] = [
                (hero, ground.walk_to(area_of(hero))) for hero in heroes
            ]
        distance, exits = FAR, ground.exits[area]
        picked: tuple[Thing, ...] = ()
        for _, row in plan:
            if row[area] < distance:
                distance = row[area]
        steps: tuple[int, ...] = ()
        for hero, row in plan:
            if row[area] == distance:
                picked += (hero,)
                steps = tuple([step for step in exits if row[step] < distance or step in steps])
        if not steps or distance == FAR:
            return None
        return Intent(creature, "move", decision.rule, distance, picked, steps)

    def carried_out(
        self, creature: CreatureFigure, context: Context, number: int, rule: MindRule
    ) -> Intent | None:
        """None if the rule cannot be carried out."""
        verb, stats = rule.do, creature.stats
        if verb == "wait":
            return Intent(creature, "wait", number)
        if verb == "use":
            return self._use(creature, context, number, rule)
        if verb == "attack":
            return None if "attack" in stats.forbidden else self._attack(creature, context, number, rule)
        return self._move(creature, context, number, rule, FAR) if _can_move(creature) else None

    def next_step(self, creature: CreatureFigure, moving: Movement) -> Intent | None:
        """How a move goes on under its rule, with the targets that it picked. None if it ends here."""
        if creature.mind != moving.mind or not _can_move(creature):
            return None
        state, context = self.state, Context(creature)
        rule = state.board.minds[moving.mind].rules[moving.rule]
        if rule.do != "approach":
            return self._move(creature, context, moving.rule, rule, moving.steps_left)
        found = [state.find(ref) for ref in moving.targets]
        targets = [thing for thing in found if thing is not None and (isinstance(thing, int) or thing.health)]
        passage = self._passage(creature, context, rule)
        intent = self._approach(creature, moving.rule, "nearest", targets, passage, moving.steps_left)
        if (
            intent is None
            or min(self.targets.shooting(creature.area, intent.targets)) <= creature.stats.range
        ):
            return None
        return intent

    def _move(
        self, creature: CreatureFigure, context: Context, number: int, rule: MindRule, budget: int
    ) -> Intent | None:
        """`budget` is the most that the step may cost."""
        targets: list[Thing]
        if rule.do == "patrol":
            route = creature.memory.route
            targets = [route[creature.memory.stop]] if route else []
        else:
            targets = self.targets.of_rule(creature, context, rule)
        if not targets:
            return None
        self._weighed, passage = targets, self._passage(creature, context, rule)
        if rule.do == "flee":
            return self._flee(creature, number, rule.pick, targets, passage, budget)
        self._searched = FAR
        intent = self._approach(creature, number, rule.pick, targets, passage, budget)
        if rule.through is not None:
            self._searched_through = max(self._searched_through, self._searched)
        return intent

    def _passage(self, creature: CreatureFigure, context: Context, rule: MindRule) -> Passage:
        passage = self.ground.passage(creature.stats.traits)
        if rule.through is None:
            return passage
        if (berth := berth_of(rule.through)) is not None:
            shunned = (
                [enemy.area for enemy in self.targets.enemies_of(creature.side)]
                if berth[0] == "enemies"
                else areas(self.state, context, berth[0])
            )
            return Passage(passage.barred.union(*[self.ground.within(area, berth[1]) for area in shunned]))
        return Passage(passage.barred, frozenset(areas(self.state, context, rule.through)))

    def _attack(
        self, creature: CreatureFigure, context: Context, number: int, rule: MindRule
    ) -> Intent | None:
        reach, to = creature.stats.range, rule.to
        if isinstance(to, Selector):
            to = self.targets.spelled_out(creature, to)
        if to is None or (
            isinstance(to, Selector) and to.given is None and not to.downed and to.figures == "enemies"
        ):
            near = self.targets.enemies_near(creature, reach)
            if not near:
                return None
            targets = (
                self.targets.allowed(creature, near)
                if to is None
                else self.targets.of_rule(creature, context, rule)
            )
        else:
            targets = self.targets.of_rule(creature, context, rule)
        distances = self.targets.within(creature.area, targets, reach)
        picked = self.targets.picked(creature, rule.pick, targets, distances, reach, True)
        return None if picked is None else Intent(creature, "attack", number, picked[0], picked[1])

    def _use(self, creature: CreatureFigure, context: Context, number: int, rule: MindRule) -> Intent | None:
        state, name = self.state, rule.ability
        if name is None or not abilities.is_ready(state, creature, name):
            return None
        aim = state.scenario.abilities[name].aim
        aimed = [creature] if aim is None else self.targets.select(creature, context, aim)
        targets = [thing for thing in aimed if abilities.can_be_targeted(state, creature, thing)]
        if rule.to is not None:
            to = rule.to if isinstance(rule.to, str) else self.targets.spelled_out(creature, rule.to)
            targets = [thing for thing in targets if includes(state, context, to, thing)]
        self._weighed = targets
        picked = self.targets.picked(
            creature, rule.pick, targets, self.targets.shooting(creature.area, targets), FAR, True
        )
        if picked is None:
            return None
        return Intent(creature, "use", number, picked[0] if picked[0] < FAR else None, picked[1])

    def _open_steps(self, creature: CreatureFigure, passage: Passage, budget: int) -> list[int]:
        ground, state = self.ground, self.state
        return [
            step
            for step in ground.exits[creature.area]
            if passage.admits(step) and ground.cost(step) <= budget and state.has_room(step)
        ]

    def _approach(
        self,
        creature: CreatureFigure,
        number: int,
        pick: str,
        targets: list[Thing],
        passage: Passage,
        budget: int,
    ) -> Intent | None:
        ground, area = self.ground, creature.area
        is_alone = len(targets) > FEW_TARGETS or passage is not ground.passage(creature.stats.traits)
        if pick != "farthest" and (is_alone or any(isinstance(each, CreatureFigure) for each in targets)):
            return self._approach_nearby(creature, number, pick, targets, passage, budget)
        if len(targets) <= FEW_TARGETS:
            distances = [
                0 if area_of(thing) == area else ground.walk_to(area_of(thing), passage)[area]
                for thing in targets
            ]
        else:
            row = ground.walk_from(area, passage)
            distances = [row[area_of(thing)] for thing in targets]
        picked = self.targets.picked(creature, pick, targets, distances, FAR - 1, True)
        if picked is None or picked[0] == 0:
            return None
        distance, things = picked
        rows = [ground.walk_to(goal, passage) for goal in {area_of(thing) for thing in things}]
        steps = [
            step
            for step in self._open_steps(creature, passage, budget)
            if any(row[step] + ground.cost(step) == distance for row in rows)
        ]
        return Intent(creature, "move", number, distance, things, tuple(steps)) if steps else None

    def _approach_nearby(
        self,
        creature: CreatureFigure,
        number: int,
        pick: str,
        targets: list[Thing],
        passage: Passage,
        budget: int,
    ) -> Intent | None:
        """For targets whose searches no other creature would use: one search, which ends at the pick."""
        open_targets = [
            thing for thing in targets if area_of(thing) == creature.area or passage.admits(area_of(thing))
        ]
        if not open_targets:
            return None
        goals = {area_of(thing) for thing in self.targets.foremost(creature, pick, open_targets)}
        walked, first_steps = self.ground.walk_until(creature.area, goals, passage)
        # A target that is shut out now might be the pick once the heroes stand elsewhere.
        if len(open_targets) == len(targets) or not goals.isdisjoint(
            [area_of(thing) for thing in self.targets.foremost(creature, pick, targets)]
        ):
            self._searched = max(walked.values())
        reached = [thing for thing in targets if area_of(thing) in walked]
        picked = self.targets.picked(
            creature, pick, reached, [walked[area_of(thing)] for thing in reached], FAR, True
        )
        if picked is None or picked[0] == 0:
            return None
        closer = {step for thing in picked[1] for step in first_steps[area_of(thing)]}
        steps = tuple([step for step in self._open_steps(creature, passage, budget) if step in closer])
        return Intent(creature, "move", number, picked[0], picked[1], steps) if steps else None

    def _flee(
        self,
        creature: CreatureFigure,
        number: int,
        pick: str,
        targets: list[Thing],
        passage: Passage,
        budget: int,
    ) -> Intent | None:
        distances = self.targets.shooting(creature.area, targets)
        picked = self.targets.picked(creature, pick, targets, distances, FAR - 1, False)
        if picked is None:
            return None
        safety = {
            step: min(self.targets.shooting(step, targets))
            for step in self._open_steps(creature, passage, budget)
        }
        safest = max(safety.values(), default=0)
        if safest <= min(distances):
            return None
        steps = tuple([step for step in safety if safety[step] == safest])
        return Intent(creature, "move", number, picked[0], picked[1], steps)


def _can_move(creature: CreatureFigure) -> bool:
    return creature.stats.speed > 0 and "move" not in creature.stats.forbidden


def rule_of(state: MapState, intent: Intent) -> MindRule | None:
    return None if intent.rule is None else state.board.minds[intent.creature.mind].rules[intent.rule]
