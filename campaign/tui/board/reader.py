"""From a game to what is drawn of it. The drawing gets only what players know, so it can leak no secret."""

from __future__ import annotations

from campaign.board.game import MapGame
from campaign.board.present.geography import floor_plan
from campaign.board.present.view_types import MapView
from campaign.tui.board.drawing.piece_symbols import Symbols
from campaign.tui.board.layout.map_layout import map_shape_of
from campaign.tui.board.shown_map import ShownMap, position_of


class MapReader:
    """It follows one scenario. `map_shape` is that of the game read last."""

    def __init__(self, game: MapGame) -> None:
        self._plan = floor_plan(game.scenario)
        self._symbols = Symbols()
        self._ground, self._geography = game.ground, game.geography()
        self.map_shape = map_shape_of(self._geography, self._plan)

    def knows(self, game: MapGame, view: MapView) -> bool:
        """Whether reading this would teach it nothing, and so leave no trace in a later picture."""
        kinds = {each["kind"] for each in view["creatures"]} | {each["creature"] for each in view["arrivals"]}
        return (
            game.ground is self._ground
            and kinds <= self._symbols.creatures.keys()
            and all(hero["id"] in self._symbols.heroes for hero in view["heroes"])
        )

    def read(self, game: MapGame, view: MapView) -> ShownMap:
        if game.ground is not self._ground:
            self._ground, self._geography = game.ground, game.geography()
            self.map_shape = map_shape_of(self._geography, self._plan, self.map_shape)
        return position_of(game, view, self._geography, self._symbols)
