"""Which features a figure or an area has now: its own, and those of its statuses, items and terrain."""

from __future__ import annotations

from typing import TypeAlias

from campaign.board.compile import CompiledFeature
from campaign.board.rules.figures import CreatureFigure, HeroFigure, Thing
from campaign.board.state import MapState

Holding: TypeAlias = tuple[Thing, CompiledFeature, str | None]
"""An owner, a feature that it has, and the `ref` of the figure that added it if it is a status."""


def holdings(state: MapState, owner: Thing, *, with_pack: bool = True) -> list[Holding]:
    features, memory = state.board.features, state.memory_of(owner)
    found: list[CompiledFeature | None] = []
    if isinstance(owner, int):
        if owner in state.hidden:
            return []
        found.append(features["terrains"].get(state.ground.terrain.get(owner, "")))
    elif isinstance(owner, CreatureFigure):
        found.append(features["creatures"].get(owner.kind.id))
    elif isinstance(owner, HeroFigure):
        found.append(features["heroes"].get(owner.id))
        if features["improvements"]:
            found += [features["improvements"].get(name) for name in owner.improvements]
        if with_pack and features["items"]:
            found += [features["items"].get(item) for item in dict.fromkeys(state.pack)]
    # An item that lies on the ground does nothing.
    if memory.items and not isinstance(owner, int):
        found += [features["items"].get(item) for item in memory.items]
    held: list[Holding] = [(owner, feature, None) for feature in found if feature is not None]
    for status in memory.statuses:
        if (feature := features["statuses"].get(status.id)) is not None:
            held.append((owner, feature, status.cause))
    return held


def all_holdings(state: MapState) -> list[Holding]:
    """Those of the standing figures, then those of the areas."""
    held = [holding for figure in state.figures() for holding in holdings(state, figure)]
    areas_of = state.ground.areas_of
    areas = {area for terrain in state.board.features["terrains"] for area in areas_of.get(terrain, ())}
    areas.update([area for area, memory in state.places.items() if memory.statuses])
    for area in sorted(areas):
        held += holdings(state, area)
    return held
