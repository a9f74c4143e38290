#!/usr/bin/env python3
"""Play or test this checkout on a machine that has only Python.

    python3 start.py [ARGUMENTS]             is `campaign [ARGUMENTS]`
    python3 start.py --test [ARGUMENTS]      runs the tests; the arguments go to pytest
    python3 start.py --compile [ARGUMENTS]   compiles the engine for all later calls, then runs any ARGUMENTS

The first call installs the libraries into `.venv`, or into the folder that CAMPAIGN_VENV names.
"""

from __future__ import annotations

import compileall
import hashlib
import os
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
CHECKOUT = Path(__file__).resolve().parent
ENVIRONMENT = Path(os.environ.get("CAMPAIGN_VENV") or CHECKOUT / ".venv").absolute()
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Skipped while a stamp shows that the same requirements were installed from the same place."""
    wanted = hashlib.sha256(bytes(CHECKOUT) + (CHECKOUT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = ENVIRONMENT / f"installed{extras}"
    if PYTHON.exists() and stamp.is_file() and stamp.read_text() == wanted:
        return
    libraries = f"the {extras.strip('[]') or 'game'} libraries"
    print(f"Installing {libraries} into {ENVIRONMENT}. This happens once.", file=sys.stderr, flush=True)
    step([sys.executable, "-m", "venv", str(ENVIRONMENT)], "on Debian and Ubuntu, install python3-venv")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    step([*pip, "--editable", f"{CHECKOUT}{extras}"], "check the network connection")
    # pip compiles all but an editable package, and Python may be set never to keep what it compiles.
    compileall.compile_dir(CHECKOUT / "campaign", quiet=2)
    stamp.write_text(wanted)


def step(command: list[str], mend: str) -> None:
    # With the variable set, pip would compile the engine, and a first game must not wait for that.
    settings = os.environ | {"CAMPAIGN_COMPILE": "0"}
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace", env=settings
    )
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}start.py: error: the set-up failed; {mend}, and try again")


def compile_engine() -> None:
    """A failure is told by the script, and leaves the game running as plain Python."""
    install("[compile]")
    subprocess.run([str(PYTHON), "-m", "scripts.compile_engine"], cwd=CHECKOUT, check=False)


def become(arguments: list[str]) -> None:
    command = [str(PYTHON), *arguments]
    if os.name == "nt":
        # Windows has no true exec: the shell would take the keyboard back while the game runs.
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"start.py: error: campaign needs Python 3.11 or later; this is {sys.version.split()[0]}")
    if arguments[:1] == ["--test"]:
        install("[test]")
        os.chdir(CHECKOUT)
        workers = ["--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal"]
        become(["-m", "pytest", *workers, *arguments[1:]])
    else:
        if arguments[:1] == ["--compile"]:
            compile_engine()
            arguments = arguments[1:] or ["--version"]
        install("")
        become(["-P", "-m", "campaign", *arguments])


if __name__ == "__main__":
    main(sys.argv[1:])
