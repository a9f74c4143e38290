"""The mode of a run, from first decision to last: a campaign, a lone scenario or a quick duel."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal, TypeAlias

from campaign.core.data import Data
from campaign.core.events import Event
from campaign.story.match import Match

Result: TypeAlias = Literal["won", "lost", "draw"]


@dataclass(frozen=True, slots=True)
class Ending:
    """`summary` sums the run up, a line for each fact."""

    result: Result
    title: str
    text: str
    summary: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class RunProgress:
    """What a list of saves says about a run. `chapters_begun` counts retries too."""

    title: str
    chapter: str
    party: tuple[str, ...]
    chapters_begun: int = 0


@dataclass(frozen=True, slots=True)
class EventBatch:
    """A stretch of events in one game, oldest first and already filtered for the viewer."""

    match: Match
    events: list[Event]


class Mode(ABC):
    """Hands the decision from one game to the next. Its content lives in a `Bundle`, apart from its state."""

    def __init__(self) -> None:
        self._batches: list[EventBatch] = []

    @property
    @abstractmethod
    def match(self) -> Match:
        """The game that holds the decision; after the ending, the last one played."""

    @property
    @abstractmethod
    def ending(self) -> Ending | None: ...

    @abstractmethod
    def progress(self) -> RunProgress: ...

    @abstractmethod
    def to_data(self) -> Data: ...

    @abstractmethod
    def move_on(self) -> None:
        """Start or settle games until one holds a decision or the ending is reached. `collect` from each."""

    def collect(self, match: Match) -> None:
        """Keep what has happened in `match` until a front end takes it."""
        if not self._batches or self._batches[-1].match.game is not match.game:
            self._batches.append(EventBatch(match, []))
        self._batches[-1].events.extend(match.take_events())

    def take_event_batches(self) -> list[EventBatch]:
        """What has happened since the last call. The last scene is always that of the present match."""
        self.collect(self.match)
        batches, self._batches = self._batches, []
        return batches

    def apply(self, action: int) -> None:
        self.match.game.apply(action)
        self.move_on()

    def concede(self) -> None:
        """Give up the present game for the person who decides, or else for the first one. Raises Refused."""
        game, people = self.match.game, self.match.people
        game.concede(people[0] if people and game.decider not in people else game.decider)
        self.move_on()
