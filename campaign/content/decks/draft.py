"""A deck while it is being edited, in the workshop or at camp."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from campaign.content.decks.deck_files import MOST_COPIES
from campaign.core.options import Refused
from campaign.core.registry import duel_named
from campaign.story.bundle import CardSet


@dataclass(frozen=True, slots=True)
class Tally:
    text: str
    is_met: bool


class Draft:
    """It may be illegal between changes. `keep` hears of each change first, and may refuse it by raising.

    `owned` limits the cards to those, as printed. Without it, any card of the set may join in any number.
    """

    def __init__(
        self,
        card_set: CardSet,
        cards: Iterable[str],
        keep: Callable[[tuple[str, ...]], object] = bool,
        owned: Counter[str] | None = None,
    ) -> None:
        self.card_set, self.owned, self._keep = card_set, owned, keep
        self._duel = duel_named(card_set.duel)
        self.noun = self._duel.deck_noun
        self.faces = self._duel.loadout_faces(card_set.cards)
        self._quotas = self._duel.quotas(card_set.cards)
        self._printed = {name: form.card for name, form in self._duel.forms(card_set.cards).items()}
        everything = [card for quota in self._quotas for card in quota.cards]
        self._places = {card: place for place, card in enumerate(everything)}
        self.pool = [card for card in everything if owned is None or owned[card]]
        self.cards = self._in_order(cards)
        self._earlier: list[tuple[str, ...]] = []

    def printed(self, card: str) -> str:
        return self._printed.get(card, card)

    def copies(self, card: str) -> int:
        """Of a printed card, in all its forms."""
        return sum(self.printed(each) == card for each in self.cards)

    def forms(self, card: str) -> list[str]:
        """The printed card, then the others that it can be."""
        printed = self.printed(card)
        others = [name for name, base in self._printed.items() if base == printed]
        return [printed, *others] if self.owned is None else [printed]

    @property
    def problems(self) -> list[str]:
        return self._duel.loadout_problems(self.card_set.cards, self.cards)

    @property
    def tallies(self) -> list[Tally]:
        """Such as "fields 12/3-20"."""
        tallies = []
        for quota in self._quotas:
            count = sum(self.printed(card) in quota.cards for card in self.cards)
            span = quota.most if quota.fewest == quota.most else f"{quota.fewest}-{quota.most}"
            tallies.append(Tally(f"{quota.label} {count}/{span}", quota.fewest <= count <= quota.most))
        return tallies

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def add(self, card: str) -> None:
        """Where only one card of its kind has room, it takes the other's place. Raises Refused."""
        if self.owned is not None and self.cards.count(card) >= self.owned[card]:
            raise Refused(f"you have no spare {self.faces[card].name}")
        if self.cards.count(card) >= MOST_COPIES:
            raise Refused(f"a {self.noun} holds at most {MOST_COPIES} copies of a card")
        rivals = next(quota for quota in self._quotas if self.printed(card) in quota.cards)
        kept = (each for each in self.cards if rivals.most > 1 or self.printed(each) not in rivals.cards)
        self._change((*kept, card))

    def remove(self, card: str) -> None:
        """A printed card stands for any of its forms. Raises Refused."""
        held = [each for each in self.cards if card in (each, self.printed(each))]
        if not held:
            raise Refused(f"{self.faces[card].name} is not in the {self.noun}")
        self._change(self._without(held[0]))

    def change_form(self, card: str, form: str) -> None:
        """Of one copy."""
        self._change((*self._without(card), form))

    def undo(self) -> None:
        if self._earlier:
            self._keep(self._earlier[-1])
            self.cards = self._earlier.pop()

    def _without(self, card: str) -> tuple[str, ...]:
        place = self.cards.index(card)
        return self.cards[:place] + self.cards[place + 1 :]

    def _change(self, cards: Iterable[str]) -> None:
        if (changed := self._in_order(cards)) != self.cards:
            self._keep(changed)
            self._earlier.append(self.cards)
            self.cards = changed

    def _in_order(self, cards: Iterable[str]) -> tuple[str, ...]:
        return tuple(sorted(cards, key=lambda card: (self._places[self.printed(card)], card)))
