"""Statuses: how they come, and how they run out."""

from campaign.board.present import log
from campaign.board.rules.figures import Figure, Status, Thing
from campaign.board.rules.triggers import queue
from campaign.board.state import MapState
from campaign.board.words.context import roles_of


def add_status(state: MapState, owner: Thing, name: str, rounds: int | None, cause: Figure | None) -> None:
    """One that it has already stays, for the longer of the two times."""
    memory = state.memory_of(owner)
    first = state.turn + (state.phase != "hero")
    status = Status(name, first, 0 if rounds is None else first + rounds - 1, state.ref(cause))
    for held in memory.statuses:
        if held.id == name:
            status = status._replace(
                first=held.first, last=held.last and status.last and max(held.last, status.last)
            )
    others = tuple([held for held in memory.statuses if held.id != name])
    state.set_memory(owner, memory._replace(statuses=(*others, status)))
    if len(others) == len(memory.statuses):
        log.status_changed(state, owner, name, True)


def remove_status(state: MapState, owner: Thing, name: str) -> None:
    memory = state.memory_of(owner)
    left = tuple([held for held in memory.statuses if held.id != name])
    if len(left) < len(memory.statuses):
        state.set_memory(owner, memory._replace(statuses=left))
        log.status_changed(state, owner, name, False)


def running_out(state: MapState, round_: int) -> list[tuple[Thing, Status]]:
    """The statuses whose last round this is."""
    owners: list[Thing] = [*state.figures(), *sorted(state.places)]
    return [
        (owner, status)
        for owner in owners
        for status in state.memory_of(owner).statuses
        if 0 < status.last <= round_
    ]


def expire_statuses(state: MapState) -> bool:
    """At the end of a round. Says whether any ran out."""
    ended = running_out(state, state.turn) if state.scenario.statuses else []
    for owner, status in ended:
        remove_status(state, owner, status.id)
        if (feature := state.board.features["statuses"].get(status.id)) is not None:
            for event in feature.events.get("expires", ()):
                queue(state, event, roles_of(state, owner, status.cause))
    return bool(ended)
