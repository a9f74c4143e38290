"""`campaign preview`: printed once into a pipe, and redrawn on a screen."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from campaign.cli.commands.preview import command
from campaign.content.problems import BadFile
from campaign.tui.board.preview.page import PreviewPage
from campaign.tui.board.preview.watched_file import read_watched_file
from tests.tui.board.maps import MILL_ROAD, archers, map_text, road, written
from tests.tui.driving import SIZES, assert_snapshot, drive


def preview(script, file, **settings):
    drive(script, opening=lambda app: app.push_screen(PreviewPage(file, read_watched_file(file))), **settings)


async def shown(player, text):
    await player.until(lambda: text in player.text)


def saga(folder):
    """A campaign of two chapters, which borrow its hero and its creature."""
    (folder / "maps").mkdir()
    for name, length in (("one", 3), ("two", 4)):
        chapter = road(
            length, title=f"Chapter {name}", start=["a"], heroes={}, creatures={}, spawns=archers("c")
        )
        written(folder / "maps", chapter, f"{name}.toml")
    campaign = {
        "format": 1,
        "title": "Saga",
        "endings": {"home": {"title": "Home", "text": "Home."}},
        "heroes": {"scout": {}},
        "creatures": road()["creatures"],
        "chapters": {
            "one": {"scenario": "maps/one.toml", "next": "two"},
            "two": {"scenario": "maps/two.toml", "next": "home"},
        },
    }
    return written(folder, campaign, "campaign.toml")


def printed(*arguments):
    return CliRunner().invoke(command, list(map(str, arguments)), env={"COLUMNS": "80", "LINES": "24"})


def test_into_a_pipe_the_map_is_printed_once_with_its_threats():
    result = printed(MILL_ROAD)
    assert result.exit_code == 0
    assert result.stdout.startswith("The mill road: 13 areas, 18 links\n")
    for part in ("Market Cross", "Archer", "Archer 1, in Market Cross, attacks Scout or Warden"):
        assert part in result.stdout
    assert "\x1b" not in result.stdout


def test_a_campaign_prints_each_chapter_and_a_chapter_only_itself(tmp_path):
    file = saga(tmp_path)
    assert printed(file).stdout.count("Chapter ") == 2
    for result in (printed(file, "--chapter", "two"), printed(tmp_path / "maps" / "two.toml")):
        assert "Chapter two" in result.stdout
        assert "Chapter one" not in result.stdout
    assert printed(file, "--chapter", "three").exit_code == 2


@pytest.mark.parametrize(
    "content, cause",
    [
        (road(goal={"reach": "zz"}), "no area `zz`"),
        ({"format": 1, "duel": "arena", "extends": "arena"}, "card set"),
        ({"kind": "expedition", "format": 1, "extends": "expedition"}, "this expedition file has no map"),
    ],
)
def test_into_a_pipe_a_file_without_a_map_is_refused(tmp_path, content, cause):
    error = printed(written(tmp_path, content)).exception
    assert isinstance(error, BadFile)
    assert cause in str(error)


def test_a_save_redraws_the_map_or_shows_the_errors_also_when_the_file_is_replaced(tmp_path):
    file = written(tmp_path, road(3))

    async def script(player):
        await player.press("right", "right")
        written(tmp_path, road(4), "swap").replace(file)
        await shown(player, "DDD")
        assert "CCC (c):" in player.text
        written(tmp_path, road(goal={"reach": "zz"}))
        await shown(player, "no area `zz`")
        assert 'reach = "zz"' in player.text
        await player.press("down", "w", "o", "z")
        file.unlink()
        await player.until(lambda: "zz" not in player.text)
        written(tmp_path, road(2, spawns=archers("b")))
        await shown(player, "No problems")
        await shown(player, "BBB")
        assert "CCC" not in player.text

    preview(script, file)


def test_saving_a_file_that_is_mentioned_redraws_too_even_if_it_was_missing(tmp_path):
    file = saga(tmp_path)
    second = tmp_path / "maps" / "two.toml"

    async def script(player):
        await player.press("tab")
        assert "DDD" in map_text(player)
        text = second.read_text()
        second.unlink()
        await shown(player, "1 error")
        second.write_text(text.replace("DDD", "Dell"))
        await shown(player, "Dell")
        assert "chapter two (2 of 2)" in player.text

    preview(script, file)


@pytest.mark.parametrize("size", SIZES)
def test_the_preview_looks_as_it_did(size, monkeypatch):
    # The warning names the file as it was given, and the snapshot must hold in any checkout.
    monkeypatch.chdir(MILL_ROAD.parent)

    async def script(player):
        assert_snapshot(player, __file__, "preview")

    preview(script, Path(MILL_ROAD.name), size=size)
