"""A review in lines of text."""

from __future__ import annotations

import sys

import click

from campaign.cli.plain.console import say
from campaign.content.problems import visible
from campaign.core.options import Refused
from campaign.runs.record import Record
from campaign.runs.review.played import DuelFinder, PlayedDuel, duels_at
from campaign.runs.review.report import Review, review_of
from campaign.runs.review.wording import NO_DUEL, review_lines


def judge_all(duels: list[PlayedDuel]) -> list[Review]:
    """A terminal is shown the progress."""
    length = sum(len(duel.decisions) for duel in duels)
    hidden = not (length and sys.stderr.isatty())
    with click.progressbar(length=length, label="Reviewing", file=sys.stderr, hidden=hidden) as progress:
        return [review_of(duel, lambda: progress.update(1)) for duel in duels]


def tell_reviews(reviews: list[Review]) -> None:
    say(*(visible(line) for review in reviews for line in review_lines(review)))
    if not reviews:
        say(NO_DUEL)


def tell_review_at(record: Record, position: int) -> None:
    """The duel at a replay's position. Raises Refused, also if the player cancels."""
    say("Reviewing. Control C cancels.")
    try:
        finder = DuelFinder(record)
        reviews = [review_of(duel) for duel in duels_at(finder.find(), position)]
    except KeyboardInterrupt:
        raise Refused("the review is cancelled") from None
    if finder.notice:
        say(visible(finder.notice))
    tell_reviews(reviews)
