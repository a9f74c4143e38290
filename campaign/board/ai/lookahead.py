"""`hard`: each promising action is played on for some rounds by `normal`, and the best outcome decides.

Attacks are charged at their mean cost in place of a roll, so one playout of each action is enough. Each
round is weighed by a plan of its own, so that a playout is paid for the jobs that it opens.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from campaign.board.ai.evaluation import Evaluation
from campaign.board.ai.objectives import Objective
from campaign.board.ai.plan import Plan
from campaign.board.ai.search import END, Option, Search
from campaign.board.ai.threats import Attack, play_enemy_phase
from campaign.board.ai.weights import NORMAL, WIN
from campaign.board.game import MapGame
from campaign.board.rules.hero_phase import cost_of
from campaign.board.state import PEOPLE

STEPS: Final = 3000
"""A decision's budget, in the steps of `Search`. A round is begun only if it is likely to fit."""

_ROUNDS: Final = 4
_MOST_CANDIDATES: Final = 6
_FINALISTS: Final = 3
_MARGIN: Final = 2.0
_MOST_TURNS_IN_A_ROUND: Final = 20
_PLAN_STEPS: Final = 4
# Playouts are rough, so an action's worth in this turn still counts.
_TRUST: Final = 0.3
_EARLY_PROGRESS: Final = 0.25


class _Playout:
    def __init__(self, root: Search, option: Option, orders: Mapping[str, Objective] | None) -> None:
        self.root = root
        self.orders = orders
        self.action = option.action
        self.world = option.after.copy()
        self.gains = _TRUST * option.gain - option.risk
        self.steps = 0
        self._is_ending = option.action == END
        self._evaluation = root.evaluation
        # What the later rounds' evaluations have to be raised by, to go on from the first one's.
        self._offset = self._progress = 0.0
        # The part of a point of health that each hero has yet to lose.
        self._wounds: dict[str, float] = {}

    def score(self) -> float:
        if self.world.outcome is not None:
            return self.gains + self.root.evaluation.value(self.world)
        return self.gains + self._offset + self._evaluation.value(self.world)

    def _plan_afresh(self) -> None:
        """The quarry has moved and new jobs have opened. The pace stays, or dawdling would raise the pay."""
        world, root = self.world, self.root
        self._offset += self._evaluation.value(world)
        self._progress += self._evaluation.progress(world)
        weights = root.weights._replace(pace=root.evaluation.pace, hurry=0.0)
        self._evaluation = Evaluation(Plan(world.copy(), weights, self.orders))
        self._offset -= self._evaluation.value(world)
        self._progress -= self._evaluation.progress(world)
        self.steps += _PLAN_STEPS

    def play_round(self) -> None:
        turn = self.world.turn
        if turn > self.root.state.turn and self.world.outcome is None:
            self._plan_afresh()
        idle: set[str] = set()
        for _ in range(_MOST_TURNS_IN_A_ROUND):
            world = self.world
            if world.outcome is not None or world.turn > turn or self.steps > STEPS:
                break
            if world.duel is not None:
                world.settle_duel(True)
            elif world.question is not None or world.phase != "hero":
                world.apply(Search(world, self.root.weights, self.orders).best())
            elif self._is_ending or not self._take_turn(idle):
                self._is_ending = False
                self._end_turn()
        if self.world.outcome is None:
            self.gains += _EARLY_PROGRESS * (self._progress + self._evaluation.progress(self.world))
        elif self.world.outcome.winners:
            self.gains += WIN / 20

    def _take_turn(self, idle: set[str]) -> bool:
        """A whole turn of the next hero who has anything to gain. False if nobody has."""
        world = self.world
        if not any(hero.actions and hero.id not in idle for hero in world.heroes):
            return False
        search = Search(world, self.root.weights, self.orders)
        best: Option | None = None
        for hero in search.movers():
            if best is None and hero.actions and hero.id not in idle:
                options = search.options(hero, 0.0)
                best = options[0] if options and options[0].gain > 0 else None
                after = None if best is None else best.after.hero(hero.id)
                if after is None or hero.actions - after.actions == 1:
                    idle.add(hero.id)
        self.steps += search.steps + _PLAN_STEPS
        if best is not None:
            self.world = best.after
            self.gains -= best.risk
        return best is not None

    def _end_turn(self) -> None:
        world, threats = self.world, self.root.threats
        if world.acting != PEOPLE:
            world.apply(END)
            return
        before = world.copy()
        for hero in before.heroes:
            hero.actions = 0
        self.steps += len(world.creatures)
        turn = threats.of_blows(world, play_enemy_phase(world)[1])
        self.gains += turn.value - threats.cost(before, turn.attacks, "")
        if world.outcome is None and turn.attacks:
            self._wound(before, turn.attacks)

    def _wound(self, before: MapGame, attacks: list[Attack]) -> None:
        """Heroes lose the health that they can expect to, short of falling. That has been charged already."""
        world = self.world
        self.gains += self._evaluation.value(world)
        for targets, chances, damage in attacks:
            was, hero = before.hero(targets[0].id), world.hero(targets[0].id)
            if was is not None and hero is not None and hero.health and hero.can_be_hurt:
                loss = chances[was.defending_stance] * max(0, damage - targets[0].stats.armour)
                whole, self._wounds[hero.id] = divmod(self._wounds.get(hero.id, 0.5) + loss, 1)
                hero.health = max(1, hero.health - int(whole))
        self.gains -= self._evaluation.value(world)


def best_action(state: MapGame, orders: Mapping[str, Objective] | None = None) -> int:
    root = Search(state, NORMAL, orders)
    options = _candidates(root)
    if len(options) < 2 or root.steps > STEPS // 2:
        return options[0].action if options else root.best()
    playouts = [_Playout(root, option, orders) for option in options]
    spent = root.steps
    for played in range(1, _ROUNDS + 1):
        before = spent
        for number, playout in enumerate(playouts):
            if spent > STEPS and played == 1:
                playouts = playouts[:number]
                break
            spent -= playout.steps
            playout.play_round()
            spent += playout.steps
        playouts.sort(key=lambda each: -each.score())
        cost = (spent - before) // len(playouts)
        if played > 1:
            playouts = playouts[:_FINALISTS]
        if spent + cost * len(playouts) > STEPS:
            break
    return playouts[0].action


def _candidates(root: Search) -> list[Option]:
    """Each with how far it falls behind its hero's best. `normal`'s own action comes first."""
    state = root.state
    if state.question is not None:
        answers = [Option(0.0, action, state.copy()) for action in state.actions()]
        for answer in answers:
            answer.after.apply(answer.action)
        return answers
    if state.phase != "hero":
        return []
    found: list[Option] = []
    has_gain = False
    for hero in root.movers():
        options = root.options(hero, 0.0 if has_gain else _MARGIN)
        if not options:
            continue
        best = max(0.0, options[0].gain)
        # Once one hero has something to do, the others only offer to go first.
        for option in options[:1] if has_gain else options:
            if option.gain > best - _MARGIN and (option.gain > 0 or cost_of(state, option.action)):
                found.append(option._replace(gain=option.gain - best - (0.05 if has_gain else 0.0)))
        has_gain = has_gain or best > 0
    if not has_gain:
        found.insert(0, Option(0.0, END, state))
    return sorted(found, key=lambda each: -each.gain)[:_MOST_CANDIDATES]
