"""The scenarios and campaigns that can be started by name: the shipped ones, and the user's own."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

from campaign.content.file_kinds import FILE_KINDS, Kind
from campaign.content.loading.documents import open_document
from campaign.content.loading.file_set import FileSet
from campaign.content.loading.loader import examine
from campaign.content.loading.references import real_path
from campaign.content.problems import BadFile, visible
from campaign.content.sources import SHIPPED, NamedFile, named_files, strays
from campaign.content.targets import SHIPPED_CAMPAIGN


@dataclass(frozen=True, slots=True)
class CatalogueEntry:
    """`path` is for `load_target`. An entry with an `error` cannot be played. Every text is safe to print."""

    name: str
    path: Path
    kind: Kind
    title: str
    summary: str = ""
    source: str = SHIPPED
    error: BadFile | None = None
    clash: str = ""
    credits: str = ""

    @property
    def shipped(self) -> bool:
        return self.source == SHIPPED


def catalogue() -> list[CatalogueEntry]:
    return shipped_entries() + user_entries()


def shipped_entries() -> list[CatalogueEntry]:
    """Campaigns first. Only their titles are read, so this is quick."""
    entries = [_entry(file) for file in named_files() if file.source == SHIPPED and not file.is_recipe]
    return sorted(entries, key=lambda entry: (entry.name != SHIPPED_CAMPAIGN, entry.kind != "campaign"))


def cookbook_entries() -> list[CatalogueEntry]:
    return sorted((_entry(file) for file in named_files() if file.is_recipe), key=lambda entry: entry.name)


def expedition_entries() -> list[CatalogueEntry]:
    """Those that are not shipped."""
    entries = (_entry(file) for file in named_files() if file.source != SHIPPED)
    return [entry for entry in entries if entry.kind == "expedition"]


def user_entries() -> list[CatalogueEntry]:
    """The other sources, without chapters and card sets. Each file is loaded, to learn if it is broken."""
    entries = [_entry(file) for file in named_files() if file.source != SHIPPED]
    playable = []
    mentioned: set[Path] = set()
    for entry in sorted(entries, key=lambda entry: entry.kind != "campaign"):
        if FILE_KINDS[entry.kind].is_playable and real_path(entry.path) not in mentioned:
            playable.append(entry if entry.error else _checked(entry, mentioned))
    for source, path, bad in strays():
        playable.append(
            CatalogueEntry(visible(path.name), path, "scenario", visible(path.name), "", source, bad)
        )
    return playable


def _checked(entry: CatalogueEntry, mentioned: set[Path]) -> CatalogueEntry:
    file_set = FileSet(entry.path)
    _, problems = examine(file_set)
    mentioned.update(file_set.opened)
    return replace(entry, error=BadFile(problems)) if problems else entry


def _entry(file: NamedFile) -> CatalogueEntry:
    name = visible(file.name)
    entry = CatalogueEntry(name, file.path, "scenario", name, source=file.source, clash=visible(file.clash))
    try:
        document = open_document(file.path, str(file.path))
    except BadFile as bad:
        return replace(entry, error=bad)
    title, summary = (document.data.get(key) for key in ("title", "summary"))
    title = title if isinstance(title, str) and title.strip() else name
    summary = summary if isinstance(summary, str) else ""
    entry = replace(entry, credits=document.credits.line)
    return replace(entry, kind=document.kind, title=visible(title[:300]), summary=visible(summary[:300]))
