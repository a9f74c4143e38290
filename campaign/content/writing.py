"""Writing scenario files: whole or not at all, and never over another file unasked."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomli_w

from campaign.content.files import cause_of, names_folder, write_whole
from campaign.content.problems import bad_path
from campaign.core.data import Data
from campaign.core.spec import dump


def write_new(file: Path | str, text: str, *, force: bool = False) -> None:
    """Write `text`, and make its folder if need be. Raises BadFile."""
    refuse_existing(file, force=force)
    path = Path(file)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, text.encode(), before_replacing=lambda: refuse_existing(file, force=force))
    except OSError as error:
        raise bad_path(file, f"cannot write the file: {cause_of(error)}") from None


def refuse_existing(file: Path | str, *, force: bool = False) -> None:
    """Raises BadFile if `write_new` would, so that a command can stop before it does any work."""
    # Unlike those of Path, these tests do not raise for a folder that may not be entered.
    if names_folder(file) or (os.path.exists(file) and not os.path.isfile(file)):  # noqa: PTH110, PTH113
        raise bad_path(file, "this is a folder or a device; name a file, such as `quest.toml`")
    if os.path.lexists(file) and not force:
        raise bad_path(file, "the file exists already; choose another name, or add --force to replace it")


def refuse_input_as_output(source: Path | str, file: Path | str) -> None:
    """Raises BadFile if both are one file, by any name or link."""
    with suppress(OSError, ValueError):
        # The real path, since a folder that is yet to be made may stand before a `..`.
        if Path(source).samefile(os.path.realpath(file)):
            raise bad_path(file, "this is the file that is being read; name another one to write")


def scenario_text(scenario: Any, comment: str = "") -> str:
    """A definition as TOML for people to edit: without its defaults, and with each short list on one line."""
    heading = "".join(f"# {line}\n" for line in comment.splitlines())
    return heading + data_text(dump(scenario, defaults=False))


def data_text(data: Data) -> str:
    sections = [_pairs({name: value for name, value in data.items() if not _is_section(value)})]
    for name, value in data.items():
        if not _is_section(value):
            continue
        if isinstance(value, list):
            sections += [f"[[{_key(name)}]]\n{_pairs(entry)}" for entry in value]
        elif value and all(isinstance(entry, dict) for entry in value.values()):
            sections += [f"[{_key(name)}.{_key(each)}]\n{_pairs(entry)}" for each, entry in value.items()]
        else:
            sections.append(f"[{_key(name)}]\n{_pairs(value)}")
    return "\n".join(sections)


def _is_section(value: Any) -> bool:
    return isinstance(value, dict) or bool(isinstance(value, list) and value and isinstance(value[0], dict))


def _pairs(table: Data) -> str:
    return "".join(f"{_key(name)} = {inline(value)}\n" for name, value in table.items())


def inline(value: Any) -> str:
    """tomli-w spells every key and value; it would only give each entry of a list a line of its own."""
    if isinstance(value, list):
        return f"[{', '.join(map(inline, value))}]"
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_key(name)} = {inline(each)}" for name, each in value.items()) + " }"
    return tomli_w.dumps({"v": value}, multiline_strings=True).removeprefix("v = ").removesuffix("\n")


def _key(name: str) -> str:
    return tomli_w.dumps({name: 0}).removesuffix(" = 0\n")
