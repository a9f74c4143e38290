"""What one still picture of the map tells, and what it keeps back."""

import random
import tomllib
from itertools import combinations
from pathlib import Path
from typing import get_args

import pytest

from campaign.board.game import start_map
from campaign.board.spec import looks as words
from campaign.board.spec.setup import MapSetup
from campaign.content.loading.loader import load_map
from campaign.core.rng import stream
from campaign.tui.board.descriptions import intent_lines
from campaign.tui.board.drawing import legend, looks
from campaign.tui.board.drawing.ground import Ground
from campaign.tui.board.drawing.painter import MapPainter, Memory, Overlay, looks_of
from campaign.tui.board.drawing.piece_rows import Emphasis
from campaign.tui.board.layout import lattice
from campaign.tui.board.layout.boxes import Box
from campaign.tui.board.layout.map_layout import map_layout_for
from campaign.tui.board.layout.placement import lay_out
from campaign.tui.board.playback import Playback
from campaign.tui.board.preview.plain_text import printed
from campaign.tui.board.preview.watched_file import read_watched_file
from campaign.tui.board.reader import MapReader
from campaign.tui.board.threats import alarm
from campaign.tui.style.glyphs import in_ascii
from campaign.tui.widgets.canvas import Canvas
from tests.tui.board.maps import archers, map_text, open_run_on, road, tokens_of, written
from tests.tui.driving import LARGE, assert_snapshot, drive

FEN = Path(__file__).with_name("fen.toml")


def game_on(path, seed=1):
    return start_map(load_map(path), MapSetup(), stream(seed), [])


def read(game):
    reader = MapReader(game)
    return reader.read(game, game.view(0)), reader.map_shape


def test_a_hidden_area_shows_nothing_until_it_is_entered_and_then_nothing_moves():
    async def script(player):
        assert "Unexplored" in tokens_of(player, "cave")
        assert map_text(player).count("Unexplored") == 1
        await player.hover(*player.place_of("area cave"))
        await player.press("m")
        await player.press("escape")
        assert not any(secret in player.text for secret in ("Smugglers", "Deep", "vault", "rat 3"))
        before = dict(player.screen.map.map_layout.boxes)
        await player.choose("move:warden:cave")
        assert "Smugglers' cave" in tokens_of(player, "cave")
        assert "rat" in tokens_of(player, "cave")
        assert "Unexplored" in tokens_of(player, "deep")
        assert before.items() < player.screen.map.map_layout.boxes.items()

    drive(script, open_run_on(FEN), size=LARGE)


def test_the_authors_preview_shows_hidden_areas_marked_and_who_waits_there():
    text = "\n".join(printed(game_on(FEN), (120, 40)))
    assert "Gold vault. Hidden from players: secret" in text
    assert "Smugglers' cave. Hidden from players: unexplored" in text
    assert "Marsh rat 3, in Smugglers' cave" in text


@pytest.mark.parametrize("start, end, side", [("a", "b", "e"), ("b", "a", "w")])
def test_a_one_way_link_points_the_way_that_it_is_walked(tmp_path, start, end, side):
    scenario = road(2, goal={"survive": 3})
    scenario["areas"]["a"]["links"] = []
    scenario["areas"][start]["one_way"] = [end]
    text = "".join(printed(game_on(written(tmp_path, scenario)), (80, 24)))
    assert [each for each, sign in legend.ONE_WAY.items() if sign in text] == [side]


def test_the_rule_language_shows_in_one_picture():
    async def script(player):
        for area, told in {
            "camp": ("Iron key", "Flood this round"),
            "pool": ("cursed", "+Sheep dog"),
        }.items():
            assert all(words in tokens_of(player, area) for words in told)
        assert "Hex" in tokens_of(player, "hut")
        assert all(words in player.lines[1] for words in ("The Fen Witch", "♥12/12", "Tide 2", "Hold out"))
        await player.hover(*player.place_of("area hut"))
        assert "▸1 Use Hex" in player.text
        assert " 2 Approach" in player.text

    drive(script, open_run_on(FEN), size=LARGE)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_terrain_has_the_colours_that_it_had(theme):
    async def script(player):
        """Each cell is the letter of its background, in the order in which those first appear."""
        region, letters = player.screen.map.region, {}
        rows = [
            "".join(
                letters.setdefault(each.style.bgcolor.name, chr(ord("A") + len(letters))) * each.cell_length
                for each in strip
            )
            for strip in player.strips[region.y : region.bottom]
        ]
        key = [f"{letter} {colour}" for colour, letter in letters.items()]
        assert_snapshot(player, __file__, f"fen-{theme}", "\n".join([map_text(player), *rows, *key]))

    drive(script, open_run_on(FEN), theme=theme)


def test_every_look_that_an_author_can_name_is_drawn_and_no_texture_passes_for_a_link_or_a_letter():
    assert set(looks.LOOKS) == set(get_args(words.Look))
    assert set(looks.COLOURS) == set(get_args(words.Colour))
    assert set(looks.TEXTURES) == set(get_args(words.Texture))
    drawn = in_ascii("".join(row for texture in looks.TEXTURES.values() for row in texture.rows))
    assert not set(drawn) & set("-|=<>^v?!@x/")


def test_water_is_seen_to_rise_and_a_map_whose_terrain_is_only_a_look_stays_plain(tmp_path):
    flood = {"do": "set-terrain", "terrain": "water", "to": {"area": ["a", "b"]}}
    scenario = road(terrains={"water": {}}, events=[{"round": 2, "effects": flood}])
    game = game_on(written(tmp_path, scenario))
    assert game.board.is_plain
    beats, _ = played(game, MapReader(game), game.action_for("end"))
    assert list(dict.fromkeys(len(beat.position.terrain) for beat in beats)) == [0, 1, 2]
    assert not game_on(written(tmp_path, scenario | {"terrains": {"water": {"cost": 2}}})).board.is_plain


def played(game, reader, action):
    start = reader.read(game, game.view(0))
    game.log.clear()
    game.apply(action)
    end = reader.read(game, game.view(0))
    map_layout = map_layout_for(reader.map_shape, (120, 25))
    return list(Playback(start, end, map_layout, lambda _: True, still=False).beats(game.log)), end


@pytest.mark.parametrize("seed", range(4))
def test_playback_ends_where_the_game_is_and_what_is_remembered_is_what_would_be_drawn(tmp_path, seed):
    def facts(position):
        pieces = {**position.heroes, **position.creatures}
        return {name: (each.area, each.health) for name, each in pieces.items()}, position.terrain

    def drawn(position, overlay, memory):
        canvas = Canvas(120, 25)
        MapPainter(canvas, map_layout, position, overlay, (0, 0), ground, memory).paint_over_ground()
        return canvas

    scenario = tomllib.loads(FEN.read_text(encoding="utf-8"))
    for area in scenario["areas"].values():
        area.pop("hidden", None)
    game, rng, memory = game_on(written(tmp_path, scenario), seed), random.Random(seed), Memory()
    reader = MapReader(game)
    map_layout = map_layout_for(reader.map_shape, (120, 25))
    ground = Ground(map_layout, Box(0, 0, 120, 25), looks_of(*read(game)))
    for _ in range(25):
        if game.outcome:
            break
        beats, end = played(game, reader, rng.choice(game.actions()))
        if beats:
            assert facts(beats[-1].position) == facts(end)
        overlay = Overlay(rng.choice(["camp", "ford"]), Emphasis(rng.choice(list(end.heroes))))
        one, other = drawn(end, overlay, memory), drawn(end, overlay, None)
        assert not any(one.differs(other, y) for y in range(25))


def test_the_worst_threat_takes_the_banner_and_heads_the_list(tmp_path):
    heroes = {"scout": {"name": "Scout", "area": "a", "health": 1.5}, "warden": {"area": "g"}}
    frail = road(7, heroes=heroes, spawns=archers("b"), goal={"survive": 5})
    assert alarm(*read(game_on(written(tmp_path, frail)))) == "DANGER: Scout could fall"
    vital = frail | {"goal": {"survive": 5, "protect": ["scout"]}}
    assert alarm(*read(game_on(written(tmp_path, vital)))) == "YOU COULD LOSE: Scout could fall"
    assert not alarm(*read(game_on(written(tmp_path, road(spawns=archers("b"))))))
    guarded = road(spawns=archers("b", "e"), goal={"survive": 5, "guard": ["d"]})
    position, map_shape = read(game_on(written(tmp_path, guarded)))
    assert alarm(position, map_shape) == "ABOUT TO LOSE: Archer 2 steps into DDD"
    first, second = intent_lines(position, map_shape, ())
    assert (first.text, first.style) == ("Archer 2 steps to DDD, and you lose", legend.DIRE)
    assert second.text == "Archer 1 attacks Scout for 1.5, 67% to hit"


def test_a_crowd_is_counted_truly_and_its_intents_are_there_after_a_resize(tmp_path):
    async def script(player):
        assert "199 Archer ♥2" in tokens_of(player, "c")
        await player.resize(*LARGE)
        assert "199 × Archer step to BBB" in player.text

    drive(script, open_run_on(written(tmp_path, road(3, spawns=archers("c", count=199)))))


def test_six_heroes_are_each_shown_with_their_health_in_the_smallest_window(tmp_path):
    async def script(player):
        assert player.lines[1].count("♥9") == 6
        assert "-1.5" in player.lines[2]

    heroes = {name: {"area": "a"} for name in ("ann", "bob", "cat", "dan")}
    joins = [{"do": "join", "hero": name, "at": {"area": "a"}} for name in ("eve", "fay")]
    scenario = road(heroes=heroes, guests={"eve": {}, "fay": {}}, spawns=archers("b"))
    drive(script, open_run_on(written(tmp_path, scenario | {"events": [{"round": 1, "effects": joins}]})))


def test_areas_that_are_all_linked_are_not_shuffled_in_search_of_a_plain_order(monkeypatch):
    monkeypatch.delattr(lattice._LineUp, "settle")
    areas = [str(number) for number in range(40)]
    assert len(set(lay_out(dict.fromkeys(areas), combinations(areas, 2)).values())) == 40


def test_a_look_for_a_link_that_is_not_there_is_reported(tmp_path):
    scenario = road(3, spawns=archers("b"))
    scenario["areas"]["c"]["link_looks"] = {"b": "bridge", "a": "stairs"}
    (problem,) = read_watched_file(written(tmp_path, scenario)).problems
    assert "no link joins `c` and `a`" in problem.report()


def test_terrain_with_rules_and_no_look_is_told_from_bare_ground(tmp_path):
    scenario = road(3, terrains={"briars": {"cost": 2}, "lawn": {}})
    scenario["areas"]["b"]["terrain"], scenario["areas"]["c"]["terrain"] = "briars", "lawn"
    found = looks_of(*read(game_on(written(tmp_path, scenario))))
    assert found["c"] == looks.LOOKS["plain"]
    assert found["b"].texture != found["c"].texture
    assert found["b"].colour != found["c"].colour
