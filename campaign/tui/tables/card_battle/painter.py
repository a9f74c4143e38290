"""What all parts of the table draw with."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from campaign.duels.card_battle.present.view_types import BattleView, CreatureView
from campaign.tui.tables.card_battle.animation import BattleAnimation
from campaign.tui.widgets.canvas import Canvas

# The sign and the colour of each kind of card.
LOOKS: Final = {
    "creature": ("♣", "$good"),
    "action": ("»", "$goal"),
    "weapon": ("†", "$water"),
    "armour": ("■", "$water"),
    "reaction": ("↯", "$magic"),
}


@dataclass(frozen=True, slots=True)
class BattlePainter:
    """`near` is the seat at the bottom. `playable` has every pick's `thing`, while options are shown."""

    canvas: Canvas
    animation: BattleAnimation
    near: int
    emphasis: Callable[[str, str], str]
    playable: frozenset[str] | None

    @property
    def view(self) -> BattleView:
        return self.animation.view

    def is_near(self, seat: int) -> bool:
        seats = self.view["seats"]
        return seats[seat]["team"] == seats[self.near]["team"]

    def colour_of(self, seat: int) -> str:
        return "$hero" if self.is_near(seat) else "$foe"


def health_colour(creature: CreatureView) -> str:
    if 4 * creature["health"] <= creature["max_health"]:
        return "$foe"
    return "$danger" if 2 * creature["health"] <= creature["max_health"] else "$good"
