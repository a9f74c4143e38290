"""The map as a player sees and steers it."""

import pytest
from rich.cells import cell_len
from textual import events

from campaign.tui.board.drawing import legend
from campaign.tui.board.preview.plain_text import map_window
from campaign.tui.style.glyphs import ascii_twin
from campaign.tui.widgets.dialog import Dialog
from tests.tui.board.maps import (
    MILL_ROAD,
    archers,
    deed_in,
    diamond,
    map_text,
    open_run_on,
    place_on_map,
    road,
    tokens_of,
    written,
)
from tests.tui.driving import LARGE, SIZES, SMALL, assert_snapshot, drive

PAIR = {"scout": {"name": "Scout", "area": "a"}, "warden": {"name": "Warden", "area": "a"}}


@pytest.fixture
def play(tmp_path):
    def on(scenario, script, **settings):
        drive(script, open_run_on(written(tmp_path, scenario)), **settings)

    return on


def areas_of(player, pieces="heroes"):
    return [each["area"] for each in player.frame.view[pieces]]


def test_each_creature_shows_its_intent_and_only_the_range_that_matters_is_hatched(play):
    async def script(player):
        assert deed_in(player, "b") == "hits S"
        assert deed_in(player, "f") == "w"
        assert map_text(player).count("◄") == 1
        assert [area for area in "abcdefg" if legend.THREAT in tokens_of(player, area)] == list("ab")
        await player.hover(*player.place_of("area f"))
        assert [area for area in "abcdefg" if legend.THREAT in tokens_of(player, area)] == list("efg")

    play(road(7, spawns=archers("b", "f")), script, size=LARGE)


@pytest.mark.parametrize("mouse", [False, True])
def test_pointing_at_a_move_shows_what_would_change_without_making_it(play, mouse):
    async def script(player):
        assert deed_in(player, "c") == "w"
        await (player.hover(*player.place_of("area b")) if mouse else player.press("right"))
        assert deed_in(player, "c") == "hits S"
        assert "33% to defend" in player.text
        assert "-1.5 from Archer, 67% to be hit" in player.lines[2]
        assert areas_of(player) == ["a"]
        await (player.hover(*player.place_of("area a")) if mouse else player.press("left"))
        assert deed_in(player, "c") == "w"
        assert "-1.5" not in player.text

    play(road(spawns=archers("c")), script)


@pytest.mark.parametrize("keys", [["1"], ["right", "enter"], ["space", "enter"], []], ids=str)
def test_a_move_takes_one_or_two_keys_or_one_click(play, keys):
    async def script(player):
        await (player.press(*keys) if keys else player.click_thing("area b"))
        assert areas_of(player) == ["b"]
        assert "@S" in tokens_of(player, "b")

    play(road(), script)


def test_enter_walks_toward_a_far_area_and_a_click_there_first_only_looks(play):
    async def script(player):
        await player.click_thing("area d")
        assert "DDD, 3 away" in player.text
        assert areas_of(player) == ["a"]
        await player.click_thing("area d")
        assert areas_of(player) == ["c"]
        assert "winded" in player.lines[1]

    play(road(), script)


def test_the_next_hero_is_chosen_by_key_by_click_and_when_one_is_spent(play):
    async def script(player):
        await player.press("tab", "1")
        assert areas_of(player) == ["a", "b"]
        await player.click_thing("hero scout")
        await player.press("1", "b")
        assert "Warden has 1 action" in player.text
        await player.press("u")
        assert player.frame.view["heroes"][0]["status"] == "steady"

    play(road(heroes=PAIR), script)


def test_a_click_on_a_creature_strikes_it_and_one_beside_it_moves_there(play):
    async def script(player):
        await player.click_thing("creature archer-1")
        assert player.frame.view["creatures"][0]["health"] == 1
        await player.click_thing("area b")
        assert areas_of(player) == ["b"]

    play(road(spawns=archers("b")), script)


def test_the_strike_key_goes_through_several_targets_before_enter_strikes(play):
    async def script(player):
        await player.press("s", "s", "enter")
        assert [each["health"] for each in player.frame.view["creatures"]] == [2, 1]

    play(road(spawns=archers("a", "b")), script)


def test_a_pack_of_alike_creatures_is_one_target_and_buries_no_other_play(play):
    async def script(player):
        assert player.labels == ["Go to BBB", "Strike Archer 1 (of 9)", "Brace", "End the phase"]
        await player.press("s")
        assert [each["health"] for each in player.frame.view["creatures"]] == [1] + [2] * 8

    play(road(spawns=archers("b", count=9)), script)


def test_a_key_for_a_play_that_is_not_allowed_gives_the_reason(play):
    async def script(player):
        step = player.frame.step
        await player.press("s")
        (reason,) = (each.reason for each in player.frame.unavailable if each.picks[-1].label == "Strike")
        assert reason[1:] in player.text
        assert player.frame.step == step

    play(road(spawns=archers("d")), script)


def test_one_key_says_why_as_things_stand_and_after_the_move_pointed_at(play):
    async def script(player):
        await player.press("w")
        assert "is 2 away and its range is 1, so it moves; 2 ways" in player.text
        await player.press("escape", "up", "w")
        assert "is 1 away and its range is 1, so it attacks" in player.text

    play(diamond(), script, size=LARGE)


@pytest.mark.parametrize("mouse", [False, True])
def test_a_tie_is_settled_on_the_map(play, mouse):
    async def script(player):
        assert deed_in(player, "east") == "tie"
        await player.press("e")
        await (player.click_thing("area south") if mouse else player.press("down", "enter"))
        assert areas_of(player, "creatures") == ["south"]

    play(diamond(), script)


def test_the_order_of_defence_is_chosen_on_the_map_and_one_key_defends_the_rest(play):
    async def script(player):
        await player.press("e")
        await player.click_thing("creature archer-30")
        assert [each["id"] for each in player.frame.view["creatures"] if each["face_down"]] == ["archer-30"]
        assert legend.FACE_DOWN in tokens_of(player, "a")
        await player.press("d")
        assert player.frame.view["round"] == 2

    heroes = {"scout": {"name": "Scout", "area": "a", "health": 99}}
    play(road(heroes=heroes, spawns=archers("b", count=29) + archers("a")), script)


@pytest.mark.parametrize("zooms", [0, 1, 2])
def test_a_crowded_area_still_shows_every_hero_and_that_they_are_attacked(play, zooms):
    async def script(player):
        await player.press(*"z" * zooms)
        assert ("@Scout Warden", "@SW7a!", "SW35!")[zooms] in map_text(player)
        assert "!" in tokens_of(player, "a")

    kinds = {name: {} for name in ("adder", "bat", "crow", "dog", "eel")}
    spawns = [{"creature": kind, "area": "a", "count": 7} for kind in kinds]
    play(road(heroes=PAIR, creatures=kinds, spawns=spawns), script)


def test_a_shut_link_is_drawn_apart_and_is_no_way_to_go(play):
    async def script(player):
        assert f"╌{legend.SHUT}╌" in map_text(player)
        await player.press("right", "right", "right")
        assert player.screen.pointer.selected is None

    scenario = road(4, goal={"survive": 3})
    scenario["areas"]["c"] |= {"links": [], "shut": ["d"]}
    play(scenario, script)


@pytest.mark.parametrize("zooms", [0, 1, 2])
def test_wide_characters_keep_rows_even_and_clicks_on_their_areas(play, zooms):
    async def script(player):
        await player.press(*"z" * zooms)
        await player.click(*place_on_map(player, "Köln"))
        await player.click(*place_on_map(player, "🏰"))
        assert areas_of(player) == ["c"]
        for _ in range(9):
            await player.press("L")
            assert {cell_len(line) for line in player.lines} == {80}

    scenario = road(12, heroes={"scout": {"name": "斥候", "area": "a"}}, spawns=archers("e"))
    for area, name in zip(
        "abcdef", ["東京タワー前広場", "Köln", "🏰 Keep", "👩‍👩‍👧 éa", "京都", "大阪城"], strict=True
    ):
        scenario["areas"][area]["name"] = name
    play(scenario, script)


def test_names_that_look_like_markup_are_shown_as_they_are(play):
    async def script(player):
        for text in ("[b]Inn[/]", "Orc [/", "[red]Al", "$hero [x]"):
            assert text in player.text
        await player.press("right", "w")
        assert "Why, after “Go to [b]Inn[/]”" in player.text
        await player.press("escape", "m")
        assert "$hero [x]" in player.text

    heroes = {"scout": {"name": "[red]Al", "area": "a"}}
    scenario = road(
        title="$hero [x]", heroes=heroes, creatures={"archer": {"name": "Orc [/"}}, spawns=archers("c")
    )
    scenario["areas"]["b"]["name"] = "[b]Inn[/]"
    play(scenario, script, size=LARGE)


def test_the_signs_of_the_legend_differ_in_ascii_too():
    twins = ["".join(map(ascii_twin, sign)) for (sign, _), _ in legend.LEGEND]
    assert len(set(twins)) == len(twins)
    assert [twin.count("?") for twin in twins] == [sign.count("?") for (sign, _), _ in legend.LEGEND]


def test_ascii_mode_draws_nothing_else_and_loses_no_sign(play):
    async def script(player):
        for keys in ([], ["right"], ["z"], ["z"]):
            await player.press(*keys)
            assert player.text.isascii()
            assert "?" not in map_text(player)

    play(road(spawns=archers("c", "e")), script, ascii=True)


def test_a_large_map_has_an_overview_pans_and_jumps_between_heroes(play):
    async def script(player):
        assert "PPP" not in map_text(player)
        assert "→ @W ★" in map_text(player)
        await player.press("tab")
        assert "PPP" in map_text(player)
        await player.press("H", "H", "H")
        assert "PPP" not in map_text(player)
        await player.click_text("o overview")
        assert map_text(player).count("@") == 2
        await player.click_thing("area b")
        assert "BBB" in map_text(player)
        before = player.screen.map.origin
        await player.click_thing("pan e")
        assert player.screen.map.origin[0] > before[0]
        assert areas_of(player) == ["a", "o"]

    play(road(16, heroes=PAIR | {"warden": {"name": "Warden", "area": "o"}}), script)


def test_dragging_pans_the_map_and_is_no_click(play):
    async def script(player):
        x, y = player.place_of("area b")
        before = player.screen.map.origin[0]
        for kind, column in ((events.MouseDown, x + 6), (events.MouseMove, x + 1), (events.MouseUp, x + 1)):
            player.app.post_message(kind(None, column, y, 0, 0, 1, False, False, False, column, y))
            await player.settle()
        assert player.screen.map.origin[0] == before + 5
        assert areas_of(player) == ["a"]

    play(road(16), script)


def test_enter_alone_never_moves_a_hero(play):
    async def script(player):
        await player.press("enter", "enter", "enter")
        assert areas_of(player) == ["a"]
        assert "Point at an area" in player.text

    play(road(intro="A story to close."), script)


def test_the_pointer_stays_in_view_through_any_resize(london):
    async def script(player):
        await player.press("g")
        for size in [(200, 60), (3, 2), (81, 25), (79, 40), (110, 32), SMALL]:
            await player.resize(*size)
            if size[0] >= 80:
                assert "199" in map_text(player)
                assert tuple(player.screen.map.size) == map_window(size, player.screen.map.map_shape)

    drive(script, open_run_on(london))


def test_a_hint_highlights_the_play_of_whichever_hero_it_is_for(play):
    async def script(player):
        player.screen.highlight_option("move:warden:b")
        await player.press("enter")
        assert areas_of(player) == ["a", "b"]

    play(road(heroes=PAIR), script)


@pytest.mark.parametrize("mouse, no_colour", [(False, "1"), (True, "")])
def test_a_chapter_is_won_by_keys_alone_and_by_mouse_alone(monkeypatch, mouse, no_colour):
    async def script(player):
        await player.play_on(mouse=mouse)
        assert player.frame.ending.result == "won"

    if no_colour:
        monkeypatch.setenv("NO_COLOR", no_colour)
    drive(script, open_run_on(None, chapter="wet-feet", single_chapter=True))


@pytest.mark.parametrize("size", SIZES)
def test_the_map_looks_as_it_did(size):
    async def script(player):
        await player.press("right")
        assert_snapshot(player, __file__, "move")
        await player.press("e")
        assert_snapshot(player, __file__, "tie")
        await player.press("m")
        assert isinstance(player.screen, Dialog)
        assert_snapshot(player, __file__, "legend")

    drive(script, open_run_on(MILL_ROAD), size=size)


def test_a_lit_link_differs_from_a_plain_one_in_ascii_too():
    for shape in ("ew", "ns"):
        twins = {ascii_twin(line[shape]) for line in (legend.OPEN_LINE, legend.LIT_LINE, legend.SHUT_LINE)}
        assert len(twins) == 3


def test_bare_ids_read_as_names_and_a_crowded_footer_keeps_the_hint(play):
    areas = {str(n): {"at": [n, 0], "links": [str(n + 1)] if n < 40 else []} for n in range(1, 41)} | {
        "41": {"at": [3, 1], "links": ["2", "4"]}
    }
    heroes = {"scout": {"area": "1"}, "warden": {"area": "1"}}

    async def script(player):
        assert player.labels[0] == "Go to area 2"
        assert "─ Scout has 2 actions" in player.text
        await player.press("e")
        assert "d safest ways" in player.lines[-1]
        assert "h hint" in player.lines[-1]

    play(road(areas=areas, heroes=heroes, spawns=archers("4"), goal={"reach": "40"}), script)
