"""Copy the checkout and compile its games and their search with mypyc, for measurements that take hours.

    python -m benchmarks.compiled_copy FOLDER --only map

A benchmark run from FOLDER plays the very same games, faster: some are played before and after compiling, and
the build fails if they differ. Its times mean nothing for the game as it is shipped.
Needs the `lint` extra, setuptools and a C compiler.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import click

CHECKOUT = Path(__file__).resolve().parent.parent
SHARED = ["core/rng.py", "core/game.py"]
PARTS = {
    "map": [
        "board/compile.py",
        "board/game.py",
        "board/state.py",
        "board/ai/*.py",
        "board/paths/*.py",
        "board/rules/**/*.py",
        "board/words/*.py",
    ],
    "duels": [
        "ai/search.py",
        "duels/*/compile.py",
        "duels/*/game.py",
        "duels/*/state.py",
        "duels/*/ai/*.py",
        "duels/*/rules/*.py",
    ],
}
# No playout spends time in these.
COLD = {"__init__", "tactics", "reasons", "dead_ends", "prospects", "translation", "graph", "head_starts"}
# These are left as Python, so that they can be tuned in the copy.
TUNED = {"weights", "lookahead"}
# The monster box declares its conditions in a dataclass that mypyc cannot build, and these inherit from it.
UNSUPPORTED = [
    "duels/monster_box/rules/conditions.py",
    "duels/monster_box/state.py",
    "duels/monster_box/game.py",
]
BUILD = """
import os, sys
from mypyc.build import mypycify
from setuptools import setup

level = os.environ.get("MYPYC_OPT_LEVEL", "1")
arguments = ["--follow-imports=silent", *sys.argv[1:]]
modules = mypycify(arguments, opt_level=level, debug_level="0", multi_file=True)
setup(name="compiled", packages=[], ext_modules=modules, script_args=["-q", "build_ext", "--inplace"])
"""


def hot_modules(folder: Path, parts: list[str]) -> list[str]:
    """Definitions are read by reflection, which compiled classes do not offer."""
    package = folder / "campaign"
    patterns = SHARED + [pattern for part in parts for pattern in PARTS[part]]
    modules = {module for pattern in patterns for module in package.glob(pattern)}
    modules = {module for module in modules if module.stem not in COLD | TUNED}
    modules -= {package / name for name in UNSUPPORTED}
    if "duels" in parts:
        modules.update(package.glob("**/tactics.py"))
    return sorted(
        str(module.relative_to(folder))
        for module in modules
        if "@definition" not in module.read_text(encoding="utf-8")
    )


def _allow_uncompiled_games(folder: Path) -> None:
    """Marked in the copy only, so that the game itself does not depend on mypy_extensions."""
    module = folder / "campaign/core/game.py"
    mark = "from mypy_extensions import mypyc_attr\n@mypyc_attr(allow_interpreted_subclasses=True)\n"
    source = module.read_text(encoding="utf-8")
    module.write_text(source.replace("\nclass Game(", f"\n{mark}class Game("), encoding="utf-8")


def _python(folder: Path, *arguments: str) -> str:
    settings = {**os.environ, "PYTHONPATH": str(folder)}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=settings, check=False, stdout=subprocess.PIPE, text=True
    )
    if done.returncode:
        raise click.ClickException(f"a step failed in {folder}\n{done.stdout}")
    return done.stdout


def _sample_games(folder: Path, part: str) -> tuple[str, float]:
    digest, seconds = _python(folder, "-m", "benchmarks.sample_games", part).split()
    return digest, float(seconds)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
@click.option("--only", type=click.Choice(list(PARTS)), help="Compile one part, which is quicker.")
def main(folder: Path, only: str | None) -> None:
    if folder.exists() and any(folder.iterdir()):
        raise click.UsageError(f"{folder} is not empty")
    for name in ("campaign", "scenarios", "benchmarks"):
        shutil.copytree(CHECKOUT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    parts = [only] if only else list(PARTS)
    before = {part: _sample_games(folder, part) for part in parts}
    _allow_uncompiled_games(folder)
    _python(folder, "-c", BUILD, *hot_modules(folder, parts))
    for part, (expected, slow) in before.items():
        digest, fast = _sample_games(folder, part)
        if digest != expected:
            raise click.ClickException(f"{part}: the compiled copy plays other games")
        click.echo(f"{part}: the same games, {slow / fast:.1f} times as fast")


if __name__ == "__main__":
    main()
