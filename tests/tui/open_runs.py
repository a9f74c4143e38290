"""Runs for the screen tests to sit down at."""

from functools import cache
from pathlib import Path

from campaign.content.loading.loader import load_target
from campaign.runs.starting import start_run
from campaign.story.setup import AdventureSetup

SAGA = Path(__file__).parent / "saga"
TO_CAMP = ("move:orc:dune", "move:orc:pans")
TO_SECOND_CHAPTER = (*TO_CAMP, "reward:grit", "march")


@cache
def saga():
    return load_target(SAGA / "campaign.toml")


def saga_open_run(*answers, **setup):
    """The small campaign after these answers, with their events already told."""
    open_run = start_run(saga(), AdventureSetup(**setup), seed=1)
    for answer in answers:
        open_run.run.answer(answer)
    if answers:
        open_run.frame()
    return open_run


def saved(open_run):
    """Leave an open run, and return its file."""
    with open_run:
        open_run.frame()
        return open_run.path


def played_out(open_run):
    """Let the computer play every seat to the end."""
    while not open_run.run.ending:
        open_run.run.reply(open_run.run.question("normal").solve())
    open_run.frame()
    return open_run
