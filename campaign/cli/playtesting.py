"""What the commands share for authors who try their work out: `--set`, `--trace`, bots and maps of falls."""

from __future__ import annotations

import re
import shutil
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from campaign.content.problems import bad_path, shortened, visible

if TYPE_CHECKING:
    from campaign.core.data import Data
    from campaign.story.bundle import Bundle
    from campaign.story.chapters.presets import Preset


def _presets(_ctx: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> tuple[Preset, ...]:
    if not given:
        return ()
    from campaign.story.chapters.presets import Preset

    values = {}
    for each in given:
        if not (found := re.fullmatch(r"([^=]+)(?:=([0-9]{1,9}))?", each)):
            raise click.BadParameter(f"`{shortened(visible(each))}` is neither NAME nor NAME=N, as in gold=5")
        values[visible(unicodedata.normalize("NFC", found[1]))] = int(found[2] or 1)
    return tuple(Preset(name, value) for name, value in values.items())


set_option = click.option(
    "--set",
    "presets",
    multiple=True,
    callback=_presets,
    metavar="NAME[=N]",
    help="Start with this flag set, or this counter at N. Can be repeated.",
)


@contextmanager
def traced_to(file: str | None) -> Iterator[None]:
    """Add the trace of the maps that are played inside to the end of a file."""
    if file is None:
        yield
        return
    from campaign.board.tracing.observer import observed_by
    from campaign.board.tracing.trace import Trace
    from campaign.content.files import cause_of

    if file.lower().endswith(".toml"):
        raise click.BadParameter("name a file for the trace, such as trace.txt", param_hint="--trace")
    try:
        stream = Path(file).open("ab", buffering=0)  # noqa: SIM115
    except OSError as error:
        raise bad_path(file, f"cannot be written: {cause_of(error)}") from None

    def write(line: str) -> None:
        # A full disk must not stop the rules in the middle of a move.
        with suppress(OSError):
            stream.write(f"{visible(line)}\n".encode())

    with stream, observed_by(Trace(write)):
        yield


def require_bot(name: str) -> None:
    """The working folder is searched last, so that none of its files stands in for a library."""
    from campaign.ai.bots import BotFailed, bot_class

    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)
    try:
        bot_class(name)
    except BotFailed as failure:
        raise click.BadParameter(str(failure)) from None


def fall_maps(bundle: Bundle, falls: list[Data]) -> Iterator[str]:
    """A drawing of each chapter in which a hero fell."""
    if not falls:
        return
    from campaign.tui.board.preview.falls import fall_lines
    from campaign.tui.board.preview.watched_file import maps_of, opening_of
    from campaign.tui.style.glyphs import in_ascii, knows_unicode

    columns, rows = shutil.get_terminal_size()
    for chapter, scenario in maps_of(bundle).items():
        if counts := {each["area"]: each["falls"] for each in falls if each["chapter"] == chapter}:
            lines = ["", *fall_lines(opening_of(scenario), counts, (columns, rows))]
            yield from lines if knows_unicode(sys.stdout) else map(in_ascii, lines)
