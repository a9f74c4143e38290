"""Changing counters, and paying with them."""

from collections.abc import Mapping

from campaign.board.present import log
from campaign.board.rules.figures import Thing
from campaign.board.rules.triggers import queue_events
from campaign.board.state import MapState
from campaign.board.words.context import Context


def set_counter(state: MapState, name: str, subject: Thing | None, value: int) -> None:
    """`subject` is whom the change is about. It owns the counter only if each has its own."""
    kind = state.scenario.counters[name]
    value, before = max(0, min(value, kind.at_most)), state.counter(name, subject)
    if value == before:
        return
    owner = subject if kind.each else None
    memory = state.memory_of(owner)
    state.set_memory(owner, memory._replace(counters={**memory.counters, name: value}))
    if kind.shown:
        log.counted(state, name, owner, value, value - before)
    queue_events(state, "counted", Context(subject), name)


def can_pay(state: MapState, payer: Thing | None, cost: Mapping[str, int]) -> bool:
    return all(state.counter(name, payer) >= amount for name, amount in cost.items())


def pay(state: MapState, payer: Thing | None, cost: Mapping[str, int]) -> None:
    for name, amount in cost.items():
        set_counter(state, name, payer, state.counter(name, payer) - amount)
