"""The card battle as the rest of the program knows it."""

from collections.abc import Mapping

from campaign.core.duel import CardFace, Deck, Duel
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
    problems = staticmethod(card_set_problems)
    loadout_problems = staticmethod(loadout_problems)
    start = staticmethod(start)
    restore = staticmethod(restore)
    census = staticmethod(census)
    tactics = BattleTactics()

    def faces(self, cards: BattleCards) -> Mapping[str, CardFace]:
        return {card.id: face_of(card) for card in compile_cards(cards).cards}

    def decks(self, cards: BattleCards) -> Mapping[str, Deck]:
        ready = {
            name: Deck(deck.name or name, deck.summary, deck.cards) for name, deck in cards.decks.items()
        }
        return ready or {"plain": Deck("Plain deal", "Seven cards and nothing besides.", ())}

    def is_clear(self, game: BattleGame) -> bool:
        assert game.outcome is not None
        piles = [len(side.pile) for seat, side in enumerate(game.seats) if seat not in game.outcome.winners]
        return 2 * max(piles) < game.seating.victories

    def first_seat(self, game: BattleGame) -> int:
        return game.seating.first


DUEL = BattleDuel()
