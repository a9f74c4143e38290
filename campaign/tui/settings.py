"""The player's preferences, kept in the home folder."""

from __future__ import annotations

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final

from campaign.content.files import cause_of, write_whole
from campaign.content.folders import home
from campaign.content.problems import BadFile, bad_path
from campaign.content.text_files import decode, read_bytes
from campaign.tui.style.themes import THEME_NAMES

PACES: Final = {"slow": 1.8, "normal": 1.0, "fast": 0.4, "instant": 0.0}
"""How long a pause lasts at each speed."""

CHOICES: Final[dict[str, tuple[Any, ...]]] = {
    "theme": THEME_NAMES,
    "ascii": (False, True),
    "reduced_motion": (False, True),
    "speed": tuple(PACES),
    "safest_ties": (False, True),
    "skip_obvious": (False, True),
    "always_ask": (False, True),
}


@dataclass(frozen=True, slots=True)
class Settings:
    theme: str = "dark"
    ascii: bool = False
    reduced_motion: bool = False
    speed: str = "normal"
    safest_ties: bool = False
    skip_obvious: bool = True
    always_ask: bool = False
    keys: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


def settings_file() -> Path:
    return home() / "settings.toml"


def load_settings() -> tuple[Settings, str]:
    """The settings, with a default for each that cannot be read, and a warning if there is such a one."""
    path = settings_file()
    try:
        stored = _parsed(path, decode(_stored_bytes(path), str(path)))
    except BadFile as error:
        return (
            Settings(),
            f"{path} cannot be read, so the default settings apply: {error.problems[0].message}",
        )
    keys, problems = _own_keys(stored.pop("keys", {}))
    usable = {name: value for name, value in stored.items() if _is_choice(name, value)}
    ignored = ", ".join(name for name in stored if name not in usable)
    if ignored:
        problems.insert(0, f"ignored, as unknown or wrongly set: {ignored}")
    return Settings(**usable, keys=keys), f"{path}: {'; '.join(problems)}" if problems else ""


def _own_keys(stored: object) -> tuple[Mapping[str, tuple[str, ...]], list[str]]:
    if stored == {}:
        return {}, []
    # It brings in Textual, which a front end of lines has no other use for.
    from campaign.tui.keymap import own_keys

    return own_keys(stored)


def _is_choice(name: str, value: object) -> bool:
    return any(value == choice and type(value) is type(choice) for choice in CHOICES.get(name, ()))


def save_changes(before: Settings, after: Settings) -> None:
    """Write only the settings that differ, so that comments and another open game's changes stay.

    Raises BadFile, and then the file is as it was.
    """
    import tomlkit

    path = settings_file()
    stored = _stored_bytes(path)
    text = decode(stored, str(path))
    _parsed(path, text)
    # A file that is a link stays one.
    real = Path(os.path.realpath(path))
    if stored and not os.access(real, os.W_OK):
        raise bad_path(path, "the file is read-only")
    try:
        document = tomlkit.parse(text)
        for name in CHOICES:
            if (value := getattr(after, name)) != getattr(before, name):
                document[name] = value
        real.parent.mkdir(parents=True, exist_ok=True)
        write_whole(real, document.as_string().replace("\n", "\r\n" if b"\r" in stored else "\n").encode())
    except (tomlkit.exceptions.TOMLKitError, RecursionError) as error:
        raise bad_path(path, f"cannot be changed: {error}") from None
    except OSError as error:
        raise bad_path(path, f"cannot be written: {cause_of(error)}") from None


def _stored_bytes(path: Path) -> bytes:
    with suppress(OSError):
        if not path.exists():
            return b""
    return read_bytes(path, str(path))


def _parsed(path: Path, text: str) -> dict[str, Any]:
    if not text:
        return {}
    import tomli

    try:
        return tomli.loads(text)
    except (ValueError, RecursionError) as error:
        raise bad_path(path, f"it is not TOML: {error}") from None
