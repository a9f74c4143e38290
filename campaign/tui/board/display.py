"""The half of the map screen that shows: the map, its panels, and the playing out of events."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Final

from textual.app import ComposeResult

from campaign.board.game import MapGame
from campaign.core.duel import CardFace
from campaign.core.events import Event
from campaign.runs.frame import Frame
from campaign.tui.board.descriptions import cards_of, intent_lines
from campaign.tui.board.drawing.painter import Overlay
from campaign.tui.board.drawing.piece_symbols import symbols_of
from campaign.tui.board.layout.map_layout import map_shape_of
from campaign.tui.board.map_view import MapView
from campaign.tui.board.panels import Banner, DiePanel, PartyPanel
from campaign.tui.board.playback import Beat, Playback, Roll
from campaign.tui.board.shown_map import ShownMap, position_of
from campaign.tui.play.screen import PlayScreen

if TYPE_CHECKING:
    from campaign.tui.play.director import Director

_EVENT_STYLES: Final = {
    "goal-impossible": "bold $foe",
    "chapters-skipped": "$danger",
    "round-started": "bold",
    "creature-arrived": "$danger",
    "creature-defeated": "$good",
    "hero-downed": "bold $foe",
    "task-done": "$good",
    "encounter-won": "$good",
    "encounter-lost": "$foe",
}


def game_of(frame: Frame) -> MapGame:
    assert isinstance(frame.world, MapGame)
    return frame.world


class MapDisplay(PlayScreen):
    """`position` is that of the present frame, whatever a preview or a playback has put on the map."""

    CSS_PATH = "map.tcss"
    BEAT = 0.3

    def __init__(self, director: Director, frame: Frame) -> None:
        super().__init__(director, frame)
        scenario = game_of(frame).scenario
        self.map_shape = map_shape_of(scenario)
        self._symbols = symbols_of(scenario)
        self._read: tuple[Frame, ShownMap] | None = None
        self.position = self.position_in(frame)
        self.banner = Banner()
        self.party = PartyPanel(self.pick_hero)
        self.map = MapView(self.hover, self.pick)
        self.map.open(self.map_shape)
        self.die = DiePanel()
        self.is_playing_out = False

    def hover(self, thing: str) -> None:
        raise NotImplementedError

    def pick(self, thing: str) -> None:
        raise NotImplementedError

    def pick_hero(self, thing: str) -> None:
        raise NotImplementedError

    def position_in(self, frame: Frame) -> ShownMap:
        if self._read is None or self._read[0] is not frame:
            self._read = (frame, position_of(game_of(frame), frame.view, self._symbols))
        return self._read[1]

    def compose_table(self) -> ComposeResult:
        yield from (self.banner, self.party, self.map)

    def on_mount(self) -> None:
        self.query_one("#panes").mount(self.die, before=0)

    def visible_cards(self, frame: Frame) -> Mapping[str, CardFace]:
        return cards_of(game_of(frame), frame.view, self.position_in(frame))

    def event_style(self, event: Event) -> str:
        if event.type == "creature-attacked":
            return "$good" if event.facts["defended"] else "$foe"
        return _EVENT_STYLES.get(event.type, "")

    def display_position(self, position: ShownMap, overlay: Overlay, roll: Roll | None = None) -> None:
        self.map.show(position, overlay)
        self.banner.show(self.frame.view, position)
        self.party.show(position, overlay.emphasis.hero)
        self.die.show(roll)
        self.set_class(roll is not None, "-rolling")
        if self.card_pane.display:
            self.card_pane.say(*intent_lines(position, self.map_shape, overlay.emphasis.creatures))

    async def play_events(self, frame: Frame) -> None:
        if self.fresh:
            await super().play_events(frame)
            return
        playback = Playback(
            self.position, self.position_in(frame), self.map.map_layout, self.map.sees, still=not self.motion
        )
        self.is_playing_out = True
        for beat in playback.beats(frame.events):
            if beat.told:
                await self._tell(beat, beat.told)
            elif not self.skipping:
                self._display_beat(beat)
                await self.pause(beat.seconds)
        self.is_playing_out = False

    async def _tell(self, beat: Beat, event: Event) -> None:
        # These wait to be read, so the map behind them must have caught up.
        if event.type in ("story", "lesson"):
            self._display_beat(beat)
        await self.report(event)

    def _display_beat(self, beat: Beat) -> None:
        if beat.watch:
            self.map.follow(*beat.watch)
        self.display_position(beat.position, beat.overlay, beat.roll)
