from __future__ import annotations

import json
import os
import secrets
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, TypeVar

import click

from campaign import compiled
from campaign.cli.commands.check import target_to_read
from campaign.cli.options import (
    MOST_SEATS,
    VARIANTS,
    ids_in,
    name_duels_in_help,
    require_fit,
    seed_option,
    teams_in,
)
from campaign.cli.playtesting import fall_maps, require_bot, set_option
from campaign.content.files import path_to_read
from campaign.core.problems import no_such
from campaign.core.registry import DUELS
from campaign.core.spelling import closest
from campaign.core.tactics import LEVELS

if TYPE_CHECKING:
    from campaign.ai.simulation.adventures import AdventureSeries
    from campaign.ai.simulation.duels import DuelSeries
    from campaign.story.chapters.presets import Preset

Record = TypeVar("Record")

_MOST_GAMES = 1_000_000
_MOST_JOBS = 61  # All that Windows allows.
_SEEDS = 1_000_000
_SECONDS_TO_JUDGE = 10
_LONG_WAIT_SECONDS = 30
_FASTER = (
    "the compiled engine plays the same games several times as fast; get it with "
    "`python3 start.py --compile`, or install with CAMPAIGN_COMPILE=1"
)


def _levels(_ctx: click.Context, _option: click.Parameter, listed: str) -> tuple[str, ...]:
    """Levels of the computer, and the names of bots."""
    names = tuple(name if ":" in name else name.lower() for name in ids_in(listed))
    for name in names or ("",):
        if ":" in name:
            require_bot(name)
        elif name not in LEVELS:
            raise click.BadParameter(no_such("level", name, LEVELS))
    return names


@click.command("simulate", short_help="Play computer games and report the balance.")
@click.argument("target", type=target_to_read, metavar="TARGET-or-DUEL")
@click.option(
    "--games", type=click.IntRange(1, _MOST_GAMES), default=200, metavar="N", help="Games to play: 200."
)
@click.option(
    "--players",
    default="normal",
    callback=_levels,
    metavar="LEVEL[,LEVEL...]",
    help="random, easy, normal (the default), hard, or a bot's MODULE:CLASS. The last fills other seats.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, _MOST_JOBS),
    default=1,
    metavar="N",
    help="Processes; no figure depends on it.",
)
@click.option("--seats", type=click.IntRange(2, MOST_SEATS), metavar="N", help="Duels: seats at the table.")
@click.option("--teams", metavar="N,N[,N...]", help="Duels: each player's team, as in 1,2,1,2.")
@click.option("--variant", metavar="NAME", help=f"Duels: {VARIANTS}.")
@click.option(
    "--decks", metavar="ID[,ID...]", help="Duels: the first players' decks or deck files. The others rotate."
)
@click.option("--cards", type=path_to_read, metavar="FILE", help="Duels: this card set, not the shipped one.")
@click.option("--chapter", metavar="ID", help="Campaigns: play only this chapter.")
@click.option("--party", metavar="HERO[,HERO...]", help="Scenarios and campaigns: the heroes.")
@click.option("--difficulty", metavar="ID", help="Scenarios and campaigns: the difficulty.")
@click.option("--level", type=int, metavar="N", help="Expeditions: the level of the ladder.")
@click.option(
    "--file", type=path_to_read, metavar="FILE", help="Expeditions: this file, not the shipped one."
)
@set_option
@click.option("--explore", is_flag=True, help="Scenarios and campaigns: try every answer on the map too.")
@seed_option
@click.option("--json", "as_json", is_flag=True, help="Print the report as one JSON object.")
def command(
    target: str,
    games: int,
    players: tuple[str, ...],
    jobs: int,
    seats: int | None,
    teams: str | None,
    variant: str | None,
    decks: str | None,
    cards: str | None,
    chapter: str | None,
    party: str | None,
    difficulty: str | None,
    level: int | None,
    file: str | None,
    presets: tuple[Preset, ...],
    explore: bool,
    seed: int | None,
    as_json: bool,
) -> None:
    """Let the computer play a duel, a scenario or a campaign many times, and report the balance.

    In a duel ({duels}) the players change seats from game to game, and the ready
    decks meet in every pairing. In a scenario or a campaign one level plays the whole party, with one life.
    So it does for the word `expedition`.

    \b
    Examples:
      campaign simulate arena --games 2000 --jobs 2
      campaign simulate monster-box --players normal,easy --seed 1
      campaign simulate card-battle --seats 4 --cards my-cards.toml
      campaign simulate expedition --level 5 --games 20
      campaign simulate ford.toml --players random --json
    """
    from campaign.ai.simulation.text import adventure_lines, duel_lines, expedition_lines

    seed = secrets.randbelow(_SEEDS) if seed is None else seed
    if target == "expedition" and not Path(target).exists():
        _refuse(
            "an expedition",
            set=presets or None,
            explore=explore or None,
            seats=seats,
            teams=teams,
            variant=variant,
            decks=decks,
            cards=cards,
            chapter=chapter,
            difficulty=difficulty,
        )
        from campaign.cli.commands.expedition.series import expedition_series

        levels = tuple(each for each in players if each in LEVELS)
        if levels != players:
            raise click.UsageError("a bot plays a duel, a scenario or a campaign; name a level in --players")
        series = expedition_series(file, levels, party or "", 1 if level is None else level, seed)
        report = series.report(_play(series.play, games, jobs))
        click.echo(json.dumps(report) if as_json else "\n".join(expedition_lines(report)))
        return
    _refuse("anything but `expedition`", level=level, file=file)
    if is_duel := target.lower() in DUELS:
        _refuse(
            "a duel",
            set=presets or None,
            explore=explore or None,
            chapter=chapter,
            party=party,
            difficulty=difficulty,
        )
        sides = teams_in(teams or "", seats)
        duels = _duel_series(
            target.lower(), players, seats, sides, variant or "standard", decks or "", cards, seed
        )
        report = duels.report(_play(duels.play, games, jobs))
    else:
        _refuse_misspelt_duel(target)
        runs = _adventure_series(
            target, players, chapter or "", party or "", difficulty or "", seed, presets, explore
        )
        _refuse(
            "a scenario or a campaign", seats=seats, teams=teams, variant=variant, decks=decks, cards=cards
        )
        report = runs.report(_play(runs.play, games, jobs))
    lines = duel_lines if is_duel else adventure_lines
    click.echo(json.dumps(report) if as_json else "\n".join(lines(report)))
    if not (is_duel or as_json):
        from campaign.ai.simulation.coverage import never_seen_lines

        click.echo("\n".join([*never_seen_lines(report["never"]), *fall_maps(runs.bundle, report["falls"])]))


def _refuse(subject: str, **flags: object) -> None:
    for flag, value in flags.items():
        if value is not None:
            raise click.UsageError(f"--{flag} does not apply to {subject}")


def _refuse_misspelt_duel(target: str) -> None:
    path = Path(target)
    if not (path.suffix or os.path.lexists(path)) and closest(target, DUELS):
        raise click.UsageError(no_such("duel", target, DUELS))


def _duel_series(
    duel: str,
    levels: tuple[str, ...],
    seats: int | None,
    teams: tuple[int, ...],
    variant: str,
    decks: str,
    cards: str | None,
    seed: int,
) -> DuelSeries:
    from campaign.ai.simulation.duels import DuelSeries, player_at
    from campaign.content.decks.bringing import with_decks
    from campaign.story.match import Seat
    from campaign.story.quick_duel import DuelChoice, in_teams

    seats = seats or len(teams) or max(2, len(levels))
    if len(levels) > seats:
        raise click.UsageError(f"--players names {len(levels)} levels for {seats} seats")
    levels += levels[-1:] * (seats - len(levels))
    choice = DuelChoice(
        duel, in_teams(tuple(Seat(level, "normal") for level in levels), teams), variant, ids_in(decks)
    )
    bundle, choice = with_decks(choice, cards)
    require_fit(choice, bundle)
    (card_set,) = bundle.card_sets.values()
    players, known = tuple(map(player_at, levels)), choice.known_decks(card_set.cards)
    return DuelSeries(duel, card_set.cards, players, seed, variant, choice.decks, teams, known)


def _adventure_series(
    target: str,
    levels: tuple[str, ...],
    chapter: str,
    party: str,
    difficulty: str,
    seed: int,
    presets: tuple[Preset, ...],
    explore: bool,
) -> AdventureSeries:
    from campaign.ai.simulation.adventures import AdventureSeries
    from campaign.content.loading.loader import load_target
    from campaign.content.problems import visible
    from campaign.story.chapters.skipped import skipped_note
    from campaign.story.config import AdventureConfig
    from campaign.story.setup import AdventureSetup, party_of

    bundle = load_target(target)
    if len(levels) > 1:
        raise click.UsageError("one level plays the whole party; name one in --players")
    setup = AdventureSetup(
        party=party_of(bundle, ids_in(party)),
        difficulty=difficulty,
        one_life=True,
        lessons=False,
        chapter=chapter,
        single_chapter=bool(chapter),
        presets=presets,
    )
    require_fit(setup, bundle)
    if chapter and (note := skipped_note(AdventureConfig(bundle, setup), chapter)):
        click.echo(f"note: {visible(note)}", err=True)
    return AdventureSeries(bundle, setup, levels[0], seed, explore)


def _is_watched() -> bool:
    return sys.stderr is not None and sys.stderr.isatty()


def _play(play: Callable[[int], Record], games: int, jobs: int) -> list[Record]:
    from campaign.ai.bots import BotFailed
    from campaign.ai.simulation.jobs import play_games

    records = _advising(play_games(play, games, jobs), games)
    with click.progressbar(
        records, games, "Playing", hidden=not _is_watched(), show_pos=True, show_eta=False, file=sys.stderr
    ) as bar:
        try:
            return list(bar)
        except BotFailed as failure:
            raise click.ClickException(str(failure)) from None


def _advising(records: Iterator[Record], games: int) -> Iterator[Record]:
    """Mentions the compiled engine once, when the games so far show that the rest will be a long wait."""
    began, is_due = monotonic(), not compiled.is_compiled()
    for played, record in enumerate(records, 1):
        yield record
        spent = monotonic() - began
        if is_due and spent > _SECONDS_TO_JUDGE and spent / played * games > _LONG_WAIT_SECONDS:
            is_due = False
            # On a terminal, the progress bar has left its line unfinished.
            lead = "\n" if _is_watched() else ""
            click.echo(f"{lead}note: {_FASTER}", err=True)


name_duels_in_help(command)
