"""Play the same seeds on the oldest and the newest Python and on the compiled engine, and compare the bytes.

    python .ci/same_games.py COMPILED

COMPILED is a folder that holds the package as this Python compiled it.

Interpreters are looked for on PATH and among pyenv's versions. Where micromamba is installed, it fetches the
newest, and the oldest if that is missing.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import zip_longest
from pathlib import Path

Version = tuple[int, ...]

COMMANDS = [
    "simulate last-dry-mile --chapter old-patience --games 6 --seed 2 --json",
    "simulate last-dry-mile --games 1 --seed 1 --json",
    "simulate last-dry-mile --games 1 --seed 3 --players easy --json",
    "simulate last-dry-mile --chapter stilts --games 1 --seed 2 --players hard --json",
    "simulate expedition --games 1 --seed 6 --json",
    "generate expedition.toml --areas 30 --seed 4",
    "simulate expedition.toml --games 5 --seed 4 --json",
    "preview expedition.toml",
    "preview last-dry-mile",
    *(
        f"simulate {duel} {games} --seed 5 --json"
        for duel in ("card-battle", "arena", "monster-box")
        for games in ("--games 20", "--games 1 --players hard,normal")
    ),
]


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def version_of(python: Path) -> Version:
    """Empty for one that does not start, such as a pyenv shim of a version that is not selected."""
    answer = subprocess.run([python, "--version"], capture_output=True, text=True, check=False)
    found = re.match(r"Python (\d+)\.(\d+)", answer.stdout)
    return tuple(map(int, found.groups())) if found else ()


def installed() -> dict[Version, Path]:
    pythons = [Path(sys.executable)]
    for folder in os.get_exec_path():
        pythons += [
            path for path in Path(folder).glob("python3.*") if re.fullmatch(r"python3\.\d+", path.name)
        ]
    if shutil.which("pyenv"):
        pythons += sorted(Path(output("pyenv", "root")).glob("versions/3.*/bin/python"))
    return {version_of(python): python for python in pythons}


def fetched(package: str, folder: Path) -> dict[Version, Path]:
    if not shutil.which("micromamba"):
        return {}
    command = [
        "micromamba",
        "create",
        "--quiet",
        "--yes",
        "--prefix",
        str(folder),
        "-c",
        "conda-forge",
        package,
    ]
    if subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode:
        print(f"micromamba could not fetch {package}; going on with what is installed", file=sys.stderr)
        return {}
    return {version_of(folder / "bin/python"): folder / "bin/python"}


def with_libraries(python: Path, needs: list[str], folder: Path) -> Path:
    output(python, "-m", "venv", folder)
    python = folder / "bin/python"
    output(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile", *needs)
    return python


def transcript(python: Path, source: Path, folder: Path, is_compiled: bool = False) -> dict[str, bytes]:
    """What each command prints, and the file that is generated."""
    folder.mkdir(exist_ok=True)
    # Each side has its own hash seed, so that a decision that follows the order of a set shows too.
    env = os.environ | {
        "PYTHONPATH": str(source),
        "CAMPAIGN_HOME": str(folder),
        "CAMPAIGN_COMPILE": str(int(is_compiled)),
        "PYTHONHASHSEED": folder.name,
    }
    env |= {"PYTHONPYCACHEPREFIX": str(folder / "cache"), "PYTHONDONTWRITEBYTECODE": "", "PYTHONUTF8": "1"}
    version = subprocess.check_output([python, "-m", "campaign", "--version"], cwd=folder, env=env, text=True)
    if ("compiled" in version) != is_compiled:
        sys.exit(f"{source} holds the wrong build: {version}")
    printed = {
        command: subprocess.check_output(
            [python, "-m", "campaign", *command.split()], cwd=folder, env=env, stdin=subprocess.DEVNULL
        )
        for command in COMMANDS
    }
    return printed | {"expedition.toml": (folder / "expedition.toml").read_bytes()}


def first_difference(one: bytes, other: bytes) -> str:
    place = next(place for place, pair in enumerate(zip_longest(one, other)) if pair[0] != pair[1])
    return "\n".join(f"    {side[max(0, place - 50) : place + 40]!r}" for side in (one, other))


def dotted(version: Version) -> str:
    return ".".join(map(str, version))


def main() -> None:
    checkout, compiled = Path(__file__).resolve().parents[1], Path(sys.argv[1]).resolve()
    project = tomllib.loads((checkout / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    oldest = tuple(map(int, project["requires-python"].removeprefix(">=").split(".")))
    with tempfile.TemporaryDirectory() as temporary, ThreadPoolExecutor() as pool:
        scratch = Path(temporary)
        pythons = installed() | fetched("python", scratch / "newest")
        if oldest not in pythons:
            pythons |= fetched(f"python={dotted(oldest)}", scratch / "oldest")
        newest = max(pythons)
        if oldest not in pythons or newest == oldest:
            found = ", ".join(dotted(version) for version in sorted(pythons) if version)
            sys.exit(
                f"This check needs Python {dotted(oldest)} and a newer one, and found only {found}. "
                "Put both on PATH, or install pyenv with both, or micromamba."
            )

        def play_on(version: Version) -> dict[str, bytes]:
            folder = scratch / str(version[1])
            return transcript(
                with_libraries(pythons[version], project["dependencies"], folder), checkout, folder
            )

        native = pool.submit(transcript, Path(sys.executable), compiled, scratch / "1", True)
        old, new = pool.map(play_on, (oldest, newest))
        others = {f"Python {dotted(newest)}": new, "the compiled engine": native.result()}
    if problems := [
        f"Python {dotted(oldest)} and {side} differ in {name}\n{first_difference(old[name], other[name])}"
        for side, other in others.items()
        for name in old
        if old[name] != other[name]
    ]:
        sys.exit("\n".join(problems))
    print(f"Python {dotted(oldest)}, {' and '.join(others)} give the same bytes for {len(old)} outputs.")


if __name__ == "__main__":
    main()
