"""The long trials of saves. Their short versions are tests.

python -m benchmarks.interruptions kills 500
python -m benchmarks.interruptions twins 1000
"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tests.runs.kills import fault_run
from tests.runs.twins import differing_twins


@click.command(help=__doc__)
@click.argument("trial", type=click.Choice(["kills", "twins"]))
@click.argument("count", type=int)
def main(trial, count):
    with TemporaryDirectory() as folder:
        os.environ["CAMPAIGN_HOME"] = folder
        if trial == "kills":
            tally = fault_run(Path(folder), count, seed=1000)
            print(f"{count} kills, and every run resumed with nothing lost: {dict(sorted(tally.items()))}")
        elif differing := differing_twins(Path(folder), count):
            raise click.ClickException(f"these runs ended otherwise than their twins: {differing}")
        else:
            print(f"{count} reloaded runs ended exactly as their unbroken twins")


if __name__ == "__main__":
    main()
