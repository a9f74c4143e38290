"""The records folder. Each run has its own file, named by its id and never changed.

So two games need no lock, recording a run again does nothing, and damage costs one run at most.
"""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from typing import Final

import tomli
import tomli_w

from campaign import __version__
from campaign.content.files import cause_of, write_whole
from campaign.content.folders import home
from campaign.content.problems import BadFile, bad_path
from campaign.content.text_files import read_bytes, read_text
from campaign.core.reader import Inconsistent, Reader
from campaign.runs.records.past_run import MOST_LINES, PAST_RUN, PastRun
from campaign.runs.run import Run
from campaign.runs.saves.summary import Summary

_VERSION_KEY: Final = "record_format"
_VERSION: Final = 1
_RECORD: Final = ".toml"
_NOTE: Final = ".pending"


def records_folder() -> Path:
    """Raises BadFile."""
    return home() / "records"


def past_run_of(run: Run, summary: Summary) -> PastRun:
    """`run` is finished. The result is just what its file would give back."""
    ending, origin = run.ending, run.origin
    assert ending is not None
    facts = run.mode.facts(origin.bundle, origin.setup)
    lines = ending.summary[:MOST_LINES]
    made = PastRun(ending.result, summary.saved_at, summary.seconds_played, str(origin.seed), facts, lines)
    past: PastRun = PAST_RUN.read(Reader(PAST_RUN.write(made)))
    return past


def is_recorded(run_id: str) -> bool:
    """A damaged or newer file counts too, so that nothing writes over it."""
    return os.path.lexists(_file(run_id, _RECORD))


def write_record(run_id: str, past: PastRun) -> None:
    """Raises BadFile."""
    if not is_recorded(run_id):
        document = {_VERSION_KEY: _VERSION, "written_by": f"campaign {__version__}", **PAST_RUN.write(past)}
        _write(_file(run_id, _RECORD), tomli_w.dumps(document).encode(errors="replace"))
    with suppress(OSError):
        _file(run_id, _NOTE).unlink()


def read_record(path: Path) -> PastRun:
    """Raises BadFile."""
    try:
        saved = Reader(tomli.loads(read_text(path)))
        if (version := saved[_VERSION_KEY].number(low=1)) > _VERSION:
            cause = f"the record has format version {version}, from a newer campaign; upgrade to see it"
            raise bad_path(path, cause)
        past: PastRun = PAST_RUN.read(saved)
    except Inconsistent as error:
        raise bad_path(path, f"the record is damaged: {error}") from None
    except (ValueError, RecursionError):
        raise bad_path(path, "the record is damaged or cut short: it is not TOML") from None
    return past


def record_files() -> list[Path]:
    """Raises BadFile."""
    return _files(_RECORD)


def note_pending(run_id: str, save: Path) -> None:
    """Say where a finished run is about to be saved, in case the program dies before it is recorded."""
    with suppress(BadFile):
        if not is_recorded(run_id):
            _write(_file(run_id, _NOTE), os.fsencode(os.path.realpath(save)))


def pending_saves() -> list[Path]:
    """The saves that `note_pending` has named, wherever they lie. Raises BadFile."""
    saves = []
    for note in _files(_NOTE):
        with suppress(BadFile, ValueError):
            saves.append(Path(os.fsdecode(read_bytes(note, str(note)))))
    return saves


def _file(run_id: str, suffix: str) -> Path:
    return records_folder() / f"{run_id}{suffix}"


def _files(suffix: str) -> list[Path]:
    folder = records_folder()
    try:
        return sorted(file for file in folder.iterdir() if file.suffix == suffix and file.name[0] != ".")
    except FileNotFoundError:
        return []
    except OSError as error:
        raise bad_path(folder, f"cannot be read: {cause_of(error)}") from None


def _write(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)
    except OSError as error:
        raise bad_path(path.parent, f"cannot be written: {cause_of(error)}") from None
