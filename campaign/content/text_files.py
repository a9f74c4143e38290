"""Reading a text file in UTF-8, UTF-16 or UTF-32, with a clear error for any other file."""

from __future__ import annotations

import codecs
import math
import os
import re
import stat
from pathlib import Path

from campaign.content import limits
from campaign.content.files import cause_of
from campaign.content.problems import BadFile, bad_file, bad_path
from campaign.core.spelling import closest

# UTF-32 comes first, as its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive or an office document",
    b"\xd0\xcf\x11\xe0": "an office document",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF": "a PDF document",
    b"{\\rtf": "a rich text document",
}


def read_text(path: Path | str, name: str | None = None, most_bytes: int = limits.MOST_BYTES) -> str:
    """The text of a file, with plain line ends and no byte-order mark. Raises BadFile."""
    name = name or str(path)
    text = decode(read_bytes(path, name, most_bytes), name)
    if not text or text.isspace():
        raise bad_file(name, "the file is empty")
    return text


def read_bytes(path: Path | str, name: str, most_bytes: int = limits.MOST_BYTES) -> bytes:
    try:
        status = os.stat(path)  # noqa: PTH116 (Path would drop a trailing slash, and take "" for ".")
        if stat.S_ISDIR(status.st_mode):
            raise bad_path(name, "this is a folder; name a file in it")
        if not stat.S_ISREG(status.st_mode):
            raise bad_path(name, "this is a pipe or a device, not a file; save its text to a file first")
        if status.st_size > most_bytes:
            # Rounded up, or a file that is just too large would seem to be at the limit.
            size, most = math.ceil(10 * status.st_size / limits.MEGABYTE) / 10, most_bytes / limits.MEGABYTE
            raise bad_file(
                name, f"the file is too large: it has {size:,.1f} MB, and the limit is {most:g} MB"
            )
        with Path(path).open("rb") as file:
            return file.read(status.st_size + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise bad_path(name, "no such file" + similar_file(Path(path))) from None
    except OSError as error:
        raise bad_path(name, f"cannot read the file: {cause_of(error)}") from None


def similar_file(path: Path) -> str:
    try:
        names = [other.name for other in path.parent.iterdir() if other.name != path.name]
    except (OSError, ValueError):
        return ""
    # Windows hides file endings, so an editor may have added one unseen.
    close = [name for name in (f"{path.name}.toml", f"{path.name}.txt") if name in names]
    # An ending that both names have would make `a.toml` look like `b.toml`.
    stems = {name.removesuffix(path.suffix): name for name in names}
    close += [stems[stem]] if (stem := closest(path.stem, stems)) else []
    others = [name for name in names if not (path.suffix and name.endswith(path.suffix))]
    meant = close[0] if close else closest(path.name, others)
    return f"; did you mean `{meant}`?" if meant else ""


def decode(raw: bytes, name: str) -> str:
    for start, kind in _OTHER_FORMATS.items():
        if raw.startswith(start):
            raise bad_file(name, f"this is {kind}, not plain text; save it as plain text in UTF-8")
    encoding = _encoding(raw)
    if encoding == "utf-8" and b"\0" in raw:
        raise bad_file(name, "the file holds binary data, not text")
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        raise _undecodable(raw, error, name) from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(raw: bytes) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero beside each ASCII character.
    if re.match(rb"([\t\n\r -~]\0){4}", raw):
        return "utf-16-le"
    return "utf-16-be" if re.match(rb"(\0[\t\n\r -~]){4}", raw) else "utf-8"


def _undecodable(raw: bytes, error: UnicodeDecodeError, name: str) -> BadFile:
    if error.encoding != "utf-8":
        return bad_file(
            name, f"the file is damaged {error.encoding[:6].upper()} text; save it again as UTF-8"
        )
    line = raw.count(b"\n", 0, error.start) + 1
    if error.reason == "unexpected end of data":
        return bad_file(name, "the file is cut short in the middle of a character", line)
    cause = (
        f"the file is not UTF-8: byte 0x{raw[error.start]:02X} is from a legacy encoding such as Windows-1252"
    )
    return bad_file(name, f"{cause}; save it again as UTF-8", line)
