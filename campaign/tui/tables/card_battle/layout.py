"""Where the parts of the table go, at any size."""

from dataclasses import dataclass
from typing import Final

from textual.geometry import Region

_SMALLEST: Final = 15
_WIDEST: Final = 156
_TALLEST_HAND: Final = 11


@dataclass(frozen=True, slots=True)
class BattleLayout:
    """`far` is the enemies' side and `near` the viewer's team's. The `lane` runs between the guards."""

    far: Region
    lane: Region
    near: Region
    side: Region
    steps: Region
    hand: Region


def layout_for(width: int, height: int, foes: int) -> BattleLayout:
    whole = min(width, _WIDEST)
    left = (width - whole) // 2
    field = 3 * max(22, whole * 4 // 15)
    half = 5 + max(0, min(4, (height - _SMALLEST) // 4))
    hand = max(1, min(_TALLEST_HAND, height - 2 * half - 2))
    top = max(0, (height - 2 * half - 2 - hand) // 2)
    lane = top + half
    side_top = top if foes == 1 else lane
    return BattleLayout(
        far=Region(left, top, field if foes == 1 else whole, half),
        lane=Region(left, lane, field, 1),
        near=Region(left, lane + 1, field, half),
        side=Region(left + field + 1, side_top, whole - field - 1, lane + 1 + half - side_top),
        steps=Region(left, lane + 1 + half, whole, 1),
        hand=Region(left, lane + 2 + half, whole, hand),
    )


def spot_regions(side: Region, *, facing_down: bool) -> list[Region]:
    """The guard, then the left and the right rear. The guard stands a row nearer to the enemy."""
    width, height = side.width // 3, side.height - 1
    guard_y, rear_y = (side.y + 1, side.y) if facing_down else (side.y, side.y + 1)
    return [
        Region(side.x + width, guard_y, width, height),
        Region(side.x, rear_y, width, height),
        Region(side.x + 2 * width, rear_y, width, height),
    ]
