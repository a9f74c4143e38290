"""The areas that players know of, and which way their links can be walked."""

from typing import NamedTuple, get_args

from campaign.board.paths.routes import ends
from campaign.board.present.text import terrain_text
from campaign.board.present.view_types import AreaView, Geography, TerrainView
from campaign.board.spec.looks import Look
from campaign.board.spec.scenario import Scenario
from campaign.board.state import MapState
from campaign.board.words.context import voice_of


class FloorPlan(NamedTuple):
    """Where all the areas lie, and nothing of what they are.

    A drawing keeps room for the `hidden` ones, so that nothing moves when one is revealed.
    """

    positions: dict[str, tuple[float, float] | None]
    links: list[tuple[str, str]]
    hidden: frozenset[str]


def floor_plan(scenario: Scenario) -> FloorPlan:
    areas = scenario.areas
    return FloorPlan(
        {name: (area.at[0], area.at[1]) if area.at else None for name, area in areas.items()},
        [(name, other) for name, area in areas.items() for other in (*area.links, *area.shut, *area.one_way)],
        frozenset(name for name, area in areas.items() if area.hidden),
    )


def geography(state: MapState) -> Geography:
    """It changes only with `state.ground`."""
    return {
        "areas": [
            area for number in range(len(state.board.areas)) if (area := _area(state, number)) is not None
        ],
        "terrains": {name: _terrain(state, name) for name in state.ground.areas_of},
    }


def _terrain(state: MapState, name: str) -> TerrainView:
    terrain = state.scenario.terrains[name]
    return {
        "name": terrain.name or name,
        "text": terrain_text(voice_of(state), terrain),
        "look": terrain.look or (name if name in get_args(Look) else "plain"),
        "colour": terrain.colour,
        "texture": terrain.texture,
    }


def _area(state: MapState, number: int) -> AreaView | None:
    board, ground = state.board, state.ground
    ids, spec, is_hidden = board.areas, state.scenario.areas[board.areas[number]], number in state.hidden
    known = [other for other in board.index.linked(number) if state.is_known(ends(number, other))]
    if is_hidden and not known:
        return None
    walkable = {*ground.exits[number], *ground.doors.get(number, ())}
    shut = [other for other in known if ends(number, other) in state.shut]
    return {
        "id": ids[number],
        "name": "Unexplored" if is_hidden else spec.name or ids[number],
        "text": "" if is_hidden else spec.text,
        "at": None if spec.at is None else list(spec.at),
        "terrain": ground.terrain.get(number),
        "unexplored": is_hidden,
        "links": [ids[other] for other in known if other in walkable],
        "shut": [ids[other] for other in shut],
        "no_entry": [ids[other] for other in known if other not in walkable and other not in shut],
        "link_looks": {
            ids[other]: spec.link_looks[ids[other]] for other in known if ids[other] in spec.link_looks
        },
    }
