"""The review on screen."""

from campaign.runs.replay import Replay
from campaign.runs.starting import open_new
from campaign.tui.review.screen import ReviewScreen
from campaign.tui.screens.ending import EndingScreen
from tests.runs.playing import new_run, play_on
from tests.tui.driving import drive


def test_a_replay_leads_to_the_review_and_that_to_a_new_run():
    record = play_on(new_run("monster-box"), 4, level="random").record()

    async def script(player):
        await player.press("v")
        await player.until(lambda: player.screen.review)
        await player.press("left", "left", "left", "right")
        move = player.screen.review.moves[1]
        assert f"Played: {move.judgement.played_label[:20]}" in player.text
        await player.press("p")
        assert player.run.record().history == record.history[: move.decision.action]

    drive(script, opening=lambda app: app.replay(Replay(record)))


def test_the_ending_leads_to_the_review_and_escape_cancels_it():
    async def script(player):
        await player.take("Continue")
        await player.take("Review the duel")
        screen = player.screen
        assert isinstance(screen, ReviewScreen)
        await player.until(lambda: screen._thinker.pid)
        await player.press("escape")
        assert isinstance(player.screen, EndingScreen)
        await player.until(lambda: screen._thinker.pid is None)
        assert screen.review is None

    drive(script, open_new(play_on(new_run("monster-box"))))


def test_a_duel_in_a_scenario_offers_its_review_and_then_play_goes_on():
    run = play_on(new_run("map"), until=lambda run: run.match.game.kind != "map")
    play_on(run, 2).frame()

    async def script(player):
        await player.press("escape")
        await player.take("Concede this duel")
        await player.take("Concede")
        await player.take("Review the duel")
        await player.until(lambda: player.screen.review)
        assert len(player.screen.review.moves) == 2
        await player.press("escape")
        await player.until(lambda: player.app.director.screens.top.frame.kind == "map")

    drive(script, open_new(run))
