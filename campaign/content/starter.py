"""The commented files that `campaign new` writes."""

from __future__ import annotations

import os
import re
from pathlib import Path
from string import Template

from campaign.content.problems import visible
from campaign.content.schema import schema_text
from campaign.content.writing import inline, refuse_existing, write_new

_STARTERS = Path(__file__).parent / "starters"


def write_starter(file: str, kind: str, *, force: bool = False) -> list[str]:
    """The files written. Raises BadFile, before writing anything, if one of them exists."""
    folder, stem = os.path.split(file)[0], Path(file).stem
    words = re.sub(r"[\s_-]+", " ", visible(Path(folder).name if stem == "campaign" else stem)).strip()
    fill = {"title": inline(words[:1].upper() + words[1:] or "My campaign")}
    starters = {file: kind}
    if kind == "campaign":
        for chapter in ("ford", "tower"):
            name = f"{chapter}.toml" if stem == "campaign" else f"{visible(stem)}-{chapter}.toml"
            fill[chapter] = inline(name)
            starters[str(Path(folder, name))] = f"chapter-{chapter}"
    for each in starters:
        refuse_existing(each, force=force)
    texts = {
        each: Template((_STARTERS / f"{starter}.toml").read_text("utf-8")).substitute(fill)
        for each, starter in starters.items()
    }
    for each in dict.fromkeys([kind, "scenario"] if kind == "campaign" else [kind]):
        if not os.path.lexists(schema := Path(folder, f"{each}.schema.json")):
            texts[str(schema)] = schema_text(each)
    for each, text in texts.items():
        write_new(each, text, force=force)
    return list(texts)
