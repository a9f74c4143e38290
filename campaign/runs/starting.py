"""The ways into an open run. Each raises BadFile when a file is in the way, and then changes none."""

from __future__ import annotations

import os
import secrets
import shlex
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from campaign.content.files import cause_of
from campaign.content.problems import BadFile, bad_path
from campaign.runs.listing import describe_save, latest_readable
from campaign.runs.open_run import OpenRun, claim_new, claim_typed, tidy_name, write_save
from campaign.runs.origin import Origin
from campaign.runs.record import Record
from campaign.runs.run import Run
from campaign.runs.saves.decoding import read_save
from campaign.runs.saves.document import NewerSave
from campaign.runs.saves.encoding import Encoder
from campaign.runs.saves.folder import find_save
from campaign.runs.saves.forwarding import forget, went_on_in
from campaign.runs.saves.run_ids import new_id
from campaign.runs.saves.slot import SaveSlot, previous_of
from campaign.runs.saves.summary import Summary
from campaign.story.bundle import Bundle
from campaign.story.mode import RunSetup

_FRESH_SEEDS = 10**9


@dataclass(frozen=True, slots=True)
class GoodSave:
    """`notice` is set when the file was damaged, and this is the previous save."""

    record: Record
    summary: Summary
    notice: str | None = None


def start_run(
    bundle: Bundle, setup: RunSetup, seed: int | None = None, save: Path | str | None = None
) -> OpenRun:
    """A new run, whose `setup` fits the bundle. Without `save` it gets a new file in the saves folder."""
    origin = Origin(bundle, setup, secrets.randbelow(_FRESH_SEEDS) if seed is None else seed)
    return open_new(Run.begin(origin), save)


def open_new(run: Run, save: Path | str | None = None, summary: Summary | None = None) -> OpenRun:
    title = run.mode.file_title()
    return OpenRun(run, claim_new(title) if save is None else claim_typed(save, title), summary)


def resume(path: Path) -> OpenRun:
    """Go on with a run, saving to the same file. A named save stays as it is, and the play is a new run."""
    with ExitStack() as unless_resumed:
        slot = SaveSlot(path)
        unless_resumed.callback(slot.close)
        good = last_good_save(path)
        if good.summary.kept:
            return _new_run_from(good, good.record)
        open_run = OpenRun(Run(good.record), slot, good.summary)
        open_run.notice = _adopt(slot, good)
        if new := went_on_in(path):
            where = new if os.path.lexists(new) else f"{new}, which cannot be found"
            open_run.tell(f"{path} is an older position: the run went on in {where}.")
        unless_resumed.pop_all()
    return open_run


def resume_latest(path: Path) -> OpenRun:
    """As `resume`, for a file that the player did not choose: a refusal also names another run."""
    try:
        return resume(path)
    except BadFile as error:
        if (other := latest_readable(but=path)) is None:
            raise
        name = other.stem if find_save(other.stem) == other else str(other)
        advice = f"To go on with the latest of the other runs, use `campaign resume {shlex.quote(name)}`"
        *others, last = error.problems
        raise BadFile([*others, replace(last, message=f"{last.message}. {advice}")]) from None


def branch(path: Path, chapter_start: int | None = None) -> OpenRun:
    """Play on from a save, or from one of its chapter starts (counted from 0), as a new run."""
    good = last_good_save(path)
    record = good.record
    if chapter_start is not None:
        if not 0 <= chapter_start < len(record.chapter_starts):
            raise bad_path(
                path, f"this run has begun {len(record.chapter_starts)} chapters, and not that one"
            )
        record = record.back_at(record.chapter_starts[chapter_start])
    return _new_run_from(good, record)


def _new_run_from(good: GoodSave, record: Record) -> OpenRun:
    run = Run(record)
    run_id = good.summary.run_id if run.ending else new_id()
    open_run = open_new(run, summary=replace(good.summary, name="", run_id=run_id))
    open_run.notice = good.notice
    return open_run


def rename_save(path: Path, name: str) -> None:
    """Change the name under which the run is listed. The file keeps its own."""
    with closing(SaveSlot(path)) as slot:
        good = last_good_save(path)
        _adopt(slot, good)
        write_save(slot, Encoder().encode(good.record, replace(good.summary, name=tidy_name(name))))
        # A new name does not make this the run to continue.
        with suppress(OSError, OverflowError):
            os.utime(path, (good.summary.saved_at.timestamp(),) * 2)


def delete_save(path: Path) -> None:
    with closing(SaveSlot(path)) as slot:
        listed = describe_save(path)
        try:
            forget(path)
            slot.delete(damaged=bool(listed.problem and listed.summary))
        except OSError as error:
            raise bad_path(path, f"cannot be deleted: {cause_of(error)}") from None


def last_good_save(path: Path) -> GoodSave:
    try:
        return GoodSave(*read_save(path))
    except NewerSave:
        raise
    except BadFile as damage:
        try:
            record, summary = read_save(previous_of(path))
        except BadFile:
            raise damage from None
        cause = damage.problems[0].message if os.path.lexists(path) else "the file is gone"
        notice = f"{path}: {cause}. The last good save, of {summary.date}, is open instead."
        return GoodSave(record, summary, notice)


def _adopt(slot: SaveSlot, good: GoodSave) -> str | None:
    """Let the slot write over the save that was read. Gives what the player must hear of a damaged one."""
    if good.notice is None:
        slot.adopt()
    elif aside := slot.set_damaged_aside():
        return f"{good.notice} The damaged file is kept as {aside.name}."
    return good.notice
