"""Large letters, for the few words that deserve them."""

from collections.abc import Sequence
from typing import Final

from campaign.tui.widgets.canvas import Canvas

_LETTERS: Final = {
    "a": ".####. ##..## ##..## ###### ##..## ##..##",
    "c": ".#### ##... ##... ##... ##... .####",
    "d": "#####. ##..## ##..## ##..## ##..## #####.",
    "e": "##### ##... ####. ##... ##... #####",
    "f": "##### ##... ##... ####. ##... ##...",
    "g": ".##### ##.... ##.### ##..## ##..## .####.",
    "i": "#### .##. .##. .##. .##. ####",
    "m": "##...## ###.### ####### ##.#.## ##...## ##...##",
    "n": "##..## ###.## ###### ##.### ##..## ##..##",
    "o": ".####. ##..## ##..## ##..## ##..## .####.",
    "p": "#####. ##..## ##..## #####. ##.... ##....",
    "r": "#####. ##..## ##..## #####. ##.##. ##..##",
    "t": "###### ..##.. ..##.. ..##.. ..##.. ..##..",
    "v": "##..## ##..## ##..## ##..## .####. ..##..",
    "w": "##...## ##...## ##.#.## ####### ###.### ##...##",
    "y": "##..## ##..## .####. ..##.. ..##.. ..##..",
}
_HALVES: Final = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def lettering(word: str, *, tall: bool) -> list[str]:
    """Six rows if `tall`, and else three of half blocks, whose shapes ASCII mode cannot keep."""
    rows = ["..".join(parts) for parts in zip(*(_LETTERS[letter].split() for letter in word), strict=True)]
    pairs = zip(rows, rows, strict=True) if tall else zip(rows[::2], rows[1::2], strict=True)
    return ["".join(_HALVES[a + b] for a, b in zip(upper, lower, strict=True)) for upper, lower in pairs]


def draw_lettering(canvas: Canvas, y: int, rows: Sequence[str], shades: Sequence[str]) -> None:
    """Centred, and shaded from top to bottom."""
    for row, line in enumerate(rows):
        canvas.text(
            0, y + row, line, shades[row * len(shades) // len(rows)], width=canvas.width, align="center"
        )
