"""Letting the computer finish a duel."""

from campaign.content.loading.loader import load_target
from campaign.runs.starting import start_run
from campaign.story.setup import AdventureSetup
from campaign.tui.widgets.dialog import Dialog
from tests.tui.driving import drive


def test_the_computer_finishes_a_teaching_duel_without_waiting_at_its_lessons(monkeypatch):
    bundle = load_target()
    open_run = start_run(bundle, AdventureSetup(chapter="decoy"), seed=1)
    run = open_run.run
    while run.match.game.kind == "map":
        run.reply(run.question("normal").solve())
    quick = run.question
    monkeypatch.setattr(run, "question", lambda: quick("easy"))
    open_run.frame()

    async def script(player):
        await player.read_on()
        await player.press("escape")
        await player.take("Let the computer finish")
        await player.until(lambda: isinstance(player.screen, Dialog))
        assert not player.screen.has_class("lesson")
        assert run.match.game.kind != "monster-box"

    drive(script, open_run)
