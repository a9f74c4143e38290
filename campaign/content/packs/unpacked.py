"""The files of a zip, where the loader can read them. Quick to import.

A pack stays one zip file, so that one rename replaces it. Its unpacked copy is only a cache.
"""

from __future__ import annotations

import os
import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from campaign.content.files import cause_of
from campaign.content.folders import installed_packs, listing, unpacked_packs
from campaign.content.problems import bad_path

_DRAFT = ".draft-"
_ABANDONED_AFTER_SECONDS = 3600


def is_zip(path: Path | str) -> bool:
    return str(path).lower().endswith(".zip") and not os.path.isdir(path)  # noqa: PTH112 (never raises)


def zips_in(folder: Path) -> list[Path]:
    return [path for path in listing(folder) if is_zip(path)]


def unpacked(file: Path | str) -> Path:
    """The folder of a zip file's pack, which has the pack's name. Raises BadFile."""
    with suppress(OSError, ValueError):
        if found := listing(_place_of(file)):
            return found[0]
    from tempfile import TemporaryDirectory

    from campaign.content.packs.archive import read_zip

    pack = read_zip(file)
    try:
        place = _place_of(file)
        place.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=_DRAFT, dir=place.parent) as draft:
            folder = pack.write_into(Path(draft))
            try:
                folder.rename(place / pack.name)
            except OSError:
                # Another program may have been quicker.
                if not (place / pack.name).is_dir():
                    raise
    except OSError as error:
        raise bad_path(file, f"cannot be unpacked into {unpacked_packs()}: {cause_of(error)}") from None
    return place / pack.name


def tidy(zips: Iterable[Path]) -> None:
    """Remove the copies of all but these zip files, and what killed programs left behind."""
    kept = set()
    for file in zips:
        with suppress(OSError):
            kept.add(_place_of(file))
    for place in listing(unpacked_packs()):
        if place not in kept:
            # Renamed first, so that a kill cannot leave half a copy where it would be believed.
            with suppress(OSError):
                shutil.rmtree(place.rename(place.with_name(f"{_DRAFT}{os.getpid()}-{place.name}")))
    for draft in (*unpacked_packs().glob(f"{_DRAFT}*"), *installed_packs().glob(".*.tmp")):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                (shutil.rmtree if draft.is_dir() else os.unlink)(draft)


def _place_of(file: Path | str) -> Path:
    from hashlib import sha256

    status = Path(file).stat()
    marks = (os.path.realpath(file), status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    return unpacked_packs() / sha256(ascii(marks).encode()).hexdigest()[:16]
