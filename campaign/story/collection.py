"""The cards of one duel that the party owns, and those of them that it brings to the table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final

from campaign.core.data import Data
from campaign.core.duel import CardFace, Deck
from campaign.core.reader import Reader
from campaign.duels.registry import duel_named
from campaign.story.bundle import CardSet

SIGNATURE_DUEL: Final = "card-battle"
"""The duel whose deck all seats share, so that a won card goes to one hero's hand and not into a loadout."""


@dataclass(frozen=True)
class Shelf:
    """A card set as the party sees it. `owned` names its ready decks; without any it has the set's first."""

    card_set: CardSet
    owned: tuple[str, ...] = ()

    @cached_property
    def faces(self) -> Mapping[str, CardFace]:
        return duel_named(self.card_set.duel).faces(self.card_set.cards)

    @cached_property
    def decks(self) -> Mapping[str, Deck]:
        ready = duel_named(self.card_set.duel).decks(self.card_set.cards)
        return {name: ready[name] for name in self.owned or list(ready)[:1]}

    def faults(self, loadout: Sequence[str]) -> list[str]:
        if not all(card in self.faces for card in loadout):
            return ["a card is not in this set"]
        return duel_named(self.card_set.duel).loadout_faults(self.card_set.cards, loadout)

    def starting_kit(self) -> Kit:
        name, deck = next(iter(self.decks.items()))
        return Kit(name, deck.cards)


@dataclass(frozen=True, slots=True)
class Kit:
    """`cards` is always a legal loadout, drawn from the ready deck `deck` and the cards in `won`."""

    deck: str
    cards: tuple[str, ...]
    won: tuple[str, ...] = ()

    def spare(self, shelf: Shelf) -> Counter[str]:
        """What is owned and not brought, the latest winnings first."""
        return Counter(self.won[::-1] + shelf.decks[self.deck].cards) - Counter(self.cards)

    def changed(self, *, into: str | None = None, out: str | None = None) -> Kit:
        cards = list(self.cards)
        if out is not None:
            cards.remove(out)
        if into is not None:
            cards.append(into)
        return replace(self, cards=tuple(cards))

    def with_won(self, shelf: Shelf, card: str) -> Kit:
        """A won card joins the loadout by itself if no other has to make room."""
        kit = replace(self, won=(*self.won, card))
        joined = kit.changed(into=card)
        return kit if shelf.faults(joined.cards) else joined

    def with_deck(self, shelf: Shelf, deck: str) -> Kit:
        kit = Kit(deck, shelf.decks[deck].cards)
        for card in self.won:
            kit = kit.with_won(shelf, card)
        return kit

    def ways_in(self, shelf: Shelf, card: str) -> Iterator[str | None]:
        """What can make room for a spare card: None where nothing needs to, and cards of its own kind."""
        kind = shelf.faces[card].kind
        rivals = [
            other for other in dict.fromkeys(self.cards) if other != card and shelf.faces[other].kind == kind
        ]
        return (out for out in (None, *rivals) if not shelf.faults(self.changed(into=card, out=out).cards))

    def ways_out(self, shelf: Shelf) -> Iterator[str]:
        """The cards that can stay behind with none in their place."""
        return (card for card in dict.fromkeys(self.cards) if not shelf.faults(self.changed(out=card).cards))

    def to_data(self) -> Data:
        return {"deck": self.deck, "cards": list(self.cards), "won": list(self.won)}


def restore_kit(saved: Reader, shelf: Shelf) -> Kit:
    kit = Kit(
        saved["deck"].word(shelf.decks),
        tuple(card.word(shelf.faces) for card in saved["cards"].each()),
        tuple(card.word(shelf.faces) for card in saved["won"].each()),
    )
    owned = Counter(shelf.decks[kit.deck].cards + kit.won)
    saved["cards"].require(Counter(kit.cards) <= owned, "holds a card that the party does not own")
    faults = shelf.faults(kit.cards)
    saved["cards"].require(not faults, f"is not a legal loadout: {'; '.join(faults)}")
    return kit
