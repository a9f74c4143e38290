"""The ways into a sitting. Each raises BadFile when a file is in the way, and then changes none."""

from __future__ import annotations

import os
import secrets
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from campaign.content.problems import BadFile, bad_path
from campaign.runs.origin import Origin
from campaign.runs.record import Record
from campaign.runs.run import Run
from campaign.runs.saves.decoding import read_save
from campaign.runs.saves.document import NewerSave
from campaign.runs.saves.encoding import Encoder
from campaign.runs.saves.slot import Slot, previous_of
from campaign.runs.saves.summary import Summary
from campaign.runs.sitting import Sitting, claim, claim_new, tidy_name, write_save
from campaign.story.bundle import Bundle
from campaign.story.quick_duel import DuelChoice

if TYPE_CHECKING:
    from campaign.story.setup import AdventureSetup

_FRESH_SEEDS = 10**9


@dataclass(frozen=True, slots=True)
class GoodSave:
    """`notice` is set when the file was damaged, and this is the previous save."""

    record: Record
    summary: Summary
    notice: str | None = None


def start_run(
    bundle: Bundle, setup: DuelChoice | AdventureSetup, seed: int | None = None, save: Path | None = None
) -> Sitting:
    """A new run, whose `setup` fits the bundle. Without `save` it gets a new file in the saves folder."""
    origin = Origin(bundle, setup, secrets.randbelow(_FRESH_SEEDS) if seed is None else seed)
    return sit_down(Run.begin(origin), save)


def sit_down(run: Run, save: Path | None = None, summary: Summary | None = None) -> Sitting:
    where = run.whereabouts()
    title = where.chapter if isinstance(run.origin.setup, DuelChoice) else where.title
    return Sitting(run, claim(save) if save else claim_new(title), summary)


def resume(path: Path) -> Sitting:
    """Go on with a run, saving to the same file."""
    with ExitStack() as on_failure:
        slot = Slot(path)
        on_failure.callback(slot.close)
        good = last_good_save(path)
        sitting = Sitting(Run(good.record), slot, good.summary)
        sitting.notice = _set_damage_aside(slot, good.notice) if good.notice else None
        on_failure.pop_all()
    return sitting


def branch(path: Path, chapter_start: int | None = None) -> Sitting:
    """Play on from a save, or from one of its chapter starts (counted from 0), as a new run."""
    good = last_good_save(path)
    record = good.record
    if chapter_start is not None:
        if not 0 <= chapter_start < len(record.chapter_starts):
            raise bad_path(
                path, f"this run has begun {len(record.chapter_starts)} chapters, and not that one"
            )
        record = record.back_at(record.chapter_starts[chapter_start])
    sitting = sit_down(Run(record), summary=replace(good.summary, name=""))
    sitting.notice = good.notice
    return sitting


def rename_save(path: Path, name: str) -> None:
    """Change the name under which the run is listed. The file keeps its own."""
    with closing(Slot(path)) as slot:
        good = last_good_save(path)
        if good.notice:
            _set_damage_aside(slot, good.notice)
        write_save(slot, Encoder().encode(good.record, replace(good.summary, name=tidy_name(name))))
        # A new name does not make this the run to continue.
        with suppress(OSError, OverflowError):
            os.utime(path, (good.summary.saved_at.timestamp(),) * 2)


def delete_save(path: Path) -> None:
    with closing(Slot(path)) as slot:
        try:
            slot.delete()
        except OSError as error:
            raise bad_path(path, f"cannot be deleted: {(error.strerror or str(error)).lower()}") from None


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


def _set_damage_aside(slot: Slot, notice: str) -> str:
    aside = slot.set_aside()
    return f"{notice} The damaged file is kept as {aside.name}." if aside else notice
