from __future__ import annotations

import click

from campaign.cli.options import (
    front_end,
    ids_in,
    json_play_option,
    plain_option,
    require_fit,
    save_option,
    seed_option,
)
from campaign.content.files import path_to_read


@click.command("expedition", short_help="Start an expedition: a new run each time, with one life.")
@click.argument("file", type=path_to_read, required=False)
@seed_option
@click.option("--daily", is_flag=True, help="Play today's run, which is the same for everybody.")
@click.option("--level", type=int, default=1, metavar="N", help="Any level of the ladder. The default is 1.")
@click.option("--party", default="", metavar="HERO[,HERO...]", help="The heroes whom you play.")
@click.option(
    "--friends", default="", metavar="HERO[,HERO...]", help="Heroes played by friends at the keyboard."
)
@click.option("--companions", default="", metavar="HERO[,HERO...]", help="Heroes played by the computer.")
@click.option(
    "--players", default="", metavar="NAME[,NAME...]", help="Your name, and then those of the friends."
)
@click.option("--safest-ties", is_flag=True, help="Let the game settle ties, the safest way for the party.")
@save_option
@plain_option
@json_play_option
def command(
    file: str | None,
    seed: int | None,
    daily: bool,
    level: int,
    party: str,
    friends: str,
    companions: str,
    players: str,
    safest_ties: bool,
    save: str | None,
    plain: bool,
    as_json: bool,
) -> None:
    """Start an expedition: generated maps on a branching route, with a boss at its end.

    FILE is an expedition file of your own, or the name of an installed one. Without it, the shipped one.

    \b
    Examples:
      campaign expedition
      campaign expedition --daily
      campaign expedition --seed 7 --level 3 --party wick,osier
    """
    from campaign.content.loading.loader import load_expedition
    from campaign.content.targets import expedition_name
    from campaign.core.options import Refused
    from campaign.runs.starting import start_run
    from campaign.story.config import AdventureConfig
    from campaign.story.expedition.setup import ExpeditionSetup, as_campaign, daily_seed
    from campaign.story.party.players import naming_line
    from campaign.story.setup import party_of

    if daily and seed is not None:
        raise click.UsageError("--daily and --seed do not go together; choose one")
    play = front_end(plain=plain, as_json=as_json)
    bundle = load_expedition(file)
    if not (plain or as_json):
        from campaign.tui.settings import load_settings

        safest_ties = safest_ties or load_settings()[0].safest_ties
    story = as_campaign(bundle)
    members = party_of(story, ids_in(party), ids_in(friends), ids_in(companions))
    setup = ExpeditionSetup(members, level, safest_ties, file=expedition_name(file))
    require_fit(setup, bundle)
    naming = ""
    if players:
        try:
            # Tried first, so that a bad name leaves no save behind.
            naming = naming_line(AdventureConfig(story, setup.for_maps()), ids_in(players))
        except Refused as refusal:
            raise click.BadParameter(str(refusal), param_hint="--players") from None
    with start_run(bundle, setup, daily_seed() if daily else seed, save) as open_run:
        if naming:
            open_run.run.command(naming)
        play(open_run)
