"""One save's place on disk: the file, the previous good one, and the lock."""

from __future__ import annotations

import os
import shutil
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Final

from campaign.content.files import LONGEST_NAME, retried, write_whole
from campaign.content.problems import BadFile, bad_path
from campaign.content.text_files import read_bytes
from campaign.runs.saves.document import MOST_BYTES
from campaign.runs.saves.summary import is_earlier_save

if TYPE_CHECKING:
    from filelock import BaseFileLock

PREVIOUS: Final = ".previous"


def previous_of(path: Path) -> Path:
    real = _real(path)
    return real.with_name(real.name + PREVIOUS)


def is_taken(path: Path) -> bool:
    """Whether writing here would cost anything. An empty file, as `mktemp` leaves one, would not."""
    try:
        is_free = not os.path.lexists(path) or (path.is_file() and path.stat().st_size == 0)
        return not is_free or previous_of(path).exists()
    except OSError:
        return False


class SaveSlot:
    """Holds the save against other programs until `close`. The system frees a dead program's lock.

    It replaces only what it wrote or adopted. Any other file in its way gets a new name.
    """

    def __init__(self, path: Path) -> None:
        """Raises BadFile if another program has the save open."""
        self.path = path
        self._file = _real(path)
        self._lock: BaseFileLock | None = None
        self._previous = previous_of(path)
        # What the two files should hold.
        self._own: dict[Path, bytes] = {}
        self._damaged_name: Path | None = None
        # The files that were in the way, each with its new name, for the caller to tell and clear.
        self.displaced: list[tuple[Path, Path]] = []
        # Where no lock can be made, nothing can be written either; `write` will try again and say why.
        with suppress(OSError):
            self._acquire()

    def adopt(self) -> None:
        """Take the file as this run's own, and the previous one unless it is something else."""
        self._own = {path: content for path in (self._file, self._previous) if (content := _read(path))}
        if len(self._own) == 2 and not is_earlier_save(self._own[self._previous], self._own[self._file]):
            del self._own[self._previous]

    def write(self, content: bytes) -> None:
        """At every instant the file is whole, old or new. Raises OSError, or BadFile like the constructor."""
        if self._lock is None:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._acquire()
        write_whole(self._file, content, draft=self._hidden("new"), before_replacing=self._keep_previous)
        self._own[self._file] = content

    def set_damaged_aside(self) -> Path | None:
        """Give the file a new name, at the next write if not now, and adopt the previous one.

        None if there is no file.
        """
        self._own = {self._previous: _read(self._previous)}
        if not os.path.lexists(self._file):
            return None
        name = self._damaged_name = _unused(self._file, "damaged")
        with suppress(OSError):
            self._move_damage()
        return name

    def delete(self, *, damaged: bool) -> None:
        """The previous save of a `damaged` file is the run itself, so it goes too. Raises OSError."""
        self.adopt()
        if damaged or self._previous in self._own:
            _remove(self._previous)
        _remove(self._file)
        if self.path.is_symlink():
            _remove(self.path)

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
        if (name := self._damaged_name) and os.path.lexists(self._file):
            free = _unused(self._file, "damaged") if os.path.lexists(name) else name
            retried(lambda: self._file.replace(free))
        self._damaged_name = None

    def _keep_previous(self) -> None:
        self._move_damage()
        if not self._clear_way(self._file):
            return
        self._clear_way(self._previous)
        old = self._hidden("old")
        _remove(old)
        try:
            os.link(self._file, old)
        except OSError:
            # FAT and some network drives have no hard links.
            retried(lambda: shutil.copyfile(self._file, old))
        retried(lambda: old.replace(self._previous))
        self._own[self._previous] = self._own[self._file]
        # Renaming one link of a file onto another does nothing, and leaves both.
        _remove(old)

    def _clear_way(self, path: Path) -> bool:
        """Set aside what is at `path`, unless it is empty or the run's own save. True if it is that save."""
        try:
            found = path.lstat()
        except FileNotFoundError:
            return False
        if stat.S_ISREG(found.st_mode):
            if found.st_size == 0:
                return False
            own = self._own.get(path, b"")
            if found.st_size == len(own) and retried(path.read_bytes) == own:
                return True
        aside = _unused(path, "set-aside")
        retried(lambda: path.replace(aside))
        self.displaced.append((path, aside))
        return False

    def _hidden(self, purpose: str) -> Path:
        return self._file.parent / f".{self._file.name}.{purpose}"


def _real(path: Path) -> Path:
    """Two names of one save share its lock, and a symbolic link stays one."""
    real = Path(os.path.realpath(path))
    return real if real.name else real / "_"


def _unused(path: Path, ending: str) -> Path:
    """A free name beside `path`, shortened if the ending would not fit."""
    name = path.name
    while len(os.fsencode(f"{name}.{ending}-9999")) > LONGEST_NAME:
        name = name[:-1]
    names = (f"{name}.{ending}{f'-{number}' if number > 1 else ''}" for number in count(1))
    return next(free for each in names if not os.path.lexists(free := path.with_name(each)))


def _read(path: Path) -> bytes:
    """Empty for what is not a readable file."""
    try:
        return read_bytes(path, str(path), MOST_BYTES)
    except BadFile:
        return b""


def _remove(path: Path) -> None:
    retried(lambda: path.unlink(missing_ok=True))
