"""Creatures that come onto the map, and areas that come into sight."""

from campaign.board.compile import CREATURES, Wave
from campaign.board.present import log
from campaign.board.rules.figures import NO_MEMORY, CreatureFigure, Figure, Memory, Status
from campaign.board.rules.triggers import queue_events
from campaign.board.spec.limits import MOST_CREATURES
from campaign.board.spec.script import Bearing
from campaign.board.state import Arrival, MapState
from campaign.board.words.context import Context


def waves_in(state: MapState, round_: int) -> list[Wave]:
    """The spawns that come in a round, as the flags stand."""
    if state.sight != "true" and round_ > state.horizon:
        return []
    return [
        wave
        for wave in state.board.waves
        if wave.comes_in(round_) and state.allows(wave.spawn.when, wave.spawn.unless)
    ]


def arrivals_of(state: MapState, wave: Wave) -> list[Arrival]:
    spawn = wave.spawn
    first = wave.first_number if state.turn == spawn.round else None
    return new_arrivals(state, spawn.creature, state.board.numbers[spawn.area], wave.count, spawn, first)


def new_arrivals(
    state: MapState, kind: str, area: int, count: int, bearing: Bearing, first: int | None = None
) -> list[Arrival]:
    """Without a `first` number, they are numbered after all that the file's spawns name."""
    count = max(
        0, min(count, MOST_CREATURES - len(state.creatures) - len(state.waiting) - len(state.dormant))
    )
    if first is None:
        first = state.last_numbers.get(kind, 0) + 1
        state.last_numbers = {**state.last_numbers, kind: first + count - 1}
    spec = state.scenario.creatures[kind]
    memory = Memory(
        statuses=tuple([Status(name) for name in dict.fromkeys(bearing.statuses or spec.statuses)]),
        items=bearing.items or spec.items,
        given=bearing.with_,
        home=None if state.board.is_plain else area,
        mind=bearing.mind,
        route=tuple([state.board.numbers[stop] for stop in bearing.route or spec.route]),
    )
    side, memory = bearing.side or spec.side or CREATURES, NO_MEMORY if memory == NO_MEMORY else memory
    return [Arrival(kind, area, first + place, side, memory) for place in range(count)]


def figure_of(state: MapState, arrival: Arrival) -> CreatureFigure:
    kind, area, number, side, memory = arrival
    return CreatureFigure(f"{kind}-{number}", state.board.kinds[kind], number, area, side, memory)


def place(state: MapState, arrival: Arrival, *, quietly: bool = False) -> None:
    if arrival.area in state.hidden:
        state.dormant += (arrival,)
        return
    creature = figure_of(state, arrival)
    note_stop(creature)
    state.creatures.append(creature)
    if not quietly:
        log.creature_in_area(state, "creature-arrived", "arrives in", creature)
        queue_events(state, "arrives", Context(creature, None, None, creature.area))


def bring(state: MapState, arrivals: list[Arrival]) -> None:
    """The party sees every creature before it acts (M4), so after the hero phase they wait for
    the next round.
    """
    if state.phase == "hero":
        for arrival in arrivals:
            place(state, arrival)
    else:
        state.waiting += tuple(arrivals)


def note_stop(creature: CreatureFigure) -> None:
    """A creature that stands on its next stop turns to the one after, however it came there."""
    route, stop = creature.memory.route, creature.memory.stop
    for _ in route:
        if route[stop] != creature.area:
            break
        stop = (stop + 1) % len(route)
    if stop != creature.memory.stop:
        creature.memory = creature.memory._replace(stop=stop)


def reveal(state: MapState, area: int, finder: Figure | None) -> None:
    if area not in state.hidden:
        return
    if state.sight != "true":
        state.halted = state.sight == "forecast"
        return
    state.hidden -= {area}
    state.disclosures += 1
    state.update_ground()
    log.area_revealed(state, area)
    woken = [arrival for arrival in state.dormant if arrival.area == area]
    state.dormant = tuple([arrival for arrival in state.dormant if arrival.area != area])
    bring(state, woken)
    queue_events(state, "revealed", Context(finder, here=area))
