"""The arena, as the rest of the program knows it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from campaign.core.duel import CardFace, Deck, Duel, DuelSetup
from campaign.core.events import Event
from campaign.core.flaws import Flaw
from campaign.core.reader import Reader
from campaign.core.rng import Rng
from campaign.duels.arena import flaws, narration
from campaign.duels.arena.book import book_of
from campaign.duels.arena.cards import ArenaCards
from campaign.duels.arena.game import ArenaGame, restore
from campaign.duels.arena.opening import deal
from campaign.duels.arena.tactics import ArenaTactics
from campaign.duels.arena.view import dealt_cards


class Arena(Duel[ArenaCards, ArenaGame]):
    name = "arena"
    card_set = ArenaCards
    tactics = ArenaTactics()

    def flaws(self, cards: ArenaCards) -> Iterator[Flaw]:
        return flaws.card_set_flaws(cards)

    def faces(self, cards: ArenaCards) -> Mapping[str, CardFace]:
        book = book_of(cards)
        return {card_id: book.face(card) for card_id, card in book.by_id.items()}

    def decks(self, cards: ArenaCards) -> Mapping[str, Deck]:
        return {
            deck_id: Deck(deck.name, deck.summary, deck.creatures + deck.fields + deck.actions)
            for deck_id, deck in cards.decks.items()
        }

    def loadout_faults(self, cards: ArenaCards, loadout: Sequence[str]) -> list[str]:
        return flaws.loadout_faults(cards, loadout)

    def start(
        self, cards: ArenaCards, setup: DuelSetup, rng: Rng, log: list[Event] | None = None
    ) -> ArenaGame:
        book = book_of(cards)
        loadouts = [book.loadout(entrant.loadout) for entrant in setup.entrants]
        sides = deal(book, loadouts, setup.variant == "shared-deck", rng)
        game = ArenaGame(book, tuple(entrant.name for entrant in setup.entrants), sides, rng, log)
        if setup.first is not None:
            game.first = setup.first
        narration.began(game)
        return game

    def restore(self, cards: ArenaCards, saved: Reader) -> ArenaGame:
        return restore(cards, saved)

    def census(self, game: ArenaGame) -> Counter[str]:
        cubes = [cube.card for spot in game.spots for cube in spot.cubes]
        for side in game.sides:
            cubes += side.reserve + side.fallen
        return Counter(card.id for card in (*cubes, *dealt_cards(game)))

    def first_seat(self, game: ArenaGame) -> int:
        return max(game.first, 0)


DUEL: Final = Arena()
