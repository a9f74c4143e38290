"""The one protocol of the map, the duels and the camp."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any, Final, Self

from campaign.compiled import mypyc_attr
from campaign.core.data import Data, View
from campaign.core.events import Event
from campaign.core.options import Option, Refused, Unavailable
from campaign.core.rng import Rng

ONLOOKER: Final = -1
"""The seat of someone who may see only what is public."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. No winners is a draw in a duel, and a loss on the map.

    `ending` is a short fixed word for statistics (`life`, `turn-limit`); `text` says why in a sentence.
    """

    winners: tuple[int, ...]
    ending: str
    text: str


@mypyc_attr(allow_interpreted_subclasses=True)
class Game:
    """A game in play. Between calls it always waits for one seat's decision, or is over.

    An action is an integer that only its game understands. It means the same play in the true position and in
    every world sampled for the deciding seat.

    It is no `ABC`, because compiled subclasses of one share a cache and then answer `isinstance` wrongly.
    """

    __slots__ = ("decider", "disclosures", "log", "outcome", "shown_by", "turn")

    def __init__(self, log: list[Event] | None = None) -> None:
        self.decider = 0
        self.outcome: Outcome | None = None
        # The turn of a duel, or the round of the map.
        self.turn = 0
        # Grows when a die is rolled, or a card is drawn, turned over or spied on. Undo stops there.
        self.disclosures = 0
        # A bit for each seat that has revealed a card of its own. `Run` clears it before each move and reads
        # it afterwards, to tell whether undo would let a person profit from the card. It is not saved.
        self.shown_by = 0
        # None in copies and sampled worlds: playouts make no text.
        self.log = log

    @property
    @abstractmethod
    def kind(self) -> str:
        """`map`, `camp` or the name of a duel."""

    @property
    @abstractmethod
    def seat_count(self) -> int: ...

    @abstractmethod
    def actions(self) -> list[int]:
        """The legal actions: never empty before the end. Callers do not change the list."""

    @abstractmethod
    def apply(self, action: int) -> None:
        """Play an action from `actions`, unchecked, and run on to the next decision."""

    @abstractmethod
    def concede(self, seat: int) -> None:
        """Give up for `seat`. Raises Refused where there is nothing to give up."""

    @abstractmethod
    def copy(self) -> Self:
        """An independent position that shares only definitions, and has no log."""

    @abstractmethod
    def sample(self, seat: int, rng: Rng) -> Self:
        """A world that `seat` cannot tell from this one, with dice of its own.

        It depends on nothing but `rng` and what the seat knows or has been shown.
        """

    @abstractmethod
    def view(self, seat: int) -> View:
        """All that `seat` (or ONLOOKER) may see, listed field by field."""

    @abstractmethod
    def to_data(self) -> Data:
        """The whole position with its dice, for TOML. It names cards and areas by id."""

    @abstractmethod
    def prompt(self) -> str:
        """What the deciding seat is asked."""

    @abstractmethod
    def topic(self) -> str:
        """The heading, in this game's rule book, that covers the present decision."""

    @abstractmethod
    def option_id(self, action: int) -> str: ...

    @abstractmethod
    def option(self, action: int) -> Option: ...

    @abstractmethod
    def describe(self, view: Any) -> list[str]:
        """One of this game's own views in sentences, for reading aloud."""

    def geography(self) -> View:
        """The areas that players know of, in a game that has any. Raises Refused."""
        raise Refused("there is no map here")

    def unavailable(self) -> list[Unavailable]:
        """The plays that the deciding seat cannot make now, each with its reason."""
        return []

    def refusal(self, option_id: str) -> str:
        """Why an id is not among the options."""
        return "that is not one of the options"

    def options(self) -> list[Option]:
        return [self.option(action) for action in self.actions()]

    def action_for(self, option_id: str) -> int:
        """The checked way from text to an action. Raises Refused."""
        if self.outcome is not None:
            raise Refused("the game is over")
        for action in self.actions():
            if self.option_id(action) == option_id:
                return action
        raise Refused(self.refusal(option_id))
