"""From what a terminal reports to the key or the click that the player meant."""

from __future__ import annotations

import math
import re
from typing import Final

from textual import events
from textual.screen import Screen
from textual.widgets import Input

from campaign.tui.terminal.bindings import active_binding

REPEAT_GAP: Final = 0.15
"""A held key repeats at least this often, in seconds, once it has begun to."""
_REPEAT_DELAY: Final = 1.05
"""A held key begins to repeat within this many seconds."""
_DOUBLE_PRESS: Final = 0.5
"""A second press within this many seconds was made before its answer could be read."""

# The actions that only move about or step back, and so may repeat while their key is held.
_REPEATING: Final = frozenset(
    {"cursor", "page", "more", "change", "browse", "pan", "next_hero", "next_foe", "next_chapter"}
    | {"earlier", "later", "seek", "undo"}
)

# The kitty keyboard protocol reports these as keys of their own.
_NO_KEY: Final = re.compile(
    r"(left|right)_(shift|control|alt|super|hyper|meta)|iso_level\d_shift|\w+_(lock|volume)|media_\w+"
    r"|print_screen|<ignore>"
)

# What each layout has on the three rows of letter keys. A dot stands where it has no letter.
_QWERTY: Final = "qwertyuiop asdfghjkl zxcvbnm"
_LAYOUTS: Final = {
    "Russian": "йцукенгшщз фывапролд ячсмить",
    "Ukrainian": "йцукенгшщз фівапролд ячсмить",
    "Belarusian": "йцукенгшўз фывапролд ячсміть",
    "Greek": ".ςερτυθιοπ ασδφγηξκλ ζχψωβνμ",
    "Hebrew": "..קראטוןםפ שדגכעיחלך זסבהנמצ",
    "Arabic": "ضصثقفغعهخح شسيبلاتنم ئءؤر.ىة",
    "Turkish": ".......ı.. ......... .......",
}
# Where two layouts put a letter on different keys, the earlier one counts.
_LATIN: Final = {"İ": "I"} | {
    cased(letter): cased(latin)
    for layout in reversed(_LAYOUTS.values())
    for letter, latin in zip(layout, _QWERTY, strict=True)
    if letter.isalpha()
    for cased in (str.upper, str.lower)
}


def is_bare_modifier(event: events.Key) -> bool:
    return bool(_NO_KEY.fullmatch(event.key.rpartition("+")[2]))


def may_repeat(event: events.Key, screen: Screen[object]) -> bool:
    if isinstance(screen.focused, Input):
        return event.key not in ("enter", "escape")
    active = active_binding(screen, event.key)
    return bool(active and active.action.partition("(")[0] in _REPEATING)


class Letters:
    """Reads a letter key as the bindings name it, under Caps Lock or another alphabet's layout."""

    def __init__(self) -> None:
        # No terminal reports it. It shows in a capital that is no key of the screen.
        self._caps_lock = False

    def meant(self, event: events.Key, screen: Screen[object]) -> events.Key:
        modifiers, _, letter = event.key.rpartition("+")
        if len(letter) != 1 or not letter.isalpha():
            return event
        letter = _LATIN.get(letter, letter)
        if modifiers not in ("", "shift"):
            return events.Key(f"{modifiers}+{letter.lower()}", None)
        if isinstance(screen.focused, Input):
            return event
        if modifiers:
            letter = letter.upper()
        if letter.islower():
            self._caps_lock = False
        elif not active_binding(screen, letter) or (
            self._caps_lock and active_binding(screen, letter.lower())
        ):
            self._caps_lock, letter = True, letter.lower()
        return events.Key(letter, letter)


class FreshPresses:
    """Tells a fresh press from the repeats of a held key, so that one press answers one question.

    Terminals report no release, and a held key's first repeat looks just like a second press. So a press
    that soon follows one of the same key is kept back for `REPEAT_GAP`, and counts only if no more follow.
    """

    def __init__(self) -> None:
        self._key, self._time = "", -math.inf
        self._kept: list[events.Key] = []
        # Whether the latest press came hard on the heels of one of the same key.
        self.is_double = False

    def hear(self, event: events.Key, time: float, *, repeating: bool) -> list[events.Key]:
        """The presses to act on now. If `event` is not among them, call `settle` after `REPEAT_GAP`."""
        gap = time - self._time if event.key == self._key else math.inf
        self._key, self._time, self.is_double = event.key, time, gap < _DOUBLE_PRESS
        due = self._release() if gap > REPEAT_GAP or repeating else []
        if gap > _REPEAT_DELAY or repeating:
            return [*due, event]
        self._kept.append(event)
        return due

    def settle(self, event: events.Key) -> list[events.Key]:
        """The presses to act on, `REPEAT_GAP` after `event` was kept back."""
        return self._release() if self._kept and self._kept[-1] is event else []

    def _release(self) -> list[events.Key]:
        kept, self._kept = self._kept, []
        return kept if len(kept) == 1 else []


class FreshClicks:
    """Keeps the second half of a double click from answering the question that its first half led to.

    On the same question it counts: the first click may only have highlighted a play. So does a third.
    """

    def __init__(self) -> None:
        self._is_same_question = True
        self._screen = 0

    def question_changed(self) -> None:
        self._is_same_question = False

    def counts(self, event: events.Click, screen: Screen[object]) -> bool:
        is_carried = event.chain == 2 and not (self._is_same_question and id(screen) == self._screen)
        self._is_same_question, self._screen = True, id(screen)
        return not is_carried
