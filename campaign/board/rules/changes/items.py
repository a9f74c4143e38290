"""Items on their way between the pack, the ground and the figures that carry them."""

from campaign.board.present import log
from campaign.board.rules.figures import CreatureFigure, Figure, HeroFigure, Thing
from campaign.board.rules.triggers import queue_events
from campaign.board.state import MapState
from campaign.board.words.context import Context


def without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    """With one copy of `item` fewer."""
    place = items.index(item)
    return items[:place] + items[place + 1 :]


def holder(state: MapState, item: str, owner: Thing | None) -> Thing | None:
    """Who holds an item that `owner` gets. None is the pack, where heroes keep all that is not carried."""
    if state.scenario.items[item].carried:
        return state.standing()[0] if owner is None and state.standing() else owner
    return None if isinstance(owner, HeroFigure) else owner


def held_by(state: MapState, owner: Thing | None) -> tuple[str, ...]:
    return state.pack if owner is None else state.memory_of(owner).items


def give(state: MapState, item: str, owner: Thing | None) -> None:
    """One that is down or gone cannot carry anything, so the item then lies in its area."""
    keeper = holder(state, item, owner)
    if isinstance(keeper, Figure) and not keeper.health:
        keeper = keeper.area
    put(state, item, keeper)
    log.item_given(state, item, keeper)
    if not isinstance(keeper, int):
        queue_events(state, "takes", Context(owner if keeper is None else keeper), item)


def put(state: MapState, item: str, keeper: Thing | None) -> None:
    _set_held(state, keeper, (*held_by(state, keeper), item))


def take_away(state: MapState, item: str, keeper: Thing | None) -> None:
    _set_held(state, keeper, without(held_by(state, keeper), item))


def drop(state: MapState, figure: Figure, items: tuple[str, ...]) -> None:
    for item in items:
        take_away(state, item, figure)
        give(state, item, figure.area)


def at_hand(state: MapState, owner: Thing) -> list[tuple[str, Thing | None]]:
    """Each item that a figure or an area has, with its holder. A hero also has all that is in the pack."""
    found: list[tuple[str, Thing | None]] = [(item, owner) for item in held_by(state, owner)]
    if not isinstance(owner, int | CreatureFigure):
        found += [(item, None) for item in state.pack]
    return found


def _set_held(state: MapState, keeper: Thing | None, items: tuple[str, ...]) -> None:
    if keeper is None:
        state.pack = items
    else:
        state.set_memory(keeper, state.memory_of(keeper)._replace(items=items))
