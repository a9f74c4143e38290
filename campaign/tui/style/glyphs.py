"""The signs that screens draw, and the one exit at which ASCII mode replaces them."""

import unicodedata
from functools import lru_cache
from typing import Final, TextIO

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from campaign.tui.style.text import cells

HEART: Final = "♥"
POINTER: Final = "▸"

# Each ASCII character, and the signs that it stands for.
_STANDS_FOR: Final = {
    ">": "▸▶►▹▷→⇒»›➤↦",
    "<": "◂◀◄◃◁←⇐«‹",
    "^": "▴▲△↑⇑",
    "v": "▾▼▽↓⇓",
    "*": "★✦✶✱✸✹✷●•◆♦¤☼",
    "o": "○◦◇◎◉◯☆✧°◌",
    "+": "♥✚†‡✓✔⊕±",
    "x": "×✕✗✘⊗☠⚔╳",
    ".": "·∙⋅…░♡",
    ":": "▒⋮",
    "#": "■▪▣▓▦▩◼▮",
    "-": "–—−↔□▫▢▭",
    "=": "≡▬",
    "~": "≈≋∿↻↺",
    "'": "‘’′",
    '"': "“”″",
    "/": "╱↗↙◢◤",
    "\\": "╲↖↘◣◥",
    "|": "↕▏▕▎▍",
    "_": "▁▂",
    "!": "⚠‼⚑⚐↯",
    "@": "☺☻",
    "&": "♣♠",
    "K": "♛♚♔♕",
    " ": "\u2800",
}
_TWINS: Final = {sign: twin for twin, signs in _STANDS_FOR.items() for sign in signs}


@lru_cache(1024)
def ascii_twin(cell: str) -> str:
    """What stands in for one cell. A letter loses its accents, and what has no twin is a question mark."""
    first = cell[:1]
    if first in _TWINS:
        return _TWINS[first]
    if "\u2500" <= first <= "\u257f":
        return _line_twin(first)
    if "\u2580" <= first <= "\u259f":
        return "#"
    if "\u2800" <= first <= "\u28ff":
        return "."
    bare = unicodedata.normalize("NFKD", first)[:1]
    return bare if bare and bare.isascii() else "?"


def in_ascii(line: str) -> str:
    """A line of the same width."""
    return "".join(map(ascii_twin, cells(line)))


def knows_unicode(stream: TextIO | None) -> bool:
    return (getattr(stream, "encoding", "") or "utf").lower().startswith("utf")


def _line_twin(line: str) -> str:
    words = set(unicodedata.name(line).split())
    upright, level = words & {"VERTICAL", "UP", "DOWN"}, words & {"HORIZONTAL", "LEFT", "RIGHT"}
    if upright and level:
        return "+"
    dashed, strong, plain = (":", "#", "|") if upright else (".", "=", "-")
    return dashed if "DASH" in words else strong if words & {"DOUBLE", "HEAVY"} else plain


class AsciiOnly(LineFilter):
    """Every line of every widget passes through this, borders and scrollbars too. Widths stay the same."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            each if each.text.isascii() else Segment(in_ascii(each.text), each.style) for each in segments
        ]


def bar(value: float, most: float, width: int) -> str:
    """A gauge that is empty only at nothing, and full only at `most`."""
    filled = round(width * value / most) if most > 0 else 0
    filled = max(value > 0, min(filled, width - (value < most)))
    return "█" * filled + "░" * (width - filled)


def die(face: int | str) -> str:
    """A die in one row."""
    return f"[{face}]"


_PIPS: Final = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


def large_die(face: int) -> tuple[str, ...]:
    """A die of nine columns and five rows. A face that has no pips shows its number."""
    rows = _PIPS.get(face, ("", str(face), ""))
    return ("╭───────╮", *(f"│{row:^7}│" for row in rows), "╰───────╯")
