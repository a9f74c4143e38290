"""What the map still tells where the window is small and the areas are full."""

import pytest

from campaign.content.loading.loader import load_map
from campaign.tui.board.drawing.ground import Ground
from campaign.tui.board.drawing.looks import LOOKS
from campaign.tui.board.drawing.overhang import overhang_of
from campaign.tui.board.layout.boxes import Box
from campaign.tui.board.layout.map_layout import map_layout_for
from campaign.tui.keys import key_label
from campaign.tui.widgets.canvas import Canvas
from tests.tui.board.maps import map_text, open_run_on, road, shape_of, written
from tests.tui.driving import LARGE, SMALL, drive

PARTY = ("Wick", "Osier", "Clem", "Barnaby")


def grid(knights, *, rows=4, party=PARTY):
    """Six columns of areas, each linked to the right and down. The party stands in `c1r1`."""
    areas = {
        f"c{x}r{y}": {
            "name": f"Area {x}{y}",
            "at": [x, y],
            "links": [f"c{x + 1}r{y}"] * (x < 5) + [f"c{x}r{y + 1}"] * (y < rows - 1),
        }
        for x in range(6)
        for y in range(rows)
    }
    return road(
        areas=areas,
        heroes={name.lower(): {"name": name, "area": "c1r1", "health": 30} for name in party},
        creatures={"knight": {"name": "Salt knight", "range": 1, "health": 5}},
        spawns=[{"creature": "knight", "area": area, "count": 5} for area in knights],
        goal={"survive": 9},
    )


def seen(tmp_path, scenario, *keys, size=SMALL):
    async def script(player):
        await player.press(*keys)
        return player.lines, "" if keys else map_text(player)

    return drive(script, open_run_on(written(tmp_path, scenario), lessons=False), size=size)


def test_a_pack_keeps_its_name_by_reaching_over_free_ground(tmp_path):
    _, picture = seen(tmp_path, grid(["c3r2"]))
    assert "5 Salt knight ♥5" in picture or "5 knight ♥5" in picture
    assert "@Wick O C B" in picture


def test_heroes_stand_apart_though_no_name_fits(tmp_path):
    _, picture = seen(tmp_path, grid(["c0r1", "c2r1"], party=PARTY[::-1]))
    assert "@B C O W" in picture


@pytest.mark.parametrize("width", [80, 90, 100])
def test_the_rows_of_neighbours_never_touch(tmp_path, width):
    map_layout = map_layout_for(shape_of(load_map(written(tmp_path, grid([])))), (width, 13))
    gap = map_layout.boxes["c3r1"].x - map_layout.boxes["c2r1"].right
    (_, right), (left, _) = (overhang_of(area, map_layout, lambda _: False) for area in ("c2r1", "c3r1"))
    assert right + left < gap
    assert overhang_of("c2r1", map_layout, lambda _: True) == (3, 3)


def test_creatures_among_heroes_are_named(tmp_path):
    _, picture = seen(tmp_path, grid(["c1r1"], party=PARTY[:2]))
    assert "@WO 5 knight!?" in picture


@pytest.mark.parametrize(
    ("party", "threat"),
    [(PARTY, "Each hero: up to -7.5 from 5×Salt knight"), (PARTY[:1], "Wick: -7.5 from 5×Salt knight")],
)
def test_a_high_map_names_the_threats_in_the_top_row(tmp_path, party, threat):
    lines, _ = seen(tmp_path, grid(["c2r1"], rows=5, party=party))
    assert threat in lines[0]


@pytest.mark.parametrize(("knights", "size"), [("c5r4", SMALL), ("c2r1", LARGE)])
def test_the_goal_stays_without_a_threat_or_with_room(tmp_path, knights, size):
    lines, _ = seen(tmp_path, grid([knights], rows=5), size=size)
    assert "Survive 9 rounds" in lines[0]


def test_the_threats_of_four_heroes_stand_apart(tmp_path):
    lines, _ = seen(tmp_path, grid(["c2r1"]), size=LARGE)
    assert lines[2].split("  ")[0].strip() == "up to -7.5 from 5×knight"


def test_why_tells_a_pack_once_with_its_damage(tmp_path):
    lines, _ = seen(tmp_path, grid(["c2r1"]), "w")
    text = "\n".join(lines)
    assert "5 × Salt knight, each: ♥5/5, range 1, damage 1.5" in text
    assert text.count("The nearest heroes") == 1


def test_keys_are_written_as_they_are_typed():
    assert [key_label(key) for key in ("plus", "minus", "comma", "tab")] == ["+", "-", ",", "Tab"]


def test_with_few_colours_only_the_texture_has_the_terrains_colour(tmp_path):
    shape = shape_of(load_map(written(tmp_path, road())))
    map_layout, planks = map_layout_for(shape, (80, 13)), LOOKS["planks"]
    window, looks = Box(0, 0, 80, 13), dict.fromkeys("abcde", planks)
    centre = map_layout.boxes["c"].centre
    assert planks.colour in Ground(map_layout, window, looks).behind(*centre)
    ground, canvas, styles = Ground(map_layout, window, looks, grey_tints=True), Canvas(80, 13), []
    ground.paint(canvas, {})
    canvas.strip(centre[1], styles.append)
    assert {style.split()[0] for style in styles if style} == {planks.colour}
    assert not any(f"on {planks.colour}" in style for style in (*styles, ground.behind(*centre)))
