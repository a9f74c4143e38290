"""Figures that change their area, by their own steps or by force, and links that open and shut."""

from typing import Literal, TypeAlias

from campaign.board.paths.routes import Ends
from campaign.board.present import log
from campaign.board.rules.changes import arrivals, health
from campaign.board.rules.figures import CreatureFigure, Figure
from campaign.board.rules.goals.endings import finish
from campaign.board.rules.goals.progress import advance_task, breaks_in, catching_task
from campaign.board.rules.triggers import queue_events
from campaign.board.state import MapState
from campaign.board.words.context import Context
from campaign.core.wording import sentence

Manner: TypeAlias = Literal["walks", "pushed", "pulled", "placed"]


def move(state: MapState, figure: Figure, area: int, manner: Manner) -> None:
    origin, figure.area = figure.area, area
    log.moved(state, figure, origin, manner)
    queue_events(state, "leaves", Context(figure, None, None, origin, origin))
    if not isinstance(figure, CreatureFigure):
        if area not in state.visited:
            state.visited |= {area}
        arrivals.reveal(state, area, figure)
    queue_events(state, "enters", Context(figure, None, None, area, origin))
    if isinstance(figure, CreatureFigure):
        _creature_enters(state, figure, area)


def _creature_enters(state: MapState, creature: CreatureFigure, area: int) -> None:
    if creature.memory.route:
        arrivals.note_stop(creature)
    if (task := catching_task(state, creature, area)) is not None:
        health.defeat(state, creature, None, caught=True)
        advance_task(state, task)
    elif breaks_in(state, creature, area):
        finish(
            state,
            False,
            "area-lost",
            sentence(f"{creature.name} has got through to {state.board.area_name(area)}"),
        )


def forced_step(state: MapState, figure: Figure, origin: int, *, away: bool) -> int | None:
    """Where a push from `origin`, or a pull to it, takes a figure: the first area by id that serves.

    It obeys one-way links and full areas, and never puts an enemy into an area that the party guards.
    """
    if "pushed" in figure.stats.forbidden:
        return None
    distances = state.routes.distances(origin)
    for area in state.ground.exits[figure.area]:
        serves = (
            distances[area] > distances[figure.area] if away else distances[area] < distances[figure.area]
        )
        if (
            serves
            and state.has_room(area)
            and not (isinstance(figure, CreatureFigure) and breaks_in(state, figure, area))
        ):
            return area
    return None


def set_link(state: MapState, link: Ends, *, shut: bool) -> None:
    """M3."""
    if shut != (link in state.shut):
        state.shut ^= {link}
        state.update_ground()
        log.link_changed(state, link)
