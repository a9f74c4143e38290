"""Reading a save file as far as its data: parsed, of a known version, whole, and migrated."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import tomli

from campaign import __version__
from campaign.content.problems import BadFile, LocatedProblem, bad_file
from campaign.content.text_files import read_text
from campaign.core.data import Data
from campaign.core.reader import Inconsistent, Reader
from campaign.runs.saves.migrations import current_version, migrated
from campaign.runs.saves.seal import checksum_of

VERSION_KEY = "save_format"
# A save holds its content, and a state for each chapter begun, so it may well outgrow a scenario's limit.
MOST_BYTES = 256 * 2**20


class NewerSave(BadFile):
    """Not damage: nothing may stand in for this save, or write over it."""


def read_document(path: Path) -> Reader:
    """Raises BadFile."""
    document = _parse(read_text(path, most_bytes=MOST_BYTES), path)
    if VERSION_KEY not in document and document.keys() & {"areas", "chapters"}:
        raise bad_file(path, f"this is a scenario or a campaign, not a save; use `campaign play {path}`")
    if VERSION_KEY not in document:
        raise bad_file(path, f"this is not a save, or its start is lost: it has no `{VERSION_KEY}`")
    with damage_reported(path):
        version = Reader(document)[VERSION_KEY].number(low=1)
        if version > current_version():
            raise NewerSave([LocatedProblem(str(path), 1, _too_new(version))])
        _check_seal(document)
        return Reader(migrated(document, version))


@contextmanager
def damage_reported(path: Path) -> Iterator[None]:
    try:
        yield
    except Inconsistent as error:
        raise bad_file(path, f"the save is damaged: {error}") from None


def _parse(text: str, path: Path) -> Data:
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        cause = f"the save is damaged or cut short: it is not TOML ({error.msg[:1].lower()}{error.msg[1:]})"
        raise bad_file(path, cause, error.lineno) from None
    except (RecursionError, ValueError):
        raise bad_file(path, "the save is damaged: a value in it is too deep or too long") from None


def _check_seal(document: Data) -> None:
    seal = document.get("seal")
    if not isinstance(seal, dict) or "checksum" not in seal:
        raise Inconsistent((), "it is cut short, for the seal at its end is missing")
    if seal["checksum"] != checksum_of(document):
        raise Inconsistent((), "its checksum does not match, so something has changed it since it was saved")


def _too_new(version: int) -> str:
    return (
        f"this save has format version {version}, from a newer campaign; campaign {__version__} reads up to "
        f"version {current_version()}. Upgrade campaign to open it"
    )
