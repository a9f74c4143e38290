"""One save's place on disk: the file, the previous good one, and the lock."""

from __future__ import annotations

import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from campaign.content.problems import bad_path

if TYPE_CHECKING:
    from filelock import BaseFileLock


def previous_of(path: Path) -> Path:
    real = _real(path)
    return real.with_name(real.name + ".previous")


def is_taken(path: Path) -> bool:
    """Whether writing here would cost anything. An empty file, as `mktemp` leaves one, would not."""
    try:
        is_free = not os.path.lexists(path) or (path.is_file() and path.stat().st_size == 0)
        return not is_free or previous_of(path).exists()
    except OSError:
        return False


class Slot:
    """Holds the save against other programs until `close`. The system frees a dead program's lock."""

    def __init__(self, path: Path) -> None:
        """Raises BadFile if another program has the save open."""
        self.path = path
        self._file = _real(path)
        self._lock: BaseFileLock | None = None
        self._aside: Path | None = None
        # Where no lock can be made, nothing can be written either; `write` will try again and say why.
        with suppress(OSError):
            self._acquire()

    def write(self, content: bytes) -> None:
        """At every instant the file is whole, old or new. Raises OSError, or BadFile like the constructor."""
        if self._lock is None:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._acquire()
        new = self._hidden("new")
        try:
            new.unlink(missing_ok=True)
            with new.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            self._keep_previous()
            new.replace(self._file)
        except OSError:
            with suppress(OSError):
                new.unlink()
            raise
        _flush_folder(self._file.parent)

    def set_aside(self) -> Path | None:
        """Give a damaged file a new name, at the next write if not now. None if there is no file."""
        if not os.path.lexists(self._file):
            return None
        names = (f"{self._file.name}.damaged{f'-{number}' if number > 1 else ''}" for number in count(1))
        aside = next(path for name in names if not os.path.lexists(path := self._file.with_name(name)))
        self._aside = aside
        with suppress(OSError):
            self._move_damage()
        return aside

    def delete(self) -> None:
        for path in (previous_of(self._file), self._file):
            path.unlink(missing_ok=True)

    def close(self) -> None:
        lock, self._lock = self._lock, None
        if lock is None:
            return
        # Removed while it is held, so that nobody can lock a file that is about to go.
        with suppress(OSError):
            self._hidden("lock").unlink()
        lock.release()

    def _acquire(self) -> None:
        from filelock import FileLock, Timeout

        if not self._file.parent.is_dir():
            raise FileNotFoundError(self._file.parent)
        lock = FileLock(self._hidden("lock"), blocking=False, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            raise bad_path(
                self.path, "this run is already open in another program; close that first"
            ) from None
        self._lock = lock

    def _move_damage(self) -> None:
        """A damaged file is neither lost nor ever taken for the previous good one."""
        if self._aside and os.path.lexists(self._file):
            self._file.replace(self._aside)
        self._aside = None

    def _keep_previous(self) -> None:
        self._move_damage()
        if not self._file.exists() or self._file.stat().st_size == 0:
            return
        old = self._hidden("old")
        old.unlink(missing_ok=True)
        try:
            os.link(self._file, old)
        except OSError:
            # FAT and some network drives have no hard links.
            shutil.copyfile(self._file, old)
        old.replace(previous_of(self._file))
        # Renaming one link of a file onto another does nothing, and leaves both.
        old.unlink(missing_ok=True)

    def _hidden(self, purpose: str) -> Path:
        return self._file.parent / f".{self._file.name}.{purpose}"


def _real(path: Path) -> Path:
    """Two names of one save share its lock, and a symbolic link stays one."""
    real = Path(os.path.realpath(path))
    return real if real.name else real / "_"


def _flush_folder(folder: Path) -> None:
    """Make the rename itself outlast a power cut, on the systems that can open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
