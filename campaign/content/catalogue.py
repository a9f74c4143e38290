"""The scenarios and campaigns that can be started by name: the shipped ones, and the user's own."""

from __future__ import annotations

import os
from dataclasses import dataclass, replace
from pathlib import Path

from campaign.content.documents import Kind, open_document
from campaign.content.places import SHIPPED_SCENARIOS, user_scenarios
from campaign.content.problems import BadFile, bad_path, visible
from campaign.content.references import SHIPPED_CARDS, real_path
from campaign.core.flaws import no_such
from campaign.duels.registry import DUELS

SHIPPED_CAMPAIGN = "last-dry-mile"
CAMPAIGN_FILE = "campaign.toml"


@dataclass(frozen=True, slots=True)
class Entry:
    """`path` is for `load_target`. An entry with an `error` cannot be played. Every text is safe to print."""

    name: str
    path: Path
    kind: Kind
    title: str
    summary: str = ""
    shipped: bool = False
    error: BadFile | None = None


def catalogue() -> list[Entry]:
    return shipped_entries() + user_entries()


def shipped_entries() -> list[Entry]:
    """Campaigns first. Only their titles are read, so this is quick."""
    entries = [replace(_entry(name, path), shipped=True) for name, path in _files(SHIPPED_SCENARIOS).items()]
    return sorted(entries, key=lambda entry: (entry.name != SHIPPED_CAMPAIGN, entry.kind != "campaign"))


def user_entries() -> list[Entry]:
    """The user's folder, but for chapters and card sets. Each is loaded, to learn if it is broken."""
    entries = [_entry(name, path) for name, path in _files(user_scenarios()).items()]
    playable = []
    mentioned: set[Path] = set()
    for entry in sorted(entries, key=lambda entry: entry.kind != "campaign"):
        if entry.kind != "card set" and real_path(entry.path) not in mentioned:
            playable.append(entry if entry.error else _checked(entry, mentioned))
    return playable


def _checked(entry: Entry, mentioned: set[Path]) -> Entry:
    from campaign.content.desk import Desk
    from campaign.content.loader import examine

    desk = Desk(entry.path)
    _, problems = examine(desk)
    mentioned.update(desk.opened)
    return replace(entry, error=BadFile(problems)) if problems else entry


def _entry(name: str, path: Path) -> Entry:
    try:
        document = open_document(path, str(path))
    except BadFile as bad:
        return Entry(visible(name), path, "scenario", visible(name), error=bad)
    title, summary = (document.data.get(key) for key in ("title", "summary"))
    title = title if isinstance(title, str) and title.strip() else name
    summary = summary if isinstance(summary, str) else ""
    return Entry(visible(name), path, document.kind, visible(title[:300]), visible(summary[:300]))


def _files(folder: Path) -> dict[str, Path]:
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
    known = _files(user_scenarios()) | _files(SHIPPED_SCENARIOS)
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
    raise bad_path(
        target, no_such("file or shipped scenario", str(target), known).replace(", or define it", "")
    )
