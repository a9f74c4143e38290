"""The saves folder: which runs it holds, and a name for a new one. Quick to import."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from campaign.content.folders import saves_folder
from campaign.runs.saves.forwarding import listed_elsewhere

_LONGEST_STEM = 40


def save_paths() -> list[Path]:
    """Newest first. A run that was saved elsewhere counts too, as does one with only its previous save."""
    files = list(listed_elsewhere())
    with suppress(OSError):
        files += [
            file
            for file in saves_folder().iterdir()
            if file.name.endswith((".toml", ".toml.previous")) and not file.name.startswith(".")
        ]
    written: dict[Path, int] = {}
    for file in files:
        with suppress(OSError):
            if file.is_file():
                path = Path(str(file).removesuffix(".previous"))
                written[path] = max(written.get(path, 0), file.stat().st_mtime_ns)
    return sorted(written, key=lambda path: (-written[path], path))


def find_save(name: str) -> Path:
    """A path, or else the name of a save in the saves folder."""
    if os.path.isfile(name):  # noqa: PTH113 (never raises)
        return Path(name)
    return next((path for path in save_paths() if name in (path.name, path.stem)), Path(name))


def paths_for(title: str, folder: Path | None = None) -> Iterator[Path]:
    """Ever more file names for a run. Of its title, maybe a stranger's, only letters and digits stay."""
    encoding = sys.getfilesystemencoding()
    title = title.lower().encode(encoding, "ignore").decode(encoding)
    stem = "-".join(re.findall(r"[^\W_]+", title))[:_LONGEST_STEM].strip("-") or "run"
    return ((folder or saves_folder()) / f"{stem}-{number}.toml" for number in count(1))
