"""What the rest of the program knows about a kind of duel."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Final, Generic, TypeVar

from campaign.core.events import Event
from campaign.core.game import Game
from campaign.core.problems import Problem
from campaign.core.reader import Reader
from campaign.core.rng import Rng
from campaign.core.tactics import DuelTactics

Cards = TypeVar("Cards")
G = TypeVar("G", bound=Game)
Compiled = TypeVar("Compiled")

_MOST_KEPT: Final = 8


@dataclass(frozen=True, slots=True)
class CardFace:
    """A card as people read it. `text` is generated from the card's effects; `flavour` is a line of story."""

    name: str
    kind: str
    stats: str
    text: str
    flavour: str = ""


@dataclass(frozen=True, slots=True)
class Deck:
    """A ready loadout: the ids of the cards that one seat brings, a repeated card once for each copy."""

    name: str
    summary: str
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Quota:
    """A built deck holds from `fewest` to `most` of these cards, copies and forms counted."""

    label: str
    cards: tuple[str, ...]
    fewest: int
    most: int


@dataclass(frozen=True, slots=True)
class CardForm:
    """The card `card` as a deck's builder may change it, such as a cube of another affinity."""

    card: str
    face: CardFace


@dataclass(frozen=True, slots=True)
class Entrant:
    """Who takes a seat, and with what. Seats of one `team` win together; None plays alone.

    A seat that is `always_asked` is asked even when its hidden cards leave it no choice, so that skipping it
    cannot give them away.
    """

    name: str
    loadout: tuple[str, ...]
    team: int | None = None
    always_asked: bool = False


@dataclass(frozen=True, slots=True)
class DuelSetup:
    """`first` names the seat that starts; None leaves it to the rules.

    `head_starts` gives each seat's points, if any seat has one. The duel's listing says what a point does.
    """

    entrants: tuple[Entrant, ...]
    variant: str = "standard"
    first: int | None = None
    head_starts: tuple[int, ...] = ()


class Duel(ABC, Generic[Cards, G]):
    """A kind of duel. `Cards` is the definition of its card set, whose card ids are unique across kinds."""

    name: str
    deck_noun = "deck"
    card_set: type[Cards]
    tactics: DuelTactics[G]

    @abstractmethod
    def problems(self, cards: Cards) -> Iterator[Problem]:
        """A card set's problems beyond its shape. A set without errors can start every ready deck."""

    @abstractmethod
    def faces(self, cards: Cards) -> Mapping[str, CardFace]:
        """Every card of the set, by id."""

    @abstractmethod
    def decks(self, cards: Cards) -> Mapping[str, Deck]:
        """The ready loadouts by id, at least one. The first is the player's default."""

    def quotas(self, cards: Cards) -> Sequence[Quota]:
        """What a built deck is made of. A duel without quotas has no decks to build."""
        return ()

    def forms(self, cards: Cards) -> Mapping[str, CardForm]:
        """The forms by their ids, which a loadout may hold as it does those of `faces`."""
        return {}

    def loadout_faces(self, cards: Cards) -> Mapping[str, CardFace]:
        """The cards and their forms."""
        return {**self.faces(cards), **{name: form.face for name, form in self.forms(cards).items()}}

    @abstractmethod
    def loadout_problems(self, cards: Cards, loadout: Sequence[str]) -> list[str]:
        """Why a seat cannot bring these cards; empty if it can."""

    @abstractmethod
    def start(self, cards: Cards, setup: DuelSetup, rng: Rng, log: list[Event] | None = None) -> G: ...

    @abstractmethod
    def restore(self, cards: Cards, saved: Reader) -> G:
        """The inverse of `to_data`. Raises Inconsistent for a position that could not be played on."""

    @abstractmethod
    def census(self, game: G) -> Counter[str]:
        """Every card and cube by id, wherever it lies. No play changes it."""

    @abstractmethod
    def first_seat(self, game: G) -> int:
        """The seat that took the first turn."""

    def is_clear(self, game: G) -> bool:
        """Whether a game that has a winner was won by a wide margin, as the duel's listing words it."""
        return False


def remembered(compile_: Callable[[Cards], Compiled]) -> Callable[[Cards], Compiled]:
    """Compile each card set once. A set has no hash, as it holds tables, so it is known by identity."""
    recent: list[tuple[Cards, Compiled]] = []

    def compiled(source: Cards) -> Compiled:
        for known, result in recent:
            if known is source:
                return result
        recent.insert(0, (source, compile_(source)))
        del recent[_MOST_KEPT:]
        return recent[0][1]

    return compiled
