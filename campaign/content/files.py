"""Paths that a person types, and the one way in which the game writes a file. Quick to import."""

from __future__ import annotations

import errno
import os
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Final, TypeVar

from campaign.content.problems import bad_path, shortened

T = TypeVar("T")

LONGEST_NAME: Final = 255
"""In bytes, on all common file systems."""
_RETRY_SECONDS: Final = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3)


def path_to_read(typed: str) -> str:
    """`typed` with `~` as the home folder, unless there is a file of that very name.

    A shell leaves `~` alone in quotes and after `--flag=`, so flags and arguments need this too.
    """
    return typed if os.path.lexists(typed) else with_home(typed)


def path_to_write(typed: str, room: int = 0) -> str:
    """`typed` with `~` as the home folder. Raises BadFile if no file can have that name.

    `room` is how many bytes longer the names of the files that go with this one are.
    """
    path, shown = with_home(typed), shortened(typed)
    try:
        *folders, name = (len(os.fsencode(part)) for part in Path(os.path.realpath(path)).parts)
        if max([*folders, name + room]) > LONGEST_NAME:
            raise bad_path(shown, f"the name is too long; use at most {LONGEST_NAME - room} letters")
    except OSError as error:
        raise bad_path(shown, f"cannot be written: {cause_of(error)}") from None
    try:
        os.lstat(path + "_" * room)
    except OSError as error:
        if error.errno == errno.ENAMETOOLONG:
            raise bad_path(shown, "the path is too long; use a shorter one") from None
    return path


def with_home(typed: str) -> str:
    """Text, since a Path would drop the slash that ends a folder's name. Raises BadFile."""
    try:
        if b"\0" in os.fsencode(typed):
            raise ValueError(typed)
    except ValueError:
        raise bad_path(shortened(typed), "the name has a character that no file name can have here") from None
    path = os.path.expanduser(typed)  # noqa: PTH111
    if path.startswith("~") and os.path.split(path)[0] and not os.path.lexists(Path(path).parts[0]):
        user = shortened(Path(path).parts[0])
        raise bad_path(shortened(typed), f"`{user}` is nobody's home folder; yours is written `~/`")
    return path


def names_folder(path: Path | str) -> bool:
    """Whether it is a folder, or is written as one, such as `saves/`."""
    return os.path.split(path)[1] in ("", ".", "..") or os.path.isdir(path)  # noqa: PTH112 (never raises)


def cause_of(error: OSError) -> str:
    # This is how `mkdir` reports a file on the way to a folder.
    if isinstance(error, FileExistsError) and error.filename:
        return f"`{Path(error.filename).name}` is a file, not a folder"
    return (error.strerror or str(error)).lower()


def write_whole(
    path: Path, content: bytes, *, draft: Path | None = None, before_replacing: Callable[[], object] = bool
) -> None:
    """At every instant the file is whole, old or new, and it keeps its permissions. Raises OSError.

    The content goes to `draft` first. Whoever holds a lock names a fixed one, so that kills leave no litter.
    """
    draft = draft or path.with_name(f".{path.name[:40]}.{os.getpid()}.tmp")
    try:
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            with suppress(OSError):
                if stat.S_ISREG(mode := path.lstat().st_mode):
                    draft.chmod(stat.S_IMODE(mode) | stat.S_IWUSR)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        before_replacing()
        retried(lambda: draft.replace(path))
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    _flush_folder(path.parent)


def retried(operation: Callable[[], T]) -> T:
    """Windows refuses to rename or delete a file while a virus scanner or a backup program reads it."""
    for seconds in _RETRY_SECONDS:
        with suppress(PermissionError):
            return operation()
        time.sleep(seconds)
    return operation()


def _flush_folder(folder: Path) -> None:
    """Make the rename itself outlast a power cut, on the systems that can open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
