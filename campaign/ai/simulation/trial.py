"""Testing one deck against each ready deck of its set."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from campaign.ai.players import choose
from campaign.ai.simulation.duels import DuelSeries, Player
from campaign.ai.simulation.figures import wilson_interval
from campaign.core.duel import Deck
from campaign.core.game import Game
from campaign.core.registry import duel_named
from campaign.core.rng import Rng
from campaign.core.tactics import Level
from campaign.story.bundle import CardSet
from campaign.story.quick_duel import own_deck_id

GAMES_A_DECK: Final = (20, 100, 500)
_SEED: Final = 1
"""Fixed, so that a test that is run again gives the same figures."""


class _Cancelled(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Score:
    name: str
    wins: int
    games: int

    @property
    def text(self) -> str:
        if not self.games:
            return "no game yet"
        low, high = wilson_interval(self.wins, self.games)
        return f"{self.wins / self.games:.0%} ({self.wins} of {self.games}; likely {low:.0%} to {high:.0%})"


class Trial:
    """One level plays both seats, which change from game to game. Another thread may watch and cancel it."""

    def __init__(self, card_set: CardSet, deck: Deck, level: Level, games_a_deck: int) -> None:
        self._ready, self._level = duel_named(card_set.duel).decks(card_set.cards), level
        own, player = own_deck_id(0), Player(level, self._move)
        self._series = DuelSeries(
            card_set.duel, card_set.cards, (player, player), _SEED, decks=(own,), own_decks={own: deck}
        )
        self._results: list[tuple[str, bool]] = []
        self.games = games_a_deck * len(self._ready)
        self.is_cancelled = False

    @property
    def played(self) -> int:
        return len(self._results)

    def run(self, after_each: Callable[[], object] = bool) -> None:
        with suppress(_Cancelled):
            for number in range(self.games):
                record = self._series.play(number)
                self._results.append((record.decks[1], record.won[0]))
                after_each()

    def cancel(self) -> None:
        self.is_cancelled = True

    def scores(self) -> list[Score]:
        """Against each ready deck, and last against them all."""
        results = Counter(self._results[:])
        scores = [
            Score(deck.name, results[name, True], results[name, True] + results[name, False])
            for name, deck in self._ready.items()
        ]
        return [*scores, Score("In all", sum(each.wins for each in scores), results.total())]

    def _move(self, game: Game, rng: Rng) -> int:
        if self.is_cancelled:
            raise _Cancelled
        return choose(game, self._level, rng)
