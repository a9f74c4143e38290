"""One duel, played for its own sake."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from campaign.core.data import Data
from campaign.core.duel import Deck, DuelSetup, Entrant
from campaign.core.problems import no_such
from campaign.core.reader import Reader
from campaign.core.registry import DUELS, FEWEST_SEATS, duel_named
from campaign.core.rng import stream
from campaign.core.tactics import Level
from campaign.core.wording import counted
from campaign.story.bundle import Bundle
from campaign.story.match import Match, Seat, restore_seat
from campaign.story.mode import Ending, Mode, Result, RunProgress

_RIVALS = ("Heron", "Otter", "Pike")


@dataclass(frozen=True, slots=True)
class DuelChoice:
    """`decks` names ready decks in seat order. Without one, the first seat gets the set's first deck and
    any other seat one by lot."""

    duel: str
    seats: tuple[Seat, ...]
    variant: str = "standard"
    decks: tuple[str, ...] = ()

    def to_data(self) -> Data:
        seats = [seat.to_data() for seat in self.seats]
        return {"duel": self.duel, "variant": self.variant, "decks": list(self.decks), "seats": seats}

    def problem(self, bundle: Bundle) -> str | None:
        """Why this duel cannot be played with the bundle's cards."""
        listing = DUELS[self.duel]
        if [card_set.duel for card_set in bundle.card_sets.values()] != [self.duel]:
            return f"the cards are not for {self.duel}"
        if not FEWEST_SEATS <= len(self.seats) <= listing.most_seats:
            span = "2" if listing.most_seats == FEWEST_SEATS else f"2 to {listing.most_seats}"
            return f"{self.duel} is for {span} seats, not {len(self.seats)}"
        if self.variant not in (variants := listing.all_variants):
            return no_such("variant", self.variant, variants)
        if len(self.decks) > len(self.seats):
            return f"{counted(len(self.decks), 'deck')} are named for {len(self.seats)} seats"
        ready = duel_named(self.duel).decks(_cards(bundle))
        return next((no_such("deck", deck, ready) for deck in self.decks if deck not in ready), None)


def restore_duel_choice(saved: Reader, bundle: Bundle) -> DuelChoice:
    choice = DuelChoice(
        saved["duel"].word(DUELS),
        tuple(restore_seat(seat) for seat in saved["seats"].each()),
        saved["variant"].text(),
        tuple(deck.text() for deck in saved["decks"].each()),
    )
    problem = choice.problem(bundle)
    saved.require(problem is None, f"cannot be played: {problem}")
    return choice


class QuickDuel(Mode):
    def __init__(self, match: Match) -> None:
        super().__init__()
        self._match = match

    @property
    def match(self) -> Match:
        return self._match

    @property
    def ending(self) -> Ending | None:
        """The result is that of the first seat, which is a person's."""
        game = self._match.game
        if game.outcome is None:
            return None
        winners = game.outcome.winners
        result: Result = "won" if 0 in winners else "lost" if winners else "draw"
        title = f"The duel goes to {self._match.seats[winners[0]].name}" if winners else "The duel is drawn"
        return Ending(result, title, game.outcome.text, (f"It took {counted(game.turn, 'turn')}.",))

    def progress(self) -> RunProgress:
        seats = tuple(seat.name for seat in self._match.seats)
        return RunProgress("Quick duel", DUELS[self._match.game.kind].title, seats)

    def to_data(self) -> Data:
        return {"duel": self._match.game.to_data()}

    def move_on(self) -> None:
        self.collect(self._match)


def start_quick_duel(bundle: Bundle, choice: DuelChoice, seed: int) -> QuickDuel:
    duel, cards = duel_named(choice.duel), _cards(bundle)
    ready = duel.decks(cards)
    lot = stream(seed, "decks")
    decks, even = list(choice.decks or list(ready)[:1]), even_decks(ready)
    while len(decks) < len(choice.seats):
        decks.append(lot.choice([deck for deck in even if deck not in decks] or even))
    seated = zip(choice.seats, decks, strict=True)
    entrants = tuple(Entrant(seat.name, ready[deck].cards) for seat, deck in seated)
    game = duel.start(cards, DuelSetup(entrants, choice.variant), stream(seed, "duel"), [])
    return QuickDuel(Match(game, choice.seats))


def even_decks(ready: Mapping[str, Deck]) -> list[str]:
    """The ready decks that match the first fairly: where that brings no card, no other seat should."""
    first = next(iter(ready.values()))
    return [name for name, deck in ready.items() if bool(deck.cards) == bool(first.cards)]


def restore_quick_duel(bundle: Bundle, choice: DuelChoice, saved: Reader) -> QuickDuel:
    game = duel_named(choice.duel).restore(_cards(bundle), saved["duel"])
    saved["duel"].require(game.seat_count == len(choice.seats), f"must have {len(choice.seats)} seats")
    game.log = []
    return QuickDuel(Match(game, choice.seats))


def _cards(bundle: Bundle) -> Any:
    (card_set,) = bundle.card_sets.values()
    return card_set.cards


def table_of(seats: int, people: int, level: Level) -> tuple[Seat, ...]:
    """The people first, then the computer. Logs speak of every seat in the third person."""
    names = ["Player"] if people == 1 else [f"Player {number + 1}" for number in range(people)]
    rivals = _RIVALS[: seats - people]
    return (*map(Seat, names), *(Seat(name, level) for name in rivals))
