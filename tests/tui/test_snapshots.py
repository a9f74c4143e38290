"""The screens around the games, as text, at both sizes. Their content is the tests' own where it can be."""

from dataclasses import replace
from datetime import datetime

import pytest

from campaign.content.catalogue import CatalogueEntry
from campaign.content.problems import bad_file
from campaign.runs.listing import list_saves
from campaign.runs.replay import Replay
from campaign.story.mode import Ending
from campaign.tui.screens.ending import EndingScreen
from tests.tui.driving import SIZES, assert_snapshot, drive, duel_open_run
from tests.tui.open_runs import SAGA, TO_CAMP, saga, saga_open_run, saved

BOOK = (
    "# The map\nHow a party travels.\n## Moving\n- **M1** A hero moves along one link.\n## Resting\nLater.\n"
)
SCREENS = "campaign.tui.screens"


@pytest.fixture(autouse=True)
def own_content(monkeypatch):
    def dated_saves():
        when = datetime(2030, 5, 17, 21, 4).astimezone()
        return [replace(each, summary=replace(each.summary, saved_at=when)) for each in list_saves()]

    entries = [
        CatalogueEntry("saga", SAGA, "campaign", "The saga", "There and back."),
        CatalogueEntry(
            "ford",
            SAGA,
            "scenario",
            "The ford",
            source="yours",
            error=bad_file("ford.toml", "no area `wod`", 4),
        ),
    ]
    monkeypatch.setattr(f"{SCREENS}.new_run.load_target", saga)
    monkeypatch.setattr(f"{SCREENS}.lessons.load_target", saga)
    monkeypatch.setattr(f"{SCREENS}.scenarios.catalogue", lambda: entries)
    monkeypatch.setattr(f"{SCREENS}.rules.rule_book", lambda kind: BOOK)
    monkeypatch.setattr(f"{SCREENS}.load.each_save", lambda: iter(dated_saves()))
    monkeypatch.setattr(f"{SCREENS}.title_art.__version__", "1.0.0")


@pytest.mark.parametrize("size", SIZES)
def test_the_title_and_all_that_it_leads_to(size):
    saved(saga_open_run(*TO_CAMP))

    async def script(player):
        assert_snapshot(player, __file__, "title")
        for label in player.labels[1:-1]:
            await player.take(label)
            await player.press("down")
            assert_snapshot(player, __file__, label.lower().replace(" ", "-"))
            await player.press("escape")

    drive(script, size=size)


@pytest.mark.parametrize("size", SIZES)
def test_the_camp_and_the_dialogs_of_play(size):
    open_run = saga_open_run(*TO_CAMP)
    ending = Ending("won", "Home again", "The salt is sold.", ("2 chapters won.", "No hero fell."))

    async def script(player):
        assert_snapshot(player, __file__, "camp")
        await player.press("escape")
        assert_snapshot(player, __file__, "game-menu")
        await player.take("Keys")
        assert_snapshot(player, __file__, "keys")
        await player.press("escape")
        await player.choose("reward:grit")
        await player.choose("loadout:monster-box")
        assert_snapshot(player, __file__, "loadout")
        await player.press("escape", "u", "i")
        assert_snapshot(player, __file__, "card-reader")
        player.app.play(duel_open_run("arena", people=2))
        await player.settle()
        assert_snapshot(player, __file__, "curtain")
        player.app.replay(Replay(open_run.run.record()))
        await player.settle()
        await player.press("right", "right")
        assert_snapshot(player, __file__, "replay")
        player.app.push_screen(EndingScreen(ending, open_run))
        await player.settle()
        assert_snapshot(player, __file__, "ending")

    drive(script, open_run, size=size)
