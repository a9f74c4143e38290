"""The player's own keys, from the table `[keys]` of the settings.

Screens know only the default keys: a press is translated before they hear it.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, Final, TypeAlias

from textual import events
from textual.binding import Binding, BindingsMap
from textual.keys import Keys, key_to_character
from textual.screen import Screen

from campaign.tui.keys import (
    BOX_KEYS,
    DUEL_KEYS,
    KEYS,
    MAP_KEYS,
    PREVIEW_KEYS,
    REPLAY_KEYS,
    TABLES,
    WORKSHOP_KEYS,
    key_label,
)

OwnKeys: TypeAlias = Mapping[str, tuple[str, ...]]

_ALL: Final = {name: key for table in TABLES for name, key in table.items()}
# These must work whatever the settings say.
_FIXED: Final = ("interrupt", "suspend")
NAMES: Final = tuple(name for name, key in _ALL.items() if not key.part_of and name not in _FIXED)
_COMMON: Final = {name for name in KEYS if name not in REPLAY_KEYS}
# The names that apply together, and so must not share a key.
_TOGETHER: Final = [
    _COMMON | {*own} for own in (WORKSHOP_KEYS, MAP_KEYS, PREVIEW_KEYS, DUEL_KEYS | BOX_KEYS, REPLAY_KEYS)
]
_NAMED_KEYS: Final = {key.value for key in Keys}


def own_keys(stored: object) -> tuple[OwnKeys, list[str]]:
    """The changes in a `[keys]` table that can apply, and why each of the others cannot."""
    if not isinstance(stored, dict):
        return {}, ["`keys` must be a table"]
    own, problems = {}, []
    for name, value in stored.items():
        keys = tuple(map(_key_named, value if isinstance(value, list) else [value]))
        if name not in NAMES:
            problems.append(f"keys.{name} is no name of an action")
        elif not keys or not all(keys):
            problems.append(f'keys.{name} must be a key such as "x", "f2" or "ctrl+x", or a list of keys')
        else:
            own[name] = keys
    # A change that is refused gives its action the default back, which may clash with another change.
    while clash := next(_clashes(own), None):
        name, key, other = clash
        problems.append(f"keys.{name} cannot be {key_label(key)}, which is the key of {other}")
        del own[name]
    return own, problems


def _key_named(value: object) -> str:
    """Textual's name for it; empty if it is no key."""
    if not isinstance(value, str):
        return ""
    if len(value) == 1 and value.isprintable() and value not in ", ":
        return next(iter(BindingsMap([(value, "")]).key_to_bindings))
    name = {",": "comma", " ": "space"}.get(value, value.lower())
    return name if name in _NAMED_KEYS or key_to_character(name) else ""


def _defaults(name: str) -> list[str]:
    return _ALL[name].keys.split(",")


def _clashes(own: OwnKeys) -> Iterator[tuple[str, str, str]]:
    for name, keys in reversed(list(own.items())):
        others = {other for names in _TOGETHER if name in names for other in names if not _ALL[other].part_of}
        for other in sorted(others - {name}):
            for key in keys:
                if key not in _defaults(name) and key in own.get(other, _defaults(other)):
                    yield name, key, other


def bindings_of(screen: Screen[Any]) -> list[Binding]:
    """The focused widget's, then the screen's own, then those that it inherits."""
    owners = [*([type(screen.focused)] if screen.focused else []), *type(screen).__mro__]
    found = (binding for owner in owners for binding in vars(owner).get("BINDINGS", ()))
    return [binding for binding in found if isinstance(binding, Binding) and binding.id in _ALL]


class Keymap:
    def __init__(self, own: OwnKeys) -> None:
        self._own = {name: own[whole] for name, key in _ALL.items() if (whole := key.part_of or name) in own}

    def label(self, name: str) -> str:
        """The first key of an action, as the screens write it."""
        return key_label(self._own.get(name, _defaults(name))[0])

    def shown(self, binding: Binding) -> str:
        return self.label(binding.id) if binding.id in self._own else binding.key_display or binding.key

    def has(self, key: str) -> bool:
        return any(key in keys for keys in self._own.values())

    def translated(self, event: events.Key, screen: Screen[object]) -> events.Key | None:
        """The default key of what the player means. None for a default key that has been given up."""
        if not self._own:
            return event
        names = [binding.id or "" for binding in bindings_of(screen)]
        for name in names:
            if event.key in self._own.get(name, ()):
                key = _defaults(name)[0]
                return events.Key(key, key_to_character(key))
        holders = [name for name in names if event.key in _defaults(name)]
        return None if holders and holders[0] in self._own else event
