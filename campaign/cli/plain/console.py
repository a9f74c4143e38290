"""Saying lines, and asking for one of a few things."""

from collections.abc import Mapping
from typing import Final, TypeVar

from campaign.cli.line_play import read_line
from campaign.cli.plain.names import Named, find
from campaign.core.options import Refused
from campaign.core.wording import sentence

T = TypeVar("T")
BACK: Final = ("back", "b")


class Quit(Exception):
    """The player has typed `quit`, or the input has ended."""


def say(*lines: str) -> None:
    for line in lines:
        print(line, flush=True)


def is_quit(line: str) -> bool:
    return line.lower().lstrip(":") in ("quit", "q", "exit")


def ask() -> str:
    """Raises Quit."""
    print("> ", end="", flush=True)
    line = read_line()
    if line is None or is_quit(line):
        raise Quit
    return line


def number_in(typed: str, count: int) -> int | None:
    """The place, from 0, that a typed number picks. None for other text; raises Refused if out of range."""
    digits = typed.rstrip(".")
    if not digits.isdecimal():
        return None
    if len(digits) > len(str(count)) or not 1 <= int(digits) <= count:
        raise Refused(f"choose a number from 1 to {count}")
    return int(digits) - 1


def choose(question: str, entries: list[tuple[str, str, T]]) -> T | None:
    """The value of the entry (label, note, value) that is typed by number or by name. None for `back`."""
    lines = [
        f"{number}. {sentence(label)} {note and sentence(' '.join(note.split()))}".rstrip()
        for number, (label, note, _) in enumerate(entries, 1)
    ]
    named = [Named(label, (label,), place) for place, (label, _, _) in enumerate(entries)]
    say("", question, *lines)
    while (line := ask()).lower() not in BACK:
        if line.lower() in ("", "choices", "help", "?"):
            say(question, *lines, "Type a number, a name, back or quit.")
            continue
        try:
            place = number_in(line, len(entries))
            return entries[find(line, named, "choice") if place is None else place][2]
        except Refused as refusal:
            say(sentence(str(refusal)))
    return None


def change(question: str, labels: Mapping[T, str], now: T, notes: Mapping[T, str] | None = None) -> T:
    """A new value for a setting. `back` keeps the present one."""
    entries = [(label, (notes or {}).get(value, ""), (value,)) for value, label in labels.items()]
    return (choose(question, entries) or (now,))[0]
