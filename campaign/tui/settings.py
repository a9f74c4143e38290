"""The player's preferences, kept in the home folder."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Final

from campaign.content.places import home
from campaign.tui.themes import THEME_NAMES

PACES: Final = {"slow": 1.8, "normal": 1.0, "fast": 0.4, "instant": 0.0}
"""How long a pause lasts at each speed."""

CHOICES: Final[dict[str, tuple[Any, ...]]] = {
    "theme": THEME_NAMES,
    "ascii": (False, True),
    "reduced_motion": (False, True),
    "speed": tuple(PACES),
    "safest_ties": (False, True),
}


@dataclass(frozen=True, slots=True)
class Settings:
    theme: str = "dark"
    ascii: bool = False
    reduced_motion: bool = False
    speed: str = "normal"
    safest_ties: bool = False


def settings_file() -> Path:
    return home() / "settings.toml"


def load_settings() -> tuple[Settings, str]:
    """The settings, with a default for each that cannot be read, and a warning if there is such a one."""
    path = settings_file()
    try:
        text = path.read_text(encoding="utf-8-sig")
        import tomli

        stored = tomli.loads(text)
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), ""
    except (OSError, ValueError, RecursionError) as error:
        return Settings(), f"{path} cannot be read, so the default settings apply: {error}"
    usable = {name: value for name, value in stored.items() if _is_choice(name, value)}
    ignored = ", ".join(name for name in stored if name not in usable)
    return Settings(**usable), ignored and f"{path}: ignored, as unknown or wrongly set: {ignored}"


def _is_choice(name: str, value: object) -> bool:
    return any(value == choice and type(value) is type(choice) for choice in CHOICES.get(name, ()))


def save_settings(settings: Settings) -> None:
    """Raises OSError."""
    import tomli_w

    path = settings_file()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".new")
    draft.write_text(tomli_w.dumps(asdict(settings)), encoding="utf-8")
    draft.replace(path)
