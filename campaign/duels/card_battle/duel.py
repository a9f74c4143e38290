"""The card battle as the rest of the program knows it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from campaign.core.duel import CardFace, Deck, Duel, DuelSetup
from campaign.core.events import Event
from campaign.core.flaws import Flaw
from campaign.core.reader import Reader
from campaign.core.rng import Rng
from campaign.duels.card_battle.cards import BattleCards
from campaign.duels.card_battle.flaws import card_set_flaws, loadout_faults
from campaign.duels.card_battle.game import CardBattle, restore, start
from campaign.duels.card_battle.library import library_of
from campaign.duels.card_battle.rules_text import face_of
from campaign.duels.card_battle.saving import census
from campaign.duels.card_battle.tactics import BattleTactics


class CardBattleDuel(Duel[BattleCards, CardBattle]):
    name = "card-battle"
    card_set = BattleCards
    tactics = BattleTactics()

    def flaws(self, cards: BattleCards) -> Iterator[Flaw]:
        return card_set_flaws(cards)

    def faces(self, cards: BattleCards) -> Mapping[str, CardFace]:
        return {card.id: face_of(card) for card in library_of(cards).cards}

    def decks(self, cards: BattleCards) -> Mapping[str, Deck]:
        ready = {
            name: Deck(deck.name or name, deck.summary, deck.cards) for name, deck in cards.decks.items()
        }
        return ready or {"plain": Deck("Plain deal", "Seven cards and nothing besides.", ())}

    def loadout_faults(self, cards: BattleCards, loadout: Sequence[str]) -> list[str]:
        return loadout_faults(cards, loadout)

    def start(
        self, cards: BattleCards, setup: DuelSetup, rng: Rng, log: list[Event] | None = None
    ) -> CardBattle:
        return start(cards, setup, rng, log)

    def restore(self, cards: BattleCards, saved: Reader) -> CardBattle:
        return restore(cards, saved)

    def census(self, game: CardBattle) -> Counter[str]:
        return census(game)

    def first_seat(self, game: CardBattle) -> int:
        return game.seating.first


DUEL = CardBattleDuel()
