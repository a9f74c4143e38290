"""A pack in memory: read from a zip file or a folder, and written as either. Reading writes nothing."""

from __future__ import annotations

import io
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from unicodedata import normalize

from campaign.content import limits
from campaign.content.files import cause_of
from campaign.content.folders import is_litter
from campaign.content.problems import CONTROL, bad_path, shortened
from campaign.content.text_files import read_bytes

_ENTRY_MARK = b"PK\x01\x02"
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_UNIX = 3
# Folders and macOS's shadow files are entries too.
_ENTRIES_FOR_A_FILE = 4
_HEADERS = 2 * limits.MEGABYTE
_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*\\]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)
_TOO_MANY = f"there are too many files; the limit for a pack is {limits.MOST_PACK_FILES:,}"
_TOO_LARGE = (
    f"the files are too large; the limit for a pack is {limits.MOST_PACK_BYTES // limits.MEGABYTE} MB"
)


class _Refused(Exception):
    """The message says why this cannot be a pack."""


@dataclass(frozen=True, slots=True)
class Pack:
    """`files` are by their path below the pack's folder, which is called `name`."""

    name: str
    files: dict[str, bytes]

    def zipped(self) -> bytes:
        """Uncompressed, as compressors differ from machine to machine; and with no dates or owners."""
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for path, content in sorted(self.files.items()):
                entry = zipfile.ZipInfo(f"{self.name}/{path}")
                entry.create_system, entry.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
                archive.writestr(entry, content)
        return buffer.getvalue()

    def write_into(self, parent: Path) -> Path:
        """Gives the pack's folder. Raises OSError."""
        for name, content in self.files.items():
            path = parent / self.name / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        return parent / self.name


def read_zip(file: Path | str) -> Pack:
    """Its name is that of its one top folder, or else that of the file. Raises BadFile."""
    if os.path.isdir(file):  # noqa: PTH112 (never raises)
        raise bad_path(file, "this is a folder; `campaign pack FOLDER FILE.zip` makes a pack of it")
    raw = read_bytes(file, str(file), limits.MOST_PACK_BYTES + _HEADERS)
    try:
        # Counted first, since zipfile takes seconds to list a million entries.
        if raw.count(_ENTRY_MARK) > _ENTRIES_FOR_A_FILE * limits.MOST_PACK_FILES:
            raise _Refused(_TOO_MANY)
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            entries = list(_entries(archive))
            _require_fit([(path, entry.file_size) for path, entry in entries])
            files = {path: _content(archive, entry) for path, entry in entries}
        top = next(iter(files)).partition("/")[0]
        if all(path.startswith(f"{top}/") for path in files):
            return _pack(top, {path.partition("/")[2]: content for path, content in files.items()})
        # A browser calls its second download `saga (1).zip`.
        return _pack(re.sub(r" ?\(\d+\)$", "", Path(file).stem), files)
    except _Refused as refusal:
        raise bad_path(file, str(refusal)) from None
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError):
        raise bad_path(file, "this is no zip file, or a damaged one; get a new copy") from None


def read_folder(folder: Path | str) -> Pack:
    """Without hidden files and other zip files. Raises BadFile."""
    if not os.path.isdir(folder):  # noqa: PTH112
        raise bad_path(folder, "this is no folder; put the files in one, and name that")
    root = Path(os.path.abspath(folder))  # noqa: PTH100 (a link to the folder keeps its own name)
    try:
        found = []
        for path in _files_below(root):
            found.append(("/".join(map(_part, path.relative_to(root).parts)), path))
            if len(found) > limits.MOST_PACK_FILES:
                break
        _require_fit([(f"{root.name}/{name}", path.stat().st_size) for name, path in found])
        return _pack(root.name, {name: path.read_bytes() for name, path in found})
    except _Refused as refusal:
        raise bad_path(folder, str(refusal)) from None
    except OSError as error:
        raise bad_path(error.filename or folder, f"cannot be read: {cause_of(error)}") from None


def _files_below(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if is_litter(path.name) or path.suffix.lower() == ".zip":
            continue
        if path.is_symlink() or not (path.is_dir() or path.is_file()):
            raise bad_path(path, "a pack holds no links or devices; put a copy of the file here")
        yield from _files_below(path) if path.is_dir() else [path]


def _entries(archive: zipfile.ZipFile) -> Iterator[tuple[str, zipfile.ZipInfo]]:
    for entry in archive.infolist():
        name = entry.orig_filename
        if not entry.flag_bits & _UTF8_NAME:
            # macOS and `zip` write UTF-8 without saying so.
            with suppress(UnicodeError):
                name = name.encode("cp437").decode()
        name = name.replace("\\", "/")
        parts, shown = [part for part in name.split("/") if part not in ("", ".")], shortened(name)
        if ".." in parts or (parts and PureWindowsPath(name).anchor):
            raise _Refused(f"`{shown}` leads out of the pack's folder")
        file_type = stat.S_IFMT(entry.external_attr >> 16)
        if file_type not in (0, stat.S_IFREG, stat.S_IFDIR):
            raise _Refused(f"`{shown}` is a link or a device; a pack holds only plain files")
        if not parts or name.endswith("/") or file_type == stat.S_IFDIR or any(map(is_litter, parts)):
            continue
        if entry.flag_bits & _ENCRYPTED:
            raise _Refused(f"`{shown}` has a password; zip the folder again without one")
        # The other methods cannot be stopped at the size that an entry declares.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise _Refused(f"`{shown}` has an unusual compression; make the file with `campaign pack`")
        yield "/".join(map(_part, parts)), entry


def _content(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """An entry that is larger than it says fails its checksum, without being read to its end."""
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _part(name: str) -> str:
    """The name of one file or folder, if every system can have it."""
    if len(name) > limits.LONGEST_ID or len(os.fsencode(name)) > 2 * limits.LONGEST_ID:
        raise _Refused(f"the name `{shortened(name)}` is too long; the limit is {limits.LONGEST_ID} letters")
    if not name or is_litter(name) or CONTROL.search(name) or _NOT_ON_WINDOWS.search(name):
        raise _Refused(f"`{name}` cannot be the name of a file or folder on every system; rename it")
    return normalize("NFC", name)


def _require_fit(sizes: list[tuple[str, int]]) -> None:
    if len(sizes) > limits.MOST_PACK_FILES:
        raise _Refused(_TOO_MANY)
    if sum(size for _, size in sizes) > limits.MOST_PACK_BYTES:
        raise _Refused(_TOO_LARGE)
    if not any(path.lower().endswith(".toml") for path, _ in sizes):
        raise _Refused("there is no `.toml` file in it, so it is no pack for this game")
    files: set[str] = set()
    folders: set[str] = set()
    for path, _ in sizes:
        parts = path.casefold().split("/")
        if len(parts) - 1 > limits.DEEPEST_PACK_FOLDER:
            raise _Refused(
                f"`{shortened(path)}` lies too deep; the limit is {limits.DEEPEST_PACK_FOLDER} folders"
            )
        above = {"/".join(parts[:depth]) for depth in range(1, len(parts))}
        if (own := "/".join(parts)) in files or own in folders or above & files:
            raise _Refused(f"`{shortened(path)}` clashes with another name, capitals aside; rename one")
        files.add(own)
        folders |= above


def _pack(name: str, files: dict[str, bytes]) -> Pack:
    # As it will be stored: inside its folder, whether or not it came in one.
    _require_fit([(f"{name}/{path}", len(content)) for path, content in files.items()])
    return Pack(_part(name), files)
