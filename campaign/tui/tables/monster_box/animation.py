"""What the table shows besides the view: the cards that are picked, and the moment of an animation."""

from __future__ import annotations

from dataclasses import dataclass, field

from campaign.duels.monster_box.present.view_types import (
    AttackView,
    BoxView,
)
from campaign.duels.monster_box.rules.actions import cards_of, spend_of
from campaign.duels.monster_box.spec.cards import ELEMENTS


@dataclass(slots=True)
class BoxAnimation:
    view: BoxView
    # The places, on the field of the seat whose turn it is, of the cards that are picked.
    picked: set[int] = field(default_factory=set)
    # The attack that is highlighted in the menu, or being made.
    attack: AttackView | None = None
    # By seat: how many rows of a figure the scanner has drawn, and a word written across the box.
    scanned: dict[int, int] = field(default_factory=dict)
    cries: dict[int, str] = field(default_factory=dict)

    @property
    def cards(self) -> list[str]:
        """The field that cards are picked from."""
        return self.view["seats"][self.view["current"]]["field"]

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

    def show(self, view: BoxView) -> None:
        """Stop any animation, and pick the cards of the view's attack."""
        self.view, self.attack, self.picked, self.scanned, self.cries = view, view["attack"], set(), {}, {}
        self.pick_spend(spend_of([self.attack["spend"][each] for each in ELEMENTS]) if self.attack else 0)


def monster_thing(view: BoxView, seat: int, monster_id: str) -> str:
    """A monster's key on the table. Both seats may have the same one, so only the viewer's is the bare id."""
    return monster_id if seat == view["seat"] else f"seat {seat} {monster_id}"
