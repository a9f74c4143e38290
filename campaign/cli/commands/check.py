from __future__ import annotations

import json
import os

import click

from campaign.content.files import path_to_read
from campaign.content.problems import LocatedProblem, visible
from campaign.core.wording import counted


@click.command("check", short_help="Report every problem in scenario, campaign and card files.")
@click.argument("files", type=path_to_read, nargs=-1, required=True, metavar="FILE...")
@click.option("--strict", is_flag=True, help="Exit with 1 on a warning too.")
@click.option("--json", "as_json", is_flag=True, help="Also write the problems as JSON, to standard output.")
def command(files: tuple[str, ...], strict: bool, as_json: bool) -> None:
    """Report every problem in files of any kind, and in the files that they mention.

    The exit status is 1 if there is an error. A file without errors can be played.

    \b
    Examples:
      campaign check ford.toml
      campaign check saga/*.toml --strict
    """
    from campaign.content.checks.files import check_files

    problems = check_files(files)
    warnings = sum(problem.warning for problem in problems)
    errors = len(problems) - warnings
    has_failed = bool(errors or (strict and warnings))
    show_problems(problems)
    if as_json:
        listed = [problem.to_data() for problem in problems]
        click.echo(
            json.dumps({"ok": not has_failed, "errors": errors, "warnings": warnings, "problems": listed})
        )
    else:
        subject = visible(files[0]) if len(files) == 1 else counted(len(files), "file")
        counts = [counted(count, noun) for count, noun in ((errors, "error"), (warnings, "warning")) if count]
        click.echo(f"Checked {subject}: {' and '.join(counts) or 'no problems'}.")
    if has_failed:
        raise click.exceptions.Exit(1)


def target_to_read(typed: str) -> str:
    """The type of a TARGET argument. It warns if the name is one that two files have."""
    from campaign.content.sources import clash_warnings

    target = path_to_read(typed)
    if not os.path.isfile(target):  # noqa: PTH113 (never raises)
        show_problems(clash_warnings(target))
    return target


def show_problems(problems: list[LocatedProblem]) -> None:
    has_colour = False if os.environ.get("NO_COLOR") else None
    for problem in problems:
        label = f" {problem.severity}:"
        coloured = click.style(label, fg="yellow" if problem.warning else "red", bold=True)
        click.echo(problem.report().replace(label, coloured, 1), err=True, color=has_colour)
