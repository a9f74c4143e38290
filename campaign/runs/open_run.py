"""A run together with its save file. Front ends play through this, and take no answer before it has saved."""

from __future__ import annotations

import os
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import ClassVar, Final, Self

from campaign.content.files import cause_of, names_folder, path_to_write
from campaign.content.problems import BadFile, bad_path, visible
from campaign.runs.frame import Frame
from campaign.runs.records.store import note_pending, past_run_of, write_record
from campaign.runs.run import Run
from campaign.runs.saves.encoding import Encoder
from campaign.runs.saves.folder import paths_for
from campaign.runs.saves.forwarding import forget, forward
from campaign.runs.saves.run_ids import NOT_A_RUN, final_id, new_id
from campaign.runs.saves.slot import PREVIOUS, SaveSlot, is_taken
from campaign.runs.saves.summary import Summary

# A longer wait at one decision means that the player has walked away, and is not counted as time played.
_MOST_SECONDS_A_DECISION: Final = 300.0
_LONGEST_NAME: Final = 60


class OpenRun:
    last_saved: ClassVar[Path | None] = None
    """The file that this process wrote last, for the message after a crash."""
    last_warning: ClassVar[str | None] = None
    """Set while the run that this process played last is not on disk, for the message on leaving."""

    def __init__(self, run: Run, slot: SaveSlot, summary: Summary | None = None) -> None:
        self.run = run
        # What the player must hear once, such as that a damaged save gave way to the previous one.
        self.notice: str | None = None
        # Why the last autosave failed. Play goes on, and each decision tries again.
        self.warning: str | None = None
        self._slot = slot
        self._owns_slot = True
        self._encoder = Encoder()
        self._name = summary.name if summary else ""
        self._seconds = float(summary.seconds_played if summary else 0)
        self._last_active = time.monotonic()
        self._saved_revision: int | None = None
        # Moves of the save, as (old file, new file), whose forwarding notes are still to be written.
        self._unnoted: list[tuple[Path, Path]] = []
        self._has_final_id = run.ending is not None
        from_replay = self._has_final_id and run.record().history
        self._run_id = summary.run_id if summary else NOT_A_RUN if from_replay else new_id()
        # A finished run that is recorded late keeps the date on which it ended.
        self._ended_as = summary if self._has_final_id else None
        self._needs_record = self._run_id != NOT_A_RUN

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def path(self) -> Path:
        return self._slot.path

    def frame(self) -> Frame:
        """Save the run, then give what to show. Play with `run`, and call this again."""
        frame = self.run.frame()
        self.save()
        return frame

    def save(self) -> None:
        """Never raises for the disk's sake: see `warning`."""
        if self._saved_revision == self.run.revision:
            return
        summary = self._summary(self._name)
        to_record = summary.result is not None and self._needs_record
        if to_record:
            note_pending(summary.run_id, self.path)
        try:
            self._write(self._slot, summary)
        except BadFile as error:
            self.warning = f"The run is not being saved. {self.path}: {error.problems[0].message}."
            OpenRun.last_warning = self.warning
        else:
            self._mark_saved()
        if to_record:
            self._record(self._ended_as or summary)

    def tell(self, notice: str) -> None:
        self.notice = f"{self.notice} {notice}" if self.notice else notice

    def save_elsewhere(self, place: Path | str) -> None:
        """Move the autosave to a new file, or into a folder. Raises BadFile, and then nothing changes."""
        slot = claim_typed(place, self.run.progress().title, self.path.name)
        try:
            self._write(slot, self._summary(self._name))
        except BadFile:
            slot.close()
            raise
        self._slot.close()
        self._unnoted.append((self.path, slot.path))
        self._slot = slot
        self._mark_saved()

    def save_named(self, name: str) -> Path:
        """Keep a copy of this moment in the saves folder. Raises BadFile."""
        slot = claim_new(name)
        try:
            self._write(slot, self._summary(tidy_name(name), kept=True))
        finally:
            slot.close()
        return slot.path

    def keep_out_of_records(self) -> None:
        """For an author's trial, whose result says nothing of the player."""
        self._run_id, self._needs_record = NOT_A_RUN, False

    def replaced_by(self, run: Run) -> OpenRun:
        """Another run, which takes over this one's file and is not recorded."""
        successor = OpenRun(run, self._slot)
        self._owns_slot = False
        successor.keep_out_of_records()
        return successor

    def close(self) -> None:
        """Let other programs open the run. It does not save, as `frame` has done so."""
        if self._owns_slot:
            self._slot.close()

    def _record(self, summary: Summary) -> None:
        self._needs_record = False
        try:
            write_record(summary.run_id, past_run_of(self.run, summary))
        except BadFile as error:
            # A player who hears that nothing can be saved need not hear this too.
            if not self.warning:
                problem = error.problems[0]
                self.tell(f"The run is saved, but not yet in the records. {problem.file}: {problem.message}.")

    def _mark_saved(self) -> None:
        self._saved_revision, self.warning = self.run.revision, None
        OpenRun.last_saved, OpenRun.last_warning = self.path, None
        with suppress(OSError):
            while self._unnoted:
                forward(*self._unnoted[0])
                del self._unnoted[0]

    def _write(self, slot: SaveSlot, summary: Summary) -> None:
        try:
            write_save(slot, self._encoder.encode(self.run.record(), summary))
        finally:
            for path, aside in slot.displaced:
                self.tell(f"{path} was not written by this run, so it is kept as {aside.name}.")
            slot.displaced.clear()

    def _summary(self, name: str, *, kept: bool = False) -> Summary:
        now = time.monotonic()
        self._seconds += min(now - self._last_active, _MOST_SECONDS_A_DECISION)
        self._last_active = now
        where, ending = self.run.progress(), self.run.ending
        result, saved_at = ending.result if ending else None, datetime.now().astimezone()
        if ending and not self._has_final_id and self._run_id != NOT_A_RUN:
            self._run_id = final_id(self._run_id, (move.answer for move in self.run.record().history))
            self._has_final_id = True
        return Summary(
            where.title,
            where.chapter,
            where.party,
            result,
            int(self._seconds),
            saved_at,
            name,
            kept,
            self._run_id,
        )


def tidy_name(name: str) -> str:
    return visible(" ".join(name.split()))[:_LONGEST_NAME]


def write_save(slot: SaveSlot, content: bytes) -> None:
    """Raises BadFile."""
    try:
        slot.write(content)
    except OSError as error:
        raise bad_path(slot.path, f"cannot be written: {cause_of(error)}") from None


def claim(path: Path) -> SaveSlot:
    """The slot for a new save. Raises BadFile rather than let it overwrite anything."""
    # The folder comes first, or two programs that start together could both take the name, unlocked.
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    slot = SaveSlot(path)
    if is_taken(path):
        slot.close()
        mend = "go on with it by `campaign resume`, or save to another name"
        raise bad_path(path, f"this already exists, and a new run never overwrites another; {mend}")
    forget(path)
    return slot


def claim_typed(place: Path | str, title: str, name: str = "") -> SaveSlot:
    """The slot for the file or the folder that a person named. Raises BadFile.

    In a folder the file is called `name` if that is free, and else after `title`.
    """
    if not (typed := os.fspath(place)):
        raise bad_path('""', "name a file or a folder to save in")
    path = path_to_write(typed, room=len(PREVIOUS))
    if not names_folder(path):
        return claim(Path(path))
    try:
        Path(path).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise bad_path(path, f"the folder cannot be made: {cause_of(error)}") from None
    if name:
        with suppress(BadFile):
            return claim(Path(path, name))
    return claim_new(title, Path(path))


def claim_new(title: str, folder: Path | None = None) -> SaveSlot:
    """A free slot in the saves folder, or in `folder`."""
    paths = paths_for(title, folder)
    while True:
        path = next(paths)
        try:
            if not os.path.lexists(path):
                return claim(path)
        except BadFile:
            continue
