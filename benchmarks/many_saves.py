"""How the first `campaign saves`, and the Load screen, grow with the saves that are copied into the folder.

    python -m benchmarks.many_saves [SAVE]

Without SAVE it copies a new run of the shipped campaign.
Times are CPU seconds; the list takes the best of three.
"""

import asyncio
import os
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from campaign.content.loading.loader import load_target
from campaign.runs.starting import start_run
from campaign.story.setup import AdventureSetup
from campaign.tui.app import CampaignApp
from campaign.tui.screens.load import LoadScreen

COUNTS = (10, 1000)


def listing_seconds() -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-m", "campaign", "saves"], check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


async def load_screen_seconds(count: int) -> tuple[float, float]:
    """Until the screen is up, and the longest time after that in which no key could be heard."""
    app = CampaignApp(None)
    async with app.run_test() as pilot:
        await pilot.pause()
        start = time.process_time()
        await app.push_screen(screen := LoadScreen())
        opened, longest = time.process_time() - start, 0.0
        while len(screen.menu.items) < count:
            start = time.process_time()
            await asyncio.sleep(0)
            longest = max(longest, time.process_time() - start)
        return opened, longest


def main() -> None:
    with TemporaryDirectory() as folder:
        save = Path(sys.argv[1]) if sys.argv[1:] else Path(folder, "run.toml")
        os.environ["CAMPAIGN_HOME"] = folder
        if not sys.argv[1:]:
            with start_run(load_target(None), AdventureSetup(), 1, save) as open_run:
                open_run.frame()
        print(f"Copies of a save of {save.stat().st_size // 1000} kB")
        Path(folder, "saves").mkdir()
        listings = []
        for count in COUNTS:
            for number in range(count):
                shutil.copyfile(save, Path(folder, "saves", f"copy-{number}.toml"))
            listings.append(min(listing_seconds() for _ in range(3)))
            opened, longest = asyncio.run(load_screen_seconds(count))
            print(f"{count:5}: list {listings[-1]:.2f}, Load {opened:.2f}, longest pause {longest:.2f}")
        print(f"The long list takes {listings[1] / listings[0]:.1f} times as long as the short one.")


if __name__ == "__main__":
    main()
