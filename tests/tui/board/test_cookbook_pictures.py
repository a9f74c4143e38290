"""Every recipe of the cookbook, played at random, can be drawn and described at each beat."""

import random
from pathlib import Path

import pytest

from campaign.board.game import start_map
from campaign.board.present.preview import preview
from campaign.board.spec.setup import MapSetup
from campaign.core.rng import stream
from campaign.tui.board import descriptions, threats
from campaign.tui.board.drawing.painter import MapPainter, Overlay, looks_of
from campaign.tui.board.layout.map_layout import map_layout_for
from campaign.tui.board.playback import Playback
from campaign.tui.board.preview.watched_file import read_watched_file
from campaign.tui.board.reader import MapReader
from campaign.tui.board.shown_map import foreseen
from campaign.tui.widgets.canvas import Canvas

RECIPES = sorted((Path(__file__).parents[3] / "scenarios" / "cookbook").glob("*.toml"))
WINDOW = (120, 25)


def shown(position, map_layout, overlay):
    """The text of the map, once all the panels around it have been worded too."""
    map_shape, canvas = map_layout.map_shape, Canvas(*map_layout.size)
    looks_of(position, map_shape)
    MapPainter(canvas, map_layout, position, overlay, (0, 0)).paint_over_ground()
    threats.alarm(position, map_shape)
    for hero in position.heroes.values():
        threats.threat_texts(hero, position)
    descriptions.intent_lines(position, map_shape, overlay.emphasis.creatures, overlay.pointed)
    return canvas


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda path: path.stem)
def test_a_recipe_plays_back_to_the_position_that_the_game_has(recipe):
    scenario = next(iter(read_watched_file(recipe).maps.values()))
    game, rng = start_map(scenario, MapSetup(), stream(1), []), random.Random(1)
    reader = MapReader(game)
    end = reader.read(game, game.view(0))
    for _ in range(12):
        if game.outcome or game.duel:
            break
        start, action = end, rng.choice(game.actions())
        shown(foreseen(start, preview(game, action)), map_layout_for(reader.map_shape, WINDOW), Overlay())
        game.log.clear()
        game.apply(action)
        view = game.view(0)
        end = reader.read(game, view)
        map_layout = map_layout_for(reader.map_shape, WINDOW)
        last = start
        for beat in Playback(start, end, map_layout, lambda _: True, still=True).beats(game.log):
            last = beat.position
            if beat.seconds:
                shown(last, map_layout, beat.overlay)
        assert places(last) == places(end)
        canvas = shown(end, map_layout, Overlay(rng.choice(list(reader.map_shape.names))))
        assert all(canvas.place_of(f"hero {hero}") for hero in end.heroes)
        assert all(descriptions.area_summary(area, end, reader.map_shape) for area in reader.map_shape.names)
        assert len(descriptions.Cards(view, end)) >= len(end.heroes) + len(end.creatures)
        assert list(descriptions.goal_and_legend(view, end))


def places(position):
    return [
        {name: each.area for name, each in side.items()} for side in (position.heroes, position.creatures)
    ]
