"""Maps of shapes that few authors write, each at two sizes: the time must grow no faster than the job.

    python -m benchmarks.slow_cases [tangle] [web] [crowd] [pack] [hub]

Needs the `test` extra. Times are processor seconds, without the start of Python.
"""

import os
import random
import sys
import tempfile
import time
from pathlib import Path

from click.testing import CliRunner

from campaign.cli.commands import simulate
from campaign.tui.board.preview.page import PreviewPage
from campaign.tui.board.preview.watched_file import read_watched_file
from tests.tui.driving import drive

_HEAD = 'format = 1\ntitle = "Slow"\nheroes.scout.area = "a0"\ncreatures.wolf = {}\ngoal.reach = "far"\n'


def areas(links):
    return "".join(f"areas.{area}.links = {others}\n" for area, others in links.items())


def wolves(area, count):
    return f'[[spawns]]\ncreature = "wolf"\narea = "{area}"\n' * count


def tangle(size):
    names = [*(f"a{number}" for number in range(size - 1)), "far"]
    return _HEAD + areas({name: names[:place] for place, name in enumerate(names)}) + wolves("far", 1)


def web(size):
    """Four links to each area: just too few to be given up as a tangle."""
    names, rng = [*(f"a{number}" for number in range(size - 1)), "far"], random.Random(1)
    return _HEAD + areas({name: rng.sample(names[:place], min(place, 4)) for place, name in enumerate(names)})


def crowd(size):
    return (
        _HEAD
        + areas({"a0": ["a1"], "a1": ["a2"], "a2": ["a3"], "a3": ["far"], "far": []})
        + wolves("a0", size)
    )


def pack(size):
    """Each asks whether another is near."""
    return crowd(size).replace(
        "wolf = {}", 'wolf = { health = 2, mind = "pack-hunter" }\nheroes.bard.area = "a1"'
    )


def hub(size):
    spokes = [f"s{number}" for number in range(size)]
    road = {"a0": [*spokes, "a1"], "a1": ["a2"], "a2": ["a3"], "a3": ["far"], "far": []}
    return _HEAD + areas(road | {spoke: [] for spoke in spokes}) + wolves("a3", 2)


def preview(file):
    """Opening it, and every zoom."""

    async def zoom(player):
        assert "Slow" in player.text, player.text
        await player.press("z", "z", "z")

    drive(zoom, opening=lambda app: app.push_screen(PreviewPage(file, read_watched_file(file))))


def one_game(file):
    result = CliRunner().invoke(simulate.command, [str(file), "--games", "1", "--seed", "1"])
    assert result.exit_code == 0, result.output or result.exception


CASES = {
    "tangle": ("`preview` and three zooms, areas that are all linked", tangle, preview, (10, 40)),
    "web": ("`preview` and three zooms, areas with four random links each", web, preview, (10, 100)),
    "crowd": ("One simulated game, creatures in the hero's area", crowd, one_game, (80, 800)),
    "pack": ("One simulated game, pack hunters in the hero's area", pack, one_game, (80, 800)),
    "hub": ("One simulated game, links from the hero's area", hub, one_game, (300, 3000)),
}


def seconds(job, file, text):
    file.write_text(text)
    began = time.process_time()
    job(file)
    return time.process_time() - began


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["CAMPAIGN_HOME"] = home
        for name in sys.argv[1:] or CASES:
            what, text_of, job, sizes = CASES[name]
            # The first run pays for the imports.
            _, few, many = (seconds(job, Path(home, "slow.toml"), text_of(size)) for size in (3, *sizes))
            print(f"{what}: {few:.2f} s for {sizes[0]:,}, {many:.2f} s for {sizes[1]:,}: {many / few:.1f}x")


if __name__ == "__main__":
    main()
