"""Write one save for each kind of decision, in the present format, for later releases to be tested on.

python -m scripts.fixture_saves
"""

import lzma
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from campaign.runs.saves.migrations import current_version
from tests.runs.playing import KINDS, new_open_run

RELEASED = Path(__file__).resolve().parent.parent / "tests" / "runs" / "released"
SEEDS = 12


def kind_of_decision(open_run):
    """The game, the heading of its rules, and the verbs on offer where they are few enough to mark a step."""
    run, game = open_run.run, open_run.run.match.game
    if run.ending:
        return f"{game.kind} ended"
    verbs = sorted({game.option_id(action).partition(":")[0] for action in game.actions()})
    return f"{game.kind} {game.topic()} {verbs[0] if len(verbs) == 1 else ''}"


def collect(kind, seed, scratch, folder):
    with new_open_run(kind, scratch / f"{kind}-{seed}.toml", seed) as open_run:
        while True:
            name = "-".join(re.findall(r"[a-z]+", kind_of_decision(open_run).lower()))
            if kind == "expedition":
                # Its saves have another shape, whichever game is being played.
                name = f"{name if name.startswith('trail') else open_run.run.match.game.kind}-expedition"
            if not (fixture := folder / f"{name}.toml.xz").exists():
                open_run.frame()
                fixture.write_bytes(lzma.compress(open_run.path.read_bytes()))
            if open_run.run.ending:
                return
            open_run.run.reply(open_run.run.question("normal" if seed % 2 else "easy").solve())


def main():
    folder = RELEASED / f"format-{current_version()}"
    if folder.exists():
        sys.exit(f"{folder} exists, and released saves are never written again")
    folder.mkdir(parents=True)
    with TemporaryDirectory() as scratch:
        for kind in [*KINDS, "campaign", "expedition"]:
            for seed in range(SEEDS if kind in KINDS else 2):
                collect(kind, seed, Path(scratch), folder)
    print(f"{len(list(folder.iterdir()))} saves are in {folder}")


if __name__ == "__main__":
    main()
