"""Starting a run from a menu, where a bad file must end in a dialog and not in an exit."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from campaign.content.problems import BadFile
from campaign.tui.base_app import BaseApp
from campaign.tui.widgets.dialog import Dialog
from campaign.tui.widgets.prose import Paragraph

if TYPE_CHECKING:
    from pathlib import Path

    from campaign.story.bundle import Bundle
    from campaign.story.mode import RunSetup

_MOST_PROBLEMS = 50


def problem_paragraphs(error: BadFile) -> list[Paragraph]:
    return [Paragraph(str(problem), "", "× ", "$foe") for problem in error.problems[:_MOST_PROBLEMS]]


@contextmanager
def bad_files_shown(app: BaseApp) -> Iterator[None]:
    try:
        yield
    except BadFile as error:
        app.push_screen(Dialog("That did not work", problem_paragraphs(error), look="bad large"))


def begin(app: BaseApp, bundle: Bundle, setup: RunSetup, naming: str = "", seed: int | None = None) -> None:
    """`naming` is the line that names the players. Without `seed`, that of the command line."""
    from campaign.runs.starting import start_run

    with bad_files_shown(app):
        open_run = start_run(bundle, setup, app.seed if seed is None else seed)
        if naming and not open_run.run.ending:
            open_run.run.command(naming)
        app.play(open_run)


def go_on(app: BaseApp, path: Path) -> None:
    """Play on from a save. A named one is kept as it is, and the play is a new run."""
    from campaign.runs.starting import resume

    with bad_files_shown(app):
        app.play(resume(path))
