"""Which creatures a goal or a condition wants defeated, and whether any is left (M18)."""

from campaign.board.compile import CREATURES, HEROES, Kind, Wave
from campaign.board.rules.figures import CreatureFigure
from campaign.board.spec.parts import kind_and_number
from campaign.board.state import MapState


def quarry(state: MapState, names: tuple[str, ...]) -> list[CreatureFigure]:
    """The creatures on the map that have one of these names; without names, all that `all` asks for."""
    if names:
        return [creature for creature in state.creatures if creature.is_among(names)]
    return [creature for creature in state.creatures if counts_for_all(state, creature.kind, creature.side)]


def counts_for_all(state: MapState, kind: Kind, side: str) -> bool:
    return (kind.encounter is not None or kind.can_be_hurt) and state.board.are_enemies(HEROES, side)


def side_of(state: MapState, wave: Wave) -> str:
    return wave.spawn.side or state.scenario.creatures[wave.spawn.creature].side or CREATURES


def are_defeated(state: MapState, names: tuple[str, ...]) -> bool:
    board = state.board
    for creature in state.creatures:
        if creature.is_among(names) if names else counts_for_all(state, creature.kind, creature.side):
            return False
    coming = [
        wave
        for wave in board.waves
        if wave.last_round > state.turn and state.allows(wave.spawn.when, wave.spawn.unless)
    ]
    arrivals = state.waiting + state.dormant
    if state.counted_until:
        seen = range(state.turn + 1, state.counted_until + 1)
        coming = [wave for wave in coming if any(wave.comes_in(round_) for round_ in seen)]
        arrivals = state.waiting
    if not names:
        kinds = [(wave.spawn.creature, side_of(state, wave)) for wave in coming]
        kinds += [(arrival.kind, arrival.side) for arrival in arrivals]
        return not any(counts_for_all(state, board.kinds[kind], side) for kind, side in kinds)
    for name in names:
        kind, number = kind_and_number(state.scenario, name)
        if name in board.awaited - state.slain or any(wave.brings(kind, number) for wave in coming):
            return False
        if any(arrival.kind == kind and number in (None, arrival.number) for arrival in arrivals):
            return False
    return True
