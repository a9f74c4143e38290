"""The records: what the finished runs add up to, and then each of them, newest first."""

from collections.abc import Iterator

from campaign.runs.records.pages import Section, latest, problems_page, run_page, summary_pages
from campaign.runs.records.reading import read_records
from campaign.tui.screens.browser import Browser
from campaign.tui.style.text import width_of
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.prose import GAP, Paragraph

_LATEST = 3


class RecordsScreen(Browser):
    def __init__(self) -> None:
        super().__init__("Records")
        self._records = records = read_records()
        self._pages = summary_pages(records)
        if records.problems:
            self._pages.append(problems_page(records))
        self._pages += map(run_page, records.runs)

    def items(self) -> list[MenuItem]:
        return [MenuItem(page.title, value=page.brief) for page in self._pages]

    def details(self, index: int) -> Iterator[Paragraph]:
        sections = list(self._pages[index].sections())
        if index == 0 and self._records.runs:
            sections.append(latest(self._records.runs, _LATEST))
        for place, section in enumerate(sections):
            if place:
                yield GAP
            yield from _paragraphs(section)

    def action_accept(self) -> None:
        """Enter reads on: to the next page of text, and then to the next item."""
        if self.prose.has_more:
            self.prose.turn_page(1)
        else:
            self.menu.move(0, 1)


def _paragraphs(section: Section) -> Iterator[Paragraph]:
    yield Paragraph(section.heading, "bold $lit")
    widest = max((width_of(label) for label, _ in section.rows), default=0)
    for label, text in section.rows:
        yield Paragraph(text, "", label and label + " " * (widest + 2 - width_of(label)), "$hero")
