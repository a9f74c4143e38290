"""A series of duels between computer players."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from campaign.ai.bots import DuelBot
from campaign.ai.players import choose
from campaign.ai.simulation.figures import commonest_first, length, share, win_rate
from campaign.core.data import Data
from campaign.core.duel import Deck, DuelSetup, Entrant
from campaign.core.events import Event
from campaign.core.game import Game
from campaign.core.registry import duel_named
from campaign.core.rng import Rng, stream
from campaign.core.tactics import LEVELS, Level


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    move: Callable[[Game, Rng], int]


def player_at(level: str) -> Player:
    """A level of the computer, or else the name of a bot."""
    return Player(level, partial(_move_at, level) if level in LEVELS else DuelBot(level))


def _move_at(level: Level, game: Game, rng: Rng) -> int:
    return choose(game, level, rng)


@dataclass(frozen=True, slots=True)
class DuelRecord:
    """One game. `decks`, `won` and `played` are in the order of the players, not of the seats."""

    decks: tuple[str, ...]
    won: tuple[bool, ...]
    played: tuple[frozenset[str], ...]
    dealt: frozenset[str]
    first_seat_won: bool
    turns: int
    ending: str


@dataclass(frozen=True, slots=True)
class DuelSeries:
    """A player for each seat. `decks` fixes those of the first players; the others' decks rotate.

    `teams` has each player's team, or is empty where each plays alone. `own_decks` are decks that
    `decks` may name beside the ready ones; they never rotate.
    """

    duel: str
    cards: Any
    players: tuple[Player, ...]
    seed: int
    variant: str = "standard"
    decks: tuple[str, ...] = ()
    teams: tuple[int, ...] = ()
    own_decks: Mapping[str, Deck] = field(default_factory=dict)

    @property
    def known_decks(self) -> dict[str, Deck]:
        return {**duel_named(self.duel).decks(self.cards), **self.own_decks}

    def decks_of_game(self, number: int) -> tuple[str, ...]:
        """Each pairing lasts for one round of the seats. No deck meets itself while another is free."""
        ready = list(duel_named(self.duel).decks(self.cards))
        pairing = number // len(self.players)
        decks = list(self.decks)
        while len(decks) < len(self.players):
            free = [deck for deck in ready if deck not in decks] or ready
            pairing, place = divmod(pairing, len(free))
            decks.append(free[place])
        return tuple(decks)

    def play(self, number: int) -> DuelRecord:
        duel, count = duel_named(self.duel), len(self.players)
        known, decks = self.known_decks, self.decks_of_game(number)
        seated = [(seat + number) % count for seat in range(count)]
        teams = self.teams or (None,) * count
        entrants = tuple(
            Entrant(f"Player {player + 1}", known[decks[player]].cards, teams[player]) for player in seated
        )
        log: list[Event] = []
        game = duel.start(
            self.cards, DuelSetup(entrants, self.variant), stream(self.seed, "duel", number), log
        )
        choices = stream(self.seed, "choices", number)
        while game.outcome is None:
            game.apply(self.players[seated[game.decider]].move(game, choices))
        seats = [seated.index(player) for player in range(count)]
        return DuelRecord(
            decks=decks,
            won=tuple(seat in game.outcome.winners for seat in seats),
            played=tuple(_played_by(seat, log) for seat in seats),
            dealt=frozenset(duel.census(game)),
            first_seat_won=duel.first_seat(game) in game.outcome.winners,
            turns=game.turn,
            ending=game.outcome.ending,
        )

    def report(self, records: Sequence[DuelRecord]) -> Data:
        games = len(records)
        wins = [sum(record.won[player] for record in records) for player in range(len(self.players))]
        first_seat_wins = sum(record.first_seat_won for record in records)
        return {
            "duel": self.duel,
            "variant": self.variant,
            **({"teams": list(self.teams)} if self.teams else {}),
            "seed": self.seed,
            "games": games,
            "wins": wins,
            "draws": sum(not any(record.won) for record in records),
            "first_seat_wins": first_seat_wins,
            **length([record.turns for record in records]),
            "endings": commonest_first(record.ending for record in records),
            "players": [
                {"level": player.name, **win_rate(won, games)}
                for player, won in zip(self.players, wins, strict=True)
            ],
            "first_seat": win_rate(first_seat_wins, games),
            "decks": self._deck_figures(records),
            "cards": self._card_figures(records),
        }

    def _deck_figures(self, records: Sequence[DuelRecord]) -> Data:
        results = Counter(
            result for record in records for result in zip(record.decks, record.won, strict=True)
        )
        return {
            deck_id: {"name": deck.name, **win_rate(results[deck_id, True], games)}
            for deck_id, deck in self.known_decks.items()
            if (games := results[deck_id, True] + results[deck_id, False])
        }

    def _card_figures(self, records: Sequence[DuelRecord]) -> Data:
        """A card's win rate is that of the seats that played it: its `games` counts each such seat."""
        dealt: Counter[str] = Counter()
        played: Counter[str] = Counter()
        results: Counter[tuple[str, bool]] = Counter()
        for record in records:
            dealt.update(record.dealt)
            played.update(frozenset().union(*record.played))
            results.update(
                (card, won) for cards, won in zip(record.played, record.won, strict=True) for card in cards
            )
        return {
            card: {
                "name": face.name,
                "kind": face.kind,
                "present": dealt[card],
                "played": played[card],
                "play_rate": share(played[card], dealt[card]),
                **win_rate(results[card, True], results[card, True] + results[card, False]),
            }
            for card, face in duel_named(self.duel).loadout_faces(self.cards).items()
            if dealt[card]
        }


def _played_by(seat: int, log: list[Event]) -> frozenset[str]:
    seen = (event.seen_by(seat).facts for event in log)
    return frozenset(facts["played"] for facts in seen if "played" in facts and facts["seat"] == seat)
