"""Notes of where a run went when it was saved elsewhere, so that it can be followed. Quick to import.

They lie in the home folder, since the place that a run leaves is often one that cannot be written.
"""

from __future__ import annotations

import json
import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from campaign.content.files import write_whole
from campaign.content.folders import home, saves_folder


class Forwarding(NamedTuple):
    """`checksum` is that of the file left at `old`. A run that came from the saves folder stays `listed`."""

    old: Path
    new: Path
    checksum: int | None
    listed: bool


def forward(old: Path, new: Path) -> None:
    """Raises OSError."""
    old, new = _real(old), _real(new)
    listed = old.parent == _real(saves_folder()) or old in listed_elsewhere()
    note = {"old": str(old), "new": str(new), "checksum": _checksum(old), "listed": listed}
    _note_file(new).parent.mkdir(parents=True, exist_ok=True)
    write_whole(_note_file(new), json.dumps(note).encode())


def forget(new: Path) -> None:
    with suppress(OSError):
        _note_file(_real(new)).unlink()


def listed_elsewhere() -> set[Path]:
    """The runs that have left the saves folder."""
    folder = _real(saves_folder())
    return {note.new for note in _notes() if note.listed and note.new.parent != folder}


def went_on_in(path: Path) -> Path | None:
    """Where the run went, if `path` still holds the position that it left behind."""
    for note in _notes():
        if note.old == _real(path) and note.checksum is not None and note.checksum == _checksum(path):
            return note.new
    return None


def names_left_behind() -> set[str]:
    """A file with any other name has no `went_on_in`, unless it is a link."""
    return {note.old.name for note in _notes()}


def _notes() -> list[Forwarding]:
    notes = []
    with suppress(OSError):
        for file in (home() / "moved").glob("*.json"):
            with suppress(OSError, ValueError, TypeError, KeyError):
                note = json.loads(file.read_bytes())
                notes.append(
                    Forwarding(Path(note["old"]), Path(note["new"]), note["checksum"], note["listed"])
                )
    return notes


def _note_file(new: Path) -> Path:
    return home() / "moved" / f"{zlib.crc32(os.fsencode(new)):08x}.json"


def _checksum(path: Path) -> int | None:
    with suppress(OSError):
        if path.is_file():
            return zlib.crc32(path.read_bytes())
    return None


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))
