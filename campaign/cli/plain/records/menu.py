"""The records: the overview is read out, and then any other page."""

from campaign.cli.plain.console import choose, say
from campaign.runs.records.pages import RecordPage, in_lines, problems_page, run_page, summary_pages
from campaign.runs.records.reading import read_records


def open_records() -> None:
    records = read_records()
    overview, *kinds = summary_pages(records)
    _read_out(overview)
    if records.problems:
        _read_out(problems_page(records))
    runs = [run_page(past) for past in records.runs]
    entries = [*((page.title, page.brief, [page]) for page in kinds), ("Past runs", "one by one", runs)]
    while runs and (pages := choose("Which records, or back?", entries)):
        if pages is not runs:
            _read_out(pages[0])
        elif page := choose("Which run? The newest is first.", [(run.title, run.brief, run) for run in runs]):
            _read_out(page)


def _read_out(page: RecordPage) -> None:
    for section in page.sections():
        say("", *in_lines(section))
