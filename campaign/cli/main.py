"""The program's entry: finding a command, and turning what goes wrong into a message and an exit status."""

from __future__ import annotations

import shlex
import sys
from importlib import import_module

import click

from campaign import __version__, compiled
from campaign.cli.options import plain_option, require_terminal, seed_option
from campaign.cli.streams import OutputFailed, discard, guard_streams
from campaign.content.problems import BadFile, visible
from campaign.core.registry import DUELS

# In the order that help lists them: playing, writing, measuring, sharing.
_COMMANDS = (
    "play",
    "expedition",
    "duel",
    "resume",
    "saves",
    "records",
    "replay",
    "review",
    "new",
    "check",
    "preview",
    "intents",
    "generate",
    "import",
    "schema",
    "simulate",
    "pack",
    "install",
    "list",
    "uninstall",
)
_MODULES = {
    "expedition": "expedition.start",
    "import": "import_graph",
    "pack": "sharing.pack",
    "install": "sharing.install",
    "list": "sharing.listing",
    "uninstall": "sharing.uninstall",
}
_INTERRUPTED = 130
_CRASHED = 70


class _Commands(click.Group):
    """Imports only the command that is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            if ctx.resilient_parsing:
                return None
            ctx.fail(_no_command(cmd_name))
        module = import_module(f"campaign.cli.commands.{_MODULES.get(cmd_name, cmd_name)}")
        command: click.Command = module.command
        return command


def _no_command(word: str) -> str:
    from campaign.core.problems import no_such

    if word in DUELS:
        meant = f"campaign duel {word}"
    elif word.lower().endswith((".toml", ".zip")):
        meant = f"campaign play {shlex.quote(word)}"
    elif word in ("help", "version"):
        meant = f"campaign --{word}"
    else:
        return visible(no_such("command", word, _COMMANDS).replace(", or define it", ""))
    return visible(f"no command `{word}`; did you mean `{meant}`?")


def _show_version(ctx: click.Context, _option: click.Parameter, is_wanted: bool) -> None:
    if is_wanted:
        click.echo(f"campaign {__version__}{' compiled' if compiled.is_compiled() else ''}")
        if trouble := compiled.trouble():
            click.echo(f"note: {trouble}", err=True)
        ctx.exit()


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version and exit.",
)
@seed_option
@plain_option
@click.pass_context
def program(ctx: click.Context, seed: int | None, plain: bool) -> None:
    """Lead a party of heroes across a map, past creatures that hunt it and through three kinds of duel.

    Without a command it opens the title screen.

    \b
    Examples:
      campaign                       the title screen
      campaign duel arena --ai hard  one duel against the computer
      campaign resume                go on with the latest run
      campaign --plain               numbered choices, line by line
      campaign new ford.toml         start a scenario of your own
    """
    if ctx.invoked_subcommand is not None:
        given = ({} if seed is None else {"seed": seed}) | ({"plain": True} if plain else {})
        ctx.default_map = {ctx.invoked_subcommand: given}
        return
    if plain:
        from campaign.cli.plain.title import open_plain_title

        open_plain_title(seed)
        return
    require_terminal("use `campaign --plain` or `campaign play --json`")
    from campaign.tui.launch import open_title

    open_title(seed)


def main() -> None:
    try:
        guard_streams()
        status = program.main(prog_name="campaign", standalone_mode=False)
        sys.stdout.flush()
    except BadFile as error:
        click.echo(str(error), err=True)
        status = 1
    except click.ClickException as error:
        error.show()
        status = error.exit_code
    except (click.Abort, KeyboardInterrupt):
        status = _INTERRUPTED
    except OutputFailed as error:
        discard(sys.stdout)
        # A reader such as `head` leaves on purpose.
        if not error.reader_left:
            click.echo(str(error), err=True)
        status = 1
    except SystemExit as leaving:
        status = leaving.code
    except Exception as error:
        from campaign.cli.crash import report_crash

        click.echo(report_crash(error), err=True)
        status = _CRASHED
    _tell_of_unsaved_play()
    sys.exit(status if isinstance(status, int) else 0)


def _tell_of_unsaved_play() -> None:
    # A command that played nothing need not import the runs.
    module = sys.modules.get("campaign.runs.open_run")
    if module and (warning := module.OpenRun.last_warning):
        click.echo(visible(f"warning: what you played since the last save is lost. {warning}"), err=True)
