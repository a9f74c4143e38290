"""The keys that it takes to follow the hints through a chapter, on the map's screen.

    python benchmarks/keys.py [CHAPTER ...]

It plays the frozen campaign of `tests/released/` in the app, and counts every key pressed on the map or in a
dialog over it. The computer plays the duels, which are not counted. To measure another checkout, run this
file with that checkout's folder as PYTHONPATH; `--ways ask` is all that 1.0 has.
"""

import argparse
import asyncio
import os
import tempfile
from pathlib import Path

from campaign.runs.starting import start_run
from campaign.story.setup import AdventureSetup
from campaign.tui.app import CampaignApp
from campaign.tui.settings import Settings

try:
    from campaign.content.loading.loader import load_target
except ImportError:
    from campaign.content.loader import load_target  # Its place in 1.0.

CAMPAIGN = Path(__file__).parents[1] / "tests/released/content/last-dry-mile/campaign.toml"
CHAPTERS = ("wet-feet", "stilts")
WAYS = {"ask": "h and Enter at each question", "follow": "h twice, then Enter at each question"}


async def count(chapter: str, way: str, seed: int) -> tuple[int, int]:
    """The keys pressed, and the answers in the run's history."""
    setup = AdventureSetup(chapter=chapter, single_chapter=True, lessons=False)
    open_run = start_run(load_target(CAMPAIGN), setup, seed)
    app = CampaignApp(lambda app: app.play(open_run), settings=Settings(speed="instant"))
    keys, is_following = 0, False
    async with app.run_test(size=(80, 24)) as pilot:
        while True:
            await asyncio.sleep(0.02)
            director, screen = app.director, app.screen
            if type(screen).__name__ == "EndingScreen":
                return keys, len(director.run.record().history)
            if type(screen).__name__ == "Dialog":
                keys += director.run.match.game.kind == "map"
                app.simulate_key("enter")
                await pilot.pause(0.02)
            elif not director.at_rest:
                continue
            elif screen.frame.kind != "map":
                director._stand_in(True)
                is_following = False
            else:
                presses = ["h"] if way == "ask" else [] if is_following else ["h", "h"]
                is_following = True
                for key in presses:
                    app.simulate_key(key)
                while not any(each.text.startswith("Hint") for each in screen.note.paragraphs):
                    await asyncio.sleep(0.02)
                step = screen.frame.step
                app.simulate_key("enter")
                keys += len(presses) + 1
                while app.screen is screen and screen.frame.step == step:
                    await asyncio.sleep(0.02)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chapters", nargs="*", default=CHAPTERS)
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=list(WAYS))
    parser.add_argument("--seed", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as os.environ["CAMPAIGN_HOME"]:
        for chapter in arguments.chapters:
            for way in arguments.ways:
                keys, answers = asyncio.run(count(chapter, way, arguments.seed))
                print(f"{chapter}: {keys} keys for {answers} answers ({WAYS[way]})", flush=True)
