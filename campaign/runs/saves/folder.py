"""The saves folder: which runs it holds, and a name for a new one. Quick to import."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from campaign.content.places import saves_folder

_LONGEST_STEM = 40


def save_paths() -> list[Path]:
    """Newest first. A run of which only the previous save is left counts too."""
    written: dict[Path, int] = {}
    try:
        with os.scandir(saves_folder()) as entries:
            for entry in entries:
                path = Path(entry.path.removesuffix(".previous"))
                if path.suffix == ".toml" and not entry.name.startswith(".") and entry.is_file():
                    written[path] = max(written.get(path, 0), entry.stat().st_mtime_ns)
    except OSError:
        pass
    return sorted(written, key=lambda path: (-written[path], path))


def find_save(name: str) -> Path:
    """A path, or else the name of a save in the saves folder."""
    if os.path.lexists(name):
        return Path(name)
    return next((path for path in save_paths() if name in (path.name, path.stem)), Path(name))


def paths_for(title: str) -> Iterator[Path]:
    """Ever more file names for a run. Of its title, maybe a stranger's, only letters and digits stay."""
    stem = "-".join(re.findall(r"[^\W_]+", title.lower()))[:_LONGEST_STEM].strip("-") or "run"
    return (saves_folder() / f"{stem}-{number}.toml" for number in count(1))
