"""What each creature will do: the first rule of its mind that holds and can be carried out (M10, M11).

`intents` is the one source for the enemy phase, the forecasts, the screens and the computer.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final

from campaign.board.paths.ground import Passage
from campaign.board.paths.searches import FAR, NOWHERE
from campaign.board.rules import abilities
from campaign.board.rules.figures import CreatureFigure, Figure, Thing, area_of
from campaign.board.spec.minds import MindRule
from campaign.board.state import Intent, MapState, Movement
from campaign.board.words.context import Context, holds
from campaign.board.words.selectors import areas, figures, includes, ranking, select

# Up to this many targets, their own searches are read, which all creatures share. With more, one search goes
# out from the creature.
_FEW_TARGETS: Final = 8


def intents(state: MapState) -> list[Intent]:
    """What each face-up creature would do if its turn came now."""
    return list(each_intent(state))


def each_intent(state: MapState) -> Iterator[Intent]:
    """The same, worked out only as far as it is read."""
    face_up = [creature for creature in state.creatures if not creature.face_down]
    if state.board.is_plain:
        yield from _plain_intents(state, face_up)
    else:
        survey = Survey(state)
        for creature in face_up:
            yield survey.intent(creature)


def _plain_intents(state: MapState, creatures: list[CreatureFigure]) -> Iterator[Intent]:
    """Where all have the default mind on level ground, one search gives what `Survey` would."""
    party = tuple([hero.area if hero.health else NOWHERE for hero in state.heroes])
    plans = state.routes.plan(party, [(creature.area, creature.stats.range) for creature in creatures])
    by_id = sorted(state.heroes, key=lambda hero: hero.id)
    groups: dict[int, tuple[Thing, ...]] = {}
    for creature, (action, distance, nearest, steps) in zip(creatures, plans, strict=True):
        if action == "wait":
            yield Intent(creature, "wait")
            continue
        if nearest not in groups:
            groups[nearest] = tuple([hero for hero in by_id if nearest >> hero.number & 1])
        yield Intent(creature, action, int(action == "move"), distance, groups[nearest], steps)


def rule_of(state: MapState, intent: Intent) -> MindRule | None:
    return None if intent.rule is None else state.board.minds[intent.creature.mind].rules[intent.rule]


class Survey:
    """One look at the map, which all creatures share until something on it changes."""

    def __init__(self, state: MapState) -> None:
        self.state = state
        self.ground = state.ground
        self._enemies: dict[str, list[Thing]] = {}

    def intent(self, creature: CreatureFigure) -> Intent:
        state, moving = self.state, self.state.moving
        if moving is not None and moving.creature == creature.id:
            return self.next_step(creature, moving) or Intent(creature, "wait")
        context = Context(creature)
        for number, rule in enumerate(state.board.minds[creature.mind].rules):
            if rule.if_ is None or holds(state, context, rule.if_):
                intent = self.carried_out(creature, context, number, rule)
                if intent is not None:
                    return intent
        return Intent(creature, "wait")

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
        passage = self._passage(creature, context, rule)
        if rule.do == "patrol":
            route = creature.memory.route
            stops: list[Thing] = [route[creature.memory.stop]] if route else []
            return self._approach(creature, number, "nearest", stops, passage, budget)
        targets = self._targets(creature, context, rule)
        if rule.do == "flee":
            return self._flee(creature, number, rule.pick, targets, passage, budget)
        return self._approach(creature, number, rule.pick, targets, passage, budget)

    def _targets(self, creature: CreatureFigure, context: Context, rule: MindRule) -> list[Thing]:
        state = self.state
        if rule.to is None and creature.side in self._enemies:
            return self._enemies[creature.side]
        found: Sequence[Thing]
        if rule.to is None:
            found = state.enemies_of(creature.side)
        elif rule.do == "attack":
            found = figures(state, context, rule.to)
        else:
            found = select(state, context, rule.to)
        targets = [
            thing
            for thing in found
            if thing is not creature
            and (isinstance(thing, int) or thing.health)
            and abilities.can_be_targeted(state, creature, thing)
        ]
        if rule.to is None:
            self._enemies[creature.side] = targets
        return targets

    def _passage(self, creature: CreatureFigure, context: Context, rule: MindRule) -> Passage:
        passage = self.ground.passage(creature.stats.traits)
        if rule.through is None:
            return passage
        return Passage(passage.barred, frozenset(areas(self.state, context, rule.through)))

    def _shooting(self, area: int, targets: Sequence[Thing]) -> list[int]:
        distances = self.state.routes.distances
        if len(targets) <= _FEW_TARGETS:
            return [distances(area_of(thing))[area] for thing in targets]
        row = distances(area)
        return [row[area_of(thing)] for thing in targets]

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
        targets = self._targets(creature, context, rule)
        distances = self._shooting(creature.area, targets)
        picked = self._picked(creature, rule.pick, targets, distances, creature.stats.range, True)
        return None if picked is None else Intent(creature, "attack", number, picked[0], picked[1])

    def _use(self, creature: CreatureFigure, context: Context, number: int, rule: MindRule) -> Intent | None:
        state, name = self.state, rule.ability
        if name is None or not abilities.is_ready(state, creature, name):
            return None
        targets = abilities.candidates(state, creature, state.scenario.abilities[name])
        if rule.to is not None:
            targets = [thing for thing in targets if includes(state, context, rule.to, thing)]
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
