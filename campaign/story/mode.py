"""The mode of a run, from first decision to last: a campaign, a lone scenario or a quick duel."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, Self, TypeAlias

from campaign.board.team.roster import Player, Roster
from campaign.core.data import Data
from campaign.core.events import Event
from campaign.core.fields import Codec
from campaign.core.options import Refused
from campaign.core.reader import Reader
from campaign.story.bundle import Bundle
from campaign.story.facts import RunFacts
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


@dataclass(frozen=True, slots=True)
class AllyOffer:
    """A duel's second seat. `choices` has each answer's label by hero id, and "" for staying alone.

    The first choice is how the seats stand. `was_answered`: a person's challenge had just these choices.
    """

    question: str
    choices: dict[str, str]
    was_answered: bool = False


class RunSetup(ABC):
    """What the player settles before a run starts."""

    __slots__ = ()
    mode: ClassVar[str]
    """The name of the mode that plays it: a key of the table in `runs/origin.py`, and of a save."""
    codec: ClassVar[Codec]

    @abstractmethod
    def problem(self, bundle: Bundle) -> str | None:
        """Why this content cannot be played this way, or None if it can."""

    def to_data(self) -> Data:
        data: Data = self.codec.write(self)
        return data


class Mode(ABC):
    """Hands the decision from one game to the next. Its content lives in a `Bundle`, apart from its state."""

    setup_type: ClassVar[type[RunSetup]]
    people_are_rivals: ClassVar[bool] = False
    """Whether people who share the keyboard play against each other."""
    play_again: ClassVar[str] = "Play it again"

    @classmethod
    @abstractmethod
    def start(cls, bundle: Bundle, setup: Any, seed: int) -> Self:
        """`setup` is a `setup_type` that has no problem with the bundle."""

    @classmethod
    @abstractmethod
    def restore(cls, bundle: Bundle, setup: Any, saved: Reader, seed: int) -> Self:
        """The inverse of `to_data`. Raises Inconsistent."""

    @classmethod
    def restore_setup(cls, bundle: Bundle, saved: Reader) -> Any:
        """The inverse of the setup's `to_data`. Raises Inconsistent."""
        setup = cls.setup_type.codec.read(saved)
        problem = setup.problem(bundle)
        saved.require(problem is None, f"cannot be played: {problem}")
        return setup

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

    def facts(self, bundle: Bundle, setup: Any) -> RunFacts:
        """What the records keep of the finished run, which started from `bundle` and `setup`."""
        where, outcome = self.progress(), self.match.game.outcome
        place = "" if where.chapter == where.title else where.chapter
        return RunFacts(setup.mode, where.title, outcome.text if outcome else "", place, where.party)

    def file_title(self) -> str:
        """What the save file is named after."""
        return self.progress().title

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
        """What has happened since the last call. The last batch is always that of the present match."""
        self.collect(self.match)
        batches, self._batches = self._batches, []
        return batches

    def apply(self, action: int) -> None:
        self.match.game.apply(action)
        self.move_on()

    @property
    def ally_offer(self) -> AllyOffer | None:
        """Set while an ally may still take a seat at the present duel, or leave it. It needs no answer."""
        return None

    def seat_ally(self, hero: str | None) -> None:
        """Begin the present duel anew with this ally, or with none. Raises Refused."""
        raise Refused("no seat is open now")

    @property
    def roster(self) -> Roster | None:
        """The players, once they are named."""
        return None

    @property
    def deciding_player(self) -> Player | None:
        """None where the computer decides, or all the players together."""
        return None

    @property
    def is_offstage(self) -> bool:
        """Whether the present game is not to be watched, since it is told when it is over."""
        return False

    def obey(self, line: str) -> None:
        """Carry out a line about the players or the companions. Raises Refused."""
        raise Refused("there is no party here")

    def concede(self) -> None:
        """Give up the present game for the person who decides, or else for the first one. Raises Refused."""
        game, people = self.match.game, self.match.people
        game.concede(people[0] if people and game.decider not in people else game.decider)
        self.move_on()
