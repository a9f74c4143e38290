from pathlib import Path

from campaign.content.loading.loader import load_target
from campaign.runs.reloading import Reloader
from campaign.runs.starting import resume, start_run
from campaign.story.setup import AdventureSetup
from campaign.tui.board.preview.watched_file import read_watched_file
from campaign.tui.watching import Watcher
from tests.tui.driving import drive

ANSWERS = ["choose:1", "move:scout:gate", "end"]
GATE = Path("gate.toml")


def played():
    open_run = start_run(load_target(GATE), AdventureSetup(lessons=False), 1, "run.toml")
    for answer in ANSWERS:
        open_run.run.answer(answer)
    open_run.frame()
    return open_run


def edit(old, new):
    GATE.write_text(GATE.read_text("utf-8").replace(old, new), encoding="utf-8")


def answers(run):
    return [move.answer for move in run.record().history]


def test_answers_that_stop_applying_are_kept_and_come_back(home):
    reloader = Reloader(played())
    edit('road.links = ["gate"]', 'road.links = ["yard"]')
    assert "replayed 1 of 3 answers. The next, `move:scout:gate`" in reloader.reload(load_target(GATE))
    (copy,) = home.rglob("*before-a-reload*.toml")
    with resume(copy) as kept:
        assert answers(kept.run) == ANSWERS
    edit('road.links = ["yard"]', 'road.links = ["gate"]')
    assert reloader.reload(load_target(GATE)) == "Reloaded, and replayed 3 of 3 answers."
    with reloader.open_run as open_run:
        open_run.frame()
    with resume(Path("run.toml")) as saved:
        assert answers(saved.run) == ANSWERS


def test_the_screen_shows_a_broken_files_errors_and_then_the_mended_map():
    async def script(player):
        edit('title = "The gate"', "title = ")
        await player.until(lambda: type(player.screen).__name__ == "Dialog")
        await player.drawn()
        assert "gate.toml:3" in player.text
        edit("title = ", 'title = "The postern"')
        await player.until(lambda: player.run.progress().title == "The postern")
        await player.settle()
        assert "The postern" in player.text
        assert answers(player.run) == ANSWERS

    drive(script, opening=Watcher(played(), GATE, read_watched_file(GATE)).open)
