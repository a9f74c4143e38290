"""Finding the campaign of a chapter file, which lacks the heroes and creatures that the campaign brings."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

from campaign.content import limits
from campaign.content.folders import SHIPPED_SCENARIOS
from campaign.content.loading.documents import open_document
from campaign.content.loading.file_set import FileSet
from campaign.content.loading.references import BadReference, Folder, real_path
from campaign.content.problems import BadFile
from campaign.content.sources import CAMPAIGN_FILE, toml_files
from campaign.content.text_files import read_text


def find_parent_campaign(file_set: FileSet) -> tuple[str, str] | None:
    """The campaign beside the main file, or the `campaign.toml` above, that has it; and the chapter's id."""
    scenario = file_set.opened.get(real_path(file_set.file))
    if scenario is None or scenario.kind != "scenario":
        return None
    folder = file_set.folder
    beside = [folder.name_of(path) for path in toml_files(folder.path)[: limits.MOST_FILES]]
    above = os.path.normpath(Path(folder.written, os.pardir, CAMPAIGN_FILE))
    for file in [*beside, above]:
        for chapter, path in _chapters(file):
            if path == scenario.path:
                return file, chapter
    return None


def _chapters(file: str) -> Iterator[tuple[str, Path]]:
    try:
        if Path(file).is_symlink() or "chapters" not in read_text(file, most_bytes=limits.MEGABYTE):
            return
        document = open_document(file, file)
    except BadFile:
        return
    chapters = document.data.get("chapters")
    folder = Folder.around(file)
    for name, chapter in chapters.items() if isinstance(chapters, dict) else ():
        reference = chapter.get("scenario") if isinstance(chapter, dict) else None
        if isinstance(reference, str) and len(reference) <= limits.LONGEST_LINE_OF_TEXT:
            # ValueError is for a NUL in the name.
            with suppress(BadReference, ValueError):
                yield normalize("NFC", name), folder.follow(reference, document.path, SHIPPED_SCENARIOS)
