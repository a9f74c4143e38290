"""The head of a save: what a list of runs shows, read without the cost of parsing the rest."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Final, get_args

import tomli

from campaign.core.data import Data
from campaign.core.reader import Inconsistent, Reader
from campaign.runs.saves import run_ids
from campaign.story.mode import Result

_UNDER_WAY: Final = "playing"
HEAD_BYTES: Final = 16_384
UNREADABLE: Final = (OSError, ValueError, RecursionError, Inconsistent)


@dataclass(frozen=True, slots=True)
class Summary:
    """`name` is the player's own name for the run, if any. A `kept` save is a copy that the player made."""

    title: str
    chapter: str
    party: tuple[str, ...]
    result: Result | None
    seconds_played: int
    saved_at: datetime
    name: str = ""
    kept: bool = False
    run_id: str = field(default_factory=run_ids.new_id)

    @property
    def label(self) -> str:
        return self.name or self.title

    @property
    def time_played(self) -> str:
        return duration_of(self.seconds_played)

    @property
    def date(self) -> str:
        return date_of(self.saved_at)

    def to_data(self) -> Data:
        return {
            "name": self.name,
            "title": self.title,
            "chapter": self.chapter,
            "party": list(self.party),
            "status": self.result or _UNDER_WAY,
            "seconds_played": self.seconds_played,
            "saved_at": self.saved_at.isoformat(timespec="seconds"),
            "kept": self.kept,
        }


def duration_of(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours} h {minutes:02} min" if hours else f"{minutes} min"


def date_of(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}"


def restore_summary(saved: Reader) -> Summary:
    status = saved["status"]
    return Summary(
        title=saved["title"].text(),
        chapter=saved["chapter"].text(),
        party=tuple(name.text() for name in saved["party"].each()),
        result=None if status.value == _UNDER_WAY else status.word(get_args(Result)),
        seconds_played=saved["seconds_played"].number(),
        saved_at=restore_moment(saved["saved_at"]),
        name=saved["name"].text(),
        kept=saved["kept"].flag(),
        run_id=_run_id(saved),
    )


def _run_id(summary: Reader) -> str:
    """A save of release 1.0 has none, and gets the same one each time that it is read."""
    if "run_id" not in summary:
        return run_ids.id_from(summary.table())
    saved = summary["run_id"]
    saved.require(re.fullmatch(run_ids.PATTERN, saved.text()), "is not the id of a run")
    return saved.text()


def restore_moment(saved: Reader) -> datetime:
    try:
        return datetime.fromisoformat(saved.text()).astimezone()
    except (ValueError, OverflowError, OSError):
        raise saved.inconsistent("must be a date and time") from None


def read_summary(path: Path) -> Summary | None:
    """None if the head cannot be read. The rest of the file may be damaged either way."""
    try:
        with path.open("rb") as file:
            return restore_summary(head_of(file.read(HEAD_BYTES))["summary"])
    except UNREADABLE:
        return None


def head_of(content: bytes) -> Reader:
    """The version and the summary. Raises one of UNREADABLE."""
    return _tables_before(b"origin", content)


def is_earlier_save(earlier: bytes, later: bytes) -> bool:
    """Whether both are saves of one run, in this order."""
    try:
        first, second = (_tables_before(b"state", content) for content in (earlier, later))
        return (
            first["origin"].table() == second["origin"].table()
            and first["summary"]["title"].text() == second["summary"]["title"].text()
            and first["summary"]["kept"].flag() == second["summary"]["kept"].flag()
            and first["run"]["step"].number() <= second["run"]["step"].number()
        )
    except UNREADABLE:
        return False


def _tables_before(table: bytes, content: bytes) -> Reader:
    return Reader(tomli.loads(content.partition(b"\n[" + table)[0].decode("utf-8-sig") + "\n"))
