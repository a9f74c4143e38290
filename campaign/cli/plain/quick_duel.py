"""Setting up one duel: its kind and variant, who takes each seat, and with what."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from campaign.cli.plain.console import change, choose, say
from campaign.cli.plain.new_runs import begin
from campaign.content.decks.bringing import playable_decks, with_decks
from campaign.content.loading.loader import load_duel
from campaign.core.registry import DUELS, duel_named
from campaign.core.tactics import LEVELS, Level
from campaign.core.wording import sentence
from campaign.story.quick_duel import TEAM_SPLITS, DuelChoice, even_decks, in_teams, sides_named, table_of
from campaign.tui.settings import load_settings

_OPPONENTS: Final[dict[Level | None, str]] = {
    **{level: f"{level} computer" for level in LEVELS},
    None: "a friend",
}


def quick_duel(seed: int | None) -> None:
    if duel := choose("Which duel?", [(each.title, each.summary, name) for name, each in DUELS.items()]):
        _Table(duel).start(seed)


def duel_with(duel: str, deck: str, seed: int | None) -> None:
    _Table(duel, deck).start(seed)


class _Table:
    def __init__(self, duel: str, deck: str = "") -> None:
        self._duel, self._variant, self._bundle = duel, "standard", load_duel(duel)
        self._levels: list[Level | None] = [None, "normal"]
        self._teams: tuple[int, ...] = ()
        self._ready = duel_named(duel).decks(self._bundle.card_sets[duel].cards)
        even = even_decks(self._ready)
        # Where the first seat brings nothing, any other deck would be a head start.
        varied = bool(self._ready[even[0]].cards)
        self._decks = [even[seat % len(even) if varied else 0] for seat in range(DUELS[duel].most_seats)]
        self._ready = {**self._ready, **playable_decks(duel)}
        if deck in self._ready:
            self._decks[0] = deck

    def start(self, seed: int | None) -> None:
        while step := choose("Start the duel, or change something first?", self._entries()):
            if callable(step):
                step()
                continue
            bundle, choice = with_decks(self._choice())
            if problem := choice.problem(bundle):
                say(sentence(problem))
            else:
                begin(bundle, replace(choice, always_ask=load_settings()[0].always_ask), seed)
                return

    def _choice(self) -> DuelChoice:
        people = self._levels.count(None)
        named = table_of(len(self._levels), people, "normal")
        persons, rivals = iter(named[:people]), iter(named[people:])
        seats = tuple(
            replace(next(rivals), level=level) if level else next(persons) for level in self._levels
        )
        return DuelChoice(
            self._duel, in_teams(seats, self._teams), self._variant, tuple(self._decks[: len(seats)])
        )

    def _entries(self) -> list[tuple[str, str, Callable[[], None] | bool]]:
        entries: list[tuple[str, str, Callable[[], None] | bool]] = [
            ("Start the duel", "", True),
            ("Variant", self._variant.replace("-", " "), self._choose_variant),
        ]
        if DUELS[self._duel].most_seats > 2:
            entries.append(("Number of seats", str(len(self._levels)), self._choose_seats))
        if DUELS[self._duel].allies and len(self._levels) in TEAM_SPLITS:
            entries.append(("Teams", self._sides(self._teams), self._choose_teams))
        for seat, level in enumerate(self._levels):
            if seat:
                entries.append((f"Seat {seat + 1}", _OPPONENTS[level], partial(self._choose_player, seat)))
            label = f"Cards of seat {seat + 1}" if seat else "Your cards"
            entries.append((label, self._ready[self._decks[seat]].name, partial(self._choose_deck, seat)))
        return entries

    def _choose_variant(self) -> None:
        variants = DUELS[self._duel].variants
        labels = {name: name.replace("-", " ") for name in ("standard", *variants)}
        self._variant = change("Which variant?", labels, self._variant, variants)

    def _choose_seats(self) -> None:
        """Counted in rivals, so that the number to type is the number meant."""
        labels = {seats: f"{seats} seats" for seats in range(2, DUELS[self._duel].most_seats + 1)}
        seats = change("How many rivals?", labels, len(self._levels))
        self._levels = (self._levels + self._levels[-1:] * seats)[:seats]
        self._teams = ()

    def _sides(self, teams: tuple[int, ...]) -> str:
        names = [seat.name for seat in self._choice().seats]
        return sides_named(names, teams) if teams else "each seat for itself"

    def _choose_teams(self) -> None:
        labels = {teams: self._sides(teams) for teams in ((), *TEAM_SPLITS[len(self._levels)])}
        self._teams = change("Which teams?", labels, self._teams)

    def _choose_player(self, seat: int) -> None:
        self._levels[seat] = change(f"Who takes seat {seat + 1}?", _OPPONENTS, self._levels[seat])

    def _choose_deck(self, seat: int) -> None:
        labels = {name: deck.name for name, deck in self._ready.items()}
        notes = {name: deck.summary for name, deck in self._ready.items()}
        self._decks[seat] = change("Which cards?", labels, self._decks[seat], notes)
