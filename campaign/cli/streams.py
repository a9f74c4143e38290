"""Standard output and standard error, which may be closed, full, or of a narrow encoding."""

from __future__ import annotations

import codecs
import errno
import io
import os
import sys
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, Final

_STAND_INS: Final = "campaign-stand-ins"


class OutputFailed(Exception):
    """Not an OSError, so that nothing takes it for trouble with a file."""

    def __init__(self, cause: OSError) -> None:
        super().__init__(f"campaign: error: cannot write to standard output: {cause.strerror or cause}")
        self.reader_left = cause.errno == errno.EPIPE


def guard_streams() -> None:
    """From here on, a failure of standard output raises OutputFailed, and one of standard error nothing."""
    codecs.register_error(_STAND_INS, _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_STAND_INS)
    # `print` would send to standard output what is meant for a standard error that is closed.
    errors = sys.stderr or io.StringIO()
    sys.stderr = _Guarded(errors, lambda _: discard(errors))
    if sys.stdout is None:
        raise OutputFailed(OSError(errno.EBADF, "it is closed"))
    sys.stdout = _Guarded(sys.stdout, _fail)


def discard(stream: IO[Any] | None) -> None:
    """Send the rest of a failed stream nowhere. Python would complain again when it flushes at exit."""
    if stream:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _fail(error: OSError) -> None:
    raise OutputFailed(error) from error


class _Guarded:
    """A stream that hands its failures to `failed`."""

    def __init__(self, stream: IO[Any], failed: Callable[[OSError], None]) -> None:
        self._stream, self._failed = stream, failed

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._stream, name)
        return _Guarded(found, self._failed) if name == "buffer" else found

    def write(self, data: str | bytes) -> int:
        try:
            return self._stream.write(data)
        except OSError as error:
            self._failed(error)
            return len(data)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._failed(error)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """A sign that the encoding lacks becomes its ASCII twin. A letter is spelled out, so no name is lost."""
    from campaign.tui.style.glyphs import ascii_twin

    if not isinstance(error, UnicodeEncodeError):
        raise error
    character = error.object[error.start]
    twin = ascii_twin(character) if unicodedata.category(character)[0] in "PSZ" else "?"
    return character.encode("unicode_escape").decode() if twin == "?" else twin, error.start + 1
