from __future__ import annotations

import click

from campaign.cli.commands.check import target_to_read
from campaign.cli.front_ends import front_end
from campaign.cli.options import json_play_option, plain_option, save_option, seed_option


@click.command("play", short_help="Start a campaign or a scenario.")
@click.argument("target", type=target_to_read, required=False)
@click.option("--party", default="", metavar="HERO[,HERO...]", help="The heroes whom you play.")
@click.option(
    "--friends", default="", metavar="HERO[,HERO...]", help="Heroes played by friends at the keyboard."
)
@click.option("--companions", default="", metavar="HERO[,HERO...]", help="Heroes played by the computer.")
@click.option("--difficulty", default="", metavar="ID", help="One of the campaign's difficulties.")
@click.option("--one-life", is_flag=True, help="A lost chapter ends the run.")
@click.option("--lessons/--no-lessons", default=True, help="Show or skip the lessons.")
@click.option("--safest-ties", is_flag=True, help="Let the game settle ties, the safest way for the party.")
@click.option("--chapter", default="", metavar="ID", help="Start at this chapter.")
@click.option("--encounter", default="", metavar="ID", help="Start at this encounter.")
@seed_option
@save_option
@plain_option
@json_play_option
def command(
    target: str | None,
    party: str,
    friends: str,
    companions: str,
    difficulty: str,
    one_life: bool,
    lessons: bool,
    safest_ties: bool,
    chapter: str,
    encounter: str,
    seed: int | None,
    save: str | None,
    plain: bool,
    as_json: bool,
) -> None:
    """Start a run. TARGET is a scenario file, a campaign file, or the name of a shipped one.

    Without TARGET it is the shipped campaign.

    \b
    Examples:
      campaign play
      campaign play ford.toml --seed 7
      campaign play saga.toml --chapter ford
    """
    from campaign.cli.party import party_of
    from campaign.content.loading.loader import load_target
    from campaign.runs.starting import start_run
    from campaign.story.setup import AdventureSetup

    play = front_end(plain=plain, as_json=as_json)
    bundle = load_target(target)
    if not (plain or as_json):
        from campaign.tui.settings import load_settings

        safest_ties = safest_ties or load_settings()[0].safest_ties
    setup = AdventureSetup(
        party=party_of(bundle, party, friends, companions),
        difficulty=difficulty,
        one_life=one_life,
        lessons=lessons,
        safest_ties=safest_ties,
        chapter=chapter,
        encounter=encounter,
    )
    if problem := setup.problem(bundle):
        raise click.UsageError(problem)
    with start_run(bundle, setup, seed, save) as open_run:
        play(open_run)
