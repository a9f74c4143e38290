"""Runs of every kind, and ways to play them on."""

from functools import cache
from pathlib import Path

from campaign.content.loading.loader import load_duel, load_expedition, load_target
from campaign.core.registry import DUELS
from campaign.core.rng import stream
from campaign.runs.origin import Origin
from campaign.runs.run import Run
from campaign.runs.starting import open_new
from campaign.story.expedition.setup import ExpeditionSetup
from campaign.story.quick_duel import DuelChoice, table_of
from campaign.story.setup import AdventureSetup

CROSSING = Path(__file__).with_name("crossing.toml")
KINDS = [*DUELS, "map"]


@cache
def content_of(kind):
    if kind in DUELS:
        return load_duel(kind), DuelChoice(kind, table_of(2, 1, "normal"))
    if kind == "expedition":
        return load_expedition(), ExpeditionSetup()
    return load_target(str(CROSSING) if kind == "map" else None), AdventureSetup()


def new_run(kind, seed=1):
    """`kind` is a duel, `map` for a lone scenario, `campaign` or `expedition`."""
    run = Run.begin(Origin(*content_of(kind), seed))
    run.let_computer_play()
    return run


def new_open_run(kind, path=None, seed=1):
    open_run = open_new(new_run(kind, seed), path)
    open_run.frame()
    return open_run


def answer_for_person(run, level="normal"):
    """One answer that depends on nothing but the run, then the computer's."""
    run.reply(run.question(level).solve())
    run.let_computer_play()


def play_on(run, answers=100_000, *, level="normal", until=lambda run: False):
    for _ in range(answers):
        if run.ending or until(run):
            break
        answer_for_person(run, level)
    return run


def play_saving(open_run, answers):
    for _ in range(answers):
        play_on(open_run.run, 1)
        open_run.frame()
    return open_run


def dither(run, seed, answers):
    """Play as a hesitant person does, with slips, and undos between the answers."""
    rng = stream(seed, "dither")
    for _ in range(answers):
        frame = run.frame()
        if frame.ending:
            break
        if frame.can_undo and rng.chance(30):
            run.undo()
        else:
            answer_for_person(run, "random" if rng.chance(30) else "normal")
    return run
