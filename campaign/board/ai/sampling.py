"""Worlds that players can imagine: the map as they see it, where nothing happens that they do not know of."""

from typing import TypeVar

from campaign.board.rules.goals.quarry import quarry
from campaign.board.state import ROUNDS_FORESEEN, MapState, Sight

State = TypeVar("State", bound=MapState)


def imagine(state: State, sight: Sight) -> State:
    """A copy without unannounced events, the contents of caches, decks and hidden areas, and far arrivals."""
    world = state.copy()
    if state.sight == "true":
        world.horizon = state.turn + ROUNDS_FORESEEN
    world.sight = sight
    if sight == "sampled" and _sees_quarry(world):
        world.counted_until = world.horizon
    return world


def _sees_quarry(state: MapState) -> bool:
    """While they do, players cannot tell whether more are to come. Afterwards the goal itself shows it."""
    goal = state.goal
    hunts = [each.defeated for way in (goal.required, *goal.ways) for each in way if each.defeated]
    return bool(hunts) and all(quarry(state, () if names == "all" else names) for names in hunts)
