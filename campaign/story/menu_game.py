"""The time between maps as a game, so that every front end, saves, undo and hints serve it like any other."""

from __future__ import annotations

from abc import abstractmethod
from typing import Any, Generic, Protocol, Self, TypeVar

from campaign.core.events import Event
from campaign.core.game import Game, Outcome


class Play(Protocol):
    @property
    def id(self) -> str: ...


S = TypeVar("S")
P = TypeVar("P", bound=Play)
G = TypeVar("G", bound="MenuGame[Any, Any]")


class MenuGame(Game, Generic[S, P]):
    """One seat picks from a list, and each pick makes a new state. An action is a place in `plays`."""

    __slots__ = ("plays", "state")

    def __init__(self, state: S, log: list[Event] | None = None) -> None:
        super().__init__(log)
        self.state = state
        self.plays = self._legal_plays()

    @abstractmethod
    def _legal_plays(self) -> list[P]: ...

    @abstractmethod
    def _after(self, play: P) -> S: ...

    @abstractmethod
    def _outcome_of(self, play: P) -> Outcome | None:
        """Asked once the play is made."""

    @abstractmethod
    def _report(self, before: S, play: P) -> Event | None: ...

    @property
    def seat_count(self) -> int:
        return 1

    def actions(self) -> list[int]:
        return [] if self.outcome else list(range(len(self.plays)))

    def apply(self, action: int) -> None:
        self._play(self.plays[action])

    def _play(self, play: P) -> None:
        before, self.state = self.state, self._after(play)
        self.plays = self._legal_plays()
        self.outcome = self._outcome_of(play)
        if self.log is not None and (event := self._report(before, play)):
            self.log.append(event)

    def copy(self) -> Self:
        return _with_outcome(type(self), self.state, self.outcome)

    def __reduce__(self) -> tuple[object, ...]:
        """A compiled `Game` would pickle its own slots alone."""
        return _with_outcome, (type(self), self.state, self.outcome)

    def option_id(self, action: int) -> str:
        return self.plays[action].id


def _with_outcome(kind: type[G], state: object, outcome: Outcome | None) -> G:
    game = kind(state)
    game.outcome = outcome
    return game
