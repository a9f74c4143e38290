"""The ending of an expedition, and the ways from it into another."""

import pytest

from campaign.content.loading.loader import load_expedition
from campaign.runs.starting import start_run
from campaign.story.expedition.setup import ExpeditionSetup
from campaign.story.setup import Member
from campaign.tui.screens.ending import EndingScreen
from tests.tui.driving import drive

# One map without foes. Ending rounds wins a night, and loses a crossing.
ONE_MAP = """
kind = "expedition"
format = 1
extends = "expedition"
route = [{{ stops = "fight" }}]
remove = {{ quests = ["crossing", "beacons", "stand", "hunt", "trap", "champion"] }}
quests.night = {{ goal = "{goal}", name = "A nap", title = "A nap", budget_percent = 0 }}
"""


@pytest.fixture
def finished(tmp_path):
    def finish(goal, level=1):
        file = tmp_path / f"{goal}.toml"
        file.write_text(ONE_MAP.format(goal=goal))
        setup = ExpeditionSetup((Member("wick"),), level)
        open_run = start_run(load_expedition(file), setup, 7)
        while not open_run.run.ending:
            ids = [option.id for option in open_run.run.match.game.options()]
            open_run.run.answer("end" if "end" in ids else ids[0])
        return open_run

    return finish


async def read_to_ending(player):
    await player.read_on()
    await player.until(lambda: isinstance(player.screen, EndingScreen))
    await player.drawn()


def test_a_win_leads_to_the_next_level_and_compares_the_score(finished):
    async def script(player):
        await read_to_ending(player)
        assert "Level 3 is next. Old hands." in player.text
        assert f"A new best score: the last was {first}." in player.text
        assert "campaign expedition --seed 7 --level 2 --party wick" in player.text
        await player.take("Copy")
        assert player.app.clipboard == player.run.mode.result.share_line
        await player.press("1")
        assert player.run.origin.setup.level == 3

    with finished("survive") as earlier:
        first = earlier.run.mode.result.score
        earlier.save()
    drive(script, finished("survive", level=2))


def test_the_top_level_has_no_next(finished):
    async def script(player):
        await read_to_ending(player)
        assert player.labels[0] == "Set out again"
        assert "is next" not in player.text and "best score" not in player.text

    drive(script, finished("survive", level=10))


def test_a_loss_says_how_far_the_party_came_and_offers_the_same_route(finished):
    async def script(player):
        await read_to_ending(player)
        assert "The party fell at stage 1 of 1." in player.text
        assert player.labels[0] == "Set out again"
        await player.take("Try this route again")
        assert player.run.origin.seed == 7 and not player.run.ending

    drive(script, finished("cross"))
