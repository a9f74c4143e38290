"""A campaign from its first screen to its last."""

import gc

import pytest
from textual.strip import Strip

from campaign.content.loading.loader import load_target
from campaign.runs.starting import start_run
from campaign.story.setup import AdventureSetup
from campaign.tui.camp.screen import CampScreen
from campaign.tui.screens.ending import EndingScreen
from tests.tui.driving import drive
from tests.tui.open_runs import TO_CAMP, TO_SECOND_CHAPTER, saga_open_run


def has_colour(player):
    styles = {segment.style for strip in player.strips for segment in strip if segment.style}
    return any(each and not each.is_default for style in styles for each in (style.color, style.bgcolor))


@pytest.mark.parametrize(
    ("mouse", "plain"), [(False, True), (True, False)], ids=["keys-no-color-ascii", "mouse"]
)
def test_a_campaign_is_played_through_map_camp_and_duel_to_its_ending(mouse, plain, monkeypatch):
    if plain:
        monkeypatch.setenv("NO_COLOR", "1")
    kinds = []

    async def script(player):
        def look():
            kinds.append(player.frame.kind)
            assert player.text.isascii() == plain
            assert has_colour(player) != plain

        assert "The road is [white] with salt." in player.text
        assert has_colour(player) != plain
        await player.play_on(mouse, each=look)
        assert isinstance(player.screen, EndingScreen)
        assert "Home [again]" in player.text

    drive(script, saga_open_run(), ascii=plain)
    assert set(kinds) == {"map", "camp", "monster-box"}


def test_a_duel_shows_its_stakes_first_and_its_result_before_the_same_map():
    async def script(player):
        map_screen = player.screen
        await player.choose("move:orc:toll")
        assert player.screen.has_class("stakes")
        assert "Keeper [/b]" in player.text
        await player.read_on()
        await player.press("escape")
        await player.take("Concede this duel")
        await player.take("Concede")
        assert "Defeat" in player.text
        await player.read_on()
        assert player.screen is map_screen
        assert player.asked

    drive(script, saga_open_run(*TO_SECOND_CHAPTER))


def test_the_camp_tells_the_story_and_lays_out_a_loadout():
    async def script(player):
        assert "smells of the" in player.text
        assert "The party reached the" in player.text
        await player.choose("reward:grit")
        assert "♥ 33" in player.text
        await player.choose("loadout:monster-box", mouse=True)
        card = player.frame.view["loadout"]["cards"][0]
        assert card["name"] in player.text
        await player.press("escape", "u")
        await player.click_thing(card["id"], button=3)
        assert card["stats"] in player.text
        await player.press("escape", "escape")
        assert (player.asked, player.frame.view["stage"]) == (True, "rest")

    drive(script, saga_open_run(*TO_CAMP))


def test_signature_cards_are_laid_out_under_those_who_carry_them():
    async def script(player):
        await player.choose("signatures")
        assert player.lines[1].split() == ["Teal", "Maud:", "none"]
        assert player.lines[2].split() == ["Inn", "Cat"]

    open_run = start_run(load_target(), AdventureSetup(chapter="decoy"), seed=1)
    open_run.run.concede()
    open_run.frame()
    drive(script, open_run)


def test_a_lesson_leaves_a_small_map_in_sight_and_is_read_to_its_end():
    async def script(player):
        await player.take("Continue")
        assert "Two actions" in player.lines[15]
        while "end the hero phase" not in player.text:
            await player.take("Continue", mouse=True)
        await player.take("Continue", mouse=True)
        assert player.asked

    drive(script, start_run(load_target(), AdventureSetup(), seed=1))


def test_screens_that_are_left_are_released_with_all_that_they_drew():
    def alive(kind):
        gc.collect()
        return sum(type(each) is kind for each in gc.get_objects())

    async def script(player):
        counts = []
        for _ in range(3):
            player.app.play(saga_open_run("move:orc:dune"))
            await player.settle()
            await player.choose("move:orc:pans")
            await player.read_on()
            assert player.frame.kind == "camp"
            counts.append((alive(CampScreen), alive(Strip)))
        assert counts[2][0] <= counts[1][0] <= 2
        assert counts[2][1] < counts[1][1] + 50

    drive(script)
