"""The map and the panels around it, which always show one position together."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import cast

from campaign.board.game import MapGame
from campaign.board.present import view_types
from campaign.runs.frame import Frame, Prepared
from campaign.tui.board.descriptions import intent_lines
from campaign.tui.board.drawing.painter import Overlay
from campaign.tui.board.layout.map_layout import MapShape
from campaign.tui.board.map_view import MapView
from campaign.tui.board.panels import Banner, DiePanel, PartyPanel
from campaign.tui.board.playback import Beat, Playback, Roll
from campaign.tui.board.players import plan_lines, with_players
from campaign.tui.board.reader import MapReader
from campaign.tui.board.shown_map import ShownMap
from campaign.tui.board.threats import alarm
from campaign.tui.widgets.caption import Caption


def view_of(frame: Frame | Prepared) -> view_types.MapView:
    return cast(view_types.MapView, frame.view)


def game_of(frame: Frame | Prepared) -> MapGame:
    assert isinstance(frame.world, MapGame)
    return frame.world


class MapDisplay:
    """`position` is that of `frame`, whatever a preview or a playback has put on the map.

    The callbacks hear of the mouse: over the map, clicking on it, and clicking on a hero of the party.
    """

    def __init__(
        self,
        frame: Frame,
        intents: Caption,
        on_point: Callable[[str], object],
        on_pick: Callable[[str], object],
        on_pick_hero: Callable[[str], object],
    ) -> None:
        self._reader = MapReader(game_of(frame))
        self.map_shape = self._reader.map_shape
        self._read: tuple[Frame, ShownMap, MapShape] | None = None
        self._ahead: list[tuple[object, ShownMap]] = []
        self._intents = intents
        self.frame, self.position = frame, self.position_in(frame)
        self.banner = Banner()
        self.party = PartyPanel(on_pick_hero)
        self.party.set_class(self.map_shape.is_high, "-slim")
        self.map = MapView(on_point, on_pick)
        self.map.open(self.map_shape)
        self.die = DiePanel()
        # True while the events of the next frame are being acted out.
        self.is_playing_out = False

    def position_in(self, frame: Frame) -> ShownMap:
        # By the view, since a frame is also handed round with only some of its events.
        if self._read is None or self._read[0].view is not frame.view:
            ahead, self._ahead = self._ahead, []
            position = next((each for view, each in ahead if view is frame.view), None)
            position = position or self._position_of(frame, with_plans=frame.computer is None)
            self._read = (frame, position, self._reader.map_shape)
        return self._read[1]

    def read_ahead(self, ready: Prepared) -> None:
        """Spare `position_in` its work, should this come next."""
        if isinstance(ready.world, MapGame) and self._reader.knows(ready.world, view_of(ready)):
            self._ahead.append((ready.view, self._position_of(ready, with_plans=True)))

    def _position_of(self, frame: Frame | Prepared, *, with_plans: bool) -> ShownMap:
        position = self._reader.read(game_of(frame), view_of(frame))
        loss = next((option.warning for option in frame.options if option.id == "end"), "")
        return replace(with_players(position, game_of(frame), with_plans=with_plans), loss=loss)

    def _take_shape(self) -> None:
        """That of the frame read last."""
        if self._read and self._read[2] is not self.map_shape:
            self.map_shape = self._read[2]
            self.map.reshape(self.map_shape)

    def take_frame(self, frame: Frame) -> None:
        self.frame, self.position = frame, self.position_in(frame)
        self._take_shape()

    def show(self, position: ShownMap, overlay: Overlay, roll: Roll | None = None) -> None:
        self.map.show(position, overlay)
        self.banner.show(
            view_of(self.frame),
            position,
            "" if self.is_playing_out else alarm(position, self.map_shape),
            with_threats=self.party.has_class("-slim"),
            names=self.map_shape.names,
        )
        self.party.show(position, overlay.emphasis.hero)
        self.die.show(roll)
        self.map.screen.set_class(roll is not None, "-rolling")
        self._intents.say(
            *intent_lines(position, self.map_shape, overlay.emphasis.creatures, overlay.pointed),
            *plan_lines(position),
        )

    def show_beat(self, beat: Beat) -> None:
        if beat.watch:
            self.map.follow(*beat.watch)
        self.show(beat.position, beat.overlay, beat.roll)

    def beats_to(self, frame: Frame, *, still: bool) -> Iterator[Beat]:
        """The pictures that lead from the present position to that of `frame`."""
        end = self.position_in(frame)
        # Heroes will be seen to walk into what these events reveal.
        if any(event.type == "area-revealed" for event in frame.events):
            self._take_shape()
        playback = Playback(self.position, end, self.map.map_layout, self.map.sees, still=still)
        return playback.beats(frame.events)
