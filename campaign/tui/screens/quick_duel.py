"""Setting up one duel: its kind and variant, who takes each seat, and with what."""

from dataclasses import replace
from functools import partial
from typing import Final

from campaign.content.decks.bringing import playable_decks, with_decks
from campaign.content.loading.loader import load_duel
from campaign.core.registry import DUELS, duel_named
from campaign.core.tactics import LEVELS, Level
from campaign.core.wording import sentence
from campaign.story.quick_duel import TEAM_SPLITS, DuelChoice, even_decks, in_teams, sides_named, table_of
from campaign.tui.screens.browser import Browser
from campaign.tui.screens.starting import bad_files_shown, begin
from campaign.tui.widgets.dialog import Dialog
from campaign.tui.widgets.menu import MenuItem, stepped

_OPPONENTS: Final[dict[Level | None, str]] = {
    "random": "The computer plays any legal move.",
    "easy": "The computer plays like a beginner, and does not look ahead.",
    "normal": "The computer follows sound rules of thumb.",
    "hard": "The computer searches ahead. Like every level, it sees nothing that you would not.",
    None: "Another person shares the keyboard. A curtain hides the cards from a rival.",
}

_PARTNERS = "Partners see each other's hands, and win together."
_NEWCOMERS = "New to it? Lessons, on the title screen, teaches each duel in play."


class QuickDuelScreen(Browser):
    def __init__(self, duel: str = "", deck: str = "") -> None:
        """`deck` is what the player brings: a ready deck's id, or a deck file's path."""
        super().__init__("Quick duel")
        self._levels: list[Level | None] = [None, "normal"]
        self._teams: tuple[int, ...] = ()
        self._pick(duel or next(iter(DUELS)))
        if deck in self._ready:
            self._decks[0] = deck

    def _pick(self, duel: str) -> None:
        self._duel, self._variant, self._bundle = duel, "standard", load_duel(duel)
        self._ready = duel_named(duel).decks(self._bundle.card_sets[duel].cards)
        ready, most = even_decks(self._ready), DUELS[duel].most_seats
        # Where the first seat brings nothing, any other deck would be a head start.
        varied = bool(self._ready[ready[0]].cards)
        self._decks = [ready[seat % len(ready) if varied else 0] for seat in range(most)]
        self._ready = {**self._ready, **playable_decks(duel)}
        del self._levels[most:]
        self._teams = ()

    @property
    def choice(self) -> DuelChoice:
        """People are named in the order of their seats, and so are the computer's."""
        people = self._levels.count(None)
        named = table_of(len(self._levels), people, "normal")
        persons, rivals = iter(named[:people]), iter(named[people:])
        seats = tuple(
            replace(next(rivals), level=level) if level else next(persons) for level in self._levels
        )
        return DuelChoice(
            self._duel, in_teams(seats, self._teams), self._variant, tuple(self._decks[: len(seats)])
        )

    def items(self) -> list[MenuItem]:
        listing = DUELS[self._duel]
        variant = listing.variants.get(self._variant, "The whole game, as the rule book has it.")
        seats = "\n".join(
            f"{seat.name}{f' ({seat.level})' if seat.level else ''}: {self._ready[deck].name}"
            for seat, deck in zip(self.choice.seats, self.choice.decks, strict=True)
        )
        if self._teams:
            seats += f"\n{self._sides}."
        items = [
            MenuItem(
                "Start the duel",
                self._start,
                f"{listing.title}. {listing.summary}\n\n{seats}\n\n{_NEWCOMERS}",
            ),
            MenuItem("Duel", None, listing.summary, listing.title, self._turn_duel),
            MenuItem("Variant", None, variant, self._variant.replace("-", " "), self._turn_variant),
        ]
        if listing.most_seats > 2:
            items.append(
                MenuItem(
                    "Seats",
                    None,
                    "Three or four seats can form teams.",
                    str(len(self._levels)),
                    self._turn_seats,
                )
            )
        if listing.allies and len(self._levels) in TEAM_SPLITS:
            numbers = [str(seat + 1) for seat in range(len(self._levels))]
            note = f"{self._sides}. {_PARTNERS}" if self._teams else "Each seat plays for itself."
            value = sides_named(numbers, self._teams, " v ") if self._teams else "none"
            items.append(MenuItem("Teams", None, note, value, self._turn_teams))
        return [*items, *(item for seat in range(len(self._levels)) for item in self._seat_items(seat))]

    @property
    def _sides(self) -> str:
        return sides_named([seat.name for seat in self.choice.seats], self._teams)

    def _seat_items(self, seat: int) -> list[MenuItem]:
        deck, level = self._ready[self._decks[seat]], self._levels[seat]
        brings = MenuItem(
            "  brings" if seat else "You bring", None, deck.summary, deck.name, partial(self._turn_deck, seat)
        )
        who = MenuItem(
            f"Seat {seat + 1}", None, _OPPONENTS[level], level or "a friend", partial(self._turn_level, seat)
        )
        return [who, brings] if seat else [brings]

    def _turn_duel(self, step: int) -> None:
        self._pick(stepped(list(DUELS), self._duel, step))
        self.refill()

    def _turn_variant(self, step: int) -> None:
        self._variant = stepped(["standard", *DUELS[self._duel].variants], self._variant, step)
        self.refill()

    def _turn_seats(self, step: int) -> None:
        seats = stepped(range(2, DUELS[self._duel].most_seats + 1), len(self._levels), step)
        self._levels = (self._levels + self._levels[-1:] * seats)[:seats]
        self._teams = ()
        self.refill()

    def _turn_teams(self, step: int) -> None:
        self._teams = stepped(((), *TEAM_SPLITS[len(self._levels)]), self._teams, step)
        self.refill()

    def _turn_level(self, seat: int, step: int) -> None:
        self._levels[seat] = stepped((*LEVELS, None), self._levels[seat], step)
        self.refill()

    def _turn_deck(self, seat: int, step: int) -> None:
        self._decks[seat] = stepped(list(self._ready), self._decks[seat], step)
        self.refill()

    def _start(self) -> None:
        with bad_files_shown(self.game_app):
            bundle, choice = with_decks(replace(self.choice, always_ask=self.settings.always_ask))
            if problem := choice.problem(bundle):
                self.app.push_screen(Dialog("That did not work", sentence(problem), look="bad"))
            else:
                begin(self.game_app, bundle, choice)
