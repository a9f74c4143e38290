"""One finished run, and its form in a file."""

from __future__ import annotations

import re
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Final, get_args

from campaign.content.problems import shortened, visible
from campaign.core.data import Data
from campaign.core.fields import Codec, Field, list_of, number, record, text_in
from campaign.core.reader import LARGEST, Reader
from campaign.runs.saves.summary import restore_moment
from campaign.story.facts import RunFacts
from campaign.story.mode import Result

_LONGEST_LINE: Final = 500
MOST_LINES: Final = 50


@dataclass(frozen=True, slots=True)
class PastRun:
    """The seed is text because it may outgrow a TOML integer."""

    result: Result
    ended_at: datetime
    seconds_played: int
    seed: str
    facts: RunFacts
    summary: tuple[str, ...] = ()

    def to_data(self) -> Data:
        """For `--json`, where every run has every field."""
        return {
            **{name: None if fact == "" else fact for name, fact in asdict(self.facts).items()},
            "result": self.result,
            "ended_at": self.ended_at.isoformat(timespec="seconds"),
            "seconds_played": self.seconds_played,
            "seed": int(self.seed),
            "summary": self.summary,
        }


def _one_line(text: str) -> str:
    return shortened(visible(" ".join(text.split())), _LONGEST_LINE)


def _seed(saved: Reader) -> str:
    saved.require(re.fullmatch(r"-?[0-9]{1,100}", saved.text()), "must be a whole number")
    return saved.text()


_LINE: Final = Codec(_one_line, lambda saved: _one_line(saved.text()))
# An author's expedition may pay any amount.
_SCORE: Final = Codec(lambda score: min(score, LARGEST), number(low=-LARGEST).read)
_LINES: Final = list_of(_LINE, most=MOST_LINES, into=tuple)
_FACTS: Final = record(
    RunFacts,
    (
        *(Field(name, _LINE) for name in ("kind", "title", "cause")),
        *(Field(name, _LINE, absent="") for name in ("place", "difficulty", "deck", "share", "file")),
        Field("heroes", _LINES, absent=()),
        Field("level", number(), absent=None),
        Field("score", _SCORE, absent=None),
    ),
)
PAST_RUN: Final = record(
    PastRun,
    (
        Field("result", text_in(get_args(Result))),
        Field("ended_at", Codec(datetime.isoformat, restore_moment)),
        Field("seconds_played", number()),
        Field("seed", Codec(str, _seed)),
        Field("summary", _LINES, absent=()),
        Field("facts", _FACTS),
    ),
)
