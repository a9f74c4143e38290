from __future__ import annotations

import click

from campaign.cli.options import (
    MOST_SEATS,
    VARIANTS,
    front_end,
    ids_in,
    json_play_option,
    name_duels_in_help,
    plain_option,
    require_fit,
    save_option,
    seed_option,
    teams_in,
)
from campaign.content.files import path_to_read
from campaign.core.registry import DUELS
from campaign.core.tactics import LEVELS, Level
from campaign.core.wording import listed

_LARGER_TABLES = [f"{duel.most_seats} in {name}" for name, duel in DUELS.items() if duel.most_seats > 2]


@click.command("duel", short_help="Start one duel.")
@click.argument("duel", type=click.Choice(list(DUELS), case_sensitive=False), metavar="DUEL")
@click.option(
    "--ai", type=click.Choice(LEVELS), default="normal", show_default=True, help="The computer's level."
)
@click.option(
    "--seats",
    type=int,
    metavar="N",
    help=f"Seats at the table: 2, or up to {listed(_LARGER_TABLES)}.",
)
@click.option("--people", type=int, default=1, metavar="N", help="How many of the seats share the keyboard.")
@click.option("--teams", default="", metavar="N,N[,N...]", help="Each seat's team, as in 1,2,1,2.")
@click.option(
    "--always-ask", is_flag=True, help="Ask rivals at one keyboard to react even if they hold no reaction."
)
@click.option("--variant", default="standard", metavar="NAME", help=f"{VARIANTS}.")
@click.option(
    "--decks",
    default="",
    metavar="ID[,ID...]",
    help="Decks or teams in seat order: ready ones, yours, or files.",
)
@click.option(
    "--cards", type=path_to_read, metavar="FILE", help="Play with this card set, not the shipped one."
)
@seed_option
@save_option
@plain_option
@json_play_option
def command(
    duel: str,
    ai: Level,
    seats: int | None,
    people: int,
    teams: str,
    always_ask: bool,
    variant: str,
    decks: str,
    cards: str | None,
    seed: int | None,
    save: str | None,
    plain: bool,
    as_json: bool,
) -> None:
    """Start one DUEL: {duels}.

    \b
    Examples:
      campaign duel monster-box
      campaign duel arena --ai hard --variant shared-deck
      campaign duel arena --decks my-deck.toml,pump-guild
      campaign duel card-battle --seats 4 --people 2
      campaign duel card-battle --people 2 --teams 1,1,2,2
    """
    from campaign.content.decks.bringing import with_decks
    from campaign.runs.starting import start_run
    from campaign.story.quick_duel import DuelChoice, in_teams, table_of

    play = front_end(plain=plain, as_json=as_json)
    sides = teams_in(teams, seats)
    if seats is None:
        seats = len(sides) or 2
    if not 2 <= seats <= MOST_SEATS:
        raise click.BadParameter(f"a table has 2 to {MOST_SEATS} seats", param_hint="--seats")
    if not 1 <= people <= seats:
        raise click.BadParameter(f"1 to {seats} people can play at {seats} seats", param_hint="--people")
    if not (plain or as_json):
        from campaign.tui.settings import load_settings

        always_ask = always_ask or load_settings()[0].always_ask
    choice = DuelChoice(
        duel, in_teams(table_of(seats, people, ai), sides), variant, ids_in(decks), always_ask
    )
    bundle, choice = with_decks(choice, cards)
    require_fit(choice, bundle)
    with start_run(bundle, choice, seed, save) as open_run:
        play(open_run)


name_duels_in_help(command)
