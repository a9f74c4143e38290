"""Following a file's mention of another, which may lie only in its own folder or the shipped content."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from unicodedata import normalize
from zlib import crc32

from campaign.content.folders import SHIPPED_CARDS, SHIPPED_SCENARIOS
from campaign.content.limits import LONGEST_ID
from campaign.content.problems import visible
from campaign.content.text_files import similar_file
from campaign.core.registry import DUELS


def shipped_card_file(duel: str) -> Path:
    return SHIPPED_CARDS / DUELS[duel].cards


def shipped_duel_in(path: Path) -> str | None:
    """The duel whose shipped cards this file holds, if any."""
    return next((duel for duel in DUELS if shipped_card_file(duel) == path), None)


def real_path(path: Path | str) -> Path:
    """Unlike `Path.resolve`, this raises nothing for a loop of symbolic links."""
    return Path(os.path.realpath(path))


class BadReference(Exception):
    """The message is for the line that holds the reference."""


@dataclass(frozen=True, slots=True)
class Folder:
    """The real folder of the file that the user named, and that folder as the user would write it."""

    path: Path
    written: str

    @staticmethod
    def around(file: Path | str) -> Folder:
        real = real_path(file).parent
        written = os.path.split(file)[0]
        return Folder(real, written if real_path(written) == real else str(real))

    def follow(self, reference: str, referrer: Path, shipped: Path) -> Path:
        """The real path of the file that `referrer` mentions. A bare name may be one in `shipped`."""
        if PureWindowsPath(reference).anchor or reference.startswith("~"):
            raise BadReference(f"`{reference}` is an absolute path; name a file beside or below this one")
        relative = reference.replace("\\", "/")
        if "/" not in relative and os.path.isfile(named := shipped / f"{relative}.toml"):  # noqa: PTH113
            return named
        # macOS hands out file names with their accents decomposed.
        for spelling in (normalize("NFD", relative), normalize("NFC", relative)):
            path = referrer.parent / spelling
            real = real_path(path)
            if not self._allows(real):
                way = " by a symbolic link" if self._allows(Path(os.path.normpath(path))) else ""
                raise BadReference(
                    f"`{reference}` leads out of the folder{way}; copy the file beside this one"
                )
            if os.path.isfile(real):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
                return real
        if os.path.lexists(real):
            raise BadReference(f"`{reference}` is not a plain file; name a TOML file")
        hint = similar_file(real) if self._allows(real.parent) else ""
        hint = hint or similar_file(shipped / f"{real.name}.toml").replace(".toml", "") * (not real.suffix)
        raise BadReference(
            f"no file `{reference}`" + (hint or "; its path starts at the folder of this file")
        )

    def _allows(self, path: Path) -> bool:
        return path.is_relative_to(self.path) or path.is_relative_to(SHIPPED_SCENARIOS)

    def name_of(self, path: Path) -> str:
        """What messages call a file."""
        if not path.is_relative_to(self.path):
            return str(path)
        return os.path.join(self.written, path.relative_to(self.path))  # noqa: PTH118 (Path would drop "./")

    def key_of(self, path: Path) -> str:
        """What a bundle calls a file: the same on every machine, never a duel's name, and fit for a save."""
        is_own = path.is_relative_to(self.path)
        relative = path.relative_to(self.path if is_own else SHIPPED_SCENARIOS).as_posix()
        key = normalize("NFC", visible(relative if is_own else f"shipped:{relative}"))
        if len(key) > LONGEST_ID or key in DUELS:
            return f"{crc32(key.encode()):08x}:{key[-LONGEST_ID:]}"
        return key
