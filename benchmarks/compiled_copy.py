"""Copy the checkout and compile its games and their search with mypyc, for measurements that take hours.

    python -m benchmarks.compiled_copy FOLDER

A benchmark run from FOLDER plays the very same games, faster. Its times mean nothing for the game as it is
shipped. `MYPYC_OPT_LEVEL=0` makes the build quicker. Needs the `lint` extra, setuptools and a C compiler.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
SHARED = [
    "campaign/ai/search.py",
    "campaign/core/rng.py",
    "campaign/core/game.py",
    "campaign/core/tactics.py",
]
# Only a compiled class can inherit from a compiled one, so no game can be left out.
GAMES = [
    "campaign/duels/*/**/*.py",
    "campaign/board/compile.py",
    "campaign/board/game.py",
    "campaign/board/state.py",
    "campaign/board/ai/*.py",
    "campaign/board/paths/*.py",
    "campaign/board/rules/**/*.py",
    "campaign/board/words/*.py",
    "campaign/story/camp/game.py",
    "campaign/story/camp/state.py",
    "campaign/story/camp/ai/*.py",
]


def is_hot(module: Path) -> bool:
    """Definitions are read by reflection, which compiled classes do not offer."""
    is_reflected = "@definition" in module.read_text(encoding="utf-8")
    return not is_reflected and module.stem not in ("__init__", "duel", "checks", "card_text")


def main(folder: Path) -> None:
    for name in ("campaign", "scenarios", "benchmarks"):
        ignored = shutil.ignore_patterns("__pycache__")
        shutil.copytree(CHECKOUT / name, folder / name, ignore=ignored, dirs_exist_ok=True)
    modules = [module for pattern in GAMES for module in folder.glob(pattern)]
    hot = [str(module.relative_to(folder)) for module in modules if is_hot(module)]
    command = [sys.executable, "-m", "mypyc", "--follow-imports=silent", *SHARED, *sorted(hot)]
    settings = {"MYPYC_DEBUG_LEVEL": "0", "MYPYC_OPT_LEVEL": "1", **os.environ}
    sys.exit(subprocess.run(command, cwd=folder, check=False, env=settings).returncode)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
