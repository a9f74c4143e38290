"""Which features a figure or an area has now: its own, and those of its statuses, items and terrain."""

from __future__ import annotations

from typing import TypeAlias

from campaign.board.compile import CompiledFeature
from campaign.board.rules.figures import (
    CreatureFigure,
    Figure,
    FigureFeatures,
    Held,
    HeroFigure,
    Memory,
    Thing,
)
from campaign.board.state import AreaFeatures, MapState

Holding: TypeAlias = tuple[Thing, CompiledFeature, str | None]
"""An owner, a feature that it has, and the `ref` of the figure that added it if it is a status."""


def figure_features(state: MapState, figure: Figure) -> FigureFeatures:
    """The rules ask after every effect, so the answer is kept until what it was found from is replaced."""
    known, memory, base, pack = figure.features, figure.memory, figure.base, state.pack
    if known is not None and known.memory is memory and known.base is base and known.pack is pack:
        return known
    features = state.board.features
    if isinstance(figure, HeroFigure):
        found = [features["heroes"].get(figure.id)]
        found += [features["improvements"].get(name) for name in figure.improvements]
        found += [features["items"].get(item) for item in dict.fromkeys(pack)]
    else:
        assert isinstance(figure, CreatureFigure)
        found = [features["creatures"].get(figure.kind.id)]
    found += [features["items"].get(item) for item in memory.items]
    figure.features = fresh = FigureFeatures(memory, base, pack, _with_statuses(state, found, memory))
    return fresh


def area_features(state: MapState) -> AreaFeatures:
    """Kept like those of a figure. An item that lies on the ground does nothing."""
    known, ground, places = state.area_features, state.ground, state.places
    if known is not None and known.ground is ground and known.places is places:
        return known
    terrains = state.board.features["terrains"]
    areas = {area for terrain in terrains for area in ground.areas_of.get(terrain, ())}
    areas.update([area for area, memory in places.items() if memory.statuses and area not in state.hidden])
    held = {
        area: _with_statuses(state, [terrains.get(ground.terrain.get(area, ""))], state.memory_of(area))
        for area in sorted(areas)
    }
    state.area_features = fresh = AreaFeatures(ground, places, held)
    return fresh


def _with_statuses(state: MapState, found: list[CompiledFeature | None], memory: Memory) -> list[Held]:
    held: list[Held] = [(feature, None) for feature in found if feature is not None]
    for status in memory.statuses:
        if (feature := state.board.features["statuses"].get(status.id)) is not None:
            held.append((feature, status.cause))
    return held


def holdings(state: MapState, owner: Thing) -> list[Holding]:
    if isinstance(owner, int):
        held = area_features(state).held.get(owner, [])
    else:
        held = figure_features(state, owner).held
    return [(owner, feature, cause) for feature, cause in held]


def all_holdings(state: MapState) -> list[Holding]:
    """Those of the standing figures, then those of the areas."""
    found: list[Holding] = []
    for figure in state.figures():
        for feature, cause in figure_features(state, figure).held:
            found.append((figure, feature, cause))
    for area, held in area_features(state).held.items():
        for feature, cause in held:
            found.append((area, feature, cause))
    return found
