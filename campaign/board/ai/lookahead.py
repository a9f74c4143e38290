"""`hard`: each promising action is played on for some rounds by `normal`, and the best outcome decides.

Attacks take their mean toll in place of a roll, so one playout of each action is enough to compare them.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from campaign.board.ai.objectives import Objective
from campaign.board.ai.search import END, Option, Search
from campaign.board.ai.threats import play_enemy_phase
from campaign.board.ai.weights import NORMAL, WIN, Weights
from campaign.board.game import MapGame
from campaign.board.rules.hero_phase import cost_of
from campaign.board.state import PEOPLE

STEPS: Final = 6000
"""No further round is begun after a decision has taken so many of a search's steps."""

_ROUNDS: Final = 3
_MOST_CANDIDATES: Final = 6
_MARGIN: Final = 1.5
_LONGEST_ROUND: Final = 60
# Playouts are rough, so an action's worth in this turn still counts.
_TRUST: Final = 0.3
_EARLY_PROGRESS: Final = 0.25


class _Playout:
    def __init__(self, root: Search, option: Option, orders: Mapping[str, Objective] | None) -> None:
        self.root = root
        self.orders = orders
        self.action = option.action
        self.world = root.state.copy()
        self.gains = _TRUST * option.gain
        self.steps = 0
        self._next: int | None = option.action

    def score(self) -> float:
        return self.gains + self.root.evaluation.value(self.world)

    def play_round(self) -> None:
        world, turn = self.world, self.world.turn
        for _ in range(_LONGEST_ROUND):
            if world.outcome is not None or world.turn > turn or self.steps > STEPS:
                break
            if world.duel is not None:
                self._fight()
                continue
            action, self._next = self._next, None
            if action is None:
                search = Search(world, self.root.weights, self.orders)
                action = search.best()
                self.steps += search.steps + 4
            if action == END and world.acting == PEOPLE:
                self._face_enemies()
            else:
                world.apply(action)
        if world.outcome is None:
            self.gains += _EARLY_PROGRESS * self.root.evaluation.progress(world)
        elif world.outcome.winners:
            self.gains += WIN / 20

    def _fight(self) -> None:
        lost = self.world.copy()
        lost.settle_duel(False)
        self.world.settle_duel(True)
        value = self.root.evaluation.value
        self.gains -= 0.25 * min(12.0, value(self.world) - value(lost))

    def _face_enemies(self) -> None:
        world, threats = self.world, self.root.threats
        before = world.copy()
        for hero in before.heroes:
            hero.actions = 0
        blows = play_enemy_phase(world)[1]
        turn = threats.of_blows(world, blows)
        self.gains += turn.value - threats.cost(before, turn.attacks, "")


def best_action(
    state: MapGame, orders: Mapping[str, Objective] | None = None, weights: Weights = NORMAL
) -> int:
    root = Search(state, weights, orders)
    options = _candidates(root)
    if len(options) < 2:
        return options[0].action if options else root.best()
    playouts = [_Playout(root, option, orders) for option in options]
    spent = root.steps
    for played in range(1, _ROUNDS + 1):
        for number, playout in enumerate(playouts):
            if spent > STEPS and played == 1:
                playouts = playouts[: max(1, number)]
                break
            spent -= playout.steps
            playout.play_round()
            spent += playout.steps
        playouts.sort(key=lambda each: -each.score())
        if played > 1:
            playouts = playouts[:3]
        if spent + spent // played > STEPS:
            break
    return playouts[0].action


def _candidates(root: Search) -> list[Option]:
    """Each with how far it falls behind its hero's best. `normal`'s own action comes first."""
    state = root.state
    if state.question is not None:
        return [Option(0.0, action) for action in state.actions()]
    if state.phase != "hero":
        return []
    found: list[Option] = []
    has_gain = False
    for hero in root.movers():
        options = root.options(hero, _MARGIN)
        if not options:
            continue
        best = max(0.0, options[0].gain)
        # Once one hero has something to do, the others only offer to go first.
        for gain, action in options[:1] if has_gain else options:
            if gain > best - _MARGIN and (gain > 0 or cost_of(state, action)):
                found.append(Option(gain - best - (0.05 if has_gain else 0.0), action))
        has_gain = has_gain or best > 0
    if not has_gain:
        found.insert(0, Option(0.0, END))
    return sorted(found, key=lambda each: -each.gain)[:_MOST_CANDIDATES]
