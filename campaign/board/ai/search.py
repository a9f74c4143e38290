"""One hero's turn: actions are tried on copies of the world, and weighed with the next enemy phase."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final, NamedTuple

from campaign.board.ai.evaluation import Evaluation
from campaign.board.ai.objectives import Objective, is_prey
from campaign.board.ai.plan import Plan
from campaign.board.ai.threats import EnemyTurn, Threats
from campaign.board.ai.weights import Weights
from campaign.board.game import MapGame
from campaign.board.rules import enemy_phase, hero_phase
from campaign.board.rules.actions import Verb, ability_in, decode, encode, thing_of
from campaign.board.rules.figures import CreatureFigure, HeroFigure, area_of
from campaign.board.rules.ties import safest_step
from campaign.board.state import PendingDuel

END: Final = encode(Verb.END)

# Every action costs a little, so that a hero with nothing to gain stays put.
_EFFORT: Final = 0.01
# A duel is reckoned with hope, and its loss with a limit, since one in the way has to be fought anyway.
_PRIZE_CARD: Final = 0.5
_TOLL_COIN: Final = 0.2
_HEAD_START_CHANCE: Final = 0.08
_DUEL_CHANCE: Final = 0.75
_WORST_DUEL: Final = 12.0
# These keep a turn's cost in bounds, however many links, targets and abilities there are.
_MOST_MOVES: Final = 6
_MOST_TARGETS: Final = 4
_MOST_CONTINUED: Final = 3
_MOST_ENEMY_PHASES: Final = 30
# With a pack that refills, one more free use can look good for ever, and nobody wants to watch a hundred.
_ENOUGH_FREE_USES: Final = 12
_POSSIBLE_GAIN: Final = 3.0


class Option(NamedTuple):
    """A first action, what the best turn that starts with it gains over doing nothing, and where it leads.

    A duel on the way counts as won in `after`; `risk` is what has been taken off the gain for it.
    """

    gain: float
    action: int
    after: MapGame
    risk: float = 0.0


class _Line(NamedTuple):
    """Where some actions lead. Its value is before the enemy phase, and counts `risk` and `setup`."""

    value: float
    actions: tuple[int, ...]
    state: MapGame
    is_final: bool
    risk: float = 0.0
    setup: float = 0.0
    has_use: bool = False


def _forgone_by_paying(state: MapGame, duel: PendingDuel) -> float:
    """What a toll costs in later chapters, which a position on this map does not show."""
    toll, prize = duel.encounter.toll, duel.encounter.win
    if toll is None:
        return 0.0
    cards = len(prize.cards) if prize and duel.id not in state.won else 0
    return _PRIZE_CARD * cards + _TOLL_COIN * min(sum(toll.cost.values()), 5)


class Search:
    """`steps` counts the actions tried and the creatures' turns foreseen."""

    def __init__(
        self, state: MapGame, weights: Weights, orders: Mapping[str, Objective] | None = None
    ) -> None:
        self.state = state
        self.weights = weights
        self.plan = Plan(state, weights, orders)
        self.evaluation = Evaluation(self.plan)
        self.threats = Threats(self.evaluation)
        self.steps = 1
        self._idle = _Line(self.evaluation.value(state), (), state, False)
        self._turns: dict[tuple[int, ...], EnemyTurn] = {}

    def movers(self) -> list[HeroFigure]:
        """The heroes whose turn it is. One who has begun a turn finishes it first."""
        state = self.state
        return sorted(
            [hero for hero in state.standing() if hero.seat == state.acting], key=lambda hero: hero.actions
        )

    def best(self) -> int:
        state = self.state
        if state.question is not None:
            return max(state.actions(), key=lambda action: self._after(self._idle, action).value)
        if state.phase != "hero":
            return self._settle_tie()
        for hero in self.movers():
            options = self.options(hero, 0.0)
            if options and options[0].gain > 0:
                return options[0].action
        return END

    def options(self, hero: HeroFigure, margin: float) -> list[Option]:
        """The hero's first actions, best first. Those more than `margin` behind may be left out."""
        lines = self._lines(hero)
        if not lines:
            return []
        lines.sort(key=lambda line: -line.value)
        threats, name = self.threats, hero.id
        turn = self._enemy_turn(self._idle)
        idle = best = self._idle.value + turn.value - threats.cost(self.state, turn.attacks, name)
        hope = max(0.0, turn.value) + (_POSSIBLE_GAIN + self.evaluation.pace if threats.has_gains else 0.0)
        # A push into a coming tide, say, pays only in the enemy phase.
        hope_for_use = 0.0 if threats.is_simple(self.state) else _POSSIBLE_GAIN / 2
        limit = len(self._turns) + _MOST_ENEMY_PHASES
        found: dict[int, Option] = {}
        for line in lines:
            if len(self._turns) > limit:
                break
            if line.value + hope + margin + (hope_for_use if line.has_use else 0.0) <= best:
                continue
            score, first = line.value, line.actions[0]
            if line.state.outcome is None:
                turn = self._enemy_turn(line)
                score += turn.value - threats.cost(line.state, turn.attacks, name)
            if first not in found or score - idle > found[first].gain:
                found[first] = Option(score - idle, first, line.state, line.risk)
                best = max(best, score)
        return sorted(found.values(), key=lambda each: -each.gain)

    def _lines(self, hero: HeroFigure) -> list[_Line]:
        """The ways to spend up to two actions, and one that is free before them."""
        lines = [self._after(self._idle, action) for action in self._candidates(self.state, hero, -1)]
        going_on, others = [], []
        for line in lines:
            verb = decode(line.actions[0])[0]
            if verb is Verb.MOVE:
                going_on.append(line)
            elif verb is not Verb.BRACE and verb is not Verb.DROP:
                others.append(line)
        others.sort(key=lambda line: -line.value)
        going_on += others[:_MOST_CONTINUED]
        # An ability may do little but make the next action count, so each is followed up once.
        followed = {decode(line.actions[0])[:3] for line in going_on}
        for line in others[_MOST_CONTINUED:]:
            use = decode(line.actions[0])[:3]
            if (use[0] is Verb.ABILITY or use[0] is Verb.USE) and use not in followed:
                followed.add(use)
                going_on.append(line)
        for line in going_on:
            seconds = self._continued(line, hero)
            lines += seconds
            if seconds and not hero_phase.cost_of(self.state, line.actions[0]):
                lines += self._continued(max(seconds, key=lambda each: each.value), hero)
        return lines

    def _continued(self, line: _Line, hero: HeroFigure) -> list[_Line]:
        moved = line.state.hero(hero.id)
        if line.is_final or moved is None or not moved.actions or not moved.health:
            return []
        return [self._after(line, action) for action in self._candidates(line.state, moved, hero.area)]

    def _candidates(self, state: MapGame, hero: HeroFigure, origin: int) -> list[int]:
        """The legal actions that are worth trying. None goes back to `origin`."""
        steps = [area for area in hero_phase.steps_of(state, hero) if area != origin] if hero.actions else []
        if len(steps) > _MOST_MOVES:
            steps = self._best_steps(hero, steps)
        actions = [encode(Verb.MOVE, hero.number, area) for area in steps]
        aimed: dict[tuple[int, int], list[int]] = {}
        for action in hero_phase.actions_in_place(state, hero):
            verb, _, target, _ = decode(action)
            if verb is Verb.ABILITY and not self.weights.uses_abilities:
                continue
            if (
                verb is Verb.USE
                and state.free_uses >= _ENOUGH_FREE_USES
                and not hero_phase.cost_of(state, action)
            ):
                continue
            if verb is Verb.STRIKE or verb is Verb.USE or verb is Verb.ABILITY:
                aimed.setdefault((int(verb), target), []).append(action)
            elif verb is not Verb.BRACE or (state.creatures and self.weights.caution):
                actions.append(action)
        for group in aimed.values():
            actions += group if len(group) == 1 else self._best_targets(state, hero, group)
        return actions

    def _best_steps(self, hero: HeroFigure, steps: list[int]) -> list[int]:
        assignment = self.plan.assignments.get(hero.id)
        if assignment is None:
            return steps[:_MOST_MOVES]
        door = -1 if assignment.objective is None else assignment.objective.number
        distances = assignment.distances
        return sorted(steps, key=lambda area: -1 if area == door else distances[area])[:_MOST_MOVES]

    def _best_targets(self, state: MapGame, hero: HeroFigure, group: list[int]) -> list[int]:
        """One of each set of like creatures, with the quarry, the weak and the near first."""
        verb, _, target, _ = decode(group[0])
        if verb is not Verb.STRIKE and ability_in(state, verb, target).aim is None:
            return group
        distances, quarry = state.routes.distances(hero.area), self.evaluation.quarry
        wanted = {each.area for each in self.plan.jobs + self.plan.finish}
        crowded = set() if verb is Verb.STRIKE else {each.area for each in state.creatures}
        ranks: dict[tuple[bool, int, int, int, str], int] = {}
        for action in group:
            place = decode(action)[3]
            thing = state.creatures[place] if verb is Verb.STRIKE else thing_of(state, place)
            area = area_of(thing)
            if isinstance(thing, CreatureFigure):
                like = thing.kind.id + "".join([status.id for status in thing.memory.statuses])
                ranks.setdefault((thing.id not in quarry, thing.health, distances[area], area, like), action)
            elif isinstance(thing, HeroFigure):
                ranks[False, thing.health, distances[area], area, thing.id] = action
            else:
                ranks[area not in wanted, int(area not in crowded), distances[area], area, ""] = action
        return [ranks[rank] for rank in sorted(ranks)[:_MOST_TARGETS]]

    def _after(self, line: _Line, action: int) -> _Line:
        state = line.state.copy()
        state.apply(action)
        self.steps += 1
        actions = (*line.actions, action)
        if state.duel is not None or state.question is not None:
            value, state = self._settled(state, 2)
            risk = self.evaluation.value(state) - value
            return _Line(value - _EFFORT * len(actions), actions, state, True, risk)
        verb, number, target, _ = decode(action)
        is_final = state.outcome is not None or (verb is Verb.MOVE and target in state.hidden)
        setup, is_use = line.setup, verb is Verb.ABILITY or verb is Verb.USE
        if is_use and state.outcome is None:
            setup = self.evaluation.setup(state, line.state.heroes[number].id)
        value = self.evaluation.value(state) + setup - _EFFORT * len(actions)
        return _Line(value, actions, state, is_final, 0.0, setup, line.has_use or is_use)

    def _settled(self, state: MapGame, depth: int) -> tuple[float, MapGame]:
        """The value of a position that waits for a duel or an answer, and the likeliest one to follow."""
        if depth and state.duel is not None:
            won, lost = state.copy(), state.copy()
            won.settle_duel(True)
            lost.settle_duel(False, clearly=state.duel.head_start < 0)
            gain, after = self._settled(won, depth - 1)
            loss = min(_WORST_DUEL, gain - self._settled(lost, 0)[0])
            seconded = 0.0 if state.duel.ally is None else 0.2
            lead = _HEAD_START_CHANCE * state.duel.head_start
            risk = max(0.05, 1 - _DUEL_CHANCE - lead) * loss * min(1.0, 0.1 * loss + 0.2)
            return gain - risk + seconded + _forgone_by_paying(state, state.duel), after
        if depth and state.question is not None:
            found = []
            for action in state.actions():
                answered = state.copy()
                answered.apply(action)
                found.append(self._settled(answered, depth - 1))
            return max(found, key=lambda each: each[0])
        return self.evaluation.value(state), state

    def _enemy_turn(self, line: _Line) -> EnemyTurn:
        """Lines that differ only in order or in bracing share one."""
        state = line.state
        if state.duel is not None or state.question is not None or state.phase != "hero":
            return EnemyTurn([], 0.0)
        marks = [hero.area for hero in state.heroes]
        for hero in state.heroes:
            marks.append(hero.health)
        for creature in state.creatures:
            marks.append(creature.area)
            marks.append(creature.health)
        marks += sorted([each for each in line.actions if decode(each)[0] > Verb.TEND])
        key = tuple(marks)
        turn = self._turns.get(key)
        if turn is None:
            self.steps += 1 + len(state.creatures) // (4 if self.threats.is_simple(state) else 1)
            value = line.value + line.risk - line.setup + _EFFORT * len(line.actions)
            turn = self._turns[key] = self.threats.enemy_turn(state, value)
        return turn

    def _settle_tie(self) -> int:
        """The safest of the steps that lead nearest to a lure, and furthest from what the party guards."""
        state, threats = self.state, self.threats
        actions = state.actions()
        verb, _, _, place = decode(actions[0])
        if verb is Verb.DEFEND_ALL:
            return actions[0]
        if verb is not Verb.STEP or not (threats.lures or state.goal.guarded):
            return encode(Verb.SAFEST)
        creature = state.creatures[place]
        gates = [gate for lure, gate in threats.lures if is_prey(creature, lure)]
        drifts = {
            step: (
                step in state.goal.guarded,
                min([gate[step] for gate in gates], default=0),
                -min([gate[step] for gate in threats.guards], default=0),
            )
            for step in enemy_phase.intent_of(state, creature).steps
        }
        best = min(drifts.values())
        steps = [step for step, drift in drifts.items() if drift == best]
        return encode(Verb.STEP, 0, safest_step(state, creature, steps), place)
