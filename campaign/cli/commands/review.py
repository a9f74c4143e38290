from __future__ import annotations

import json
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from campaign.cli.options import plain_option
from campaign.content.files import path_to_read

if TYPE_CHECKING:
    from campaign.runs.review.report import Review


@click.command("review", short_help="Find the decisions that cost most in a run's duels.")
@click.argument("save", type=path_to_read)
@plain_option
@click.option("--json", "as_json", is_flag=True, help="Write every decision as one JSON object.")
def command(save: str, plain: bool, as_json: bool) -> None:
    """Review the duels in SAVE: the win chance, the costliest decisions, and what was luck.

    It judges only the seats that people played, and only by what they could know.

    \b
    Examples:
      campaign review arena-2
      campaign review run.toml --json
    """
    from campaign.cli.plain.review import judge_all, tell_reviews
    from campaign.content.problems import bad_file, visible
    from campaign.core.options import Refused
    from campaign.runs.review.played import DuelFinder
    from campaign.runs.review.report import reviews_data
    from campaign.runs.saves.folder import find_save
    from campaign.runs.starting import last_good_save

    if plain and as_json:
        raise click.UsageError("--plain and --json do not go together; choose one")
    path = find_save(save)
    good = last_good_save(path)
    if good.notice:
        click.echo(visible(good.notice), err=True)
    try:
        finder = DuelFinder(good.record)
    except Refused as refusal:
        raise bad_file(path, str(refusal)) from None
    if not (plain or as_json) and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        from campaign.tui.launch import show
        from campaign.tui.review.screen import LoneReviewScreen

        show(lambda: LoneReviewScreen(good.record))
        return
    reviews = judge_all(finder.find())
    if finder.notice:
        click.echo(visible(finder.notice), err=True)
    if as_json:
        click.echo(json.dumps(reviews_data(reviews)))
        return
    tell_reviews(reviews)
    if plain:
        _offer_play_on(reviews)


def _offer_play_on(reviews: list[Review]) -> None:
    from campaign.cli.plain.console import Quit, choose
    from campaign.cli.plain.play import play_plain
    from campaign.runs.review.wording import heading

    entries = [
        (f"Action {move.decision.action}", heading(move), move.decision)
        for review in reviews
        for move in review.costliest
    ]
    with suppress(Quit):
        if entries and (decision := choose("Play on from one of them, as a new run? Or type quit.", entries)):
            with decision.play_on() as open_run:
                play_plain(open_run)
