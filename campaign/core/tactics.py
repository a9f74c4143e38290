"""What a game tells the computer players about playing it well."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass
from typing import Final, Generic, Literal, TypeAlias, TypeVar

from campaign.compiled import mypyc_attr
from campaign.core.game import Game
from campaign.core.rng import Rng

Level: TypeAlias = Literal["random", "easy", "normal", "hard"]
LEVELS: Final[tuple[Level, ...]] = ("random", "easy", "normal", "hard")

G = TypeVar("G", bound=Game)


# Not an ABC: once compiled, its subclasses would give wrong answers to `isinstance`.
@mypyc_attr(allow_interpreted_subclasses=True)
class Tactics(Generic[G]):
    """A game's rules of thumb. They are only ever handed sampled worlds, and leave them unchanged."""

    @abstractmethod
    def normal(self, world: G, rng: Rng) -> int:
        """A sensible action."""

    @abstractmethod
    def easy(self, world: G, rng: Rng) -> int:
        """A beginner's action: short-sighted, but never absurd."""

    def hard(self, world: G, rng: Rng) -> int:
        """The best that the rules of thumb can do. The duels are searched instead."""
        return self.normal(world, rng)

    @abstractmethod
    def reason(self, world: G, action: int) -> str:
        """One line on what speaks for any legal action, from what the deciding seat can see."""


@dataclass(frozen=True, slots=True)
class Effort:
    """How far search goes: `steps` of playout at most for a decision, each playout over `turns` turns.

    It counts steps and not seconds, so that a seed repeats a game on any machine.
    """

    steps: int
    turns: int


@mypyc_attr(allow_interpreted_subclasses=True)
class DuelTactics(Tactics[G]):
    """What search needs besides."""

    @abstractmethod
    def effort(self, world: G) -> Effort:
        """About half a second's work, over the span of turns that plays best."""

    @abstractmethod
    def candidates(self, world: G) -> list[int]:
        """The actions worth searching, likeliest first: one of each equivalent set, and no futile one."""

    @abstractmethod
    def playout(self, world: G, rng: Rng) -> int:
        """A good action in a few microseconds. It reads nothing that the deciding seat cannot see."""

    @abstractmethod
    def evaluate(self, world: G, seat: int) -> float:
        """The chance, from 0 to 1, that `seat` wins an unfinished game. It may read the whole world."""
