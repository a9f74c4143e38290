"""The trail: the route above, and below it the present stop beside the party."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import cast

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from campaign.core.options import Option
from campaign.core.wording import listed
from campaign.runs.frame import Frame
from campaign.story.expedition.trail.view import TrailView, pack_words
from campaign.tui.expedition.route_picture import RoutePicture
from campaign.tui.keys import KEYS, bindings
from campaign.tui.play.director import Director
from campaign.tui.play.screen import PlayScreen
from campaign.tui.style.glyphs import HEART
from campaign.tui.style.text import flowed
from campaign.tui.widgets.prose import GAP, Paragraph, Prose


class TrailScreen(PlayScreen):
    BINDINGS = bindings(KEYS, "more", "right", "cancel", "back", "game_menu")
    DEFAULT_CSS = """
    TrailScreen RoutePicture { height: 7; }
    TrailScreen.-tall RoutePicture { margin-top: 1; }
    TrailScreen #fireside { height: 1fr; }
    """

    def __init__(self, director: Director, frame: Frame) -> None:
        super().__init__(director, frame)
        self._route = RoutePicture(self._go)
        self._story, self._party = Prose(id="story"), Prose(id="party")

    def compose_table(self) -> ComposeResult:
        yield self._route
        with Horizontal(id="fireside"):
            yield self._story
            with Vertical(id="tents"):
                yield self._party

    def _is_offered(self, option_id: str) -> bool:
        return self.live and any(option.id == option_id for option in self.frame.options)

    def _go(self, option_id: str) -> None:
        if self._is_offered(option_id):
            self.choose(option_id)

    def take_frame(self, frame: Frame, *, asking: bool) -> None:
        options = tuple(sorted(frame.options, key=attrgetter("rank")))
        super().take_frame(replace(frame, options=options), asking=asking)

    def show(self, frame: Frame) -> None:
        view = cast(TrailView, frame.view)
        for pane, paragraphs in (
            (self._story, list(_story(view, frame.options))),
            (self._party, list(_party(view))),
        ):
            if paragraphs != pane.paragraphs:
                pane.tell(paragraphs)
        self.spotlight_moved()

    def spotlight_moved(self) -> None:
        # When a frame arrives, the spotlight still rests on the last question.
        lit = (option.id for option in self.spotlight.options if option in self.frame.options)
        self._route.show(cast(TrailView, self.frame.view), next(lit, ""))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "back":
            return self._is_offered("back")
        if action == "more":
            return self._story.has_more or self._party.has_more
        return super().check_action(action, parameters)

    def action_back(self) -> None:
        self._go("back")

    def action_more(self) -> None:
        self.action_page(1)

    def action_page(self, step: int) -> None:
        self._story.turn_page(step)
        self._party.turn_page(step)

    def action_cursor(self, across: int, down: int) -> None:
        if across:
            self.action_page(across)
        else:
            self.menu.move(across, down)


def _story(view: TrailView, options: Sequence[Option]) -> Iterator[Paragraph]:
    heading = [Paragraph(view["title"], "bold $lit")]
    heading += [Paragraph(flowed(view["text"])), GAP] if view["text"] else []
    # Side by side, so that they can be weighed without walking through the menu.
    choices = [
        paragraph
        for option in options
        if option.id.startswith(("take:", "buy:", "choose:", "go:"))
        for paragraph in (Paragraph(option.label, "bold"), Paragraph(option.note, "", "  "))
    ]
    if view["step"] != "route" or not choices or not view["stage"]:
        yield from (*heading, *choices, GAP)
    elif view["stage"] + 1 == len(view["route"]):
        yield from (*choices, GAP)
    else:
        # The boss has been announced at the first fork, and a small screen is better spent on the ways.
        yield from (*choices, GAP, *heading)
    yield Paragraph(f"Level {view['level']}: {listed(view['hardships']) or 'no hardship'}.", "$muted")


def _party(view: TrailView) -> Iterator[Paragraph]:
    for hero in view["party"]:
        ink = "$foe" if 2 * hero["health"] <= hero["full_health"] else ""
        health = f"{HEART} {hero['health']:g}/{hero['full_health']:g}"
        yield Paragraph(health, ink, f"{hero['name']} ", "bold $hero")
    counts = {**view["counters"], "Score": view["score"]}
    yield Paragraph(" · ".join(f"{name}\xa0{value}" for name, value in counts.items()), "$lit")
    yield Paragraph(pack_words(view), "", "Pack ")
    for hero in view["party"]:
        if hero["gains"] or hero["signature"]:
            yield from (
                GAP,
                Paragraph(f"{hero['name']}: damage {hero['damage']:g}, range {hero['range']}", "$hero"),
            )
        for gain in hero["gains"]:
            yield Paragraph(f"{gain['name']}: {gain['text'].removeprefix(gain['name'] + ': ')}", "", "· ")
        if hero["signature"]:
            yield Paragraph(f"Signature card: {hero['signature']}", "", "· ")
