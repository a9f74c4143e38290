"""Runs for the screen tests to sit down at."""

from functools import cache
from pathlib import Path

from campaign.content.loader import load_target
from campaign.runs.starting import start_run
from campaign.story.setup import AdventureSetup

SAGA = Path(__file__).parent / "saga"
TO_CAMP = ("move:orc:dune", "move:orc:pans")
TO_SECOND_CHAPTER = (*TO_CAMP, "reward:grit", "march")


@cache
def saga():
    return load_target(SAGA / "campaign.toml")


def saga_sitting(*answers, **setup):
    """The small campaign after these answers, with their events already told."""
    sitting = start_run(saga(), AdventureSetup(**setup), seed=1)
    for answer in answers:
        sitting.run.answer(answer)
    if answers:
        sitting.frame()
    return sitting


def saved(sitting):
    """Leave a sitting, and return its file."""
    with sitting:
        sitting.frame()
        return sitting.path


def played_out(sitting):
    """Let the computer play every seat to the end."""
    while not sitting.run.ending:
        sitting.run.reply(sitting.run.question("normal").solve())
    sitting.frame()
    return sitting
