"""The box that closes a game."""

from campaign.tui.widgets.dialog import Dialog
from tests.tui.board.maps import open_run_on, road, written
from tests.tui.driving import drive


def test_map_that_goes_on_after_a_lost_duel_is_not_called_a_victory(tmp_path):
    encounter = {"id": "toll", "area": "b", "duel": "arena", "loss": {"end": "won"}}
    open_run = open_run_on(written(tmp_path, road(encounters=[encounter])))
    run = open_run.run
    run.answer(next(option.id for option in run.frame().options if option.id.endswith(":b")))
    run.let_computer_play()
    open_run.frame()

    async def script(player):
        await player.read_on()
        await player.press("escape")
        await player.take("Concede")
        boxes = []
        while isinstance(player.screen, Dialog):
            boxes.append(player.text)
            await player.take(
                next(each for each in player.labels if each.startswith(("Concede", "Continue")))
            )
        assert "The party goes on" in boxes[-1] and "Victory" not in boxes[-1]

    drive(script, open_run)
