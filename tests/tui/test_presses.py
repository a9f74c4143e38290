"""Held keys, double clicks, Caps Lock, other alphabets and bare modifiers."""

import pytest
from textual import events

from campaign.content.loading.loader import load_target
from campaign.runs.starting import start_run
from campaign.story.setup import AdventureSetup
from campaign.tui.terminal.key_presses import REPEAT_GAP, FreshPresses
from campaign.tui.widgets.dialog import Dialog
from campaign.tui.widgets.text_dialog import TextDialog
from tests.tui.driving import drive, duel_open_run

TOLL = """
format = 1
title = "The toll"
areas.lane.links = "booth"
areas.booth.links = "field"
areas.field.links = "wood"
areas.wood.links = "town"
areas.town = {}
heroes.scout.area = "lane"
goal.reach = "town"

[[events]]
on = "hero-enters"
area = "booth"
say = "The keeper holds out a hand."
ask = "Do you pay?"
choices = [{ label = "Pay in blood", hurt = 1 }, { label = "Walk on" }]
"""


@pytest.fixture
def toll(tmp_path):
    (tmp_path / "toll.toml").write_text(TOLL)
    return start_run(load_target(tmp_path / "toll.toml"), AdventureSetup(), seed=1)


def acted_on(presses):
    """The times of the presses that count, with each timer run when it is due."""
    fresh, counted = FreshPresses(), []
    keys = [events.Key(key, None) for key, _ in presses]
    times = [time for _, time in presses]
    steps = [(time + wait, bool(wait), n) for n, time in enumerate(times) for wait in (0, REPEAT_GAP)]
    for time, is_timer, n in sorted(steps):
        counted += fresh.settle(keys[n]) if is_timer else fresh.hear(keys[n], time, repeating=False)
    return [times[keys.index(key)] for key in counted]


@pytest.mark.parametrize("delay", [0.2, 0.5, 0.66, 1.0])
@pytest.mark.parametrize("rate", [8, 30])
def test_a_held_key_is_one_press_and_the_next_press_counts(delay, rate):
    held = [0, *(delay + n / rate for n in range(20))]
    again = held[-1] + 0.3
    assert acted_on([("enter", time) for time in (*held, again)]) == [0, again]


@pytest.mark.parametrize(
    "presses",
    [
        [("enter", n / 5) for n in range(8)],
        [("enter", 0), ("enter", 0.01)],
        [("1", 0), ("1", 0.3), ("2", 0.31), ("1", 0.32)],
    ],
)
def test_quick_presses_all_count_and_keep_their_order(presses):
    assert acted_on(presses) == [time for _, time in presses]


@pytest.mark.parametrize("key", ["enter", "1"])
def test_the_key_that_closes_a_story_does_not_answer_its_question(toll, key):
    async def script(player):
        await player.read_on()
        await player.choose("move:scout:booth")
        assert "The keeper" in player.text and isinstance(player.screen, Dialog)
        await player.hold(key)
        assert player.asked and player.frame.prompt == "Do you pay?"
        await player.press(key)
        assert player.frame.prompt != "Do you pay?"

    drive(script, toll)


def test_the_double_click_that_closes_a_story_does_not_answer_its_question(toll):
    async def script(player):
        await player.read_on()
        await player.choose("move:scout:booth")
        place = player.place_of("item 0")
        await player.double_click(*place)
        assert player.asked and player.frame.prompt == "Do you pay?"

    drive(script, toll)


def test_a_double_click_in_the_menu_makes_one_play(toll):
    async def script(player):
        await player.read_on()
        place = player.place_of(f"item {player.labels.index('End the phase')}")
        await player.double_click(*place)
        assert player.frame.view["round"] == 2
        await player.click(*place)
        assert player.frame.view["round"] == 3

    drive(script, toll)


def test_a_double_click_opens_one_level_of_a_menu():
    async def script(player):
        step, branches = player.frame.step, player.screen.picker.branches
        place = next(n for n, each in enumerate(branches) if each.options and not each.is_last)
        await player.double_click(*player.place_of(f"item {place}"))
        assert player.frame.step == step and player.screen.picker.path == branches[place].route

    drive(script, duel_open_run("card-battle"))


def test_a_double_click_on_a_far_area_looks_at_it_and_then_sets_out(toll):
    async def script(player):
        await player.read_on()
        await player.double_click(*player.place_of("area wood"))
        assert "The keeper" in player.text

    drive(script, toll)


def test_a_held_key_ends_one_round(toll):
    async def script(player):
        await player.read_on()
        await player.hold("e")
        assert player.frame.view["round"] == 2

    drive(script, toll)


def test_a_held_key_passes_one_curtain_and_plays_nothing():
    async def script(player):
        assert "No peeking" in player.text
        step = player.frame.step
        await player.hold("enter")
        assert "No peeking" not in player.text and player.frame.step == step

    drive(script, duel_open_run("card-battle", people=2, seed=5))


def test_a_held_arrow_repeats():
    async def script(player):
        await player.hold("down", 3)
        assert player.screen.menu.index == 4

    drive(script)


@pytest.mark.parametrize("key", ["E", "shift+e", "у", "У", "ε", "ק"])
def test_a_letter_key_works_in_any_case_and_alphabet(toll, key):
    async def script(player):
        await player.read_on()
        await player.press(key)
        assert player.frame.view["round"] == 2

    drive(script, toll)


def test_capital_l_opens_the_log_where_there_is_nothing_to_pan(toll):
    async def script(player):
        await player.read_on()
        await player.press("L")
        assert "The log" in player.text

    drive(script, toll)


def test_a_text_field_takes_letters_as_they_are_typed_and_lets_them_repeat():
    async def script(player):
        names = []
        player.app.push_screen(TextDialog("Name", "Which?", "", "Take", names.append))
        await player.settle()
        await player.press("Ж", "у", "Q")
        await player.hold("z", 2)
        await player.press("enter")
        assert names == ["ЖуQzzz"]

    drive(script)


def test_a_bare_modifier_does_not_skip_what_others_play():
    async def script(player):
        director = player.app.director
        director.screens.top.stand_by()
        await player.press("left_shift", "right_alt", "left_control", "caps_lock", "shift+num_lock")
        assert not director.hurry.is_set()
        await player.press("x")
        assert director.hurry.is_set()

    drive(script, duel_open_run("arena"))
