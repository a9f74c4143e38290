"""Which file a TARGET means: a path, or a name from one of the sources."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from campaign.content.folders import SHIPPED_EXPEDITION_FILE, SHIPPED_SCENARIOS
from campaign.content.loading.documents import open_document
from campaign.content.loading.references import real_path
from campaign.content.packs.unpacked import is_zip, unpacked
from campaign.content.problems import BadFile, bad_path, visible
from campaign.content.sources import CAMPAIGN_FILE, NamedFile, files_of_pack, named_files
from campaign.core.problems import no_such, use_one_of
from campaign.core.registry import DUELS

SHIPPED_CAMPAIGN = "last-dry-mile"


def find_target(target: Path | str | None) -> Path | str:
    """The file that a TARGET means: itself, a folder's or a pack's main file, or one known by that name."""
    if target is None:
        return SHIPPED_SCENARIOS / SHIPPED_CAMPAIGN / CAMPAIGN_FILE
    if os.path.lexists(inside := os.path.join(target, CAMPAIGN_FILE)) and target:  # noqa: PTH118 (keeps "./")
        return inside
    if os.path.lexists(target) and not os.path.isdir(target):  # noqa: PTH112
        return _main_file(target, dict(files_of_pack(unpacked(target)))) if _is_pack(target) else target
    files = named_files()
    known = {file.full_name: file.path for file in files} | {file.name: file.path for file in files}
    if str(target) in known:
        return known[str(target)]
    if inner := _named_below(target, files):
        return _main_file(target, inner)
    if (
        os.path.lexists(target)
        or os.path.lexists(f"{target}.toml")
        or Path(target).suffix
        or "/" in str(target)
    ):
        return target
    if target == "expedition":
        return SHIPPED_EXPEDITION_FILE
    if target in DUELS:
        raise bad_path(target, f"this is a duel, not a scenario; start it with `campaign duel {target}`")
    recipes = sorted(file.name for file in files if file.is_recipe)
    if target == "cookbook":
        raise bad_path(target, f"this is a folder of examples; name one of them, such as `{recipes[0]}`")
    names = [file.name for file in files if not file.is_recipe]
    mend = use_one_of(names) or "check the spelling"
    raise bad_path(target, no_such("file or shipped scenario", str(target), names, mend=mend))


def find_expedition(target: Path | str | None) -> Path | str:
    """The file itself, the expedition of that name, or the only one of a pack. None is the shipped one."""
    if not target:
        return SHIPPED_EXPEDITION_FILE
    if _is_pack(target):
        files = dict(files_of_pack(unpacked(target)))
    elif os.path.isfile(target):  # noqa: PTH113 (never raises)
        return target
    else:
        files = _named_below(target, named_files())
    found = {
        name: path for name, path in files.items() if open_document(path, str(path)).kind == "expedition"
    }
    return _main_file(target, found) if found else target


def expedition_name(target: Path | str | None) -> str:
    """What a friend who has the same file or pack types for it. Empty for the shipped expedition."""
    if not target:
        return ""
    file, name = real_path(find_expedition(target)), Path(target).name
    # A file that is named by its path opens even where the home folder is unusable.
    with suppress(BadFile):
        name = next((each.name for each in named_files() if real_path(each.path) == file), name)
    return visible(name)


def _named_below(target: Path | str, files: list[NamedFile]) -> dict[str, Path]:
    """The file of that name, and those in the folder of that name."""
    return {
        file.name: file.path
        for file in files
        if not file.is_recipe
        and any(f"{name}/".startswith(f"{target}/") for name in (file.name, file.full_name))
    }


def _is_pack(target: Path | str) -> bool:
    return is_zip(target) and os.path.isfile(target)  # noqa: PTH113 (never raises)


def _main_file(target: Path | str, files: dict[str, Path]) -> Path:
    """The one campaign among the files of a folder, or else the one scenario."""
    if outermost := [path for name, path in files.items() if "/" not in name]:
        return outermost[0]
    kinds = {name: open_document(path, str(path)).kind for name, path in files.items()}
    for kind in ("campaign", "scenario", "expedition"):
        names = [name for name in files if kinds[name] == kind]
        if len(names) == 1:
            return files[names[0]]
        if names:
            first = "install it, and then " if _is_pack(target) else ""
            raise bad_path(target, f"this holds several {kind}s; {first}{use_one_of(names) or 'name one'}")
    raise bad_path(target, "this holds no scenario or campaign; `campaign list` shows what is installed")
