"""The records in words, as pages that the screen, `--plain` and `campaign records` all show."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Final, NamedTuple

from campaign.core.wording import capitalised, counted, listed, sentence
from campaign.runs.records.figures import (
    GROUPINGS,
    Tally,
    best_scores,
    by_kind,
    causes_of_loss,
    tally,
    wins_by,
)
from campaign.runs.records.past_run import PastRun
from campaign.runs.records.reading import Records, highest_level_won
from campaign.runs.saves.summary import date_of, duration_of

NOTHING_YET: Final = "No run has been finished yet. Each one is recorded here when it ends, won or lost."
_MOST_CAUSES: Final = 5


class Section(NamedTuple):
    """Each row is a short label, which may be empty, and its text."""

    heading: str
    rows: Sequence[tuple[str, str]]


@dataclass(frozen=True, slots=True)
class RecordPage:
    """`brief` stands beside the title in a list. The sections are made only when they are shown."""

    title: str
    brief: str
    sections: Callable[[], Iterator[Section]]


def summary_pages(records: Records) -> list[RecordPage]:
    """The overview, and a page for each kind of run that has been played."""
    pages = [RecordPage("All runs", _won(tally(records.runs)), partial(_overview, records))]
    return pages + [
        RecordPage(_plural(kind), _won(tally(runs)), partial(_kind_sections, kind, runs))
        for kind, runs in by_kind(records.runs).items()
        if runs
    ]


def problems_page(records: Records) -> RecordPage:
    rows = [("", str(problem).replace(": error:", ":", 1)) for problem in records.problems]
    return RecordPage("Problems", str(len(rows)), lambda: iter([Section("Problems with files", rows)]))


def run_page(past: PastRun) -> RecordPage:
    brief = f"{past.result} {date_of(past.ended_at)[5:10]}"
    return RecordPage(_name(past), brief, partial(_run_sections, past))


def latest(runs: Sequence[PastRun], most: int) -> Section:
    rows = [
        (capitalised(past.result), f"{_name(past)}, {date_of(past.ended_at)}. {past.facts.cause}".strip())
        for past in runs[:most]
    ]
    return Section("Latest runs", rows)


def in_lines(section: Section) -> list[str]:
    """Without columns, which a screen reader would not convey."""
    return [
        f"{section.heading}:",
        *(f"  {label}: {text}" if label else f"  {text}" for label, text in section.rows),
    ]


def _overview(records: Records) -> Iterator[Section]:
    runs = records.runs
    if not runs:
        yield Section("All runs", [("", NOTHING_YET)])
        return
    rows = [(_plural(kind), _results(tally(some))) for kind, some in by_kind(runs).items() if some]
    rows.append(("Played", duration_of(sum(past.seconds_played for past in runs))))
    if level := highest_level_won(records):
        rows.append(("Ladder", f"won up to level {level}"))
    yield Section("All runs", rows)
    if best := best_scores(runs):
        yield Section("Best scores", [(str(past.facts.score), _scored(past)) for past in best])


def _kind_sections(kind: str, runs: Sequence[PastRun]) -> Iterator[Section]:
    yield Section(_plural(kind), [("", sentence(_results(tally(runs))))])
    for grouping in GROUPINGS:
        groups = wins_by(grouping, runs)
        is_plain_to_see = grouping == "title" and kind == "expedition" and len(groups) == 1
        if groups and not is_plain_to_see:
            prefix = "Level " if grouping == "level" else ""
            rows = [(f"{count.won} of {count.played}", prefix + name) for name, count in groups.items()]
            yield Section(f"Wins by {kind if grouping == 'title' else grouping}", rows)
    if causes := causes_of_loss(runs):
        rows = [(counted(count, "time"), cause) for cause, count in islice(causes.items(), _MOST_CAUSES)]
        yield Section("What ended the lost runs", rows)


def _run_sections(past: PastRun) -> Iterator[Section]:
    facts = past.facts
    rows = {
        "Result": past.result,
        "Ending": facts.cause,
        "Where": facts.place,
        "Score": "" if facts.score is None else str(facts.score),
        "Party": listed(facts.heroes),
        "Difficulty": facts.difficulty,
        "Deck": facts.deck,
        "Played": duration_of(past.seconds_played),
        "Date": date_of(past.ended_at),
        "Seed": past.seed,
        "To share": facts.share,
    }
    yield Section(_name(past), [(label, text) for label, text in rows.items() if text])
    if lines := [line for line in past.summary if line.partition(":")[0] not in rows]:
        yield Section("How it went", [("", line) for line in lines])


def _name(past: PastRun) -> str:
    facts = past.facts
    return facts.title if facts.level is None else f"{facts.title}, level {facts.level}"


def _scored(past: PastRun) -> str:
    level = "" if past.facts.level is None else f"level {past.facts.level}"
    parts = (level, past.facts.file, past.result, listed(past.facts.heroes), date_of(past.ended_at)[:10])
    return capitalised(", ".join(filter(None, parts)))


def _plural(kind: str) -> str:
    return f"{capitalised(kind)}s"


def _won(count: Tally) -> str:
    return f"won {count.won} of {count.played}" if count.played else ""


def _results(count: Tally) -> str:
    return f"{count.won} won, {count.lost} lost" + (f", {count.drawn} drawn" if count.drawn else "")
