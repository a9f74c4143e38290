"""What the parts of the table draw from: the view, the spotlight, and what is being acted out."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Final

from campaign.core.data import Data
from campaign.duels.arena.present.view_types import ArenaView, CardView, CubeView, FieldView, SeatView
from campaign.tui.play.picks import Spotlight

AFFINITY_SIGNS: Final = {"elemental": "♣", "arcane": "✦", "technological": "■"}
AFFINITY_STYLES: Final = {"elemental": "$good", "arcane": "$magic", "technological": "$goal"}


@dataclass(slots=True)
class ArenaAnimation:
    """What events have changed since the view on the table was taken."""

    life: dict[int, int] = field(default_factory=dict)
    dice: Data | None = None
    result: Data | None = None
    # A heading, and the card that is held up under it.
    shown: tuple[str, CardView] | None = None


@dataclass(frozen=True, slots=True)
class TableContext:
    view: ArenaView
    spotlight: Spotlight
    emphasis: Callable[[str, str], str]
    animation: ArenaAnimation
    # By field number: the strengths, own first, if the cube in the spotlight attacked there.
    clashes: Mapping[int, tuple[int, int]]

    @property
    def near(self) -> int:
        """The seat at the bottom of the table."""
        return self.view["viewer"] or 0

    def seat(self, seat: int) -> SeatView:
        return self.view["seats"][seat]

    def card(self, card_id: str) -> CardView:
        return self.view["cards"][card_id]

    def sign(self, seat: int) -> str:
        return "▲" if seat == self.near else "▼"

    def colour(self, seat: int) -> str:
        return "$hero" if seat == self.near else "$foe"

    def field_title(self, spot: FieldView) -> str:
        """A face-down field that the viewer knows has its name in brackets."""
        if spot["card"] is None:
            return "face down"
        name = self.card(spot["card"])["name"]
        return name if spot["flipped"] else f"({name})"

    def thing_of(self, spot: FieldView, cube: CubeView) -> str:
        """While a field is being chosen, a click on its cube means the field."""
        return spot["key"] if spot["key"] in self.spotlight.pickable else cube["key"]
