"""Random keys, clicks and resizes over the whole app. MONKEY_STEPS and MONKEY_SEED make another run."""

import os
import random
import shutil
from dataclasses import replace

import pytest

from campaign.ai.question import Question
from campaign.ai.worker import Worker
from campaign.content.folders import user_scenarios
from campaign.core.registry import DUELS
from campaign.runs.replay import Replay
from campaign.tui.app import CampaignApp
from tests.tui.driving import drive, duel_open_run
from tests.tui.open_runs import SAGA, TO_CAMP, played_out, saga_open_run

STEPS = int(os.environ.get("MONKEY_STEPS", 250))
SEED = os.environ.get("MONKEY_SEED", "")
KEYS = [
    *["enter", "down"] * 12,
    *["escape", "up", "left", "right", "space", "1", "2"] * 3,
    *["tab", "pageup", "pagedown", "backspace", "?", "é"],
    *"3456789abcdefghijklmnopqrstuvwxyz",
]
SIZES = [(80, 24), (80, 24), (81, 25), (120, 40), (109, 31), (110, 24), (80, 50), (79, 23), (20, 5), (1, 1)]
OPENINGS = {
    "title": None,
    "map": lambda app: app.play(saga_open_run()),
    "camp": lambda app: app.play(saga_open_run(*TO_CAMP)),
    "replay": lambda app: app.replay(Replay(played_out(saga_open_run()).run.record())),
    **{
        duel: lambda app, duel=duel: app.play(duel_open_run(duel, people=1 + (duel == "arena")))
        for duel in DUELS
    },
}


@pytest.mark.parametrize("start", OPENINGS)
def test_no_input_crashes_the_app(start, monkeypatch, home):
    async def solve(self, question):
        return (replace(question, level="easy") if isinstance(question, Question) else question).solve()

    monkeypatch.setattr(Worker, "solve", solve)
    monkeypatch.setattr(CampaignApp, "exit", lambda *_, **__: None)
    monkeypatch.setattr(
        "campaign.tui.play.screen.PACES", dict.fromkeys(("slow", "normal", "fast", "instant"), 0)
    )
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.chdir(home)
    if start in ("title", "camp", "card-battle"):
        monkeypatch.setenv("NO_COLOR", "1")
    shutil.copytree(SAGA, user_scenarios() / "saga")
    dice, visited = random.Random(start + SEED), set()

    async def script(player):
        for _ in range(STEPS):
            width, height = player.app.size
            roll = dice.random()
            if roll < (0.02 if width >= 80 else 0.4):
                await player.resize(*dice.choice(SIZES))
            elif roll < 0.2:
                await player.click(dice.randrange(width), dice.randrange(height), dice.choice((1, 1, 3)))
            elif roll < 0.3:
                # As from a stuck key: the second arrives before the first has had its effect.
                await player.burst(*dice.choices(KEYS, k=3))
            else:
                await player.press(dice.choice(KEYS))
            visited.add(type(player.screen))
            assert len(player.app.screen_stack) < 9

    drive(script, opening=OPENINGS[start])
    assert len(visited) >= 3
