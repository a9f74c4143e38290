"""A scenario's first position as its author may see it: with the hidden areas, each marked as such."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from campaign.board.game import MapGame
from campaign.board.present.view_types import MapView
from campaign.board.rules.changes.arrivals import bring
from campaign.tui.board.drawing import legend
from campaign.tui.board.layout.map_layout import MapShape
from campaign.tui.board.reader import MapReader
from campaign.tui.board.shown_map import Feature, ShownMap


class Opening(NamedTuple):
    game: MapGame
    view: MapView
    map_shape: MapShape
    position: ShownMap


def authors_view(game: MapGame) -> Opening:
    """The creatures still plan as they will in play, where no way leads through a hidden area."""
    unveiled = game.copy()
    unveiled.hidden = frozenset()
    unveiled.update_ground()
    sleepers, unveiled.dormant = unveiled.dormant, ()
    bring(unveiled, list(sleepers))
    view = unveiled.view(0)
    if game.hidden:
        intents = {each["id"]: each["intent"] for each in game.view(0)["creatures"]}
        for creature in view["creatures"]:
            creature["intent"] = intents.get(creature["id"])
    # A chapter is shown without the flags and the pack that a party would bring to it.
    view["goal"]["impossible"] = None
    reader = MapReader(unveiled)
    position = reader.read(unveiled, view)
    features = dict(position.features)
    for name in (game.board.areas[area] for area in game.hidden):
        how = str(game.scenario.areas[name].hidden)
        features[name] = [
            Feature(legend.HIDDEN, f"Hidden from players: {how}", (how,)),
            *features.get(name, ()),
        ]
    return Opening(game, view, reader.map_shape, replace(position, features=features))
