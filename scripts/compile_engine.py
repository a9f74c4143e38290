"""Compile the duels, the map, its pathing and the search to C with mypyc.

    python -m scripts.compile_engine [FOLDER]

FOLDER is `campaign/native` unless given, and is replaced. If the compile fails, it holds the reason instead,
and the status is 1. Needs the `compile` extra and a C compiler.
"""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from campaign import compiled

HOT = [
    "core/arithmetic.py",
    "core/game.py",
    "core/rng.py",
    "core/tactics.py",
    "ai/search.py",
    "board/compile.py",
    "board/game.py",
    "board/state.py",
    "board/ai/**/*.py",
    "board/paths/*.py",
    "board/rules/**/*.py",
    "board/words/*.py",
    "duels/*/game.py",
    "duels/*/state.py",
    "duels/*/ai/*.py",
    "duels/*/rules/*.py",
    "duels/monster_box/compile.py",
]
"""Where playouts spend their time. Each further module makes every compile longer."""

COLD = [
    "**/__init__.py",
    "**/reasons.py",
    "board/ai/tactics.py",
    "board/paths/graph.py",
    "board/rules/goals/dead_ends.py",
    "board/rules/goals/prospects.py",
    "board/words/head_starts.py",
    "board/words/possibilities.py",
    "board/words/translation.py",
    "duels/arena/ai/blunders.py",
]

_SETUP = """
import os, sys
from mypyc.build import mypycify
from setuptools import setup

modules = mypycify(
    ["--follow-imports=silent", "--ignore-missing-imports", *sys.argv[1:]],
    opt_level=os.environ.get("MYPYC_OPT_LEVEL", "2"),
    debug_level="0",
    group_name="campaign.engine",
)
for module in modules:
    # Another compiler's warnings about generated code are no reason to fail.
    module.extra_compile_args = [flag for flag in module.extra_compile_args if flag != "-Werror"]
steps = ["--quiet", "build_ext", "--build-lib", "built", "--parallel", str(os.cpu_count() or 1)]
setup(name="engine", packages=[], ext_modules=modules, script_args=steps)
"""


class CompileError(Exception):
    """Its first line is the reason, and the others are what the tools printed."""


def hot_modules(package: Path) -> list[Path]:
    """Definitions are read by reflection, which compiled classes do not offer."""
    hot, cold = ({file for pattern in each for file in package.glob(pattern)} for each in (HOT, COLD))
    return sorted(file for file in hot - cold if "\n@definition" not in file.read_text(encoding="utf-8"))


def missing_tool() -> str:
    """What a compile would lack; empty if nothing is known to be missing."""
    command = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "")
    if command and not shutil.which(command[0]):
        return f"there is no C compiler (`{command[0]}`)"
    if not Path(sysconfig.get_path("include"), "Python.h").is_file():
        return "Python's C headers are missing (on Debian and Ubuntu, install python3-dev)"
    return ""


def _build(work: Path) -> Path:
    """In a copy, so that nothing is left in the checkout and an edit meanwhile cannot be missed."""
    if reason := missing_tool():
        raise CompileError(reason)
    print("Compiling the engine. This takes some minutes.", file=sys.stderr, flush=True)
    package = work / "campaign"
    shutil.copytree(compiled.PACKAGE, package, ignore=shutil.ignore_patterns("__pycache__", "native"))
    files = [str(file.relative_to(work)) for file in hot_modules(package)]
    _python(work, "mypyc or the C compiler failed", "-c", _SETUP, *files)
    built = (work / "built/campaign").rename(package / "native")
    suffix = EXTENSION_SUFFIXES[0]
    names = [
        ".".join(file.relative_to(built).parts).removesuffix(suffix) for file in built.rglob(f"*{suffix}")
    ]
    modules = sorted(f"campaign.{name}" for name in names)
    manifest = "\n".join([compiled.fingerprint(str(package)), *modules])
    (built / compiled.MANIFEST).write_text(manifest, encoding="utf-8")
    return built


def _python(folder: Path, failure: str, *arguments: str) -> None:
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise CompileError(f"{failure}\n{done.stdout}{done.stderr}")


def compile_into(folder: Path) -> str:
    """Gives what to tell of a failure; empty on success."""
    with tempfile.TemporaryDirectory() as work:
        try:
            built, failure = _build(Path(work)), ""
        except CompileError as error:
            built, failure = Path(work, "failed"), str(error)
            built.mkdir()
            (built / compiled.FAILURE).write_text(failure, encoding="utf-8")
        shutil.rmtree(folder, ignore_errors=True)
        shutil.move(built, folder)
    reason, _, printed = failure.partition("\n")
    return reason and f"{printed}campaign: the engine stays plain Python, because {reason}."


if __name__ == "__main__":
    sys.exit(compile_into(Path(sys.argv[1] if sys.argv[1:] else compiled.FOLDER)) or 0)
