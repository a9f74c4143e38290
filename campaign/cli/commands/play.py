from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from campaign.cli.commands.check import target_to_read
from campaign.cli.options import (
    front_end,
    ids_in,
    json_play_option,
    plain_option,
    require_fit,
    require_terminal,
    save_option,
    seed_option,
)
from campaign.cli.playtesting import set_option, traced_to

if TYPE_CHECKING:
    from campaign.runs.open_run import OpenRun


@click.command("play", short_help="Start a campaign or a scenario.")
@click.argument("target", type=target_to_read, required=False)
@click.option("--party", default="", metavar="HERO[,HERO...]", help="The heroes whom you play.")
@click.option(
    "--friends", default="", metavar="HERO[,HERO...]", help="Heroes played by friends at the keyboard."
)
@click.option("--companions", default="", metavar="HERO[,HERO...]", help="Heroes played by the computer.")
@click.option(
    "--players", default="", metavar="NAME[,NAME...]", help="Your name, and then those of the friends."
)
@click.option("--difficulty", default="", metavar="ID", help="One of the campaign's difficulties.")
@click.option("--one-life", is_flag=True, help="A lost chapter ends the run.")
@click.option("--lessons/--no-lessons", default=True, help="Show or skip the lessons.")
@click.option("--safest-ties", is_flag=True, help="Let the game settle ties, the safest way for the party.")
@click.option("--chapter", default="", metavar="ID", help="Start at this chapter.")
@click.option("--encounter", default="", metavar="ID", help="Start at this encounter.")
@set_option
@click.option("--watch", is_flag=True, help="Reload TARGET when it is saved, and replay your answers.")
@click.option("--trace", metavar="FILE", help="Add to FILE why each event and mind rule fired or did not.")
@seed_option
@save_option
@plain_option
@json_play_option
def command(
    target: str | None,
    party: str,
    friends: str,
    companions: str,
    players: str,
    safest_ties: bool,
    watch: bool,
    trace: str | None,
    seed: int | None,
    save: str | None,
    plain: bool,
    as_json: bool,
    **choices: Any,
) -> None:
    """Start a run. TARGET is a scenario file, a campaign file, or the name of a shipped one.

    Without TARGET it is the shipped campaign.

    \b
    Examples:
      campaign play
      campaign play ford.toml --seed 7
      campaign play saga.toml --chapter ford
      campaign play ford.toml --watch --set alarm --trace trace.txt
    """
    from campaign.content.loading.loader import load_target
    from campaign.core.options import Refused
    from campaign.runs.starting import start_run
    from campaign.story.config import AdventureConfig
    from campaign.story.party.players import naming_line
    from campaign.story.setup import AdventureSetup, party_of

    play = front_end(plain=plain, as_json=as_json)
    if watch:
        if plain or as_json:
            raise click.UsageError("--watch needs the screens, and does not go with --plain or --json")
        play = _watching(target)
    bundle = load_target(target)
    if not (plain or as_json):
        from campaign.tui.settings import load_settings

        safest_ties = safest_ties or load_settings()[0].safest_ties
    members = party_of(bundle, ids_in(party), ids_in(friends), ids_in(companions))
    setup = AdventureSetup(party=members, safest_ties=safest_ties, **choices)
    require_fit(setup, bundle)
    naming = ""
    if players:
        try:
            # Tried first, so that a bad name leaves no save behind.
            naming = naming_line(AdventureConfig(bundle, setup), ids_in(players))
        except Refused as refusal:
            raise click.BadParameter(str(refusal), param_hint="--players") from None
    with traced_to(trace), start_run(bundle, setup, seed, save) as open_run:
        if watch or setup.presets:
            open_run.keep_out_of_records()
        if naming and not open_run.run.ending:
            open_run.run.command(naming)
        play(open_run)


def _watching(target: str | None) -> Callable[[OpenRun], None]:
    """To be called before the file is loaded, so that no save of it is missed."""
    from campaign.content.targets import find_target
    from campaign.tui.board.preview.watched_file import read_watched_file

    file = find_target(target)
    watched_file = read_watched_file(file)

    def play(open_run: OpenRun) -> None:
        require_terminal("leave --watch out, and add --plain or --json")
        from campaign.tui.launch import watch
        from campaign.tui.watching import Watcher

        watch(Watcher(open_run, file, watched_file))

    return play
