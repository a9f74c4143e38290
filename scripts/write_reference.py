"""Write docs/reference.md and its pages from the definitions: `python scripts/write_reference.py`."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import is_dataclass
from pathlib import Path
from string import Template

from campaign.board.spec.limits import MOST_AREAS, MOST_CREATURES
from campaign.content import limits
from campaign.content.credits import Credits
from campaign.content.format.expected import expected, several
from campaign.content.format.schema import root_of
from campaign.content.format.shapes import Either, Key, Kinds, ListOf, RecordShape, Shape, TableOf, Words
from campaign.content.loading.card_files import CardFile
from campaign.content.writing import inline
from campaign.core.registry import DUELS
from campaign.core.spec import dump
from campaign.core.wording import listed
from campaign.story.spec.campaign import MOST_CHAPTERS

DOCS = Path(__file__).resolve().parent.parent / "docs"

_NOTICE = "<!-- Written by scripts/write_reference.py from the definitions. Change those, then run it. -->"
_TITLES = {
    "scenario": "Scenario files",
    "campaign": "Campaign files",
    "bestiary": "Bestiary files",
    "deck": "Deck files",
    "expedition": "Expedition files",
} | {duel: f"{listing.title} card files" for duel, listing in DUELS.items()}
_INDEX = Path(__file__).with_name("reference_index.md")
_LIMITS = {
    "Size of a file": f"{limits.MOST_BYTES // limits.MEGABYTE} MB",
    "Size of all the files of a campaign": f"{limits.MOST_BYTES_IN_ALL // limits.MEGABYTE} MB",
    "Files in a campaign, its own included": limits.MOST_FILES,
    "Chapters": MOST_CHAPTERS,
    "Areas in a scenario": MOST_AREAS,
    "Creatures in a scenario": MOST_CREATURES,
    "Lines in a file": limits.MOST_LINES,
    "Keys in a file": limits.MOST_KEYS,
    "Values in a file": limits.MOST_VALUES,
    "Tables in a file": limits.MOST_TABLES,
    "Lists in a file": limits.MOST_LISTS,
    "Levels of nesting": limits.DEEPEST,
    "Links in a chain of `extends` or `include`": limits.LONGEST_EXTENDS,
    "Files in a pack": limits.MOST_PACK_FILES,
    "Size of all the files of a pack": f"{limits.MOST_PACK_BYTES // limits.MEGABYTE} MB",
    "Levels of folders in a pack, its own included": limits.DEEPEST_PACK_FOLDER,
    "Characters in an id": limits.LONGEST_ID,
    "Characters in a line of text": limits.LONGEST_LINE_OF_TEXT,
    "Characters in a text of several lines": limits.LONGEST_PROSE,
    "Problems reported for one file": limits.MOST_PROBLEMS,
}


def pages() -> dict[Path, str]:
    texts = {DOCS / "reference" / f"{kind}.md": _page(kind) for kind in _TITLES}
    texts[DOCS / "reference.md"] = _index()
    return {path: f"{text}\n{_NOTICE}\n" for path, text in texts.items()}


def _index() -> str:
    signs = {
        "scenario": "`areas`",
        "campaign": "`chapters`",
        "bestiary": '`kind = "bestiary"`',
        "deck": '`kind = "deck"`',
        "expedition": '`kind = "expedition"`',
    } | {duel: f'`duel = "{duel}"`' for duel in DUELS}
    return Template(_INDEX.read_text("utf-8")).substitute(
        pages="\n".join(
            f"| [{title}](reference/{kind}.md) | {signs[kind]} |" for kind, title in _TITLES.items()
        ),
        credits=_table(RecordShape(Credits).keys),
        limits="\n".join(
            f"| {what} | {most if isinstance(most, str) else f'{most:,}'} |" for what, most in _LIMITS.items()
        ),
    )


def _page(kind: str) -> str:
    root = root_of(kind)
    places = _places(root)
    header = RecordShape(CardFile).keys if kind in DUELS else {}
    parts = [
        f"# {_TITLES[kind]}",
        root.doc,
        "[Values and limits](../reference.md) are the same in every file.",
    ]
    if any(record.is_recursive for record in places):
        parts.append(f"Tables that can hold their own kind nest at most {limits.DEEPEST_RULE} levels deep.")
    parts.append(_table(header | root.keys))
    # What the members of a union inherit gets a section, so that it is not listed again for each of them.
    shapes = [key.shape for record in (root, *places) for key in record.keys.values()]
    members = dict.fromkeys(member for shape in shapes for member in _union_members(shape))
    bases = [base for member in members for base in _bases(member) if base not in places]
    shared = [base for base in dict.fromkeys(bases) if bases.count(base) > 1 and base.keys]
    for record in [*places, *shared]:
        parts += [f"## {record.title.capitalize()}", record.doc]
        if record in places:
            paths = [f"`{path}`" for path in places[record]]
            shown = [*paths[:4], "elsewhere"] if len(paths) > 4 else paths
            parts.append(f"Written under {listed(shown, 'or')}.")
        base = next((base for base in _bases(record) if base in places or base in shared), None)
        own = {name: key for name, key in record.keys.items() if not (base and base.keys.get(name) == key)}
        if base:
            parts.append(f"It takes every key of {_link(base)}" + (", and these:" if own else "."))
        parts += [_table(own)] if own else []
    return "\n\n".join(parts) + "\n"


def _union_members(shape: Shape) -> tuple[RecordShape, ...]:
    match shape:
        case Kinds(options):
            return options
        case ListOf(item) | TableOf(_, item):
            return _union_members(item)
        case Either(options):
            return tuple(member for option in options for member in _union_members(option))
        case _:
            return ()


def _bases(record: RecordShape) -> list[RecordShape]:
    return [RecordShape(base) for base in record.definition.__mro__[1:] if is_dataclass(base)]


def _find_records(record: RecordShape, found: list[RecordShape]) -> list[RecordShape]:
    """Each record inside `record`, depth first, so that a table comes just before its parts."""
    for key in record.keys.values():
        for inner, _ in _records_in(key.shape, ""):
            if inner not in found:
                found.append(inner)
                _find_records(inner, found)
    return found


def _places(root: RecordShape) -> dict[RecordShape, list[str]]:
    """Each record inside `root`, with the keys under which it is written, the shortest path first."""
    places: dict[RecordShape, list[str]] = {record: [] for record in _find_records(root, [])}
    queue = deque([(root, "")])
    while queue:
        record, path = queue.popleft()
        for name, key in record.keys.items():
            for inner, place in _records_in(key.shape, path + name):
                known = places[inner]
                if not known:
                    queue.append((inner, place + "."))
                # A path that only goes on from a known one, as `effects.effects` does, names no new place.
                if not any(f"{place}.".startswith(f"{other}.") for other in known):
                    known.append(place)
    return {record: sorted(paths, key=lambda path: path.count(".")) for record, paths in places.items()}


def _records_in(shape: Shape, path: str) -> Iterator[tuple[RecordShape, str]]:
    match shape:
        case RecordShape():
            yield shape, path
        case ListOf(item):
            yield from _records_in(item, path)
        case TableOf(_, item):
            yield from _records_in(item, path + ".ID")
        case Kinds(options) | Either(options):
            for option in options:
                yield from _records_in(option, path)


def _table(keys: dict[str, Key]) -> str:
    rows = [[f"`{name}`", _takes(key.shape), _default(key), key.doc] for name, key in keys.items()]
    rows[:0] = [["Key", "Takes", "Default", "Meaning"], ["---"] * 4]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in rows)


def _default(key: Key) -> str:
    if key.required:
        return "required"
    return "" if dump(key.default, defaults=False) in (None, "", [], {}) else f"`{inline(dump(key.default))}`"


def _takes(shape: Shape) -> str:
    match shape:
        case RecordShape():
            return _link(shape)
        case Words(words):
            return listed([f"`{word}`" for word in words], "or")
        case ListOf(item):
            return f"a list of{_size(shape)} {_entries(item)}"
        case TableOf(_, item):
            return f"a table of{_size(shape)} {_entries(item)}, by id"
        case Kinds(options):
            sign = f"`{shape.tag}`" if shape.tag else f"the key {_takes(shape.words)}"
            return f"{listed([_link(option) for option in options], 'or')} (told apart by {sign})"
        case Either(options):
            return ", or ".join(map(_takes, options))
        case _:
            return "text of several lines" if getattr(shape, "form", "") == "prose" else expected(shape)


def _entries(item: Shape) -> str:
    is_plain = _takes(item) == expected(item) and not isinstance(item, Words)
    return several(item) if is_plain else f"entries, each {_takes(item)}"


def _size(shape: ListOf | TableOf) -> str:
    if shape.most is None:
        return f" at least {shape.fewest}" if shape.fewest else ""
    if shape.fewest == shape.most:
        return f" {shape.most}"
    return f" {shape.fewest} to {shape.most:,}" if shape.fewest else f" up to {shape.most:,}"


def _link(record: RecordShape) -> str:
    return f"[{record.title}](#{record.title.replace(' ', '-')})"


if __name__ == "__main__":
    for path, text in pages().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8", newline="\n")
