"""Where the shipped content and the user's own files live. Quick to import: the title screen needs it."""

import os
from pathlib import Path

from campaign.content.files import with_home

_PACKAGE = Path(__file__).resolve().parent.parent
_IS_CHECKOUT = not (_PACKAGE / "bundled").is_dir()
_SHIPPED = _PACKAGE.parent if _IS_CHECKOUT else _PACKAGE / "bundled"

SHIPPED_SCENARIOS = _SHIPPED / "scenarios"
SHIPPED_CARDS = SHIPPED_SCENARIOS / "cards"
SHIPPED_DECKS = SHIPPED_CARDS / "decks"
SHIPPED_EXPEDITIONS = SHIPPED_SCENARIOS / "expedition"
SHIPPED_EXPEDITION_FILE = SHIPPED_EXPEDITIONS / "expedition.toml"
RULE_BOOKS = _SHIPPED / "docs" / "rules"


def home() -> Path:
    """The folder for settings, reports and the user's scenarios. Raises BadFile."""
    if chosen := os.environ.get("CAMPAIGN_HOME"):
        return Path(with_home(chosen))
    from platformdirs import user_data_path

    return user_data_path("campaign", appauthor=False)


def saves_folder() -> Path:
    in_checkout = _IS_CHECKOUT and not os.environ.get("CAMPAIGN_HOME")
    return (_SHIPPED if in_checkout else home()) / "saves"


def user_scenarios() -> Path:
    return home() / "scenarios"


def user_decks() -> Path:
    return home() / "decks"


def installed_packs() -> Path:
    return home() / "packs"


def unpacked_packs() -> Path:
    return home() / "unpacked"


def is_litter(name: str) -> bool:
    """Whether a file or folder is hidden, or one that systems and editors leave about."""
    litter = ("__macosx", "__pycache__", "thumbs.db", "desktop.ini", "icon\r")
    return name.startswith(".") or name.endswith("~") or name.lower() in litter


def listing(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not is_litter(path.name))
    except OSError:
        return []
