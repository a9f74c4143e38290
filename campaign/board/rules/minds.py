"""What each creature will do: the first rule of its mind that holds and can be carried out (M10, M11).

`intents` is the one source for the enemy phase, the forecasts, the screens and the computer.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from campaign.board.compile import HEROES
from campaign.board.paths.ground import Passage
from campaign.board.paths.searches import FAR, HERO_BITS, NOWHERE
from campaign.board.rules import abilities
from campaign.board.rules.decisions.cache import Decision, Scope
from campaign.board.rules.decisions.scopes import ScopeReader, berth_of, given_group
from campaign.board.rules.figures import CreatureFigure, Figure, HeroFigure, Thing, area_of
from campaign.board.spec.minds import MindRule
from campaign.board.spec.words import Condition, Selector, Target
from campaign.board.state import Intent, MapState, Movement
from campaign.board.words.conditions import bounds
from campaign.board.words.context import CONDITION_WORDS, Context, holds
from campaign.board.words.selectors import areas, as_figures, includes, names_areas, narrowed, ranking, select

# Up to this many targets, their own searches are read, which all creatures share. With more, one search goes
# out from the creature.
_FEW_TARGETS: Final = 8
# Up to this distance, looking around a creature costs less than a search from each enemy.
_SHORT_REACH: Final = 6
# A bare `()` would narrow the type of what it is assigned to, and mypyc checks narrowed types as it runs.
_NO_TARGETS: Final[Sequence[Thing]] = ()


def intents(state: MapState) -> list[Intent]:
    """What each face-up creature would do if its turn came now."""
    face_up = [creature for creature in state.creatures if not creature.face_down]
    if state.board.is_plain:
        return plain_intents(state, face_up)
    survey = Survey(state)
    if state.phase == "hero" and len(state.heroes) <= HERO_BITS:
        return _remembered_intents(survey, face_up)
    return [survey.intent(creature) for creature in face_up]


def _party(state: MapState) -> tuple[int, ...]:
    return tuple([hero.area if hero.health else NOWHERE for hero in state.heroes])


def plain_intents(state: MapState, creatures: list[CreatureFigure]) -> list[Intent]:
    """Where all have the default mind on level ground, one search gives what `Survey` would."""
    plans = state.routes.plan(
        _party(state), [(creature.area, creature.stats.range) for creature in creatures]
    )
    groups: dict[int, tuple[Thing, ...]] = {}
    found = []
    for creature, (action, distance, nearest, steps) in zip(creatures, plans, strict=True):
        if action == "wait":
            found.append(Intent(creature, "wait"))
            continue
        if nearest not in groups:
            groups[nearest] = _heroes_of(state, nearest)
        found.append(Intent(creature, action, int(action == "move"), distance, groups[nearest], steps))
    return found


def _heroes_of(state: MapState, bits: int) -> tuple[Thing, ...]:
    return tuple(sorted([hero for hero in state.heroes if bits >> hero.number & 1], key=lambda hero: hero.id))


def details_of(state: MapState) -> tuple[object, ...]:
    """All that a mind can read and that changes within a round, but for the ground, creatures and places."""
    return (
        [(hero.id, hero.health, hero.stats, hero.memory, hero.health or hero.area) for hero in state.heroes],
        (state.flags, state.memory, state.places, state.pack, state.progress, state.won),
        (state.slain, state.waiting, state.dormant, state.sight),
    )


def _remembered_intents(survey: Survey, creatures: list[CreatureFigure]) -> list[Intent]:
    """A move or its preview changes only where a hero stands, which few creatures are near enough to read."""
    state, cache = survey.state, survey.state.board.mind_cache
    position = (
        state.turn,
        state.ground,
        details_of(state),
        [(c.id, c.area, c.health, c.kind, c.side, c.stats, c.memory, c.face_down) for c in state.creatures],
    )
    if position != cache.position:
        cache.position, cache.decisions = position, [None] * len(creatures)
        cache.clearances = [0] * len(creatures)
    decisions, ground = cache.decisions, state.ground
    plans = state.routes.plan(_party(state), [(creature.area, 0) for creature in creatures])
    standing = tuple([hero.number for hero in state.heroes if hero.health])
    groups: dict[int, tuple[Thing, ...]] = {}
    found = []
    for place, creature in enumerate(creatures):
        _, distance, nearest, steps = plans[place]
        known, intent = decisions[place], None
        if known is None or distance <= known.radius:
            pass
        elif not known.heroes:
            _, action, rule, length, numbers, ways, _, targets_creatures = known
            targets: tuple[Thing, ...] = numbers
            if targets_creatures:
                targets = tuple([each if each >= 0 else state.creatures[~each] for each in numbers])
            intent = Intent(creature, action, rule, length, targets, ways)
        elif ground.is_open and steps and known.heroes == standing:
            if nearest not in groups:
                groups[nearest] = _heroes_of(state, nearest)
            intent = Intent(creature, "move", known.rule, distance, groups[nearest], steps)
        else:
            intent = survey.pursuit(creature, known)
        if intent is None:
            intent = survey.intent(creature)
            if known is None and distance > cache.clearances[place]:
                decisions[place], cache.clearances[place] = survey.decision(intent, distance), distance
        found.append(intent)
    return found


def is_cut_off(state: MapState, creature: CreatureFigure) -> bool:
    """Whether it is an enemy of the heroes that no open link joins to any who stands."""
    return state.board.are_enemies(HEROES, creature.side) and all(
        state.routes.distances(hero.area)[creature.area] == FAR for hero in state.standing()
    )


def rule_of(state: MapState, intent: Intent) -> MindRule | None:
    return None if intent.rule is None else state.board.minds[intent.creature.mind].rules[intent.rule]


class Survey:
    """One look at the map, which all creatures share until something on it changes."""

    def __init__(self, state: MapState) -> None:
        self.state = state
        self.ground = state.ground
        self._enemies: dict[str, list[Figure]] = {}
        self._targetable: dict[str, list[Thing]] = {}
        self._crowds: dict[int, list[Figure]] | None = None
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
            if rule.if_ is None or self._holds(creature, context, rule.if_):
                self._tried |= 1 << number
                intent = self.carried_out(creature, context, number, rule)
                if intent is not None:
                    return intent
                if self._weighed:
                    self._passed_over.append(self._weighed)
                    self._weighed = _NO_TARGETS
        return Intent(creature, "wait")

    def note_step(self, creature: CreatureFigure, origin: int) -> None:
        """The survey stays good if nothing else has changed."""
        if self._crowds is not None:
            self._crowds[origin].remove(creature)
            self._crowds.setdefault(creature.area, []).append(creature)

    def scope(self, creature: CreatureFigure, intent: Intent, *, of_last_targets: bool = True) -> Scope:
        """What the latest `intent` depended on."""
        state, memory = self.state, creature.memory
        enemies = self._enemies_of(creature.side)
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
            *memory.given.items(),
        )
        scopes = state.board.mind_cache.scopes
        if key not in scopes:
            scopes[key] = ScopeReader(state, creature, has_rivals).rules(last, self._tried)
        heroes, creatures, details, anchors, berth = scopes[key]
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
        return Scope(heroes, creatures, details)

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
        radius = self.scope(creature, intent, of_last_targets=not is_pursuit).heroes
        if clearance <= radius or radius >= FAR:
            return None
        if rule is not None and is_pursuit:
            foremost = self._foremost(creature, rule.pick, heroes)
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
            heroes.sort(key=self._id)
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

    def _enemies_of(self, side: str) -> list[Figure]:
        if side not in self._enemies:
            self._enemies[side] = self.state.enemies_of(side)
        return self._enemies[side]

    def _near(self, area: int, reach: int) -> list[Figure]:
        if self._crowds is None:
            self._crowds = {}
            for figure in self.state.figures():
                self._crowds.setdefault(figure.area, []).append(figure)
        crowds = self._crowds
        return [
            figure for other in self.ground.within(area, reach) if other in crowds for figure in crowds[other]
        ]

    def _enemies_near(self, creature: CreatureFigure, reach: int) -> list[Figure]:
        enemies, area = self._enemies_of(creature.side), creature.area
        if len(enemies) > _FEW_TARGETS:
            are_enemies = self.state.board.are_enemies
            return [other for other in self._near(area, reach) if are_enemies(creature.side, other.side)]
        if reach <= _SHORT_REACH:
            circle = self.ground.within(area, reach)
            return [enemy for enemy in enemies if enemy.area in circle]
        return [enemy for enemy in enemies if self.state.routes.distances(enemy.area)[area] <= reach]

    def _holds(self, creature: CreatureFigure, context: Context, condition: Condition) -> bool:
        """As `holds`, but without going through all figures for each creature."""
        if condition.of is not None:
            return holds(self.state, context, condition)
        for name in condition.given_keys:
            if name == "enemy_within":
                is_met = bool(self._enemies_near(creature, condition.enemy_within or 0))
            elif name == "count":
                low, high = bounds(condition)
                count = len(self._select(creature, context, condition.count or "self"))
                is_met = low <= count and (high is None or count <= high)
            elif name == "not_":
                is_met = not self._holds(creature, context, condition.not_ or condition)
            elif name == "any" and condition.at_least is None and condition.at_most is None:
                is_met = any(self._holds(creature, context, part) for part in condition.any)
            else:
                is_met = name not in CONDITION_WORDS or CONDITION_WORDS[name].test(
                    self.state, context, condition
                )
            if not is_met:
                return False
        return True

    def _spelled_out(self, creature: CreatureFigure, selector: Selector) -> Selector:
        """With `figures` in place of a `given` that means a group."""
        if selector.given is None or selector.downed:
            return selector
        group = given_group(self.state, creature, selector.given)
        if group is None:
            return selector
        known, key = self.state.board.mind_cache.spelled_out, (id(selector), group)
        if key not in known:
            known[key] = replace(selector, given=None, figures="allies" if group == "allies" else "enemies")
        return known[key]

    def _select(self, creature: CreatureFigure, context: Context, target: Target) -> Sequence[Thing]:
        """As `select`, but in any order, and without going through all figures for each creature."""
        state = self.state
        if isinstance(target, str):
            return self._enemies_of(creature.side) if target == "enemies" else select(state, context, target)
        target = self._spelled_out(creature, target)
        if target.given is None and not target.downed and target.pick is None and target.most is None:
            if target.figures == "enemies" and target.given_keys == ("figures",):
                return self._enemies_of(creature.side)
            if target.within is not None and target.of is None and not names_areas(target):
                pool = self._near(creature.area, target.within)
                return [figure for figure in pool if includes(state, context, target, figure)]
            if target.figures == "enemies" and len(self._enemies_of(creature.side)) <= _FEW_TARGETS:
                return narrowed(state, context, target, [*self._enemies_of(creature.side)])
        return select(state, context, target)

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
        if intent is None or min(self._shooting(creature.area, intent.targets)) <= creature.stats.range:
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
            targets = self._targets(creature, context, rule)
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

    def _targets(self, creature: CreatureFigure, context: Context, rule: MindRule) -> list[Thing]:
        if rule.to is not None:
            found = self._select(creature, context, rule.to)
            return self._allowed(creature, as_figures(self.state, found) if rule.do == "attack" else found)
        if creature.side not in self._targetable:
            self._targetable[creature.side] = self._allowed(creature, self._enemies_of(creature.side))
        return self._targetable[creature.side]

    def _allowed(self, creature: CreatureFigure, things: Sequence[Thing]) -> list[Thing]:
        return [
            thing
            for thing in things
            if thing is not creature
            and (isinstance(thing, int) or thing.health)
            and abilities.can_be_targeted(self.state, creature, thing)
        ]

    def _passage(self, creature: CreatureFigure, context: Context, rule: MindRule) -> Passage:
        passage = self.ground.passage(creature.stats.traits)
        if rule.through is None:
            return passage
        if (berth := berth_of(rule.through)) is not None:
            shunned = (
                [enemy.area for enemy in self._enemies_of(creature.side)]
                if berth[0] == "enemies"
                else areas(self.state, context, berth[0])
            )
            return Passage(passage.barred.union(*[self.ground.within(area, berth[1]) for area in shunned]))
        return Passage(passage.barred, frozenset(areas(self.state, context, rule.through)))

    def _shooting(self, area: int, targets: Sequence[Thing]) -> list[int]:
        distances = self.state.routes.distances
        if len(targets) <= _FEW_TARGETS:
            return [distances(area_of(thing))[area] for thing in targets]
        row = distances(area)
        return [row[area_of(thing)] for thing in targets]

    def _within(self, area: int, targets: Sequence[Thing], reach: int) -> list[int]:
        """Shooting distances, which need to be right only up to `reach`."""
        if reach > _SHORT_REACH:
            return self._shooting(area, targets)
        circle = self.ground.within(area, reach)
        return [circle.get(area_of(thing), FAR) for thing in targets]

    def _foremost(self, creature: CreatureFigure, pick: str, targets: Sequence[Thing]) -> Sequence[Thing]:
        """Those of which it takes the nearest, if it can reach any of them. Not for `farthest`."""
        if self.state.board.has_modifiers:
            targets = [thing for thing in targets if self._taunts(creature, thing)] or targets
        if pick == "nearest":
            return targets
        rank = ranking(pick)
        best = min([rank(thing, 0) for thing in targets])
        return [thing for thing in targets if rank(thing, 0) == best]

    def _picked(
        self,
        creature: CreatureFigure,
        pick: str,
        targets: Sequence[Thing],
        distances: list[int],
        reach: int,
        taunted: bool,
    ) -> tuple[int, tuple[Thing, ...]] | None:
        """The distance to the pick among the targets within `reach`, and all that are equal to it."""
        found = [
            (thing, distance) for thing, distance in zip(targets, distances, strict=True) if distance <= reach
        ]
        if not found:
            return None
        if len(found) == 1:
            return found[0][1], (found[0][0],)
        if taunted and self.state.board.has_modifiers:
            found = [entry for entry in found if self._taunts(creature, entry[0])] or found
        rank = ranking(pick)
        ranks = [rank(thing, distance) for thing, distance in found]
        best = min(ranks)
        picked = [entry[0] for entry, own in zip(found, ranks, strict=True) if own == best]
        if len(picked) > 1:
            picked.sort(key=self._id)
        return best[1], tuple(picked)

    def _taunts(self, creature: CreatureFigure, thing: Thing) -> bool:
        return (
            isinstance(thing, Figure)
            and thing.stats.taunts
            and self.state.board.are_enemies(creature.side, thing.side)
        )

    def _id(self, thing: Thing) -> str:
        return self.state.board.areas[thing] if isinstance(thing, int) else thing.id

    def _attack(
        self, creature: CreatureFigure, context: Context, number: int, rule: MindRule
    ) -> Intent | None:
        reach, to = creature.stats.range, rule.to
        if isinstance(to, Selector):
            to = self._spelled_out(creature, to)
        if to is None or (
            isinstance(to, Selector) and to.given is None and not to.downed and to.figures == "enemies"
        ):
            near = self._enemies_near(creature, reach)
            if not near:
                return None
            targets = self._allowed(creature, near) if to is None else self._targets(creature, context, rule)
        else:
            targets = self._targets(creature, context, rule)
        distances = self._within(creature.area, targets, reach)
        picked = self._picked(creature, rule.pick, targets, distances, reach, True)
        return None if picked is None else Intent(creature, "attack", number, picked[0], picked[1])

    def _use(self, creature: CreatureFigure, context: Context, number: int, rule: MindRule) -> Intent | None:
        state, name = self.state, rule.ability
        if name is None or not abilities.is_ready(state, creature, name):
            return None
        aim = state.scenario.abilities[name].aim
        aimed = [creature] if aim is None else self._select(creature, context, aim)
        targets = [thing for thing in aimed if abilities.can_be_targeted(state, creature, thing)]
        if rule.to is not None:
            to = rule.to if isinstance(rule.to, str) else self._spelled_out(creature, rule.to)
            targets = [thing for thing in targets if includes(state, context, to, thing)]
        self._weighed = targets
        picked = self._picked(creature, rule.pick, targets, self._shooting(creature.area, targets), FAR, True)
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
        is_alone = len(targets) > _FEW_TARGETS or passage is not ground.passage(creature.stats.traits)
        if pick != "farthest" and (is_alone or any(isinstance(each, CreatureFigure) for each in targets)):
            return self._approach_nearby(creature, number, pick, targets, passage, budget)
        if len(targets) <= _FEW_TARGETS:
            distances = [
                0 if area_of(thing) == area else ground.walk_to(area_of(thing), passage)[area]
                for thing in targets
            ]
        else:
            row = ground.walk_from(area, passage)
            distances = [row[area_of(thing)] for thing in targets]
        picked = self._picked(creature, pick, targets, distances, FAR - 1, True)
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
        goals = {area_of(thing) for thing in self._foremost(creature, pick, open_targets)}
        walked, first_steps = self.ground.walk_until(creature.area, goals, passage)
        # A target that is shut out now might be the pick once the heroes stand elsewhere.
        if len(open_targets) == len(targets) or not goals.isdisjoint(
            [area_of(thing) for thing in self._foremost(creature, pick, targets)]
        ):
            self._searched = max(walked.values())
        reached = [thing for thing in targets if area_of(thing) in walked]
        picked = self._picked(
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
        distances = self._shooting(creature.area, targets)
        picked = self._picked(creature, pick, targets, distances, FAR - 1, False)
        if picked is None:
            return None
        safety = {
            step: min(self._shooting(step, targets)) for step in self._open_steps(creature, passage, budget)
        }
        safest = max(safety.values(), default=0)
        if safest <= min(distances):
            return None
        steps = tuple([step for step in safety if safety[step] == safest])
        return Intent(creature, "move", number, picked[0], picked[1], steps)


def _can_move(creature: CreatureFigure) -> bool:
    return creature.stats.speed > 0 and "move" not in creature.stats.forbidden
