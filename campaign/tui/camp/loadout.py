"""A loadout on the ground: what is brought, by kind, and what is spare."""

from collections.abc import Iterator
from typing import Final

from campaign.core.data import Data
from campaign.tui.play.table import Table
from campaign.tui.text import clipped
from campaign.tui.widgets.canvas import Canvas

_NARROWEST_COLUMN: Final = 19


class LoadoutTable(Table):
    """The cards run down columns. If they outnumber the room, the page with the lit card is shown."""

    def draw(self, canvas: Canvas) -> None:
        loadout = self.view["loadout"]
        if not loadout:
            return
        rows = max(1, canvas.height - 2)
        columns = [
            *_columns(list(_by_kind(loadout["cards"])), rows),
            *_columns(_group("Spare", loadout["spare"]), rows),
        ]
        fitting = max(1, min(len(columns), (canvas.width - 1) // _NARROWEST_COLUMN))
        lit = (
            n
            for n, column in enumerate(columns)
            if any(card == self.spotlight.lit != "" for _, card in column)
        )
        first = next(lit, 0) // fitting * fitting
        canvas.text(1, 0, f"{loadout['title']} loadout", "bold $lit")
        if len(columns) > fitting:
            canvas.text(canvas.width - 28, 0, "The key i lists every card.", "$muted")
        width = min(30, (canvas.width - 1) // fitting)
        for place, column in enumerate(columns[first : first + fitting]):
            for y, (text, card) in enumerate(column, 2):
                style = self.emphasis(card) if card else "bold $hero"
                canvas.text(1 + place * width, y, clipped(text, width - 1), style, thing=card)


def _by_kind(cards: list[Data]) -> Iterator[tuple[str, str]]:
    for kind in dict.fromkeys(card["kind"] for card in cards):
        yield from _group(kind.capitalize(), [card for card in cards if card["kind"] == kind])


def _group(heading: str, cards: list[Data]) -> list[tuple[str, str]]:
    """Lines, each with the card that it stands for."""
    lines = [(f"{card['count']} {card['name']}", card["id"]) for card in cards]
    return [(f"{heading} ({sum(card['count'] for card in cards)})", ""), *lines]


def _columns(lines: list[tuple[str, str]], rows: int) -> list[list[tuple[str, str]]]:
    return [lines[start : start + rows] for start in range(0, len(lines), rows)]
