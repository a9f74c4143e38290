from __future__ import annotations

import shutil
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from campaign.cli.playtesting import set_option
from campaign.content.files import path_to_read

if TYPE_CHECKING:
    from campaign.story.chapters.presets import Preset


@click.command("preview", short_help="Draw a map, and redraw it when its file changes.")
@click.argument("file", type=path_to_read)
@click.option("--chapter", default="", metavar="ID", help="The chapter of a campaign to show.")
@set_option
def command(file: str, chapter: str, presets: tuple[Preset, ...]) -> None:
    """Draw the opening position of a scenario, or of each chapter of a campaign, with its threats.

    Leave it open beside your editor: whenever FILE or a file that it mentions is saved, it draws the map
    again or shows the errors. Into a pipe or a file it prints the maps once, laid out for a screen of
    $COLUMNS by $LINES.

    \b
    Examples:
      campaign preview ford.toml
      campaign preview last-dry-mile > maps.txt
    """
    from campaign.cli.commands.check import show_problems
    from campaign.content.problems import BadFile, visible
    from campaign.content.targets import find_target
    from campaign.core.wording import listed
    from campaign.story.chapters.presets import preset_problem
    from campaign.tui.board.preview.watched_file import opening_of, read_watched_file

    path = find_target(file)
    watched_file = read_watched_file(path)
    chapter = chapter or watched_file.own_chapter
    if watched_file.maps and chapter and chapter not in watched_file.maps:
        known = listed([f"`{name}`" for name in watched_file.maps if name]) or "none: it is a lone scenario"
        raise click.BadParameter(
            f"no chapter `{visible(chapter)}`; this file has {known}", param_hint="--chapter"
        )
    if presets and (every := list(watched_file.maps.values())):
        shown = [watched_file.maps[chapter]] if chapter else every
        for preset in presets:
            problems = [preset_problem([preset], each, every, watched_file.campaign) for each in shown]
            if all(problems):
                raise click.UsageError(str(problems[0]))
    is_live = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
    if not watched_file.maps and not (is_live and Path(path).is_file()):
        raise BadFile(watched_file.problems)
    if is_live:
        from campaign.tui.board.preview.page import PreviewPage
        from campaign.tui.launch import show

        show(lambda: PreviewPage(path, watched_file, chapter, presets))
        return
    from campaign.tui.board.preview.plain_text import printed
    from campaign.tui.style.glyphs import in_ascii, knows_unicode

    show_problems(watched_file.problems)
    columns, lines = shutil.get_terminal_size()
    maps = [watched_file.maps[chapter]] if chapter else watched_file.maps.values()
    text = "\n\n".join("\n".join(printed(opening_of(each, presets), (columns, lines))) for each in maps)
    click.echo(text if knows_unicode(sys.stdout) else "\n".join(map(in_ascii, text.split("\n"))))
