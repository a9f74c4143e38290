"""Which file a TARGET means: a path, or a name from one of the sources."""

from __future__ import annotations

import os
from pathlib import Path

from campaign.content.folders import SHIPPED_SCENARIOS
from campaign.content.problems import bad_path
from campaign.content.sources import CAMPAIGN_FILE, named_files
from campaign.core.problems import no_such, use_one_of
from campaign.core.registry import DUELS

SHIPPED_CAMPAIGN = "last-dry-mile"


def find_target(target: Path | str | None) -> Path | str:
    """The file that a TARGET means: itself, a folder's campaign file, or one known by that name."""
    if target is None:
        return SHIPPED_SCENARIOS / SHIPPED_CAMPAIGN / CAMPAIGN_FILE
    if os.path.lexists(inside := os.path.join(target, CAMPAIGN_FILE)) and target:  # noqa: PTH118 (keeps "./")
        return inside
    if os.path.lexists(target) and not os.path.isdir(target):  # noqa: PTH112
        return target
    files = named_files()
    known = {file.full_name: file.path for file in files} | {file.name: file.path for file in files}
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
    recipes = sorted(file.name for file in files if file.is_recipe)
    if target == "cookbook":
        raise bad_path(target, f"this is a folder of examples; name one of them, such as `{recipes[0]}`")
    names = [file.name for file in files if not file.is_recipe]
    mend = use_one_of(names) or "check the spelling"
    raise bad_path(target, no_such("file or shipped scenario", str(target), names, mend=mend))
