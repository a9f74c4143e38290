"""All the records, with any that a kill or a full disk kept from being written."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from campaign.content.problems import BadFile, LocatedProblem
from campaign.runs.records import store
from campaign.runs.records.past_run import PastRun
from campaign.runs.run import Run
from campaign.runs.saves.decoding import read_save
from campaign.runs.saves.folder import save_paths
from campaign.runs.saves.run_ids import NOT_A_RUN
from campaign.runs.saves.summary import read_summary


@dataclass(frozen=True, slots=True)
class Records:
    """`runs` are newest first. `problems` name the files that are left out."""

    runs: tuple[PastRun, ...]
    problems: tuple[LocatedProblem, ...] = ()


def read_records() -> Records:
    """Never raises for a file's sake."""
    runs: list[PastRun] = []
    problems: list[LocatedProblem] = []
    try:
        for run_id, past in _unrecorded():
            try:
                store.write_record(run_id, past)
            except BadFile as error:
                runs.append(past)
                problems += error.problems
        for file in store.record_files():
            try:
                runs.append(store.read_record(file))
            except BadFile as error:
                problems += error.problems
    except BadFile as error:
        problems += error.problems
    runs.sort(key=lambda past: past.ended_at, reverse=True)
    return Records(tuple(runs), tuple(dict.fromkeys(problems)))


def highest_level_won(records: Records | None = None) -> int:
    """On the ladder of the shipped expedition; 0 before the first win."""
    wins = (past.facts for past in (records or read_records()).runs if past.result == "won")
    return max((facts.level or 0 for facts in wins if not facts.file), default=0)


def _unrecorded() -> Iterator[tuple[str, PastRun]]:
    """The finished saves that have no record. Of any other save only the head is read."""
    paths, seen = save_paths(), {NOT_A_RUN}
    with suppress(BadFile):
        paths += filter(os.path.isfile, store.pending_saves())
    for path in paths:
        head = read_summary(path)
        if head is None or head.result is None or head.run_id in seen or store.is_recorded(head.run_id):
            continue
        try:
            record, summary = read_save(path)
        except BadFile:
            continue
        if (run := Run(record)).ending:
            seen.add(summary.run_id)
            yield summary.run_id, store.past_run_of(run, summary)
