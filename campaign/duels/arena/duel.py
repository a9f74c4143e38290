"""The arena, as the rest of the program knows it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from campaign.core.duel import CardFace, CardForm, Deck, Duel, DuelSetup, Quota
from campaign.core.events import Event
from campaign.core.problems import Problem
from campaign.core.reader import Reader
from campaign.core.rng import Rng
from campaign.duels.arena.ai.tactics import ArenaTactics
from campaign.duels.arena.compile import compile_cards
from campaign.duels.arena.game import ArenaGame, restore, start
from campaign.duels.arena.present.view import dealt_cards
from campaign.duels.arena.spec import checks
from campaign.duels.arena.spec.cards import ArenaCards


class ArenaDuel(Duel[ArenaCards, ArenaGame]):
    name = "arena"
    card_set = ArenaCards
    tactics = ArenaTactics()

    def problems(self, cards: ArenaCards) -> Iterator[Problem]:
        return checks.card_set_problems(cards)

    def faces(self, cards: ArenaCards) -> Mapping[str, CardFace]:
        compiled = compile_cards(cards)
        return {card_id: card.face for card_id, card in compiled.by_id.items() if not card.form_of}

    def quotas(self, cards: ArenaCards) -> Sequence[Quota]:
        return checks.quotas(cards)

    def forms(self, cards: ArenaCards) -> Mapping[str, CardForm]:
        compiled = compile_cards(cards).cards
        return {card.id: CardForm(card.form_of.id, card.face) for card in compiled if card.form_of}

    def decks(self, cards: ArenaCards) -> Mapping[str, Deck]:
        return {
            deck_id: Deck(deck.name, deck.summary, deck.creatures + deck.fields + deck.actions)
            for deck_id, deck in cards.decks.items()
        }

    def loadout_problems(self, cards: ArenaCards, loadout: Sequence[str]) -> list[str]:
        return checks.loadout_problems(cards, loadout)

    def start(
        self, cards: ArenaCards, setup: DuelSetup, rng: Rng, log: list[Event] | None = None
    ) -> ArenaGame:
        return start(cards, setup, rng, log)

    def restore(self, cards: ArenaCards, saved: Reader) -> ArenaGame:
        return restore(cards, saved)

    def census(self, game: ArenaGame) -> Counter[str]:
        cubes = [cube.card for spot in game.spots for cube in spot.cubes]
        for side in game.sides:
            cubes += side.reserve + side.fallen
        return Counter(card.id for card in (*cubes, *dealt_cards(game)))

    def is_clear(self, game: ArenaGame) -> bool:
        return 2 * max(side.life for side in game.sides) > game.compiled.full_life

    def first_seat(self, game: ArenaGame) -> int:
        return max(game.first, 0)


DUEL: Final = ArenaDuel()
