"""The cards of one duel that the party owns, and those of them that it brings to the table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from campaign.core.data import Data
from campaign.core.duel import CardFace, Deck
from campaign.core.reader import Reader
from campaign.core.registry import DUELS, duel_named
from campaign.story.bundle import CardSet


@dataclass(frozen=True)
class CardPool:
    """A card set as the party sees it. `owned` names its ready decks; without any it has the set's first."""

    card_set: CardSet
    owned: tuple[str, ...] = ()

    @property
    def has_signature_cards(self) -> bool:
        return DUELS[self.card_set.duel].signature_cards

    @cached_property
    def faces(self) -> Mapping[str, CardFace]:
        return duel_named(self.card_set.duel).faces(self.card_set.cards)

    @cached_property
    def decks(self) -> Mapping[str, Deck]:
        ready = duel_named(self.card_set.duel).decks(self.card_set.cards)
        return {name: ready[name] for name in self.owned or list(ready)[:1]}

    def problems(self, loadout: Sequence[str]) -> list[str]:
        if not all(card in self.faces for card in loadout):
            return ["a card is not in this set"]
        return duel_named(self.card_set.duel).loadout_problems(self.card_set.cards, loadout)

    def starting_collection(self) -> CardCollection:
        name, deck = next(iter(self.decks.items()))
        return CardCollection(name, deck.cards)


@dataclass(frozen=True, slots=True)
class CardCollection:
    """`cards` is always a legal loadout, drawn from the ready deck `deck` and the cards in `won`."""

    deck: str
    cards: tuple[str, ...]
    won: tuple[str, ...] = ()

    def spare(self, card_pool: CardPool) -> Counter[str]:
        """What is owned and not brought, the latest winnings first."""
        return Counter(self.won[::-1] + card_pool.decks[self.deck].cards) - Counter(self.cards)

    def changed(self, *, into: str | None = None, out: str | None = None) -> CardCollection:
        cards = list(self.cards)
        if out is not None:
            cards.remove(out)
        if into is not None:
            cards.append(into)
        return replace(self, cards=tuple(cards))

    def with_won(self, card_pool: CardPool, card: str) -> CardCollection:
        """A won card joins the loadout by itself if no other has to make room."""
        collection = replace(self, won=(*self.won, card))
        joined = collection.changed(into=card)
        return collection if card_pool.problems(joined.cards) else joined

    def with_deck(self, card_pool: CardPool, deck: str) -> CardCollection:
        collection = CardCollection(deck, card_pool.decks[deck].cards)
        for card in self.won:
            collection = collection.with_won(card_pool, card)
        return collection

    def ways_in(self, card_pool: CardPool, card: str) -> Iterator[str | None]:
        """The cards of its kind that a spare card can replace, after None if it can simply be added."""
        kind = card_pool.faces[card].kind
        rivals = [
            other
            for other in dict.fromkeys(self.cards)
            if other != card and card_pool.faces[other].kind == kind
        ]
        return (
            out for out in (None, *rivals) if not card_pool.problems(self.changed(into=card, out=out).cards)
        )

    def ways_out(self, card_pool: CardPool) -> Iterator[str]:
        """The cards that can stay behind with none in their place."""
        return (
            card for card in dict.fromkeys(self.cards) if not card_pool.problems(self.changed(out=card).cards)
        )

    def to_data(self) -> Data:
        return {"deck": self.deck, "cards": list(self.cards), "won": list(self.won)}


def restore_collection(saved: Reader, card_pool: CardPool) -> CardCollection:
    collection = CardCollection(
        saved["deck"].word(card_pool.decks),
        tuple(card.word(card_pool.faces) for card in saved["cards"].each()),
        tuple(card.word(card_pool.faces) for card in saved["won"].each()),
    )
    owned = Counter(card_pool.decks[collection.deck].cards + collection.won)
    saved["cards"].require(Counter(collection.cards) <= owned, "holds a card that the party does not own")
    problems = card_pool.problems(collection.cards)
    saved["cards"].require(not problems, f"is not a legal loadout: {'; '.join(problems)}")
    return collection
