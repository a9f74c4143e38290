"""The commented files that `campaign new` writes."""

from __future__ import annotations

import os
import re
from itertools import count
from pathlib import Path
from string import Template
from textwrap import wrap

import tomli

from campaign.content.format.schema import schema_text
from campaign.content.loading.references import shipped_card_file
from campaign.content.writing import inline, refuse_existing, write_new
from campaign.core.registry import DUELS

_STARTERS = Path(__file__).parent / "starters"


def write_starter(file: str, kind: str, *, force: bool = False) -> list[str]:
    """The files written. `force` replaces only `file`: the others take free names. Raises BadFile."""
    folder, stem = os.path.split(file)[0], Path(file).stem
    name = "".join(filter(str.isprintable, Path(folder).name if stem == "campaign" else stem))
    words = re.sub(r"[\s_-]+", " ", name).strip()
    fill = {"title": inline(words[:1].upper() + words[1:] or "My campaign")}
    refuse_existing(file, force=force)
    starters = {file: DUELS[kind].starter if kind in DUELS else f"{kind}.toml"}
    for chapter in ("ford", "tower") if kind == "campaign" else ():
        path = _unused(Path(folder), chapter if stem == "campaign" else f"{name}-{chapter}")
        fill[chapter] = inline(path.name)
        starters[str(path)] = f"chapter-{chapter}.toml"
    texts = {
        each: Template((_STARTERS / starter).read_text("utf-8")).substitute(fill)
        for each, starter in starters.items()
    }
    if kind in DUELS:
        texts[file] += _shipped_ids(kind)
    for each in dict.fromkeys([kind, "scenario"] if kind == "campaign" else [kind]):
        if not os.path.lexists(schema := Path(folder, f"{each}.schema.json")):
            texts[str(schema)] = schema_text(each)
    for each, text in texts.items():
        write_new(each, text, force=force)
    return list(texts)


def _shipped_ids(duel: str) -> str:
    """A comment with what `extends` brings: an installed game has no other place where authors can see it."""
    lines = ["", "# The shipped ids, which this file can use or replace:"]
    for name, table in tomli.loads(shipped_card_file(duel).read_text("utf-8")).items():
        if isinstance(table, dict) and all(isinstance(entry, dict) for entry in table.values()):
            ids = f"{name}: {', '.join(table)}"
            lines += wrap(ids, 100, initial_indent="# ", subsequent_indent="#   ", break_on_hyphens=False)
    return "\n".join(lines) + "\n"


def _unused(folder: Path, stem: str) -> Path:
    paths = (folder / (f"{stem}-{number}.toml" if number > 1 else f"{stem}.toml") for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))
