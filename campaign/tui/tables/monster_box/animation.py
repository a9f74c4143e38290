"""What the table shows besides the view: the cards that are picked, and the moment of an animation."""

from __future__ import annotations

from dataclasses import dataclass, field

from campaign.core.data import Data
from campaign.duels.monster_box.rules.actions import cards_of, spend_of
from campaign.duels.monster_box.spec.cards import ELEMENTS


@dataclass(slots=True)
class BoxAnimation:
    view: Data
    # The places, on the field of the seat whose turn it is, of the cards that are picked.
    picked: set[int] = field(default_factory=set)
    # The attack that is being weighed or made, in the form of the view's own.
    attack: Data | None = None
    # By seat: how many rows of a figure the scanner has drawn, and a word written across the box.
    scanned: dict[int, int] = field(default_factory=dict)
    cries: dict[int, str] = field(default_factory=dict)

    @property
    def cards(self) -> list[str]:
        """The field that cards are picked from."""
        cards: list[str] = self.view["seats"][self.view["current"]]["field"]
        return cards

    @property
    def spend(self) -> int:
        picked = [self.cards[place] for place in self.picked]
        return spend_of([picked.count(element) for element in ELEMENTS])

    def places_of(self, element: str) -> list[int]:
        return [place for place, card in enumerate(self.cards) if card == element]

    def pick_spend(self, spend: int) -> None:
        """Cards that were clicked stay the picked ones, as long as they make this spend."""
        if spend != self.spend:
            counts = zip(ELEMENTS, cards_of(spend), strict=True)
            self.picked = {place for element, count in counts for place in self.places_of(element)[:count]}

    def show_attack(self, attack: Data | None) -> None:
        self.attack = attack
        self.pick_spend(spend_of([attack["spend"][element] for element in ELEMENTS]) if attack else 0)


def monster_thing(view: Data, seat: int, monster_id: str) -> str:
    """Both seats may bring the same monster. The viewer's go by their ids, which is what its picks name."""
    return monster_id if seat == view["seat"] else f"seat {seat} {monster_id}"
