"""Copy the checkout and compile its duels and search with mypyc, for measurements that take hours otherwise.

    python -m benchmarks.compiled_copy FOLDER

A benchmark run from FOLDER plays the very same games, several times as fast. Its times mean nothing for the
game as it is shipped. Needs the `lint` extra, setuptools and a C compiler.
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


def is_hot(module: Path) -> bool:
    """Definitions are read by reflection, which compiled classes do not offer."""
    is_reflected = "@definition" in module.read_text(encoding="utf-8")
    return not is_reflected and module.stem not in ("__init__", "duel", "checks", "card_text")


def main(folder: Path) -> None:
    for part in ("campaign", "scenarios", "benchmarks"):
        ignored = shutil.ignore_patterns("__pycache__")
        shutil.copytree(CHECKOUT / part, folder / part, ignore=ignored, dirs_exist_ok=True)
    modules = folder.glob("campaign/duels/*/**/*.py")
    hot = [str(module.relative_to(folder)) for module in modules if is_hot(module)]
    command = [sys.executable, "-m", "mypyc", "--follow-imports=silent", *SHARED, *sorted(hot)]
    subprocess.run(
        command, cwd=folder, check=True, env={**os.environ, "MYPYC_DEBUG_LEVEL": "0", "MYPYC_OPT_LEVEL": "1"}
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
