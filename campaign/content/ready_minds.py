"""The minds that ship with the game, and copying those that a file names into it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any, Final, TypeVar

import tomli

from campaign.board.spec.minds import Mind
from campaign.board.spec.scenario import Definitions
from campaign.board.spec.script import Bearing
from campaign.board.spec.walk import ids_in, walk
from campaign.content.format.validate import build

D = TypeVar("D", bound=Definitions)

_SECTIONS: Final = {"mind": "minds", "ability": "abilities", "status": "statuses", "creature": "creatures"}
# Every ready id but a mind's starts with this, so most files are loaded without reading the ready ones.
_PREFIX: Final = "ready-"
# The board has this one built in, and explains its turns in the rule book's words.
_BUILT_IN: Final = ("minds", "hunter")


@cache
def ready_definitions() -> Definitions:
    text = files("campaign.content").joinpath("ready_minds.toml").read_text(encoding="utf-8")
    return build(Definitions, tomli.loads(text))


def with_ready(own: D, campaign: Definitions | None = None) -> D:
    """With every ready definition that it needs, and that neither it nor its campaign has."""
    added: dict[str, Any] = {}
    wanted = list(_names_in(own))
    while wanted:
        section, name = wanted.pop()
        known = added.get(section, getattr(own, section))
        if name in known or name in getattr(campaign, section, ()) or (section, name) == _BUILT_IN:
            continue
        if (ready := getattr(ready_definitions(), section).get(name)) is not None:
            added[section] = {**known, name: ready}
            wanted += _names_in(ready)
    return replace(own, **added) if added else own


def _names_in(definition: object) -> Iterator[tuple[str, str]]:
    """The section and the id of all that it names which may be ready."""
    for _, part in walk(definition):
        named = [(kind, name) for kind, _, name in ids_in(part)]
        if isinstance(part, Mind | Bearing):
            named += [("creature", name) for names in part.with_.values() for name in names]
        for kind, name in named:
            if kind == "mind" or (kind in _SECTIONS and name.startswith(_PREFIX)):
                yield _SECTIONS[kind], name
