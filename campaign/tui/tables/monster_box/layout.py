"""Where the parts of a seat's half lie, for a table of any size."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from campaign.duels.monster_box.spec.cards import FIGURE_HEIGHT

_CARDS_A_SIDE: Final = 3
_FRONT_CARDS: Final = 2
_FEWEST_ABILITY_ROWS: Final = 3
_MOST_ABILITY_ROWS: Final = 9
_ROOMY_WIDTH: Final = 112
_ROOMY_HEIGHT: Final = 23


@dataclass(frozen=True, slots=True)
class HalfLayout:
    """One seat's half. `depth` is how many rows the box's floor and ceiling run back."""

    x: int
    y: int
    width: int
    roomy: bool
    ability_rows: int

    @property
    def depth(self) -> int:
        return 3 if self.roomy else 1

    @property
    def card_size(self) -> tuple[int, int]:
        return (9, 4) if self.roomy else (7, 3)

    @property
    def box(self) -> tuple[int, int, int, int]:
        """Its left, top, width and height."""
        margin = self.card_size[0] + self.roomy
        return (
            self.x + margin,
            self.y + 1 + self.roomy,
            self.width - 2 * margin,
            FIGURE_HEIGHT + 2 * self.depth + 2,
        )

    @property
    def below_box(self) -> int:
        _, top, _, height = self.box
        return top + height

    @property
    def abilities_top(self) -> int:
        return self.below_box + self.card_size[1] - 2

    @property
    def bottom(self) -> int:
        return self.abilities_top + self.ability_rows

    def places(self) -> list[tuple[int, int]]:
        """B3, in the order in which a field is listed: down the left, along the front, and up the right."""
        width, height = self.card_size
        rows = [self.below_box - height * (_CARDS_A_SIDE - row) for row in range(_CARDS_A_SIDE)]
        middle = self.x + self.width // 2
        return [
            *((self.x, row) for row in rows),
            *((middle - width + card * width, self.below_box - 2) for card in range(_FRONT_CARDS)),
            *((self.x + self.width - width, row) for row in reversed(rows)),
        ]


def halves(width: int, height: int) -> tuple[HalfLayout, HalfLayout]:
    """Side by side and centred, above the rows of the status."""
    roomy = width >= _ROOMY_WIDTH and height >= _ROOMY_HEIGHT
    half_width = min(56, width // 2 - 2) // 2 * 2 if roomy else min(44, max(38, width // 2 - 2)) // 2 * 2
    fixed = HalfLayout(0, 0, half_width, roomy, 0).bottom + 1 + roomy
    ability_rows = max(_FEWEST_ABILITY_ROWS, min(_MOST_ABILITY_ROWS, height - fixed))
    top = max(0, height - fixed - ability_rows) // 2
    gap = max(1, min(3, (width - 2 * half_width) // 4))
    left, right = width // 2 - gap - half_width, width // 2 + gap
    return HalfLayout(left, top, half_width, roomy, ability_rows), HalfLayout(
        right, top, half_width, roomy, ability_rows
    )
