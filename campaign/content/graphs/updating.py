"""Bringing a redrawn map into a scenario, around what its author wrote."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import tomli
import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import InlineTable, Table

from campaign.content.graphs.source import listed
from campaign.content.problems import bad_file
from campaign.content.text_files import read_bytes, read_text
from campaign.content.toml.size_limits import refuse_oversized
from campaign.content.writing import data_text
from campaign.core.data import Data

_DRAWN = {"name", "links", "at"}
_LINKS = ("links", "shut", "one_way")
# Marks the header of a table whose keys are removed. Deleting the table would take the comments below it.
_GONE = "\0"
_STRING_OR_COMMENT = re.compile(
    r'"{3}(?:\\[\s\S]|[^\\])*?"{3,5}|"(?:\\.|[^"\\])*+"' r"|'{3}[\s\S]*?'{3,5}|'[^']*+'|(#.*)"
)


@dataclass(frozen=True, slots=True)
class Updated:
    text: str
    changes: list[str]


def update_map(file: str, drawn: dict[str, Data]) -> Updated:
    """The text of the scenario `file` with the areas `drawn`, and each change in words. Raises BadFile."""
    text = read_text(file)
    refuse_oversized(text, file)
    try:
        data, document = tomli.loads(text), tomlkit.parse(text)
    except (tomli.TOMLDecodeError, TOMLKitError) as error:
        raise bad_file(file, f"this is not valid TOML: {error}", getattr(error, "lineno", 1)) from None
    old = _areas_of(data, file)
    new = _with_old_ids(drawn, old)
    missing = [area for area in old if area not in new]
    kept = _still_named(missing, data)
    gone = set(missing) - kept
    before, wanted = _pairs(old, *_LINKS), _pairs(new, "links")
    scripted = _pairs(old, "shut", "one_way") | _pairs(old, "link_looks")
    spared = {pair for pair in before - wanted if not pair & gone and (pair & kept or pair in scripted)}
    # An end that is no area here comes from a file that this one extends.
    spared |= {pair for pair in before - wanted if not pair <= old.keys()}
    dropped, added = before - wanted - spared, wanted - before
    tables: Any = document["areas"]
    said: dict[str, list[str]] = {
        "Added areas": [area for area in new if area not in old],
        "Removed areas": [area for area in missing if area in gone],
        "Added links": _named(added),
        "Removed links": _named(dropped),
        "Kept areas that the graph lacks, as the script names them": sorted(kept),
        "Kept links that the graph lacks, as the script needs them": _named(spared),
    }
    below, fresh = [], {}
    for area, values in new.items():
        links = [other for other in values.get("links", []) if frozenset((area, other)) in added]
        if area in old:
            _redraw(area, tables[area], values | {"links": links}, said)
        else:
            fresh[area] = {key: links if key == "links" else value for key, value in values.items()}
    for area, values in old.items():
        if area in gone:
            below.append(_remove(tables, area, values))
        else:
            for other in values.get("links", []):
                if frozenset((area, other)) in dropped:
                    tables[area]["links"].remove(other)
    if isinstance(tables, InlineTable):
        tables.update(fresh)
    elif fresh:
        # At the end of the file, where they part no comment from the table that it introduces.
        below.insert(0, data_text({"areas": fresh}))
    result = re.sub(rf"(?m)^.*{_GONE}(.*\n?)", lambda found: found[1].lstrip(), tomlkit.dumps(document))
    below.append("".join(f"{lost}\n" for lost in (_comments(text) - _comments(result)).elements()))
    if any(below):
        result = "\n".join([result.rstrip("\n") + "\n", *filter(None, below)])
    _refuse_damage(result, data, wanted | spared, file)
    if b"\r\n" in read_bytes(file, file):
        result = result.replace("\n", "\r\n")
    return Updated(result, [f"{what}: {listed(names)}." for what, names in said.items() if names])


def _areas_of(data: Data, file: str) -> dict[str, Data]:
    areas = data.get("areas")
    if not isinstance(areas, dict):
        raise bad_file(file, "the file has no `areas`; name the scenario file that holds the map")
    for area, values in areas.items():
        if not isinstance(values, dict) or not all(
            isinstance(ends := values.get(key, kind()), kind) and all(isinstance(end, str) for end in ends)
            for key, kind in (*((key, list) for key in _LINKS), ("link_looks", dict))
        ):
            raise bad_file(file, f"area {listed([area])} cannot be read; `campaign check` says why")
    return areas


def _with_old_ids(drawn: dict[str, Data], old: dict[str, Data]) -> dict[str, Data]:
    """Editors such as yEd number their nodes anew at each save, so a name tells an area before an id does."""

    def by_name(areas: dict[str, Data]) -> dict[str, str]:
        counts = Counter(str(values.get("name")) for values in areas.values())
        names = {area: str(values["name"]) for area, values in areas.items() if "name" in values}
        return {name: area for area, name in names.items() if counts[name] == 1}

    earlier = by_name(old)
    ids = {area: earlier[name] for name, area in by_name(drawn).items() if name in earlier}
    taken = set(ids.values())
    is_renumbered = any(area != known for area, known in ids.items())
    for area in drawn:
        if area not in ids:
            free, number = area, 1
            is_other = is_renumbered and "name" in drawn[area] and area in earlier.values()
            while (
                free in taken
                or (free in old and (is_other or free != area))
                or (free != area and free in drawn)
            ):
                number += 1
                free = f"{area}-{number}"
            ids[area] = free
            taken.add(free)
    return {
        ids[area]: {
            key: [ids[end] for end in each] if key == "links" else each for key, each in values.items()
        }
        for area, values in drawn.items()
    }


def _pairs(areas: dict[str, Data], *keys: str) -> set[frozenset[str]]:
    return {frozenset((area, end)) for area in areas for key in keys for end in areas[area].get(key, ())}


def _named(pairs: set[frozenset[str]]) -> list[str]:
    return sorted(" - ".join(sorted(pair)) for pair in pairs)


def _still_named(missing: list[str], data: Data) -> set[str]:
    """Those of the `missing` areas that the script names, as a value, a key or a word of a rule."""
    absent = set(missing)
    script = {key: value for key, value in data.items() if key != "areas"}
    extras = [
        {key: value for key, value in values.items() if key != "links"}
        for area, values in data["areas"].items()
        if area not in absent
    ]
    return absent.intersection(_words([script, extras]))


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield from (value, *re.findall(r"[\w-]+", value), *re.findall(r"""["']([^"']+)["']""", value))
    elif isinstance(value, list):
        for each in value:
            yield from _words(each)
    elif isinstance(value, dict):
        for key, each in value.items():
            if key not in ("name", "text", "title", "say"):
                yield key
                yield from _words(each)


def _redraw(area: str, table: Any, drawn: Data, said: dict[str, list[str]]) -> None:
    if drawn["links"] and "links" in table:
        table["links"].extend(drawn["links"])
    elif drawn["links"]:
        table["links"] = drawn["links"]
    for key, what in (("name", "Renamed"), ("at", "Moved"), ("text", "Described")):
        if key not in drawn or table.get(key) == drawn[key]:
            continue
        if key == "text" and key in table:
            said.setdefault("Kept your text, which differs from the graph's, for", []).append(area)
            continue
        change = f"{table.get(key, area)} to {drawn[key]}" if key == "name" else area
        said.setdefault(what, []).append(change)
        table[key] = drawn[key]


def _comments(text: str) -> Counter[str]:
    """tomlkit drops the comment beside a value that is removed; counting finds it."""
    return Counter(filter(None, _STRING_OR_COMMENT.findall(text)))


def _remove(tables: Any, area: str, values: Data) -> str:
    """Returns the area as a comment if it holds anything that the author wrote."""
    table = tables[area]
    if isinstance(table, Table) and not table.is_super_table():
        for key in values:
            del table[key]
        table.trivia.comment = _GONE + table.trivia.comment
    else:
        del tables[area]
    if values.keys() <= _DRAWN:
        return ""
    lines = data_text({"areas": {area: values}}).strip().split("\n")
    return "".join(f"# {line}\n" for line in ["Removed from the map:", *lines])


def _refuse_damage(text: str, before: Data, links: set[frozenset[str]], file: str) -> None:
    """TOML can lay out a table in many ways, so the edit is read back before it is written."""
    refuse_oversized(text, file)
    try:
        after = tomli.loads(text)
    except tomli.TOMLDecodeError:
        after = {}
    if after | {"areas": {}} != before | {"areas": {}} or _pairs(after.get("areas", {}), *_LINKS) != links:
        raise bad_file(
            file, "the map cannot be edited as it is laid out; give each area an `[areas.ID]` table"
        )
