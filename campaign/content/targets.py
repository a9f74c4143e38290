"""Which file a TARGET means: a path, or the name of a shipped scenario or of one in the user's folder."""

from __future__ import annotations

import os
from pathlib import Path

from campaign.content.folders import SHIPPED_SCENARIOS, user_scenarios
from campaign.content.loading.references import SHIPPED_CARDS
from campaign.content.problems import bad_path
from campaign.core.problems import no_such, use_one_of
from campaign.core.registry import DUELS

SHIPPED_CAMPAIGN = "last-dry-mile"
CAMPAIGN_FILE = "campaign.toml"


def files_by_name(folder: Path) -> dict[str, Path]:
    """By name: each TOML file of the folder, and of each folder in it the campaign file, or else all."""
    files = {path.stem: path for path in toml_files(folder)}
    for inner in _listing(folder):
        inside = [] if inner == SHIPPED_CARDS else toml_files(inner)
        if inner / CAMPAIGN_FILE in inside:
            files[inner.name] = inner / CAMPAIGN_FILE
        else:
            files |= {f"{inner.name}/{path.stem}": path for path in inside}
    return files


def toml_files(folder: Path) -> list[Path]:
    return [path for path in _listing(folder) if path.suffix.lower() == ".toml"]


def _listing(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []


def find_target(target: Path | str | None) -> Path | str:
    """The file that a TARGET means: itself, a folder's campaign file, or one known by that name."""
    if target is None:
        return SHIPPED_SCENARIOS / SHIPPED_CAMPAIGN / CAMPAIGN_FILE
    if os.path.lexists(inside := os.path.join(target, CAMPAIGN_FILE)) and target:  # noqa: PTH118 (keeps "./")
        return inside
    if os.path.lexists(target) and not os.path.isdir(target):  # noqa: PTH112
        return target
    known = files_by_name(user_scenarios()) | files_by_name(SHIPPED_SCENARIOS)
    if str(target) in known:
        return known[str(target)]
    if (
        os.path.lexists(target)
        or os.path.lexists(f"{target}.toml")
        or Path(target).suffix
        or "/" in str(target)
    ):
        return target
    if target in DUELS:
        raise bad_path(target, f"this is a duel, not a scenario; start it with `campaign duel {target}`")
    mend = use_one_of(known) or "check the spelling"
    raise bad_path(target, no_such("file or shipped scenario", str(target), known, mend=mend))
