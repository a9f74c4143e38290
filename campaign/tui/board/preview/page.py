"""The author's preview: a file's maps, drawn again whenever it is saved."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final

from textual.app import ComposeResult

from campaign.content.problems import LocatedProblem, visible
from campaign.core.wording import counted
from campaign.story.chapters.presets import Preset
from campaign.tui.board import descriptions
from campaign.tui.board.drawing.painter import Overlay
from campaign.tui.board.map_view import MapView
from campaign.tui.board.navigation import area_toward, area_under
from campaign.tui.board.panels import Banner
from campaign.tui.board.preview.opening import Opening, authors_view
from campaign.tui.board.preview.watched_file import WatchedFile, opening_of, read_watched_file
from campaign.tui.keys import KEYS, PREVIEW_KEYS, bindings
from campaign.tui.page import Page
from campaign.tui.widgets.caption import Caption
from campaign.tui.widgets.dialog import Dialog
from campaign.tui.widgets.prose import Paragraph, Prose

_WATCH_SECONDS: Final = 0.2


class PreviewPage(Page, inherit_bindings=False):
    """The chapter, the zoom and the area pointed at all outlast a save, even one with errors."""

    CSS_PATH = "../map.tcss"
    BINDINGS = bindings(PREVIEW_KEYS) + bindings(
        KEYS, "up", "down", "left", "right", "page_up", "page_down", "exit"
    )

    def __init__(
        self, file: Path | str, watched_file: WatchedFile, chapter: str = "", presets: Sequence[Preset] = ()
    ) -> None:
        super().__init__()
        self._presets = presets
        self.watched_file = watched_file
        self.chapter = chapter or watched_file.own_chapter
        self.pointed = ""
        self.banner = Banner()
        self.map = MapView(self._point_at, self._point_at)
        self._file = file
        self._opening: Opening | None = None
        self._status = Caption(id="status")
        self._about = Caption(id="note")
        self._findings = Prose(id="findings")

    def compose_page(self) -> ComposeResult:
        yield from (self.banner, self.map, self._status, self._about, self._findings)

    def on_mount(self) -> None:
        self._open()
        self.run_worker(self._watch_file())

    async def _watch_file(self) -> None:
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            if self.watched_file.is_stale:
                self.watched_file = await asyncio.to_thread(read_watched_file, self._file, self.watched_file)
                self._open()

    def _open(self) -> None:
        maps, problems = self.watched_file.maps, self.watched_file.problems
        self._opening = None
        if maps:
            self.chapter = self.chapter if self.chapter in maps else next(iter(maps))
            self._opening = authors_view(opening_of(maps[self.chapter], self._presets))
            _, view, map_shape, position = self._opening
            self.map.open(map_shape)
            self.banner.show(view, position)
            self._go_to(
                self.pointed if self.pointed in map_shape.names else next(iter(position.heroes.values())).area
            )
        self.set_class(not maps, "-broken")
        self.set_class(not problems, "-clean")
        self._findings.tell(line for problem in problems for line in _reported(problem))
        self._status.say(self._summary())
        self.refresh_bindings()

    def _summary(self) -> Paragraph:
        maps, problems = self.watched_file.maps, self.watched_file.problems
        warnings = sum(problem.warning for problem in problems)
        counts = [(len(problems) - warnings, "error"), (warnings, "warning")]
        verdict = ", ".join(counted(*each) for each in counts if each[0]) or "No problems"
        place = (
            f", chapter {self.chapter} ({list(maps).index(self.chapter) + 1} of {len(maps)})"
            if len(maps) > 1
            else ""
        )
        style = "bold $foe" if not maps else "bold $danger" if problems else "bold $good"
        return Paragraph(f"Watching {visible(Path(self._file).name)}{place}", "", f"{verdict}. ", style)

    def _go_to(self, area: str) -> None:
        self.map.follow(area)
        self._point_at(f"area {area}")

    def _point_at(self, thing: str) -> None:
        if self._opening and (area := area_under(thing, self._opening.position)):
            _, _, map_shape, position = self._opening
            self.pointed, name = area, map_shape.names[area]
            self.map.show(position, Overlay(area))
            summary = descriptions.area_summary(area, position, map_shape)
            self._about.say(
                Paragraph(summary, "", f"{name}: " if name == area else f"{name} ({area}): ", "bold")
            )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "next_chapter":
            return len(self.watched_file.maps) > 1
        if action == "overview":
            return self._opening is not None and self.map.has_more
        return self._opening is not None or action in ("cursor", "page")

    def action_cursor(self, across: int, down: int) -> None:
        if self._opening:
            self._go_to(area_toward(self.map.map_layout, self.pointed, (across, down)))
        else:
            self._findings.scroll_lines(down)

    def action_page(self, step: int) -> None:
        self._findings.turn_page(step)

    def action_next_chapter(self, step: int) -> None:
        chapters = list(self.watched_file.maps)
        self.chapter, self.pointed = chapters[(chapters.index(self.chapter) + step) % len(chapters)], ""
        self._open()

    def action_why(self) -> None:
        if self._opening:
            game, _, _, position = self._opening
            first = [each.id for each in position.creatures_in(self.pointed)]
            self.app.push_screen(Dialog("Why", descriptions.reasons(game, position, first), look="low"))

    def action_legend(self) -> None:
        if self._opening:
            _, view, _, position = self._opening
            self.app.push_screen(
                Dialog(view["title"], descriptions.goal_and_legend(view, position), look="large")
            )

    def action_overview(self) -> None:
        self.map.toggle_overview()

    def action_zoom(self) -> None:
        self.map.zoom()

    def action_pan(self, across: int, down: int) -> None:
        self.map.pan_far(across, down)


def _reported(problem: LocatedProblem) -> Iterator[Paragraph]:
    """The quoted line and its underlining are not wrapped, so that they stay aligned."""
    message, *quoted = problem.report().split("\n")
    yield Paragraph(message, "$danger" if problem.warning else "bold $foe")
    yield from (Paragraph("", "", line, "") for line in quoted)
