"""The card battle as the rest of the program knows it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from campaign.core.duel import CardFace, Deck, Duel, DuelSetup
from campaign.core.events import Event
from campaign.core.problems import Problem
from campaign.core.reader import Reader
from campaign.core.rng import Rng
from campaign.duels.card_battle.ai.tactics import BattleTactics
from campaign.duels.card_battle.compile import compile_cards
from campaign.duels.card_battle.game import BattleGame, restore, start
from campaign.duels.card_battle.present.card_text import face_of
from campaign.duels.card_battle.save import census
from campaign.duels.card_battle.spec.cards import BattleCards
from campaign.duels.card_battle.spec.checks import card_set_problems, loadout_problems


class BattleDuel(Duel[BattleCards, BattleGame]):
    name = "card-battle"
    card_set = BattleCards
    tactics = BattleTactics()

    def problems(self, cards: BattleCards) -> Iterator[Problem]:
        return card_set_problems(cards)

    def faces(self, cards: BattleCards) -> Mapping[str, CardFace]:
        return {card.id: face_of(card) for card in compile_cards(cards).cards}

    def decks(self, cards: BattleCards) -> Mapping[str, Deck]:
        ready = {
            name: Deck(deck.name or name, deck.summary, deck.cards) for name, deck in cards.decks.items()
        }
        return ready or {"plain": Deck("Plain deal", "Seven cards and nothing besides.", ())}

    def loadout_problems(self, cards: BattleCards, loadout: Sequence[str]) -> list[str]:
        return loadout_problems(cards, loadout)

    def start(
        self, cards: BattleCards, setup: DuelSetup, rng: Rng, log: list[Event] | None = None
    ) -> BattleGame:
        return start(cards, setup, rng, log)

    def restore(self, cards: BattleCards, saved: Reader) -> BattleGame:
        return restore(cards, saved)

    def census(self, game: BattleGame) -> Counter[str]:
        return census(game)

    def first_seat(self, game: BattleGame) -> int:
        return game.seating.first


DUEL = BattleDuel()
