"""The areas that players know of, and which way their links can be walked."""

from campaign.board.paths.routes import ends
from campaign.board.present.text import terrain_text
from campaign.board.present.view_types import AreaView, Geography
from campaign.board.state import MapState
from campaign.board.words.context import voice_of


def geography(state: MapState) -> Geography:
    """It changes only with `state.ground`."""
    voice, terrains = voice_of(state), state.scenario.terrains
    return {
        "areas": [
            area for number in range(len(state.board.areas)) if (area := _area(state, number)) is not None
        ],
        "terrains": {
            name: {"name": terrains[name].name or name, "text": terrain_text(voice, terrains[name])}
            for name in state.ground.areas_of
        },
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
    }
