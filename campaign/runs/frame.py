"""All that a front end may show at one moment."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from campaign.board.team.roster import Player, Roster
from campaign.core.data import Data, View
from campaign.core.events import Event
from campaign.core.game import ONLOOKER, Game, Outcome
from campaign.core.options import Option, Unavailable
from campaign.core.rng import stream
from campaign.core.tactics import Level
from campaign.story.match import Match, Seat
from campaign.story.mode import AllyOffer, Ending, EventBatch, RunProgress


@dataclass(frozen=True, slots=True, kw_only=True)
class Frame:
    """One game as the viewer sees it. Nothing in a frame changes when the run goes on."""

    kind: str
    seats: tuple[Seat, ...]
    viewer: int
    decider: int
    view: View
    # The game with its secrets and dice dealt anew, to ask for previews. None when the viewer is ONLOOKER.
    world: Game | None
    # What happened in this game since the last frame.
    events: tuple[Event, ...]
    outcome: Outcome | None
    topic: str
    progress: RunProgress
    step: int = 0
    # The level that decides now. While it is set, and after the end, there are no options.
    computer: Level | None = None
    prompt: str = ""
    options: tuple[Option, ...] = ()
    unavailable: tuple[Unavailable, ...] = ()
    can_undo: bool = False
    ally_offer: AllyOffer | None = None
    # The players, once they are named, and the one who decides, unless the computer does or all together.
    roster: Roster | None = None
    player: Player | None = None
    ending: Ending | None = None
    # The games that the run has left since the last frame, oldest first: a map that broke off for a duel, a
    # finished duel, a finished chapter. They have events and a last view, and ask nothing.
    earlier: tuple[Frame, ...] = ()

    @property
    def invitation(self) -> AllyOffer | None:
        """The offer, at the one moment at which a person is asked: before any card has been seen."""
        return self.ally_offer if any(event.type == "stakes" for event in self.events) else None

    def all_events(self) -> list[Event]:
        return [event for frame in (*self.earlier, self) for event in frame.events]


class Prepared(NamedTuple):
    """The slow parts of a frame, worked out before the run has come to `state`."""

    state: Data
    viewer: int
    view: View
    world: Game
    options: tuple[Option, ...]
    unavailable: tuple[Unavailable, ...]

    @classmethod
    def of(cls, game: Game) -> Prepared:
        """For the seat that decides."""
        viewer = game.decider
        options, unavailable = tuple(game.options()), tuple(game.unavailable())
        return cls(game.to_data(), viewer, game.view(viewer), _world(game, viewer), options, unavailable)

    def fits(self, match: Match) -> bool:
        return self.viewer == match.viewer and self.state == match.game.to_data()


def _world(game: Game, viewer: int) -> Game:
    return game.sample(viewer, stream(0, "frame"))


def still_frame(batch: EventBatch, progress: RunProgress, ready: Prepared | None = None) -> Frame:
    """A frame that shows a batch's game and events, and offers no options."""
    match, game = batch.match, batch.match.game
    viewer = match.viewer
    return Frame(
        kind=game.kind,
        seats=match.seats,
        viewer=viewer,
        decider=game.decider,
        view=ready.view if ready else game.view(viewer),
        world=ready.world if ready else None if viewer == ONLOOKER else _world(game, viewer),
        events=tuple(batch.events),
        outcome=game.outcome,
        topic=game.topic(),
        progress=progress,
    )
