"""Text as the screens show it: literally, and measured in terminal cells."""

import re
import unicodedata
from functools import lru_cache

from rich.cells import split_graphemes
from textual.content import Content

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# Variation selectors, skin tones, and the fillers of Hangul.
_MODIFIERS = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef\U0001f3fb-\U0001f3ff\u115f\u1160\u3164\uffa0]")
# Persian is misspelt without it, and all terminals give it no width.
_NON_JOINER = "\u200c"
# Textual breaks lines at a no-break space, so the blank of Braille stands in for it while text is wrapped.
_NO_BREAK_SPACE, _BLANK_LETTER = "\xa0", "\u2800"


def printable(text: str) -> str:
    """`text` with a space for each character that could steer a terminal. Line breaks stay."""
    return _CONTROLS.sub(" ", text)


def drawable(text: str) -> str:
    """`printable`, and without the joiners and modifiers on whose width terminals disagree."""
    text = printable(text)
    if text.isascii():
        return text
    composed = unicodedata.normalize("NFC", _MODIFIERS.sub("", text))
    return "".join(each for each in composed if each == _NON_JOINER or unicodedata.category(each) != "Cf")


def literal(text: str, style: str = "") -> Content:
    """The way to hand any text to a Textual widget, which would read a bare string as markup."""
    return Content.styled(drawable(text), style) if style else Content(drawable(text))


def flowed(prose: str) -> str:
    """An author's line breaks within a paragraph are those of their editor. Blank lines stay."""
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", prose.strip()))


@lru_cache(2048)
def cells(text: str) -> tuple[str, ...]:
    """One entry for each cell of a line. The second cell of a wide character is empty."""
    text = drawable(text).replace("\n", " ")
    if text.isascii():
        return tuple(text)
    found: list[str] = []
    for start, end, size in split_graphemes(text)[0]:
        if size:
            found += [text[start:end], *[""] * (size - 1)]
    return tuple(found)


def width_of(text: str) -> int:
    return len(cells(text))


def clipped(text: str, width: int) -> str:
    """At most `width` cells of `text`, ending in an ellipsis where some is left out."""
    whole = cells(text)
    if len(whole) <= width:
        return "".join(whole)
    if width < 1:
        return ""
    return "".join(whole[: width - 1 if whole[width - 1] else max(0, width - 2)]) + "…"


@lru_cache(512)
def wrapped(text: str, width: int, most: int = 0) -> tuple[str, ...]:
    """`text` in lines of at most `width` cells; with `most`, no more lines than that."""
    content = Content(drawable(text).replace(_NO_BREAK_SPACE, _BLANK_LETTER))
    lines = [
        line.plain.rstrip().replace(_BLANK_LETTER, _NO_BREAK_SPACE) for line in content.wrap(max(2, width))
    ]
    if 0 < most < len(lines):
        lines[most - 1 :] = [clipped(" ".join(lines[most - 1 : most + 1]) + " …", width)]
    return tuple(lines)
