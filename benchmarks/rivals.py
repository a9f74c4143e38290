"""Players that exist only to measure `hard` against. None is offered in play."""

from dataclasses import dataclass, field
from math import log, sqrt

from campaign.ai.players import tactics_for
from campaign.ai.search import race
from campaign.core.tactics import Effort

EXPLORATION = 0.35


def all_seeing(game, rng):
    """The search of `hard`, shown every hidden card and the order of every deck, but no die to come."""
    tactics = tactics_for(game.kind)

    def deal():
        world = game.copy()
        world.rng = rng.split()
        return world

    return race(deal(), tactics, rng, deal, tactics.effort(game))


def brief_effort(game):
    """A fifth of the budget of `hard`. A tree search never stops early, so the whole would take hours."""
    effort = tactics_for(game.kind).effort(game)
    return Effort(effort.steps // 5, effort.turns)


def brief_race(game, rng):
    known = game.sample(game.decider, rng)
    return race(
        known, tactics_for(game.kind), rng, lambda: known.sample(game.decider, rng), brief_effort(game)
    )


@dataclass(slots=True)
class Node:
    visits: int = 0
    offered: int = 0
    reward: float = 0.0
    children: dict = field(default_factory=dict)

    def promise(self):
        return self.reward / self.visits + EXPLORATION * sqrt(log(self.offered) / self.visits)


def brief_tree(game, rng):
    """Single-observer information-set MCTS (Cowling, Powley and Whitehouse, 2012).

    It has the candidates, playouts, evaluation and number of steps of `brief_race`, and spends them all.
    """
    tactics, seat = tactics_for(game.kind), game.decider
    known = game.sample(seat, rng)
    effort, candidates = brief_effort(game), tactics.candidates(known)
    if len(candidates) == 1:
        return candidates[0]
    root, spent, last_turn = Node(), 0, game.turn + effort.turns
    while spent < effort.steps:
        world = known.sample(seat, rng)
        path = descend(root, world, tactics, last_turn)
        spent += len(path) + 2
        while world.outcome is None and world.turn < last_turn:
            world.apply(tactics.playout(world, rng))
            spent += 1
        worth = [worth_for(each, world, tactics) for each in range(world.seat_count)]
        for mover, node in path:
            node.visits += 1
            node.reward += worth[mover]
    (_, action), _ = max(root.children.items(), key=lambda child: child[1].visits)
    return action


def descend(node, world, tactics, last_turn):
    """Play down the tree, as far as one new node."""
    path = []
    while world.outcome is None and world.turn < last_turn and (not path or node.visits):
        mover = world.decider
        children = {
            each: node.children.setdefault((mover, each), Node()) for each in tactics.candidates(world)
        }
        for child in children.values():
            child.offered += 1
        untried = [action for action, child in children.items() if not child.visits]
        action = untried[0] if untried else max(children, key=lambda each: children[each].promise())
        node = children[action]
        path.append((mover, node))
        world.apply(action)
    return path


def worth_for(seat, world, tactics):
    if world.outcome is None:
        return tactics.evaluate(world, seat)
    return float(seat in world.outcome.winners) if world.outcome.winners else 1 / world.seat_count
