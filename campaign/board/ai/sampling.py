"""Worlds that players can imagine: the map as they see it, where nothing happens that they do not know of."""

from typing import TypeVar

from campaign.board.state import ROUNDS_FORESEEN, MapState, Sight

State = TypeVar("State", bound=MapState)


def imagine(state: State, sight: Sight) -> State:
    """A copy without unannounced events, the contents of caches, decks and hidden areas, and far arrivals."""
    world = state.copy()
    if state.sight == "true":
        world.horizon = state.turn + ROUNDS_FORESEEN
    world.sight = sight
    return world
