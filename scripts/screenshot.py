"""Make the README's picture by playing a shipped chapter in the real app.

python scripts/screenshot.py [FILE]
"""

import asyncio
import os
import re
import sys
import tempfile
from pathlib import Path

from campaign.board.rules.actions import Verb
from campaign.content.loading.loader import load_target
from campaign.runs.open_run import OpenRun
from campaign.runs.starting import start_run
from campaign.story.setup import AdventureSetup, Member
from campaign.tui.app import CampaignApp
from campaign.tui.board.screen import MapScreen
from campaign.tui.settings import Settings

PICTURE = Path(__file__).parents[1] / "docs" / "screenshot.svg"
SIZE = (120, 34)
CHAPTER, PARTY, ROUND, SEED = "long-bank", ("teal", "maud", "wick"), 3, 1
FONTS = '"DejaVu Sans Mono", Menlo, Consolas, "Liberation Mono"'


def under_way() -> OpenRun:
    """The chapter at the start of ROUND, with the computer's moves for the rounds before."""
    setup = AdventureSetup(party=tuple(map(Member, PARTY)), chapter=CHAPTER, lessons=False)
    open_run = start_run(load_target(), setup, SEED)
    run = open_run.run
    while run.match.game.kind != "map" or run.match.game.turn < ROUND:
        run.frame()
        run.reply(run.question("normal").solve())
    return open_run


async def photographed(open_run: OpenRun) -> str:
    app = CampaignApp(lambda app: app.play(open_run), settings=Settings(speed="instant"))
    async with app.run_test(size=SIZE) as pilot:
        await pilot.pause()
        while not (isinstance(screen := app.screen, MapScreen) and screen.live):
            if not isinstance(screen, MapScreen):
                app.simulate_key("escape")
            await pilot.pause()
        telling = max(
            screen.pointer.with_verb(Verb.MOVE), key=lambda move: len(screen.pointer.forecast(move)[1])
        )
        screen.pointer.point(telling.area)
        await pilot.pause()
        return app.export_screenshot(title="campaign")


def self_contained(svg: str) -> str:
    """Without the web fonts and the address that Rich puts in, and the same from run to run."""
    svg = re.sub(r"\s*(@font-face \{.*?\}|<!--.*?-->)", "", svg, flags=re.DOTALL)
    svg = re.sub(r"terminal-\d+", "terminal", svg).replace("<text ", '<text xml:space="preserve" ')
    # At this size these fonts fill Rich's cells exactly, so long rows do not drift.
    return svg.replace("Fira Code", FONTS).replace("font-size: 20px", "font-size: 20.27px")


def main() -> None:
    picture = Path(sys.argv[1]) if sys.argv[1:] else PICTURE
    os.environ.pop("NO_COLOR", None)
    with tempfile.TemporaryDirectory() as home:
        os.environ["CAMPAIGN_HOME"] = home
        picture.write_text(self_contained(asyncio.run(photographed(under_way()))), encoding="utf-8")
    print(f"Wrote {picture}")


if __name__ == "__main__":
    main()
