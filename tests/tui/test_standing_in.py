"""Letting the computer finish a duel."""

from campaign.content.loader import load_target
from campaign.runs.starting import start_run
from campaign.story.setup import AdventureSetup
from campaign.tui.dialog import Dialog
from tests.tui.driving import drive


def test_the_computer_finishes_a_teaching_duel_without_waiting_at_its_lessons(monkeypatch):
    bundle = load_target()
    sitting = start_run(bundle, AdventureSetup(chapter="decoy"), seed=1)
    run = sitting.run
    while run.match.game.kind == "map":
        run.reply(run.question("normal").solve())
    quick = run.question
    monkeypatch.setattr(run, "question", lambda: quick("easy"))
    sitting.frame()

    async def script(player):
        await player.read_on()
        await player.press("escape")
        await player.take("Let the computer finish")
        await player.until(lambda: isinstance(player.screen, Dialog))
        assert not player.screen.has_class("lesson")
        assert run.match.game.kind != "monster-box"

    drive(script, sitting)
