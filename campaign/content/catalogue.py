"""The scenarios and campaigns that can be started by name: the shipped ones, and the user's own."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

from campaign.content.folders import SHIPPED_SCENARIOS, user_scenarios
from campaign.content.loading.documents import Kind, open_document
from campaign.content.loading.file_set import FileSet
from campaign.content.loading.loader import examine
from campaign.content.loading.references import real_path
from campaign.content.problems import BadFile, visible
from campaign.content.targets import SHIPPED_CAMPAIGN, files_by_name


@dataclass(frozen=True, slots=True)
class CatalogueEntry:
    """`path` is for `load_target`. An entry with an `error` cannot be played. Every text is safe to print."""

    name: str
    path: Path
    kind: Kind
    title: str
    summary: str = ""
    shipped: bool = False
    error: BadFile | None = None


def catalogue() -> list[CatalogueEntry]:
    return shipped_entries() + user_entries()


def shipped_entries() -> list[CatalogueEntry]:
    """Campaigns first. Only their titles are read, so this is quick."""
    entries = [
        replace(_entry(name, path), shipped=True) for name, path in files_by_name(SHIPPED_SCENARIOS).items()
    ]
    return sorted(entries, key=lambda entry: (entry.name != SHIPPED_CAMPAIGN, entry.kind != "campaign"))


def user_entries() -> list[CatalogueEntry]:
    """The user's folder, but for chapters and card sets. Each is loaded, to learn if it is broken."""
    entries = [_entry(name, path) for name, path in files_by_name(user_scenarios()).items()]
    playable = []
    mentioned: set[Path] = set()
    for entry in sorted(entries, key=lambda entry: entry.kind != "campaign"):
        if entry.kind != "card set" and real_path(entry.path) not in mentioned:
            playable.append(entry if entry.error else _checked(entry, mentioned))
    return playable


def _checked(entry: CatalogueEntry, mentioned: set[Path]) -> CatalogueEntry:
    file_set = FileSet(entry.path)
    _, problems = examine(file_set)
    mentioned.update(file_set.opened)
    return replace(entry, error=BadFile(problems)) if problems else entry


def _entry(name: str, path: Path) -> CatalogueEntry:
    try:
        document = open_document(path, str(path))
    except BadFile as bad:
        return CatalogueEntry(visible(name), path, "scenario", visible(name), error=bad)
    title, summary = (document.data.get(key) for key in ("title", "summary"))
    title = title if isinstance(title, str) and title.strip() else name
    summary = summary if isinstance(summary, str) else ""
    return CatalogueEntry(visible(name), path, document.kind, visible(title[:300]), visible(summary[:300]))
