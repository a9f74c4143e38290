from __future__ import annotations

import shutil
import sys
from pathlib import Path

import click

from campaign.content.files import path_to_read


@click.command("preview", short_help="Draw a map, and redraw it when its file changes.")
@click.argument("file", type=path_to_read)
@click.option("--chapter", default="", metavar="ID", help="The chapter of a campaign to show.")
def command(file: str, chapter: str) -> None:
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
    from campaign.tui.board.drafts import opening_of, read_draft

    path = find_target(file)
    draft = read_draft(path)
    chapter = chapter or draft.own_chapter
    if draft.maps and chapter and chapter not in draft.maps:
        known = listed([f"`{name}`" for name in draft.maps if name]) or "none: it is a lone scenario"
        raise click.BadParameter(
            f"no chapter `{visible(chapter)}`; this file has {known}", param_hint="--chapter"
        )
    is_live = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
    if not draft.maps and not (is_live and Path(path).is_file()):
        raise BadFile(draft.problems)
    if is_live:
        from campaign.tui.board.preview_page import PreviewPage
        from campaign.tui.launch import show

        show(lambda: PreviewPage(path, draft, chapter))
        return
    from campaign.tui.board.printing import printed
    from campaign.tui.glyphs import in_ascii, knows_unicode

    show_problems(draft.problems)
    columns, lines = shutil.get_terminal_size()
    maps = [draft.maps[chapter]] if chapter else draft.maps.values()
    text = "\n\n".join("\n".join(printed(opening_of(each), (columns, lines))) for each in maps)
    click.echo(text if knows_unicode(sys.stdout) else "\n".join(map(in_ascii, text.split("\n"))))
