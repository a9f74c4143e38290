"""Small scenarios for the tests of the map screen, and ways to read the map off the screen."""

import re
from pathlib import Path

import tomli_w
from rich.cells import cell_len

from campaign.content.loading.loader import load_target
from campaign.runs.starting import start_run
from campaign.story.setup import AdventureSetup
from campaign.tui.board.drawing import legend
from campaign.tui.board.preview.watched_file import opening_of
from campaign.tui.board.reader import MapReader

MILL_ROAD = Path(__file__).with_name("mill-road.toml")


def road(length=5, **changes):
    """Areas a, b, c ... in a row, a scout in the first, and the goal in the last."""
    ids = "abcdefghijklmnop"[:length]
    areas = {
        area: {"name": area.upper() * 3, "at": [x, 0], "links": list(ids[x + 1 : x + 2])}
        for x, area in enumerate(ids)
    }
    return {
        "format": 1,
        "title": "The road",
        "areas": areas,
        "heroes": {"scout": {"name": "Scout", "area": "a"}},
        "creatures": {"archer": {"name": "Archer", "range": 1, "attack": [2, 4], "health": 2}},
        "goal": {"reach": ids[-1]},
    } | changes


def archers(*areas, count=1):
    return [{"creature": "archer", "area": area, "count": count} for area in areas]


def diamond(**changes):
    """Two equally short ways lead from the archer in `east` to the scout in `west`."""
    areas = {
        "west": {"at": [0, 1], "links": ["north", "south"]},
        "north": {"at": [1, 0]},
        "south": {"at": [1, 2]},
        "east": {"at": [2, 1], "links": ["north", "south"]},
    }
    heroes = {"scout": {"name": "Scout", "area": "west"}}
    return road(areas=areas, heroes=heroes, spawns=archers("east"), goal={"survive": 9}) | changes


def written(folder, scenario, name="map.toml"):
    path = folder / name
    path.write_text(tomli_w.dumps(scenario), encoding="utf-8")
    return path


def open_run_on(target, seed=1, **setup):
    return start_run(load_target(target), AdventureSetup(**setup), seed)


def map_lines(player):
    region = player.screen.map.region
    return player.lines[region.y : region.bottom]


def map_text(player):
    return "\n".join(map_lines(player))


def place_on_map(player, text):
    y, line = next((y, line) for y, line in enumerate(map_lines(player)) if text in line)
    return cell_len(line[: line.index(text)]), player.screen.map.region.y + y


def tokens_of(player, area):
    """All that the screen shows in the place of an area, row by row."""
    view = player.screen.map
    box = view.map_layout.boxes[area]
    x, y = box.x - view.origin[0], box.y - view.origin[1]
    return "\n".join(line[x : x + box.width] for line in map_lines(player)[y : y + box.height])


def deed_in(player, area):
    """What the creature in an area is shown to do: `hits X`, a heading, `tie` or `has acted`."""
    text = tokens_of(player, area)
    if blow := re.search(rf"(?:hits |{legend.ATTACKS})(\w)", text):
        return f"hits {blow[1]}"
    signs = {sign: side for side, sign in legend.ARROWS.items()}
    signs |= {legend.UNDECIDED: "tie", legend.FACE_DOWN: "has acted"}
    return next((deed for sign, deed in signs.items() if sign in text), None)


def shape_of(scenario):
    return MapReader(opening_of(scenario)).map_shape
