import os
import re

import pytest

from campaign.content.folders import saves_folder
from campaign.runs import listing
from campaign.runs.listing import list_saves
from tests.tui.driving import drive
from tests.tui.open_runs import TO_CAMP, saga_open_run, saved

MANY = 12


def copies(change=lambda content: content):
    original = saved(saga_open_run(*TO_CAMP))
    content = change(original.read_bytes())
    original.unlink()
    for number in range(MANY):
        (saves_folder() / f"{number}.toml").write_bytes(content)
    return [save.path for save in list_saves()]


def as_first_release(content):
    return re.sub(rb'\nlength = \d+\nbytes = "\w+"', b"", content)


@pytest.fixture(autouse=True)
def few_parsed(monkeypatch):
    monkeypatch.setattr(listing, "MOST_PARSED", 2)
    monkeypatch.setattr(listing, "MOST_SUMMED", 2)


@pytest.mark.parametrize(("change", "wanted"), [(bytes, 0), (as_first_release, 2)])
def test_a_list_parses_few_saves_whole(change, wanted, monkeypatch):
    copies(change)
    parsed, read_document = [], listing.read_document
    monkeypatch.setattr(listing, "read_document", lambda path: parsed.append(path) or read_document(path))
    saves = list_saves()
    assert (len(parsed), [save.problem for save in saves]) == (wanted, [""] * MANY)
    assert saves[-1].chapter_starts == ("Out to the pans",)


@pytest.mark.parametrize(
    ("change", "old", "new", "problem"),
    [
        (bytes, b"\nstep = ", b"\nstep = 1", "checksum does not match"),
        (as_first_release, b"[seal]", b"[se", "cut short"),
        (as_first_release, b"save_format = ", b"save_format = 9", "newer"),
        (bytes, b"\n", b"\r\n", ""),
    ],
)
def test_damage_shows_however_far_down_the_list(change, old, new, problem):
    path = copies(change)[-1]
    written = path.stat()
    path.write_bytes(path.read_bytes().replace(old, new))
    os.utime(path, ns=(written.st_atime_ns, written.st_mtime_ns))
    *_, last = list_saves()
    assert (last.path, bool(last.problem)) == (path, bool(problem))
    assert problem in last.problem


@pytest.mark.parametrize("key", [b"seed", b"checksum"])
def test_a_change_that_keeps_the_length_shows_in_the_newest(key):
    path = copies()[0]
    start = re.search(key + b' = "', content := path.read_bytes()).end()
    path.write_bytes(content[:start] + b"x" + content[start + 1 :])
    assert "checksum does not match" in list_saves()[0].problem


def test_the_load_screen_fills_up_and_keeps_its_place_after_a_deletion():
    paths = copies()

    async def script(player):
        await player.take("Load")
        await player.until(lambda: len(player.labels) == MANY)
        for which in (7, "Delete", "Delete it"):
            await player.take(which)
        assert (len(player.labels), player.screen.menu.index, paths[7].exists()) == (MANY - 1, 7, False)

    drive(script)
