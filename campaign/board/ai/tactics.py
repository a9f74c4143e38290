"""The computer as a party on the map, or as the companions in one."""

from typing import Final

from campaign.board.ai import lookahead, reasons
from campaign.board.ai.companions import bound_action
from campaign.board.ai.plan import Plan
from campaign.board.ai.sampling import imagine
from campaign.board.ai.search import END, Search
from campaign.board.ai.weights import BEGINNER, NORMAL, Weights
from campaign.board.game import MapGame
from campaign.board.rules.actions import Verb, decode
from campaign.core.rng import Rng
from campaign.core.tactics import Tactics

_SECOND_BEST_PERCENT: Final = 15


class PartyTactics(Tactics[MapGame]):
    def normal(self, world: MapGame, rng: Rng) -> int:
        bound = bound_action(world)
        return decide(world, NORMAL, rng) if bound is None else bound

    def easy(self, world: MapGame, rng: Rng) -> int:
        """Underrates attacks, never looks a round ahead, and now and then takes the second-best turn."""
        if (bound := bound_action(world)) is not None:
            return bound
        if world.phase != "hero" or world.question or not rng.chance(_SECOND_BEST_PERCENT):
            return decide(world, BEGINNER, rng)
        search = Search(_own_copy(world, rng), BEGINNER)
        for hero in search.movers():
            if options := [each for each in search.options(hero, 1.0) if each.gain > 0]:
                return options[:2][-1].action
        return END

    def hard(self, world: MapGame, rng: Rng) -> int:
        bound = bound_action(world)
        return lookahead.best_action(_own_copy(world, rng)) if bound is None else bound

    def reason(self, world: MapGame, action: int) -> str:
        if world.request:
            return "the companion thinks it best"
        return reasons.reason(imagine(world, "sampled"), action)


TACTICS: Final = PartyTactics()


def decide(world: MapGame, weights: Weights, rng: Rng) -> int:
    first = world.actions()[0]
    if first == END or decode(first)[0] is Verb.DEFEND_ALL:
        return first
    return Search(_own_copy(world, rng), weights).best()


def sees_way(game: MapGame) -> bool:
    """Whether the party knows how to reach its goal, and does not have to explore."""
    return not Plan(imagine(game, "sampled"), NORMAL).is_exploring


def _own_copy(world: MapGame, rng: Rng) -> MapGame:
    """With dice of its own, so that those to come change no move."""
    return world.sample(world.decider, rng)
