"""One duel, played for its own sake."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Final, Self

from campaign.core.data import Data
from campaign.core.duel import Deck, DuelSetup, Entrant
from campaign.core.fields import FLAG, TEXT, Field, list_of, number, one_of, record, text_in
from campaign.core.problems import no_such
from campaign.core.reader import Reader
from campaign.core.registry import DUELS, FEWEST_SEATS, duel_named
from campaign.core.rng import stream
from campaign.core.tactics import LEVELS, Level
from campaign.core.wording import counted, listed
from campaign.story.bundle import Bundle
from campaign.story.facts import RunFacts
from campaign.story.match import Match, Seat, are_partners, is_shared, restore_duel
from campaign.story.mode import Ending, Mode, Result, RunProgress, RunSetup

_RIVALS = ("Heron", "Otter", "Pike")
_PLAYERS: Final[dict[str, Level | None]] = {"person": None, **{level: level for level in LEVELS}}
_SEAT: Final = record(
    Seat,
    (
        Field("name", TEXT),
        Field("played_by", one_of(_PLAYERS), "level"),
        Field("team", number(), absent=None),
    ),
)
_OWN_DECK: Final = record(
    Deck, (Field("name", TEXT), Field("summary", TEXT), Field("cards", list_of(TEXT, most=1000, into=tuple)))
)
# The ways to split a table of each size into two sides: the team of each seat.
TEAM_SPLITS: Final[dict[int, tuple[tuple[int, ...], ...]]] = {
    3: ((1, 1, 2), (1, 2, 1), (1, 2, 2)),
    4: ((1, 2, 1, 2), (1, 1, 2, 2), (1, 2, 2, 1), (1, 1, 1, 2), (1, 2, 2, 2)),
}


@dataclass(frozen=True, slots=True)
class DuelChoice(RunSetup):
    """`decks` names ready decks in seat order. Without one, the first seat gets the set's first deck and
    any other seat one by lot. With `always_ask`, rivals at one keyboard are asked to react whatever they
    hold.

    `own_decks` are decks from files, which `decks` names by `own_deck_id`. They stay out of the card set,
    where the computer would know them."""

    mode = "duel"

    duel: str
    seats: tuple[Seat, ...]
    variant: str = "standard"
    decks: tuple[str, ...] = ()
    always_ask: bool = False
    own_decks: tuple[Deck, ...] = ()

    def known_decks(self, cards: Any) -> dict[str, Deck]:
        own = {own_deck_id(place): deck for place, deck in enumerate(self.own_decks)}
        return {**duel_named(self.duel).decks(cards), **own}

    def problem(self, bundle: Bundle) -> str | None:
        listing = DUELS[self.duel]
        if [card_set.duel for card_set in bundle.card_sets.values()] != [self.duel]:
            return f"the cards are not for {self.duel}"
        if not FEWEST_SEATS <= len(self.seats) <= listing.most_seats:
            span = "2" if listing.most_seats == FEWEST_SEATS else f"2 to {listing.most_seats}"
            return f"{self.duel} is for {span} seats, not {len(self.seats)}"
        if teams := {seat.team for seat in self.seats} - {None}:
            if not listing.allies:
                return f"{self.duel} has no teams"
            if len(teams) == 1 and all(seat.team is not None for seat in self.seats):
                return "all seats are in one team, which leaves it no opponent"
        if self.variant not in (variants := listing.all_variants):
            return no_such("variant", self.variant, variants)
        if len(self.decks) > len(self.seats):
            return f"{counted(len(self.decks), 'deck')} are named for {len(self.seats)} seats"
        duel, cards = duel_named(self.duel), _cards(bundle)
        for own in self.own_decks:
            if problems := duel.loadout_problems(cards, own.cards):
                return f"{own.name} cannot be played: {problems[0]}"
        known = self.known_decks(cards)
        return next((no_such("deck", deck, known) for deck in self.decks if deck not in known), None)


def own_deck_id(place: int) -> str:
    return f"file:{place + 1}"


DuelChoice.codec = record(
    DuelChoice,
    (
        Field("duel", text_in(DUELS)),
        Field("variant", TEXT),
        Field("decks", list_of(TEXT, into=tuple)),
        Field("seats", list_of(_SEAT, into=tuple)),
        Field("always_ask", FLAG, absent=False),
        Field("own_decks", list_of(_OWN_DECK, into=tuple), absent=()),
    ),
)


class QuickDuel(Mode):
    setup_type = DuelChoice
    people_are_rivals = True
    play_again = "Rematch"

    @classmethod
    def start(cls, bundle: Bundle, setup: DuelChoice, seed: int) -> Self:
        duel, cards = duel_named(setup.duel), _cards(bundle)
        ready = duel.decks(cards)
        lot = stream(seed, "decks")
        decks, even = list(setup.decks or list(ready)[:1]), even_decks(ready)
        while len(decks) < len(setup.seats):
            decks.append(lot.choice([deck for deck in even if deck not in decks] or even))
        seated = zip(setup.seats, decks, strict=True)
        asks = setup.always_ask and is_shared(setup.seats)
        known = setup.known_decks(cards)
        entrants = tuple(
            Entrant(seat.name, known[deck].cards, seat.team, asks and seat.level is None)
            for seat, deck in seated
        )
        game = duel.start(cards, DuelSetup(entrants, setup.variant), stream(seed, "duel"), [])
        return cls(Match(game, setup.seats))

    @classmethod
    def restore(cls, bundle: Bundle, setup: DuelChoice, saved: Reader, seed: int) -> Self:
        return cls(Match(restore_duel(setup.duel, _cards(bundle), setup.seats, saved["duel"]), setup.seats))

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
        names = listed([self._match.seats[seat].name for seat in winners]) if winners else ""
        title = f"The duel goes to {names}" if winners else "The duel is drawn"
        return Ending(result, title, game.outcome.text, (f"It took {counted(game.turn, 'turn')}.",))

    def progress(self) -> RunProgress:
        seats = tuple(seat.name for seat in self._match.seats)
        return RunProgress("Quick duel", DUELS[self._match.game.kind].title, seats)

    def facts(self, bundle: Bundle, setup: DuelChoice) -> RunFacts:
        """The deck is that of the first seat, and the difficulty that of its strongest rival."""
        decks, seats = setup.known_decks(_cards(bundle)), setup.seats
        deck = setup.decks[0] if setup.decks else next(iter(decks))
        rivals = {seat.level for place, seat in enumerate(seats) if not are_partners(seats, 0, place)}
        level = next((level for level in reversed(LEVELS) if level in rivals), "friend")
        cause = super().facts(bundle, setup).cause
        return RunFacts(
            "duel", DUELS[setup.duel].title, cause, difficulty=level, deck=decks[deck].name or deck
        )

    def file_title(self) -> str:
        return self.progress().chapter

    def to_data(self) -> Data:
        return {"duel": self._match.game.to_data()}

    def move_on(self) -> None:
        self.collect(self._match)


def even_decks(ready: Mapping[str, Deck]) -> list[str]:
    """The ready decks that match the first fairly: where that brings no card, no other seat should."""
    first = next(iter(ready.values()))
    return [name for name, deck in ready.items() if bool(deck.cards) == bool(first.cards)]


def _cards(bundle: Bundle) -> Any:
    (card_set,) = bundle.card_sets.values()
    return card_set.cards


def table_of(seats: int, people: int, level: Level) -> tuple[Seat, ...]:
    """The people first, then the computer. Logs speak of every seat in the third person."""
    names = ["Player"] if people == 1 else [f"Player {number + 1}" for number in range(people)]
    rivals = _RIVALS[: seats - people]
    return (*map(Seat, names), *(Seat(name, level) for name in rivals))


def in_teams(seats: tuple[Seat, ...], teams: Sequence[int]) -> tuple[Seat, ...]:
    """`teams` has a number for each seat, or is empty where each plays for itself."""
    return (
        tuple(replace(seat, team=team) for seat, team in zip(seats, teams, strict=True)) if teams else seats
    )


def sides_named(names: Sequence[str], teams: Sequence[int], versus: str = " against ") -> str:
    """Such as "Player and Otter against Heron"."""
    sides = [
        [name for name, own in zip(names, teams, strict=True) if own == team] for team in dict.fromkeys(teams)
    ]
    return versus.join(map(listed, sides))
