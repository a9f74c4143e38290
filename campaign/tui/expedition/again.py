"""What the ending of an expedition adds: how the score compares, and which run to play next."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from campaign.runs.records.figures import score_standing
from campaign.runs.records.reading import read_records
from campaign.runs.run import Run
from campaign.story.expedition.ladder import hardship_line, hardships_at, top_level
from campaign.story.expedition.mode import Expedition
from campaign.tui.base_app import BaseApp
from campaign.tui.screens.starting import begin
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.prose import Paragraph


def _next_level(expedition: Expedition) -> int | None:
    result = expedition.result
    return (
        result.level + 1
        if result and result.won and result.level < top_level(expedition.trail.rules)
        else None
    )


def outlook(expedition: Expedition) -> Iterator[Paragraph]:
    result, rules = expedition.result, expedition.trail.rules
    assert result is not None
    if not result.won:
        yield Paragraph(f"The party fell at stage {result.stage} of {result.stages}.")
    if standing := score_standing(read_records().runs, result.score, result.file):
        yield Paragraph(standing, "$lit")
    if level := _next_level(expedition):
        added = [hardship_line(rules, each) for each in hardships_at(rules, level) if each.level == level]
        yield Paragraph(" ".join([f"Level {level} is next.", *added]), "$lit")


def ways_on(app: BaseApp, run: Run, expedition: Expedition) -> Iterator[MenuItem]:
    """The first is the likeliest: the next level after a win, and else a new route."""
    bundle, setup, result = run.origin.bundle, expedition.setup, expedition.result
    assert result is not None

    def copy() -> None:
        app.copy_to_clipboard(result.share_line)
        app.notify("Sent to the clipboard, if this terminal allows it.")

    again = partial(begin, app, bundle)
    if level := _next_level(expedition):
        yield MenuItem(f"Set out at level {level}", partial(again, replace(setup, level=level)))
    yield MenuItem(expedition.play_again, partial(again, setup))
    if not result.won:
        yield MenuItem("Try this route again", partial(begin, app, bundle, setup, seed=result.seed))
    yield MenuItem("Copy the line to share", copy)
